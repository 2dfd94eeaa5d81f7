/** Phase 4. Liquids fall, spread and sort themselves by weight. No measure is ever made or lost here. */
import { type Cell, FACES, LAYER, SIDES } from "../base/space.ts";
import { DEEP, FULL, laterOf, SLOT_BITS, surfaceOf } from "../world/matter.ts";
import { AIRTIGHT, has, UNKNOWN, WATERTIGHT } from "../world/terrain.ts";
import { disturb, reach, type World } from "../world/world.ts";
import { bordersCurrent } from "./current.ts";
import { cross, crossing } from "./witness.ts";

/** The cells that liquids, and gases, may each update in a tick. The rest wait in their queue. */
export const UPDATES = 4096;
/** What gets past a shut door in one update. */
const SEEPAGE = 2;

const FALLS = crossing("liquids_fall");
const SEEPS = crossing("liquids_seep");
const FLOATS = crossing("light_liquids_float");

const weightOf = ({ matter }: World, byte: number): number => matter.liquids[byte >> SLOT_BITS]!.weight;

/** Adds liquid to a cell, and returns how much it took. */
export function addLiquid(world: World, cell: Cell, byte: number, amount: number): number {
  const { liquid, depth } = world.matter;
  const was = depth[cell];
  const taken = Math.min(amount, FULL - was);
  if (taken === 0 || liquid[cell] !== byte && !mixIn(world, cell, byte, taken)) return 0;
  world.fields.depth.set(cell, was + taken);
  world.queues.liquids.add(cell);
  if (was + taken >= DEEP) brim(world, cell, was, was + taken);
  return taken;
}

/** Finds a place among a cell's layers for more liquid. Returns false if it has two other kinds already. */
function mixIn(world: World, cell: Cell, byte: number, amount: number): boolean {
  const { matter: { liquid, depth, film, filmDepth }, fields, state } = world;
  const under = liquid[cell];
  const over = film[cell];
  if (under >> SLOT_BITS === byte >> SLOT_BITS) {
    fields.liquid.set(cell, laterOf(state, "liquid", under, byte));
  } else if (over >> SLOT_BITS === byte >> SLOT_BITS) {
    fields.film.set(cell, laterOf(state, "liquid", over, byte));
    fields.filmDepth.set(cell, filmDepth[cell] + amount);
  } else if (over !== 0) return false;
  else {
    const floats = under !== 0 && weightOf(world, byte) < weightOf(world, under);
    if (under !== 0) {
      fields.film.set(cell, floats ? byte : under);
      fields.filmDepth.set(cell, floats ? amount : depth[cell]);
      cross(world, FLOATS, film[cell], cell);
    }
    if (!floats) fields.liquid.set(cell, byte);
    changedKind(world, cell);
  }
  return true;
}

/** Tells the laws when a cell becomes deep or shallow, and the gas round it when it fills or has room again. */
function brim(world: World, cell: Cell, less: number, more: number): void {
  const { queues, matter: { density } } = world;
  if (less < DEEP) disturb(world, cell);
  if (more < FULL) return;
  if (density[cell] > 0) queues.gases.add(cell);
  for (let face = 0; face < FACES.length; face++) {
    if (density[cell + FACES[face]] > 0) queues.gases.add(cell + FACES[face]);
  }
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
  const was = depth[cell];
  fields.depth.set(cell, was - taken);
  if (was >= DEEP) brim(world, cell, was - taken, was);
  if (isFilm) fields.filmDepth.set(cell, there - taken);
  if (taken === there) {
    if (!isFilm) fields.liquid.set(cell, film[cell]);
    if (film[cell] !== 0) {
      fields.film.set(cell, 0);
      fields.filmDepth.set(cell, 0);
    }
    changedKind(world, cell);
  }
  if (was > taken) queues.liquids.add(cell);
  if (depth[cell + LAYER] > 0) queues.liquids.add(cell + LAYER);
  for (let side = 0; side < SIDES.length; side++) {
    if (depth[cell + SIDES[side]] > was - taken + 1) queues.liquids.add(cell + SIDES[side]);
  }
}

function changedKind(world: World, cell: Cell): void {
  disturb(world, cell);
  if (bordersCurrent(world, cell)) world.state.circuitsStale = true;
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
  const viscosity = matter.viscosityOf[byte];
  return viscosity > 1 && (state.tick + 1 - (state.batches.liquid[byte]?.madeAt ?? 0)) % viscosity !== 0;
}

/** Returns whether anything went down. */
function fall(world: World, cell: Cell): boolean {
  const { terrain: { cells, traits }, matter } = world;
  const below = cell - LAYER;
  if (cells[below] === UNKNOWN) reach(world, below);
  if (traits[cells[below]] & WATERTIGHT) return false;
  const byte = matter.liquid[cell];
  const intoAir = matter.depth[below] === 0;
  if (shiftLiquid(world, cell, below, false, FULL) > 0) {
    if (intoAir) cross(world, FALLS, byte, below);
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
  if (has(world.terrain, cell, WATERTIGHT) || !isOneOf(film[cell]) || !isOneOf(liquid[below])) return false;
  const amount = Math.min(layerDepth(world, cell, false), layerDepth(world, below, true));
  takeLiquid(world, cell, false, amount);
  takeLiquid(world, below, true, amount);
  addLiquid(world, below, heavier, amount);
  addLiquid(world, cell, lighter, amount);
  return true;
}

/** Shares a cell's top liquid evenly with its lower neighbours. The odd measure goes round by turns. */
function spread(world: World, cell: Cell): void {
  const { terrain: { cells, traits }, matter: { depth } } = world;
  const here = depth[cell];
  let total = here;
  let sharers = 1;
  let lower = 0;
  for (let side = 0; side < SIDES.length; side++) {
    const next = cell + SIDES[side];
    if (depth[next] + 1 >= here || traits[cells[next]] & WATERTIGHT) continue;
    lower |= 1 << side;
    total += depth[next];
    sharers++;
  }
  if (lower === 0) return;
  const level = (total / sharers) | 0;
  const first = world.state.tick + (Math.imul(cell, 0x9e3779b1) >>> 30);
  const byte = surfaceOf(world.matter, cell);
  const there = layerDepth(world, cell, true);
  let given = 0;
  for (let turn = 0; turn < SIDES.length; turn++) {
    const side = (first ^ turn) & 3;
    if ((lower >> side & 1) === 0) continue;
    const next = cell + SIDES[side];
    const gap = here - given - depth[next];
    if (gap < 2) continue;
    const isDoor = ((traits[cells[next]] | traits[cells[cell]]) & AIRTIGHT) !== 0;
    const most = Math.min(gap >> 1, there - given, isDoor ? SEEPAGE : FULL);
    const taken = addLiquid(world, next, byte, Math.min(most, Math.max(1, level - depth[next])));
    if (isDoor && taken > 0) cross(world, SEEPS, byte, cell);
    given += taken;
  }
  takeLiquid(world, cell, true, given);
}
