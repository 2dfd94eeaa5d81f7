/** Brings together the voxels, liquids, gases and fires that touch, and carries out the reactions between them. */
import { stir } from "../base/hash.ts";
import { type Cell, FACES, LAYER, SIDES } from "../base/space.ts";
import { liquidConducts, switchBehind } from "../physics/current.ts";
import { attest } from "../physics/witness.ts";
import { changeNear } from "../world/facts.ts";
import { causeOf } from "../world/matter.ts";
import type { Actor, Fire, Item } from "../world/state.ts";
import { lenderOf } from "../world/tags.ts";
import { AIRTIGHT, has } from "../world/terrain.ts";
import type { World } from "../world/world.ts";
import { enact } from "./effects/enact.ts";
import {
  addLiquids,
  fireParty,
  flamesOf,
  fluidsIn,
  force,
  isStillThere,
  matterIn,
  type Party,
  touchDeeds,
  voxelParty,
} from "./parties.ts";
import { type Rule, rulesFor } from "./reactions.ts";
import { sieveOf } from "./sieve.ts";

/** The cells whose contents may react in one tick. The rest wait in their queue. */
export const CONTACTS = 512;
/** A fire acts on what is round it once in this many ticks. */
const FIRE_BEAT = 3;
/** Where a fluid can get at a fire: in its own cell or, if that is solid, beside it and on top. */
const WITHIN = [0];
const EXPOSED = FACES.filter((face) => face !== -LAYER);

/**
 * Bodies and items keep strict time, counted from the start of the condition that the law asks for.
 * Cells go by a hash, so that a fire or a thaw has a ragged edge. Under heat that sets only the moment in
 * each period, since a fire lasts only so long and must not fail to spread by luck.
 */
function isDue({ state: { tick }, content }: World, rule: Rule, subject: Party, beat: number): boolean {
  const { every } = rule;
  const bearer = subject.actor ?? subject.item;
  if (every === 1) return !bearer || !wouldOnlyRenew(rule, bearer, tick);
  if (!bearer) {
    const luck = stir(0, subject.cell);
    return (beat > 1 ? luck + tick : stir(luck, tick)) % every < beat;
  }
  const lasted = tick - (lenderOf(content, bearer, rule.subject)?.since ?? -every);
  return lasted >= every && lasted % every < beat;
}

/** A lasting touch renews the condition that it gives only when an eighth of that has worn off. */
function wouldOnlyRenew({ effects }: Rule, { conditions }: Actor | Item, tick: number): boolean {
  const effect = effects[0];
  if (effects.length > 1 || effect.op !== "afflict") return false;
  return conditions.some(({ id, until }) => id === effect.condition && until - tick > effect.ticks * 7 / 8);
}

/** Returns whether a reaction is still to come, so that the place must be visited again. */
export function touch(world: World, subject: Party, agent: Party, beat = 1): boolean {
  const rules = rulesFor(world.content, subject.tags, agent.tags);
  let goesOn = false;
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index];
    if (rule.when !== "touches") continue;
    const due = isDue(world, rule, subject, beat);
    if (!due && (goesOn || beat > 1 || !subject.layer)) continue;
    if (!isStillThere(world, subject) || !isStillThere(world, agent)) break;
    if (due && agent.id === "current") agent.cause ??= currentAt(world, agent.cell);
    if (due && agent.layer === "material") agent.cause ??= changeNear(world.state, agent.cell, 0);
    const deeds = touchDeeds(world, rule, subject, agent);
    if (deeds.length === 0) continue;
    goesOn ||= !due || deeds.some(({ effect }) => effect.op === "drain" || effect.op === "spend");
    if (due) enact(world, deeds, null);
  }
  return goesOn;
}

/** The fact of the current's having come to a cell. */
function currentAt(world: World, cell: Cell): number {
  const { matter, state } = world;
  const switched = switchBehind(world, cell);
  if (!liquidConducts(world, cell)) {
    return attest(world, { law: "metal_conducts", cell, cause: switched, topic: "current" });
  }
  const cause = causeOf(state, "liquid", matter.liquid[cell]);
  return attest(world, { law: "water_conducts", cell, cause, also: switched, topic: "current" });
}

/** The cells in which something has arrived or changed: their contents meet each other and the walls. */
export function mingle(world: World): void {
  const { contacts } = world.queues;
  const sieve = sieveOf(world);
  for (let left = Math.min(CONTACTS, contacts.length); left > 0; left--) {
    const cell = contacts.take();
    if (sieve.mayMingle(cell) && mingleAt(world, cell)) contacts.add(cell);
  }
}

function mingleAt(world: World, cell: Cell): boolean {
  const parties = matterIn(world, cell);
  // A gas lies on the surface of a full cell.
  if (world.matter.density[cell] > 0 && world.matter.depth[cell] === 0) {
    addLiquids(world, cell - LAYER, parties);
  }
  const forces = [force("time", cell)];
  if (world.matter.charged.has(cell)) forces.push(force("current", cell));
  let goesOn = false;
  for (const subject of parties) {
    if (subject.cell === cell) {
      for (const agent of forces) goesOn = touch(world, subject, agent) || goesOn;
    }
    for (const agent of parties) if (agent !== subject) goesOn = touch(world, subject, agent) || goesOn;
    if (subject.layer === "material" || subject.cell !== cell) continue;
    for (let face = 0; face < FACES.length; face++) {
      const wall = FACES[face] === LAYER && subject.layer !== "gas"
        ? undefined
        : voxelParty(world, cell + FACES[face]);
      if (!wall) continue;
      goesOn = touch(world, wall, subject) || goesOn;
      goesOn = touch(world, subject, wall) || goesOn;
    }
  }
  return goesOn;
}

/** Phase 6: each fire heats what is round it, and is open to whatever would put it out. */
export function radiate(world: World): void {
  for (const fire of [...world.state.fires]) {
    const age = world.state.tick - fire.litAt;
    // After its first beat each keeps a time of its own, so that fires lit together do not all fall due together.
    const isOnBeat = age <= FIRE_BEAT ? age === 1 : (age + stir(0, fire.cell)) % FIRE_BEAT === 0;
    if (isOnBeat && world.matter.fires.has(fire.cell)) radiateFrom(world, fire);
  }
}

function radiateFrom(world: World, fire: Fire): void {
  const { terrain } = world;
  const { cell } = fire;
  // It is put out before it can spread, or two cells could keep each other alight for ever.
  const blaze = fireParty(fire);
  const sieve = sieveOf(world);
  const wants = sieve.wantsOf(blaze.tags);
  for (const face of has(terrain, cell, AIRTIGHT) ? EXPOSED : WITHIN) {
    if ((sieve.offersAt(cell + face) & wants) === 0) continue;
    for (const fluid of fluidsIn(world, cell + face)) touch(world, blaze, fluid, FIRE_BEAT);
  }
  if (!isStillThere(world, blaze)) return;
  const flames = flamesOf(fire);
  const heat = fire.fuel === "gas" ? flames : force("heat", cell, fire.cause);
  const offers = sieve.offersOf(flames.tags);
  const warm = (at: Cell, agent: Party): void => {
    if (sieve.wantsAt(at) & offers) press(world, agent, at, FIRE_BEAT);
  };
  warm(cell, flames);
  for (const face of FACES) warm(cell + face, heat);
  for (const side of SIDES) {
    for (let rise = LAYER; rise >= -LAYER; rise -= 2 * LAYER) {
      if (!has(terrain, cell + side, AIRTIGHT) || !has(terrain, cell + rise, AIRTIGHT)) {
        warm(cell + side + rise, heat);
      }
    }
  }
}

/** An agent touches the voxel, the liquids and the gas in a cell. */
export function press(world: World, agent: Party, cell: Cell, beat: number): void {
  for (const subject of matterIn(world, cell)) touch(world, subject, agent, beat);
}
