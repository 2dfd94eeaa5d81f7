import { type Cell, LAYER } from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import { batchFor, FULL, SLOT_BITS } from "../world/matter.ts";
import { AIRTIGHT, has, WATERTIGHT } from "../world/terrain.ts";
import type { World } from "../world/world.ts";
import { addGas, takeGas } from "./gases.ts";
import { addLiquid } from "./liquids.ts";

/** How many cells round about may take what does not fit in the first. */
const OVERFLOW = 64;
/** How many metres it piles up first. */
const HEAP = 2;

const tried = new WorkList();

/** Lets a liquid or gas into the world at a cell, or beside it if that is solid or has no room. */
export function release(
  world: World,
  cell: Cell,
  substance: string,
  amount: number,
  cause: number | null,
): void {
  const phase = world.content.liquid[substance] ? "liquid" : "gas";
  overflow(
    world,
    cell,
    phase === "gas" ? puff : addLiquid,
    batchFor(world, phase, substance, cause),
    amount,
  );
}

/** Lets out a gas that keeps on coming, and so makes way for any other. */
export function giveOff(world: World, cell: Cell, gas: string, amount: number, cause: number): void {
  overflow(world, cell, addGas, batchFor(world, "gas", gas, cause), amount);
}

/** A cell holds one gas, so a fresh puff blows away a thinner one that would have faded anyway. */
function puff(world: World, cell: Cell, byte: number, amount: number): number {
  const { gas, density, lingersOf } = world.matter;
  const isOther = gas[cell] >> SLOT_BITS !== byte >> SLOT_BITS;
  if (isOther && lingersOf[gas[cell]] > 0 && density[cell] < amount) takeGas(world, cell, FULL);
  return addGas(world, cell, byte, amount);
}

/** What does not fit piles up, and then goes outwards ring by ring, alike on every side. */
function overflow(world: World, cell: Cell, add: typeof addGas, byte: number, amount: number): void {
  const { terrain } = world;
  const isLiquid = add === addLiquid;
  if (!has(terrain, cell, isLiquid ? WATERTIGHT : AIRTIGHT)) {
    amount -= add(world, cell, byte, amount);
  }
  for (let up = 1; up <= HEAP && amount > 0 && !has(terrain, cell + up * LAYER, AIRTIGHT); up++) {
    amount -= add(world, cell + up * LAYER, byte, amount);
  }
  if (amount === 0) return;
  const held = isLiquid ? world.matter.depth : world.matter.density;
  // No liquid should be lost, but a puff of gas that finds the air thick all round is not worth a search.
  const farthest = isLiquid ? OVERFLOW : Math.min(OVERFLOW, amount >> 4 || 1);
  tried.clear();
  tried.add(cell);
  for (let next = 0; amount > 0 && next < tried.length && next < farthest;) {
    const first = tried.length;
    while (next < first) tried.addAround(tried.cells[next++], terrain, AIRTIGHT);
    let roomy = 0;
    for (let index = first; index < tried.length; index++) if (held[tried.cells[index]] < FULL) roomy++;
    for (let index = first; roomy > 0 && amount > 0; index++) {
      if (held[tried.cells[index]] < FULL) {
        amount -= add(world, tried.cells[index], byte, Math.ceil(amount / roomy--));
      }
    }
  }
}

/**
 * Pushes the gas out of a cell that has been shut. A liquid is left caught there, to run out if it can:
 * were it pushed, a gate and a dynamo could pump it for ever.
 */
export function squeeze(world: World, cell: Cell): void {
  const { gas, density } = world.matter;
  if (density[cell] === 0 || !has(world.terrain, cell, AIRTIGHT)) return;
  overflow(world, cell, addGas, gas[cell], density[cell]);
  takeGas(world, cell, FULL);
}
