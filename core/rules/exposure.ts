/** Bodies and items meet their surroundings and the passing of time, and their surroundings meet them. */
import { memo } from "../base/memo.ts";
import { type Cell, LAYER } from "../base/space.ts";
import { FORCES } from "../content/forces.ts";
import type { Content } from "../content/schema.ts";
import type { Body } from "../world/body.ts";
import { itemsAt, itemsBetween, kindsThat, whileStill } from "../world/items.ts";
import { isLiveAt, TRACE } from "../world/matter.ts";
import { mayBe } from "../world/nature.ts";
import { type Actor, DELVER, type Item } from "../world/state.ts";
import { holdsAll, ITEM_TAGS } from "../world/tags.ts";
import { hasTurn, SELDOM, vicinityOf } from "../world/vicinity.ts";
import { delverOf, packOf, type World } from "../world/world.ts";
import { press, touch } from "./contacts.ts";
import { actorParty, force, headOf, isStirred, itemParty, type Party, surroundings } from "./parties.ts";
import { type Sieve, sieveOf } from "./sieve.ts";

/** Items that lie undisturbed are seen to once in this many ticks. */
const ITEM_BEAT = 10;
const FAR_BEAT = ITEM_BEAT * SELDOM;

/** Phase 7. */
export function expose(world: World): void {
  const sieve = sieveOf(world);
  exposeActors(world, sieve);
  for (const item of packOf(world)) wearOff(item, world.state.tick);
  exposeStillItems(world, sieve);
  exposeDisturbedItems(world, sieve);
}

function exposeActors(world: World, sieve: Sieve): void {
  const { actors, tick } = world.state;
  const vicinity = vicinityOf(world);
  for (const actor of actors) {
    const isMoving = actor.arrivesAt > tick;
    const isPressing = isMoving || actor.airless > 0 || vicinity.has(actor.cell) ||
      isBeset(world, actor.cell) || isLiveAt(world.matter, actor.cell);
    const beat = isPressing ? 1 : SELDOM;
    if (beat > 1 && !hasTurn(actor.id, tick)) continue;
    if (actor.airless > 0) actor.airless = Math.min(actor.airless - 1, world.bodies[actor.kind].breath);
    wearOff(actor, tick);
    const isTouched = isMoving || actor.conditions.length > 0 || isStirred(world, actor.cell);
    if (actor.hp > 0 && (isTouched || isFervent(world.bodies[actor.kind]))) {
      exposeActor(world, sieve, actor, beat);
    }
  }
}

/** A hot or a cold body goes on working on the ground that it stands on. */
const isFervent = ({ tags }: Body): boolean => tags.includes("heat") || tags.includes("cold");

/** For each tick of a beat, the items whose turn it is. */
function rotaOf(items: readonly Item[], beat: number): Item[][] {
  const rota = Array.from({ length: beat }, (): Item[] => []);
  for (const item of items) rota[item.id % beat].push(item);
  return rota;
}

const nearRota = memo((items: readonly Item[]) => rotaOf(items, ITEM_BEAT));
const farRota = whileStill(({ state }: World) => rotaOf(state.items, FAR_BEAT));

function exposeStillItems(world: World, sieve: Sieve): void {
  const { state: { tick }, queues: { exposed } } = world;
  const vicinity = vicinityOf(world);
  function seeTo(item: Item, beat: number): void {
    const { cell } = item;
    if (cell === null) return;
    wearOff(item, tick);
    if (isBeset(world, cell)) exposed.add(cell);
    const isTouched = item.conditions.length > 0 || isStirred(world, cell);
    if (isTouched && !exposed.has(cell)) exposeItem(world, sieve, item, beat);
  }
  for (const item of nearRota(itemsBetween(world, vicinity.first, vicinity.last))[tick % ITEM_BEAT]) {
    seeTo(item, ITEM_BEAT);
  }
  for (const item of farRota(world)[tick % FAR_BEAT]) if (!vicinity.has(item.cell!)) seeTo(item, FAR_BEAT);
}

/** A cell stays in the queue while it is beset by something that might act on what lies there. */
function exposeDisturbedItems(world: World, sieve: Sieve): void {
  const { state: { tick }, queues: { exposed } } = world;
  for (let left = exposed.length; left > 0; left--) {
    const cell = exposed.take();
    for (const item of itemsAt(world, cell)) {
      wearOff(item, tick);
      if (item.cell === cell && exposeItem(world, sieve, item, 1) && isBeset(world, cell)) exposed.add(cell);
    }
  }
}

/** Whether there is gas or fire at a cell. They may be gone in a moment, however far off they are. */
const isBeset = ({ matter }: World, cell: Cell): boolean =>
  matter.density[cell] >= TRACE || matter.warmth[cell] > 0;

function wearOff(bearer: Actor | Item, tick: number): void {
  for (let index = bearer.conditions.length - 1; index >= 0; index--) {
    if (tick >= bearer.conditions[index].until) bearer.conditions = bearer.conditions.toSpliced(index, 1);
  }
}

function exposeActor(world: World, sieve: Sieve, actor: Actor, beat: number): void {
  const feet = actor.cell;
  const head = headOf(world, actor);
  const body = actorParty(world, actor);
  const wants = sieve.wantsOf(body.tags);
  const offers = sieve.offersRound(feet, head);
  const hasPackToWet = actor.kind === DELVER && isStirred(world, feet);
  const agents = wants & offers || hasPackToWet ? surroundings(world, feet, head) : [];
  for (const agent of agents) touch(world, body, agent, beat);
  if (wants & sieve.time) touch(world, body, force("time", feet), beat);
  pressOn(world, sieve, body, head, beat);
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

/** Returns whether anything there might react with it. */
function exposeItem(world: World, sieve: Sieve, item: Item, beat: number): boolean {
  const cell = item.cell!;
  const thing = itemParty(world, item, cell);
  const isOpen = (sieve.wantsOf(thing.tags) & sieve.offersRound(cell, cell)) !== 0;
  if (isOpen) { for (const agent of surroundings(world, cell, cell)) touch(world, thing, agent, beat); }
  return pressOn(world, sieve, thing, item.lit ? cell + LAYER : cell, beat) || isOpen;
}

/** A body or an item touches all that is in its cells, up to `top`, and the ground under it. Returns whether any of that might react. */
function pressOn(world: World, sieve: Sieve, agent: Party, top: Cell, beat: number): boolean {
  const offers = sieve.offersOf(agent.tags);
  let isWanted = false;
  for (let cell = top; cell >= agent.cell - LAYER; cell -= LAYER) {
    if ((sieve.wantsAt(cell) & offers) === 0) continue;
    press(world, agent, cell, beat);
    isWanted = true;
  }
  return isWanted;
}

/** The kinds of item that time may touch when nothing ails them, however they are made or carried. */
const perishablesOf = kindsThat((def, content) => {
  const tags = mayBe(content, def).union(new Set(ITEM_TAGS));
  return subjectsOfTime(content).some((subject) => holdsAll(tags, subject));
});

const subjectsOfTime = memo((content: Content) =>
  Object.values(content.law).flatMap(({ reaction }) =>
    reaction?.meets.every((tag) => FORCES.time.includes(tag)) ? [reaction.subject] : []
  )
);

/** Phase 11: time touches every item, carried or not. */
export function age(world: World): void {
  const { items, tick } = world.state;
  if (tick % ITEM_BEAT !== 0) return;
  const [vicinity, perishable, sieve] = [vicinityOf(world), perishablesOf(world.content), sieveOf(world)];
  for (const item of items) {
    wearOff(item, tick);
    const cell = item.cell ?? delverOf(world).cell;
    const isMarked = item.conditions.length > 0;
    const beat = isMarked || vicinity.has(cell) ? ITEM_BEAT : FAR_BEAT;
    if (tick % beat !== 0 || !isMarked && !perishable.has(item.kind)) continue;
    const thing = itemParty(world, item, cell);
    if (sieve.wantsOf(thing.tags) & sieve.time) touch(world, thing, force("time", cell), beat);
  }
}
