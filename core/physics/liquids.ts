/** Phase 4. Liquids fall, spread and sort themselves by weight. No measure is ever made or lost here. */
import { type Cell, depthOf, LAYER, SIDES } from "../base/space.ts";
import { FULL, laterOf, SLOT_BITS, surfaceOf } from "../world/matter.ts";
import { AIRTIGHT, UNKNOWN, WATERTIGHT } from "../world/terrain.ts";
import type { World } from "../world/world.ts";
import { Crossings } from "./witness.ts";

/** The cells that liquids, and gases, may each update in a tick. The rest wait in their queue. */
export const UPDATES = 4096;
/** What gets past a shut door in one update. */
const SEEPAGE = 2;

export const crossings = new Crossings("liquid", [
  "liquids_fall",
  "liquids_seep",
  "liquids_level",
  "light_liquids_float",
]);

const weightOf = ({ matter }: World, byte: number): number => matter.liquids[byte >> SLOT_BITS]!.weight;

/** Adds liquid to a cell, and returns how much it took. A cell holds two kinds at most. */
export function addLiquid(world: World, cell: Cell, byte: number, amount: number): number {
  const { matter: { liquid, depth, film, filmDepth }, fields, state } = world;
  const taken = Math.min(amount, FULL - depth[cell]);
  const under = liquid[cell];
  const over = film[cell];
  if (taken === 0) return 0;
  if (under >> SLOT_BITS === byte >> SLOT_BITS) {
    if (under !== byte) fields.liquid.set(cell, laterOf(state, "liquid", under, byte));
  } else if (over >> SLOT_BITS === byte >> SLOT_BITS) {
    fields.film.set(cell, laterOf(state, "liquid", over, byte));
    fields.filmDepth.set(cell, filmDepth[cell] + taken);
  } else if (over !== 0) return 0;
  else {
    const floats = under !== 0 && weightOf(world, byte) < weightOf(world, under);
    if (under !== 0) {
      fields.film.set(cell, floats ? byte : under);
      fields.filmDepth.set(cell, floats ? taken : depth[cell]);
      crossings.note("light_liquids_float", film[cell], cell);
    }
    if (!floats) fields.liquid.set(cell, byte);
    changedKind(world, cell);
  }
  fields.depth.set(cell, depth[cell] + taken);
  world.queues.liquids.add(cell);
  return taken;
}

/** How much there is of a cell's top liquid, or of its bottom one. */
export function layerDepth({ matter: { depth, filmDepth } }: World, cell: Cell, top: boolean): number {
  return top && filmDepth[cell] > 0 ? filmDepth[cell] : depth[cell] - filmDepth[cell];
}

/** Takes up to `amount` of a cell's top or bottom liquid away, and wakes what may now run in. */
export function takeLiquid(world: World, cell: Cell, top: boolean, amount: number): void {
  const { matter: { depth, film }, fields, queues } = world;
  const there = layerDepth(world, cell, top);
  const taken = Math.min(amount, there);
  const isFilm = top && film[cell] !== 0;
  if (taken === 0) return;
  fields.depth.set(cell, depth[cell] - taken);
  if (isFilm) fields.filmDepth.set(cell, there - taken);
  if (taken === there) {
    if (!isFilm) fields.liquid.set(cell, film[cell]);
    if (film[cell] !== 0) {
      fields.film.set(cell, 0);
      fields.filmDepth.set(cell, 0);
    }
    changedKind(world, cell);
  }
  if (depth[cell] > 0) queues.liquids.add(cell);
  if (depth[cell + LAYER] > 0) queues.liquids.add(cell + LAYER);
  for (let side = 0; side < SIDES.length; side++) {
    if (depth[cell + SIDES[side]] > 0) queues.liquids.add(cell + SIDES[side]);
  }
}

function changedKind(world: World, cell: Cell): void {
  world.queues.contacts.add(cell);
  world.state.circuitsStale = true;
  world.wetRevision++;
}

/** Moves up to `amount` of one cell's top or bottom liquid to another, and returns how much went. */
export function shiftLiquid(world: World, from: Cell, to: Cell, top: boolean, amount: number): number {
  const byte = top ? surfaceOf(world.matter, from) : world.matter.liquid[from];
  const moved = addLiquid(world, to, byte, Math.min(amount, layerDepth(world, from, top)));
  takeLiquid(world, from, top, moved);
  return moved;
}

export function flow(world: World): void {
  const { queues: { liquids: queue, heads }, matter } = world;
  for (let left = Math.min(UPDATES, queue.length); left > 0; left--) {
    const cell = queue.take();
    if (matter.depth[cell] === 0 || fall(world, cell)) continue;
    if (isSluggish(world, surfaceOf(matter, cell))) queue.add(cell);
    else {
      spread(world, cell);
      if (matter.depth[cell] === FULL || matter.depth[cell - LAYER] === FULL) heads.add(cell);
    }
  }
}

/** A thick liquid keeps time from when it was spilt, so whoever pours it has the same start on it each time. */
function isSluggish({ matter, state }: World, byte: number): boolean {
  const { viscosity } = matter.liquids[byte >> SLOT_BITS]!;
  return viscosity > 1 && (state.tick + 1 - (state.batches.liquid[byte]?.madeAt ?? 0)) % viscosity !== 0;
}

/** Returns whether anything went down. */
function fall(world: World, cell: Cell): boolean {
  const { terrain: { cells, traits }, matter } = world;
  const below = cell - LAYER;
  if (cells[below] === UNKNOWN) world.reached = depthOf(below);
  if (traits[cells[below]] & WATERTIGHT) return false;
  const byte = matter.liquid[cell];
  const intoAir = matter.depth[below] === 0;
  if (shiftLiquid(world, cell, below, false, FULL) > 0) {
    if (intoAir) crossings.note("liquids_fall", byte, below);
    return true;
  }
  const lighter = surfaceOf(matter, below);
  return weightOf(world, lighter) < weightOf(world, byte) && changePlaces(world, cell, lighter, byte);
}

/** A heavier liquid sinks through the lighter one in the full cell under it. */
function changePlaces(world: World, cell: Cell, lighter: number, heavier: number): boolean {
  const { liquid, film } = world.matter;
  const below = cell - LAYER;
  const isOneOf = (byte: number): boolean =>
    byte === 0 || byte >> SLOT_BITS === lighter >> SLOT_BITS || byte >> SLOT_BITS === heavier >> SLOT_BITS;
  if (!isOneOf(film[cell]) || !isOneOf(liquid[below])) return false;
  const amount = Math.min(layerDepth(world, cell, false), layerDepth(world, below, true));
  takeLiquid(world, cell, false, amount);
  takeLiquid(world, below, true, amount);
  addLiquid(world, below, heavier, amount);
  addLiquid(world, cell, lighter, amount);
  return true;
}

/** Shares a cell's liquid evenly with its lower neighbours. The odd measure goes round by turns. */
function spread(world: World, cell: Cell): void {
  const { terrain: { cells, traits }, matter: { depth } } = world;
  let total = depth[cell];
  let sharers = 1;
  let lower = 0;
  for (let side = 0; side < SIDES.length; side++) {
    const next = cell + SIDES[side];
    if (depth[next] + 1 >= depth[cell] || traits[cells[next]] & WATERTIGHT) continue;
    lower |= 1 << side;
    total += depth[next];
    sharers++;
  }
  if (lower === 0) return;
  const level = (total / sharers) | 0;
  const first = world.state.tick + (Math.imul(cell, 0x9e3779b1) >>> 30);
  for (let turn = 0; turn < SIDES.length; turn++) {
    const side = first + turn & 3;
    const next = cell + SIDES[side];
    const gap = depth[cell] - depth[next];
    if ((lower >> side & 1) === 0 || gap < 2) continue;
    const isDoor = ((traits[cells[next]] | traits[cells[cell]]) & AIRTIGHT) !== 0;
    const amount = Math.min(gap >> 1, isDoor ? SEEPAGE : FULL, Math.max(1, level - depth[next]));
    const byte = surfaceOf(world.matter, cell);
    if (shiftLiquid(world, cell, next, true, amount) > 0 && isDoor) {
      crossings.note("liquids_seep", byte, cell);
    }
  }
}
