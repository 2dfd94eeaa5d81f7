/** Brings together, each tick, the things that touch, and carries out the reactions between them. */
import { stir } from "../base/hash.ts";
import { type Cell, FACES, LAYER, SIDES } from "../base/space.ts";
import { liquidConducts } from "../physics/current.ts";
import { attest } from "../physics/witness.ts";
import { changeNear } from "../world/facts.ts";
import { causeOf } from "../world/matter.ts";
import { type Actor, DELVER, type Fire, type Item } from "../world/state.ts";
import { lenderOf } from "../world/tags.ts";
import { AIRTIGHT, has } from "../world/terrain.ts";
import { delverOf, packOf, type World } from "../world/world.ts";
import { enact } from "./effects.ts";
import {
  actorParty,
  addLiquids,
  fireParty,
  flamesOf,
  fluidsIn,
  force,
  headOf,
  isStirred,
  itemParty,
  matterIn,
  type Party,
  surroundings,
  touchDeeds,
  voxelParty,
} from "./parties.ts";
import { type Rule, rulesFor } from "./reactions.ts";

/** The cells whose contents may react in one tick. The rest wait in their queue. */
const CONTACTS = 512;
/** A fire acts on what is round it once in this many ticks. */
const FIRE_BEAT = 3;
/** Items age once in this many ticks. */
const AGE_BEAT = 10;

/**
 * Bodies and items keep strict time, counted from the start of the condition that the law asks for.
 * Cells go by a hash, so that a fire or a thaw has a ragged edge.
 */
function isDue({ state: { tick }, content }: World, rule: Rule, subject: Party, beat: number): boolean {
  const { every } = rule;
  const bearer = subject.actor ?? subject.item;
  if (every === 1) return true;
  if (!bearer) return stir(stir(0, subject.cell), tick) % every < beat;
  const lasted = tick - (lenderOf(content, bearer, rule.subject)?.since ?? -every);
  return lasted >= every && lasted % every < beat;
}

/** Returns whether a reaction is still to come, so that the place must be visited again. */
function touch(world: World, subject: Party, agent: Party, beat = 1): boolean {
  const rules = rulesFor(world.content, subject.tags, agent.tags);
  let goesOn = false;
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index];
    if (rule.when !== "touches") continue;
    const due = isDue(world, rule, subject, beat);
    if (!due && (goesOn || beat > 1 || !subject.layer)) continue;
    if (due && agent.id === "current") agent.cause ??= currentAt(world, agent.cell);
    if (due && agent.layer === "material") agent.cause ??= changeNear(world.state, agent.cell, 0);
    const deeds = touchDeeds(world, rule, subject, agent);
    if (deeds.length === 0) continue;
    goesOn ||= !due || deeds.some(({ effect }) => effect.op === "drain" || effect.op === "spend");
    if (!due) continue;
    enact(world, deeds, null);
    // What has become something else is no longer what the other rules were matched against.
    if (
      deeds.some(({ effect }) => ["become", "consume", "crumble", "shatter", "swing"].includes(effect.op))
    ) break;
  }
  return goesOn;
}

/** The fact of the current's having come to a cell. */
function currentAt(world: World, cell: Cell): number {
  const { matter, state } = world;
  if (!liquidConducts(matter, cell)) {
    return attest(world, { law: "metal_conducts", cell, cause: state.switched, topic: "current" });
  }
  const cause = causeOf(state, "liquid", matter.liquid[cell]);
  return attest(world, { law: "water_conducts", cell, cause, also: state.switched, topic: "current" });
}

/** The cells in which something has arrived or changed: their contents meet each other and the walls. */
export function mingle(world: World): void {
  const { contacts } = world.queues;
  for (let left = Math.min(CONTACTS, contacts.length); left > 0; left--) {
    const cell = contacts.take();
    if (mingleAt(world, cell)) contacts.add(cell);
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
    if (age % FIRE_BEAT === 1 && world.matter.fires.has(fire.cell)) radiateFrom(world, fire);
  }
}

function radiateFrom(world: World, fire: Fire): void {
  const { terrain } = world;
  const { cell } = fire;
  const flames = flamesOf(fire);
  const heat = fire.fuel === "gas" ? flames : force("heat", cell, fire.cause);
  const warm = (at: Cell, agent: Party): void => {
    for (const subject of matterIn(world, at)) touch(world, subject, agent, FIRE_BEAT);
  };
  warm(cell, flames);
  for (const face of FACES) warm(cell + face, heat);
  for (const side of SIDES) {
    for (const rise of [LAYER, -LAYER]) {
      if (!has(terrain, cell + side, AIRTIGHT) || !has(terrain, cell + rise, AIRTIGHT)) {
        warm(cell + side + rise, heat);
      }
    }
  }
  const exposed = has(terrain, cell, AIRTIGHT) ? FACES.filter((face) => face !== -LAYER) : [0];
  for (const face of exposed) {
    for (const fluid of fluidsIn(world, cell + face)) touch(world, fireParty(fire), fluid, FIRE_BEAT);
  }
}

/** Bodies and items meet their surroundings, and their surroundings meet them. What lies still is skipped. */
export function expose(world: World): void {
  const { actors, items, tick } = world.state;
  for (const actor of actors) {
    if (actor.airless > 0) actor.airless = Math.min(actor.airless - 1, world.bodies[actor.kind].breath);
    wearOff(actor, tick);
    const isNew = actor.arrivesAt > tick;
    if (actor.hp > 0 && (isNew || actor.conditions.length > 0 || isStirred(world, actor.cell))) {
      exposeActor(world, actor);
    }
  }
  for (const item of items) {
    wearOff(item, tick);
    if (item.cell === null) continue;
    if (item.conditions.length > 0 || world.queues.contacts.has(item.cell) || isStirred(world, item.cell)) {
      exposeItem(world, item, item.cell);
    }
  }
}

function wearOff(bearer: Actor | Item, tick: number): void {
  if (bearer.conditions.length > 0) bearer.conditions = bearer.conditions.filter(({ until }) => tick < until);
}

function exposeActor(world: World, actor: Actor): void {
  const feet = actor.cell;
  const head = headOf(world, actor);
  const agents = surroundings(world, feet, head);
  const body = actorParty(world, actor);
  for (const agent of agents) touch(world, body, agent);
  touch(world, body, force("time", feet));
  press(world, body, head === feet ? [feet, feet - LAYER] : [feet, head, feet - LAYER]);
  if (actor.kind !== DELVER) return;
  // The pack is kept out of puddles and off the ground.
  const reaching = agents.filter(({ layer, tags }) => !layer || layer === "gas" || tags.includes("deep"));
  for (const item of reaching.length > 0 ? packOf(world) : []) {
    for (const agent of reaching) touch(world, { ...itemParty(world, item, feet), cause: body.cause }, agent);
  }
}

function exposeItem(world: World, item: Item, cell: Cell): void {
  const thing = itemParty(world, item, cell);
  for (const agent of surroundings(world, cell, cell)) if (item.cell === cell) touch(world, thing, agent);
  if (item.cell === cell) {
    press(world, thing, item.lit ? [cell, cell + LAYER, cell - LAYER] : [cell, cell - LAYER]);
  }
}

function press(world: World, agent: Party, cells: Cell[]): void {
  for (const cell of cells) for (const subject of matterIn(world, cell)) touch(world, subject, agent);
}

/** Phase 11: time touches every item, carried or not. */
export function age(world: World): void {
  if (world.state.tick % AGE_BEAT !== 0) return;
  for (const item of world.state.items) {
    const cell = item.cell ?? delverOf(world).cell;
    touch(world, itemParty(world, item, cell), force("time", cell), AGE_BEAT);
  }
}
