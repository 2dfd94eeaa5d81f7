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
  xOf,
  yOf,
  zOf,
} from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import { BARS, BLOCKS, CLIMBABLE, FOOTING, has, type Terrain, UNKNOWN } from "./terrain.ts";

export function fits(terrain: Terrain, feet: Cell, height: number, stoppedBy: number): boolean {
  return !has(terrain, feet, stoppedBy) && (height === 1 || !has(terrain, feet + LAYER, stoppedBy));
}

/**
 * The cell in which a step ends: level, one up, one down, or in the air over a longer drop.
 * `NOWHERE` if something is in the way. A diagonal step cuts no corner.
 */
export function stepTo(
  terrain: Terrain,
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
}

/** Straight steps come first, so that routes do not zigzag. */
const SEARCH_ORDER: readonly Direction[] = [0, 2, 4, 6, 1, 3, 5, 7];
const RUNGS = [LAYER, -LAYER];
const visited = new WorkList();
const cameFrom = new Int32Array(1 << 15);

/**
 * Visits the cells that can be walked to and back from, nearest first, until `isGoal` accepts one.
 * Returns the cells of the way there, `from` left out, or null. It gives up after `limit` cells.
 */
export function findRoute(
  terrain: Terrain,
  walker: Walker,
  from: Cell,
  isGoal: (cell: Cell) => boolean,
  limit = cameFrom.length - SEARCH_ORDER.length - RUNGS.length,
): Cell[] | null {
  const { height, climbs, crawls, avoids } = walker;
  const stoppedBy = walker.opensDoors ? BARS : BLOCKS;
  visited.clear();
  visited.add(from);
  for (let index = 0; index < visited.length; index++) {
    const cell = visited.cells[index];
    if (isGoal(cell)) return wayTo(index);
    if (visited.length >= limit) continue;
    for (let turn = 0; turn < SEARCH_ORDER.length; turn++) {
      const direction = SEARCH_ORDER[turn];
      if (visited.marks[cell + STRIDE[direction]] !== 0) continue;
      let next = stepTo(terrain, cell, direction, height, stoppedBy);
      if (next === NOWHERE && crawls && (direction & 1) === 0) next = stepTo(terrain, cell, direction, 1);
      if (next === NOWHERE || !isHeld(terrain, walker, next) || avoids?.(next)) continue;
      cameFrom[visited.length] = index;
      visited.add(next);
    }
    for (let rung = 0; climbs && rung < RUNGS.length; rung++) {
      const next = cell + RUNGS[rung];
      if (!has(terrain, next, CLIMBABLE) && !has(terrain, Math.min(cell, next), CLIMBABLE)) continue;
      if (!fits(terrain, next, height, BLOCKS) || avoids?.(next)) continue;
      cameFrom[visited.length] = index;
      visited.add(next);
    }
  }
  return null;
}

export function isHeld(terrain: Terrain, { climbs, swims }: Walker, cell: Cell): boolean {
  if (has(terrain, cell - LAYER, FOOTING) || swims?.(cell)) return true;
  return !!climbs && (has(terrain, cell, CLIMBABLE) || has(terrain, cell - LAYER, CLIMBABLE));
}

function wayTo(goal: number): Cell[] {
  const way: Cell[] = [];
  for (let index = goal; index > 0; index = cameFrom[index]) way.push(visited.cells[index]);
  return way.reverse();
}
