/** Brings together, each tick, the things that touch, and carries out the reactions between them. */
import { stir } from "../base/hash.ts";
import { memo } from "../base/memo.ts";
import { type Cell, FACES, LAYER, SIDES } from "../base/space.ts";
import type { Content, Def } from "../content/schema.ts";
import { liquidConducts, switchBehind } from "../physics/current.ts";
import { attest } from "../physics/witness.ts";
import { changeNear } from "../world/facts.ts";
import { causeOf, TRACE } from "../world/matter.ts";
import { type Actor, DELVER, type Fire, type Item } from "../world/state.ts";
import { holdsAll, innateTags, ITEM_TAGS, lenderOf } from "../world/tags.ts";
import { AIRTIGHT, has } from "../world/terrain.ts";
import { SELDOM, Vicinity } from "../world/vicinity.ts";
import { delverOf, packOf, type World } from "../world/world.ts";
import { enact } from "./effects.ts";
import {
  actorParty,
  addLiquids,
  fireParty,
  flamesOf,
  fluidsIn,
  force,
  FORCES,
  headOf,
  isStillThere,
  isStirred,
  itemParty,
  matterIn,
  type Party,
  surroundings,
  touchDeeds,
  voxelParty,
} from "./parties.ts";
import { type Rule, rulesFor } from "./reactions.ts";
import { type Sieve, sieveOf } from "./sieve.ts";

/** The cells whose contents may react in one tick. The rest wait in their queue. */
export const CONTACTS = 512;
/** A fire acts on what is round it once in this many ticks. */
const FIRE_BEAT = 3;
/** Items age once in this many ticks. */
const AGE_BEAT = 10;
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
function touch(world: World, subject: Party, agent: Party, beat = 1): boolean {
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

/** Bodies and items meet their surroundings, and their surroundings meet them. What lies still is skipped. */
export function expose(world: World): void {
  const { state: { actors, items, tick }, queues: { contacts } } = world;
  const vicinity = new Vicinity(world);
  const sieve = sieveOf(world);
  for (const actor of actors) {
    if (actor.airless > 0) actor.airless = Math.min(actor.airless - 1, world.bodies[actor.kind].breath);
    if (actor.conditions.length > 0) wearOff(actor, tick);
    if (actor.hp <= 0) continue;
    // A hot or a cold body goes on working on the ground that it stands on.
    const isNew = actor.arrivesAt > tick || vicinity.attends(actor.id, actor.cell) && isFervent(world, actor);
    if (isNew || actor.conditions.length > 0 || isStirred(world, actor.cell)) {
      exposeActor(world, sieve, actor);
    }
  }
  for (const item of items) {
    if (item.conditions.length > 0) wearOff(item, tick);
    const { id, cell } = item;
    if (cell === null) continue;
    // What has just come to a thing may be gone in a moment, however far off it is.
    if (contacts.has(cell)) exposeItem(world, sieve, item, 1);
    else if (vicinity.has(cell) && isBeset(world, cell)) exposeItem(world, sieve, item, 1);
    else if ((tick + id) % SELDOM === 0 && (item.conditions.length > 0 || isStirred(world, cell))) {
      exposeItem(world, sieve, item, SELDOM);
    }
  }
}

/** Whether there is more at a cell than a liquid at rest, so that what lies there needs seeing to each tick. */
const isBeset = ({ matter }: World, cell: Cell): boolean =>
  matter.density[cell] >= TRACE || matter.warmth[cell] > 0;

function isFervent(world: World, actor: Actor): boolean {
  const { tags } = world.bodies[actor.kind];
  return tags.includes("heat") || tags.includes("cold");
}

function wearOff(bearer: Actor | Item, tick: number): void {
  for (let index = bearer.conditions.length - 1; index >= 0; index--) {
    if (tick >= bearer.conditions[index].until) bearer.conditions = bearer.conditions.toSpliced(index, 1);
  }
}

function exposeActor(world: World, sieve: Sieve, actor: Actor): void {
  const feet = actor.cell;
  const head = headOf(world, actor);
  const body = actorParty(world, actor);
  const wants = sieve.wantsOf(body.tags);
  const offers = sieve.offersRound(feet, head);
  const hasPackToWet = actor.kind === DELVER && isStirred(world, feet);
  const agents = wants & offers || hasPackToWet ? surroundings(world, feet, head) : [];
  for (const agent of agents) touch(world, body, agent);
  if (wants & sieve.time) touch(world, body, force("time", feet));
  pressOn(world, sieve, body, head, 1);
  if (!hasPackToWet) return;
  // The pack is kept out of puddles and off the ground. Shoes are not.
  const reaching = agents.filter(({ layer, tags }) => !layer || layer === "gas" || tags.includes("deep"));
  const isWading = world.matter.depth[feet] > 0;
  for (const item of reaching.length > 0 || isWading ? packOf(world) : []) {
    const isShoe = item.worn && world.content.item[item.kind].slot === "feet";
    for (const agent of isShoe ? agents : reaching) {
      touch(world, itemParty(world, item, feet, body.cause), agent);
    }
  }
}

function exposeItem(world: World, sieve: Sieve, item: Item, beat: number): void {
  const cell = item.cell!;
  const thing = itemParty(world, item, cell);
  if (sieve.wantsOf(thing.tags) & sieve.offersRound(cell, cell)) {
    for (const agent of surroundings(world, cell, cell)) touch(world, thing, agent, beat);
  }
  pressOn(world, sieve, thing, item.lit ? cell + LAYER : cell, beat);
}

/** A body or an item touches all that is in its cells, up to `top`, and the ground under it. */
function pressOn(world: World, sieve: Sieve, agent: Party, top: Cell, beat: number): void {
  const offers = sieve.offersOf(agent.tags);
  for (let cell = top; cell >= agent.cell - LAYER; cell -= LAYER) {
    if (sieve.wantsAt(cell) & offers) press(world, agent, cell, beat);
  }
}

function press(world: World, agent: Party, cell: Cell, beat: number): void {
  for (const subject of matterIn(world, cell)) touch(world, subject, agent, beat);
}

/** The kinds of item that time may touch, in any make and however they are carried, when nothing ails them. */
const perishablesOf = memo((content: Content): ReadonlySet<string> => {
  const subjects = Object.values(content.law).flatMap(({ reaction }) =>
    reaction?.meets.every((tag) => FORCES.time.includes(tag)) ? [reaction.subject] : []
  );
  const perishes = (def: Def<"item">): boolean => {
    const tags = new Set([
      ...[null, ...def.makes].flatMap((make) => innateTags(content, def, make)),
      ...ITEM_TAGS,
    ]);
    return subjects.some((subject) => holdsAll(tags, subject));
  };
  return new Set(Object.values(content.item).filter(perishes).map(({ id }) => id));
});

/** Phase 11: time touches every item, carried or not. */
export function age(world: World): void {
  const { items, tick } = world.state;
  if (tick % AGE_BEAT !== 0) return;
  const vicinity = new Vicinity(world);
  const perishable = perishablesOf(world.content);
  for (const item of items) {
    if (item.conditions.length === 0 && !perishable.has(item.kind)) continue;
    const cell = item.cell ?? delverOf(world).cell;
    const beat = vicinity.has(cell) || item.conditions.length > 0 ? AGE_BEAT : AGE_BEAT * SELDOM;
    if (tick % beat === 0) touch(world, itemParty(world, item, cell), force("time", cell), beat);
  }
}
