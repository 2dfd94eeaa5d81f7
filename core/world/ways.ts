/** Where a body can go. Walking, creatures' minds, the pilot and the proof of a floor all ask here. */
import {
  type Cell,
  type Direction,
  DX,
  DY,
  LAYER,
  NOWHERE,
  SIDE,
  STRIDE,
  VOLUME,
  xOf,
  yOf,
  zOf,
} from "../base/space.ts";
import { BARS, BLOCKS, CLIMBABLE, FOOTING, has, type Terrain, UNKNOWN, type Voxels } from "./terrain.ts";

export function fits(terrain: Voxels, feet: Cell, height: number, stoppedBy: number): boolean {
  return !has(terrain, feet, stoppedBy) && (height === 1 || !has(terrain, feet + LAYER, stoppedBy));
}

/**
 * The cell in which a step ends: level, one up, one down, or in the air over a longer drop.
 * `NOWHERE` if something is in the way. A diagonal step cuts no corner.
 */
export function stepTo(
  terrain: Voxels,
  from: Cell,
  direction: Direction,
  height: number,
  stoppedBy = BLOCKS,
): Cell {
  let level = from;
  let to = from + STRIDE[direction];
  if (!fits(terrain, to, height, stoppedBy)) {
    if (!has(terrain, to, FOOTING) || has(terrain, from + height * LAYER, BLOCKS)) return NOWHERE;
    level += LAYER;
    to += LAYER;
    if (!fits(terrain, to, height, stoppedBy)) return NOWHERE;
  } else if (!has(terrain, to - LAYER, FOOTING)) {
    // Nobody steps onto a barrel, but ground that has not been seen may be tried.
    if (has(terrain, to - LAYER, BLOCKS) && terrain.cells[to - LAYER] !== UNKNOWN) return NOWHERE;
    if (!has(terrain, to - LAYER, BLOCKS) && has(terrain, to - 2 * LAYER, FOOTING)) to -= LAYER;
  }
  if ((direction & 1) === 0) return to;
  const clear = fits(terrain, level + DX[direction], height, BLOCKS) &&
    fits(terrain, level + DY[direction] * SIDE, height, BLOCKS);
  return clear ? to : NOWHERE;
}

/** Where something let go at `cell` comes to rest. */
export function landingOf(terrain: Terrain, cell: Cell): Cell {
  while (cell >= LAYER && !has(terrain, cell - LAYER, BLOCKS)) cell -= LAYER;
  return cell;
}

/** Whether a hand at one cell reaches another: next to it, at most a step apart, and round no corner. */
export function inReach(terrain: Terrain, from: Cell, to: Cell): boolean {
  const dx = xOf(to) - xOf(from);
  const dy = yOf(to) - yOf(from);
  const dz = zOf(to) - zOf(from);
  if (Math.abs(dx) > 1 || Math.abs(dy) > 1 || Math.abs(dz) > 1) return false;
  const isShutOff = has(terrain, from + dz * LAYER, BLOCKS) && has(terrain, to - dz * LAYER, BLOCKS);
  if (dz !== 0 && isShutOff) return false;
  const level = from + Math.max(0, dz) * LAYER;
  return dx === 0 || dy === 0 ||
    !(has(terrain, level + dx, BLOCKS) || has(terrain, level + dy * SIDE, BLOCKS));
}

export interface Walker {
  height: number;
  /** Whether it plans through shut doors. */
  opensDoors: boolean;
  /** Whether it takes ladders and ropes. */
  climbs?: boolean;
  /** Whether it crouches to get through a gap a metre high. */
  crawls?: boolean;
  /** Cells in which it would float. */
  swims?: (cell: Cell) => boolean;
  /** Cells that it keeps out of. */
  avoids?: (cell: Cell) => boolean;
  /** How many steps it would go out of its way to miss a cell: a whole number, or Infinity. */
  toll?: (cell: Cell) => number;
  /** The ways on from a cell that are no step or rung, such as a ride or a fall, each with a toll of its own. */
  links?: (cell: Cell) => readonly { to: Cell; toll: number }[];
}

/** Straight steps come first, so that routes do not zigzag. */
const SEARCH_ORDER = Int32Array.of(0, 2, 4, 6, 1, 3, 5, 7);
const EASTS = SEARCH_ORDER.map((direction) => DX[direction]);
const SOUTHS = SEARCH_ORDER.map((direction) => DY[direction] * SIDE);
/** V8 folds only a constant that is not imported. */
const [ROW, UP] = [SIDE, LAYER];
const MOST_CELLS = 1 << 15;
/** The cells to visit, in order, and for each the index of the one before it on its way. */
const queue = new Int32Array(2 * MOST_CELLS);
const cameFrom = new Int32Array(2 * MOST_CELLS);
/** The last search that had done with each cell, by queueing it or by ruling it out. */
const settledBy = new Uint8Array(VOLUME);
/** The cells that `spread` has come to. */
const found = new Int32Array(SEARCH_ORDER.length + 2);
let searches = 0;

/**
 * Visits the cells that can be walked to and back from, nearest first with their tolls counted, until `isGoal`
 * accepts one. Returns the cells of the way there, `from` left out, or null. It gives up after `limit` cells.
 */
export function findRoute(
  terrain: Terrain,
  walker: Walker,
  from: Cell,
  isGoal: (cell: Cell) => boolean,
  limit = MOST_CELLS,
): Cell[] | null {
  const { avoids, toll, links } = walker;
  // Callers' own shapes are many, and the loops below are quick only if they see one.
  const voxels: Voxels = { cells: terrain.cells, traits: terrain.traits };
  const gait: Gait = {
    height: walker.height,
    stoppedBy: walker.opensDoors ? BARS : BLOCKS,
    climbs: !!walker.climbs,
    crawls: !!walker.crawls,
    swims: walker.swims,
  };
  if (++searches > 0xff) {
    searches = 1;
    settledBy.fill(0);
  }
  /** The cells whose tolls are being paid, each with where it was come to from, by the step at which they are due. */
  const delayed = new Map<number, { cell: Cell; before: number; isLinked?: boolean }[]>();
  let length = 1;
  queue[0] = from;
  settledBy[from] = searches;
  for (let index = 0, step = 1; index < length || delayed.size > 0; step++) {
    for (const end = length; index < end; index++) {
      if (isGoal(queue[index])) return wayTo(index);
      const count = length < limit ? spread(voxels, gait, queue[index], searches) : 0;
      for (let each = 0; each < count; each++) {
        const next = found[each];
        if (avoids?.(next)) continue;
        const delay = toll ? toll(next) : 0;
        if (delay === 0) {
          cameFrom[length] = index;
          queue[length++] = next;
        } else if (delay < Infinity) {
          delayed.getOrInsert(step + delay, []).push({ cell: next, before: index });
        }
      }
      if (!links) continue;
      for (const link of links(queue[index])) {
        const due = avoids?.(link.to) ? Infinity : step + link.toll + (toll?.(link.to) ?? 0);
        if (due < Infinity) {
          delayed.getOrInsert(due, []).push({ cell: link.to, before: index, isLinked: true });
        }
      }
    }
    if (delayed.size === 0) continue;
    for (const { cell, before, isLinked } of delayed.get(step) ?? []) {
      // The end of a link may have been walked to in the meantime.
      if (isLinked && settledBy[cell] === searches) continue;
      settledBy[cell] = searches;
      cameFrom[length] = before;
      queue[length++] = cell;
    }
    delayed.delete(step);
  }
  return null;
}

type Gait = Pick<Walker, "height" | "climbs" | "crawls" | "swims"> & { stoppedBy: number };

/** Settles the cells that are one move from a cell and new to a search, puts them in `found`, and counts them. */
function spread(voxels: Voxels, gait: Gait, cell: Cell, search: number): number {
  const { cells, traits } = voxels;
  const { height, stoppedBy } = gait;
  // Whether a neighbour is new is a toss-up, so all eight are asked with no branch: a bit each, in SEARCH_ORDER.
  let fresh = +(settledBy[cell - ROW] !== search) | +(settledBy[cell + 1] !== search) << 1 |
    +(settledBy[cell + ROW] !== search) << 2 | +(settledBy[cell - 1] !== search) << 3 |
    +(settledBy[cell - ROW + 1] !== search) << 4 | +(settledBy[cell + ROW + 1] !== search) << 5 |
    +(settledBy[cell + ROW - 1] !== search) << 6 | +(settledBy[cell - ROW - 1] !== search) << 7;
  let count = 0;
  for (; fresh !== 0; fresh &= fresh - 1) {
    const turn = 31 - Math.clz32(fresh & -fresh);
    const east = EASTS[turn];
    const south = SOUTHS[turn];
    let next = cell + east + south;
    // Most of what lies beside a cell is wall or open level ground, which need no closer look.
    const low = traits[cells[next]];
    const high = traits[cells[next + UP]];
    if ((low & high & stoppedBy) !== 0) {
      settledBy[next] = search;
      continue;
    }
    const flanks = traits[cells[cell + east]] | traits[cells[cell + east + UP]] |
      traits[cells[cell + south]] |
      traits[cells[cell + south + UP]];
    if (((low | high | flanks) & BLOCKS | ~traits[cells[next - UP]] & FOOTING) !== 0) {
      next = stepTo(voxels, cell, SEARCH_ORDER[turn], height, stoppedBy);
      if (next === NOWHERE && gait.crawls && turn < 4) next = stepTo(voxels, cell, SEARCH_ORDER[turn], 1);
      if (next === NOWHERE || settledBy[next] === search || !isHeld(voxels, gait, next)) continue;
    }
    settledBy[found[count++] = next] = search;
  }
  for (let next = cell + UP; gait.climbs && next >= cell - UP; next -= 2 * UP) {
    if (!has(voxels, next, CLIMBABLE) && !has(voxels, Math.min(cell, next), CLIMBABLE)) continue;
    if (settledBy[next] !== search && fits(voxels, next, height, BLOCKS)) {
      settledBy[found[count++] = next] = search;
    }
  }
  return count;
}

export function isHeld(
  terrain: Voxels,
  { climbs, swims }: Pick<Walker, "climbs" | "swims">,
  cell: Cell,
): boolean {
  if (has(terrain, cell - LAYER, FOOTING) || swims?.(cell)) return true;
  return !!climbs && (has(terrain, cell, CLIMBABLE) || has(terrain, cell - LAYER, CLIMBABLE));
}

function wayTo(goal: number): Cell[] {
  const way: Cell[] = [];
  for (let index = goal; index > 0; index = cameFrom[index]) way.push(queue[index]);
  return way.reverse();
}
