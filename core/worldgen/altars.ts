/** Where the gods' altars stand. */
import { type Cell, distance, LAYER, SIDES } from "../base/space.ts";
import { BLOCKS, has } from "../world/terrain.ts";
import { placesIn } from "./boxes.ts";
import { type Plan, Unbuildable } from "./plan.ts";
import { type Walk, walkableIn } from "./walks.ts";

/** An altar is put about so many metres from the arrival, and no nearer than `CLEAR` to anything else. */
const RANGE = 16;
const CLEAR = 2;

/** On safe, dry and firm ground. It backs on to the wall of a room that no keeper holds, if there is such a place. */
export function raiseAltars(plan: Plan, safe: Walk): void {
  for (const { name, about, altar } of Object.values(plan.content.god)) {
    if (!altar.depths.includes(plan.floor.depth)) continue;
    const taken = [
      ...[...plan.items, ...plan.actors, ...plan.sites].map(({ cell }) => cell),
      ...plan.ways.flatMap(({ top, foot }) => [top, foot]),
      ...plan.spareLoot,
    ];
    const isFree = (cell: Cell): boolean => {
      const ground = plan.materials[plan.cells[cell - LAYER]];
      return ground?.shape === "solid" && !ground.swings_to && !ground.bears && !ground.span &&
        !plan.fluids.has(cell) && taken.every((other) => distance(other, cell) >= CLEAR);
    };
    const houses = new Uint8Array(LAYER);
    for (const { room, box } of plan.rooms) {
      if (room.role !== "keeper") { for (const place of placesIn(box)) houses[place] = 1; }
    }
    const costOf = (cell: Cell): number => {
      const isHoused = houses[cell % LAYER] === 1;
      const isBacked = SIDES.filter((side) => has(plan, cell + side + LAYER, BLOCKS)).length === 1 &&
        SIDES.filter((side) => safe.has(cell + side)).length === 3;
      return Math.abs(distance(plan.start, cell) - RANGE) + (isHoused ? 0 : 100) + (isBacked ? 0 : 200);
    };
    const [cell] = walkableIn(plan, safe).map((cell) => [cell, costOf(cell)]).sort((a, b) => a[1] - b[1])
      .find(([cell]) => isFree(cell)) ?? [];
    if (cell === undefined) throw new Unbuildable(`there is no room for the altar of ${name}`);
    plan.items.push({ kind: altar.item, cell });
    plan.sites.push({
      kind: "place",
      cell,
      id: "altar",
      name: `an altar of ${name}`,
      text: about,
      known: false,
    });
  }
}
