/** A plan's liquids and gases are laid as they would come to rest, so a new floor costs no work. */
import { type Cell, FACES, LAYER } from "../base/space.ts";
import { FULL } from "../world/matter.ts";
import { AIRTIGHT, has, WATERTIGHT } from "../world/terrain.ts";
import { coordinatesOf, type Plan, Unbuildable } from "./plan.ts";

/** Fills the lowest hollow of a column: a light gas from the top, and anything else from the bottom. */
export function layFluid(
  plan: Plan,
  foot: Cell,
  height: number,
  { substance, amount }: { substance: string; amount: number },
): void {
  const lift = plan.content.gas[substance]?.lift;
  const cells: Cell[] = [];
  for (let cell = foot; cell < foot + height * LAYER; cell += LAYER) {
    if (!has(plan, cell, WATERTIGHT)) cells.push(cell);
    else if (cells.length > 0) break;
  }
  if (lift !== undefined && lift > 0) cells.reverse();
  const shares = lift === undefined
    ? cells.map((_, index) => Math.min(FULL, amount - index * FULL))
    : layersOfGas(amount, Math.abs(lift), cells.length);
  for (const [index, cell] of cells.entries()) {
    if (shares[index] > 0) plan.fluids.set(cell, { substance, amount: shares[index] });
  }
}

/** Each metre of a gas at rest is thinner than the last by its lift. */
function layersOfGas(amount: number, lift: number, layers: number): number[] {
  const from = (thickest: number): number[] =>
    Array.from({ length: layers }, (_, index) => Math.max(0, thickest - index * lift));
  let thickest = Math.min(FULL, amount);
  while (from(thickest).reduce((sum, share) => sum + share, 0) > amount) thickest--;
  return from(thickest);
}

/** Throws `Unbuildable` if any of a plan's fluids would run once it was woken. */
export function proveAtRest(plan: Plan): void {
  for (const [cell, { substance, amount }] of plan.fluids) {
    const lift = plan.content.gas[substance]?.lift;
    const runs = (face: number): boolean => {
      if (has(plan, cell + face, lift === undefined ? WATERTIGHT : AIRTIGHT)) return false;
      const next = plan.fluids.get(cell + face);
      const there = next?.substance === substance ? next.amount : 0;
      if (lift === undefined) return face === -LAYER ? there < FULL : face !== LAYER && there + 1 < amount;
      return amount + (Math.abs(face) === LAYER ? Math.sign(face) * lift : 0) > there && there < FULL;
    };
    if (!plan.running.has(cell) && FACES.some(runs)) {
      throw new Unbuildable(`the ${substance} at ${coordinatesOf(cell)} would run`);
    }
  }
}
