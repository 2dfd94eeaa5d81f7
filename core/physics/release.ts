import { type Cell, FACES, LAYER } from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import { batchFor } from "../world/matter.ts";
import { AIRTIGHT, has, WATERTIGHT } from "../world/terrain.ts";
import type { World } from "../world/world.ts";
import { addGas } from "./gases.ts";
import { addLiquid } from "./liquids.ts";

/** How many cells round about may take what does not fit in the first. */
const OVERFLOW = 64;
/** Upward first: a full cell overflows into the one above it. */
const WAYS_OUT = [LAYER, ...FACES];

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
  const byte = batchFor(world.state, phase, substance, cause);
  const [add, stoppedBy] = phase === "liquid" ? [addLiquid, WATERTIGHT] : [addGas, AIRTIGHT];
  tried.clear();
  tried.add(cell);
  for (let index = 0; index < tried.length && index < OVERFLOW; index++) {
    const here = tried.cells[index];
    if (!has(world.terrain, here, stoppedBy)) amount -= add(world, here, byte, amount);
    if (amount === 0) return;
    for (const way of WAYS_OUT) {
      if (!has(world.terrain, here + way, stoppedBy | AIRTIGHT)) tried.add(here + way);
    }
  }
}
