/** Where a body's own way of moving takes it. Steps and creatures' routes both ask here. */
import { type Cell, type Direction, DX, DY, LAYER, NOWHERE, SIDE, STRIDE } from "../../base/space.ts";
import { isAloft } from "../../physics/motion.ts";
import { WADING } from "../../world/matter.ts";
import type { Actor } from "../../world/state.ts";
import { AIRTIGHT, BLOCKS, FOOTING, has, type Terrain } from "../../world/terrain.ts";
import { fits, landingOf, stepTo } from "../../world/ways.ts";
import { heightOf, LONGEST_THREAD, type Situation } from "../../world/world.ts";

/** How many metres of grate or pipe can be squeezed through at a go. */
const LONGEST_SQUEEZE = 3;

/** An actor's ways of moving as they are now. It is worked out once for a whole route. */
export interface Gait {
  situation: Situation;
  height: number;
  walks: boolean;
  swims: boolean;
  flies: boolean;
  clings: boolean;
  squeezes: boolean;
}

export function gaitOf(situation: Situation, actor: Actor): Gait {
  const { walk, swim, fly, cling, squeeze } = situation.bodies[actor.kind].moves;
  const canRise = (fly || cling) && isAloft(situation, actor);
  return {
    situation,
    height: heightOf(situation, actor),
    walks: walk,
    swims: swim,
    flies: fly && canRise,
    clings: cling && canRise,
    squeezes: squeeze,
  };
}

/** Whether a clinger at a cell has the roof in its grip and no ground under it. */
export const hangsAt = ({ situation: { terrain }, height, clings }: Gait, cell: Cell): boolean =>
  clings && has(terrain, cell + height * LAYER, BLOCKS) && !has(terrain, cell - LAYER, BLOCKS);

/** The cell in which a step ends, or `NOWHERE`. */
export function stepOf(gait: Gait, from: Cell, direction: Direction, stoppedBy = BLOCKS): Cell {
  const { situation: { terrain, matter }, height } = gait;
  const isUp = gait.flies || hangsAt(gait, from);
  let to = isUp
    ? stepAloft(gait, from, direction, stoppedBy)
    : stepTo(terrain, from, direction, height, stoppedBy);
  if (to === NOWHERE && gait.squeezes) to = squeezeTo(terrain, from, direction, height);
  return isUp || gait.walks || to === NOWHERE || gait.swims && matter.depth[to] >= WADING ? to : NOWHERE;
}

const SHIFTS = [0, LAYER, -LAYER];

/** Level, or else a metre up or down. A flier keeps clear of the ground where there is room to. */
function stepAloft(gait: Gait, from: Cell, direction: Direction, stoppedBy: number): Cell {
  const { situation: { terrain }, height, flies } = gait;
  const isOpen = (shift: number): boolean => {
    const level = from + shift;
    return fits(terrain, level + STRIDE[direction], height, stoppedBy) &&
      (shift === 0 || fits(terrain, level, height, BLOCKS) ||
        (direction & 1) === 0 && fits(terrain, from + STRIDE[direction], height, BLOCKS)) &&
      ((direction & 1) === 0 ||
        fits(terrain, level + DX[direction], height, BLOCKS) &&
          fits(terrain, level + DY[direction] * SIDE, height, BLOCKS));
  };
  for (const shift of SHIFTS) {
    const to = from + STRIDE[direction] + shift;
    if (!isOpen(shift) || !flies && !has(terrain, to + height * LAYER, BLOCKS)) continue;
    return flies && shift === 0 && has(terrain, to - LAYER, BLOCKS) && isOpen(LAYER) ? to + LAYER : to;
  }
  return NOWHERE;
}

/** The open cell beyond a grate, a vent or a pipe. */
function squeezeTo(terrain: Terrain, from: Cell, direction: Direction, height: number): Cell {
  for (let metres = 1; (direction & 1) === 0 && metres <= LONGEST_SQUEEZE + 1; metres++) {
    const cell = from + metres * STRIDE[direction];
    if (fits(terrain, cell, height, BLOCKS)) return metres > 1 ? cell : NOWHERE;
    if (!has(terrain, cell, FOOTING) || has(terrain, cell, AIRTIGHT)) break;
  }
  return NOWHERE;
}

/** Where going straight up or down takes a flier, by a metre, or a clinger, between ground and roof. */
export function liftOf(gait: Gait, from: Cell, way: 1 | -1): Cell {
  const { situation: { terrain }, height } = gait;
  if (gait.flies) return fits(terrain, from + way * LAYER, height, BLOCKS) ? from + way * LAYER : NOWHERE;
  if (!gait.clings || hangsAt(gait, from) !== way < 0) return NOWHERE;
  let to = way < 0 ? landingOf(terrain, from) : from;
  while (way > 0 && fits(terrain, to + LAYER, height, BLOCKS)) to += LAYER;
  return to !== from && Math.abs(to - from) <= LONGEST_THREAD * LAYER ? to : NOWHERE;
}
