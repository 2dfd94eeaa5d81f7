/** Where a spilt liquid may run, worked out from the lie of the ground. It errs on the far side. */
import { type Cell, LAYER, SIDES } from "../../base/space.ts";
import { FULL } from "../../world/matter.ts";
import { has, UNKNOWN, WATERTIGHT } from "../../world/terrain.ts";
import type { Situation } from "../../world/world.ts";

/** A spill runs unevenly, so on one side it may go as far as would one so many times its size. */
const UNEVENNESS = 2;
/** How many metres a spill is followed on one level, as it is over a pool. */
const LONGEST_RUN = 12;

/** The cells that so many measures may wet, the nearest first. */
export function runOf({ terrain, matter: { depth } }: Situation, from: Cell, amount: number): Set<Cell> {
  const isOpen = (cell: Cell): boolean => terrain.cells[cell] !== UNKNOWN && !has(terrain, cell, WATERTIGHT);
  const settle = (cell: Cell): Cell => {
    while (isOpen(cell - LAYER) && depth[cell - LAYER] < FULL) cell -= LAYER;
    while (depth[cell] === FULL && isOpen(cell + LAYER)) cell += LAYER;
    return cell;
  };
  const wet = new Set<Cell>();
  const springs = new Map([[settle(from), amount]]);
  for (const [spring, measures] of springs) {
    const metres = new Map([[spring, 0]]);
    // A puddle is at rest when it falls off by a measure a metre.
    const heldWithin = (reach: number): number =>
      [...metres].reduce((sum, [cell, out]) => sum + Math.max(0, reach - out - depth[cell]), 0);
    let reach = 0;
    for (const [cell, out] of metres) {
      if (out > reach && (out > LONGEST_RUN || heldWithin(out) > measures * UNEVENNESS)) break;
      reach = out;
      wet.add(cell);
      const foot = settle(cell);
      if (foot < cell) {
        wet.add(foot);
        if (!springs.has(foot)) springs.set(foot, measures - out * (out - 1) / 2);
        continue;
      }
      for (const side of SIDES) {
        if (isOpen(cell + side) && !metres.has(cell + side)) metres.set(cell + side, out + 1);
      }
    }
  }
  return wet;
}
