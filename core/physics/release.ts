import { stir } from "../base/hash.ts";
import { type Cell, LAYER, SIDES } from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import { batchFor, FULL, type Phase } from "../world/matter.ts";
import { AIRTIGHT, has, WATERTIGHT } from "../world/terrain.ts";
import type { World } from "../world/world.ts";
import { addGas, takeGas } from "./gases.ts";
import { addLiquid } from "./liquids.ts";

/** How many cells round about may take what does not fit in the first. */
const OVERFLOW = 64;
/** Upward first: a full cell overflows into the one above it. The sides take turns to be next. */
const WAYS_OUT = SIDES.map((_, first) => [LAYER, ...SIDES.map((_, turn) => SIDES[first ^ turn]), -LAYER]);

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
  overflow(world, cell, phase, batchFor(world.state, phase, substance, cause), amount);
}

function overflow(world: World, cell: Cell, phase: Phase, byte: number, amount: number): void {
  const add = phase === "liquid" ? addLiquid : addGas;
  const stoppedBy = phase === "liquid" ? WATERTIGHT : AIRTIGHT;
  const ways = WAYS_OUT[stir(cell, world.state.tick) >>> 30];
  tried.clear();
  tried.add(cell);
  for (let index = 0; index < tried.length && index < OVERFLOW; index++) {
    const here = tried.cells[index];
    if (!has(world.terrain, here, stoppedBy)) amount -= add(world, here, byte, amount);
    if (amount === 0) return;
    for (const way of ways) if (!has(world.terrain, here + way, AIRTIGHT)) tried.add(here + way);
  }
}

/**
 * Pushes the gas out of a cell that has been shut. A liquid is left caught there, to run out if it can:
 * were it pushed, a gate and a dynamo could pump it for ever.
 */
export function squeeze(world: World, cell: Cell): void {
  const { gas, density } = world.matter;
  if (density[cell] === 0 || !has(world.terrain, cell, AIRTIGHT)) return;
  overflow(world, cell, "gas", gas[cell], density[cell]);
  takeGas(world, cell, FULL);
}
