/** Phase 7. Current runs from whatever is live, through metal and water, for a capped distance. */
import { type Cell, FACES } from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import { type Matter, SLOT_BITS } from "../world/matter.ts";
import { CONDUCTS, has } from "../world/terrain.ts";
import type { World } from "../world/world.ts";

const REACH = 32;

const circuit = new WorkList();

export const liquidConducts = (matter: Matter, cell: Cell): boolean =>
  matter.liquids[matter.liquid[cell] >> SLOT_BITS]?.tags.includes("conductive") ?? false;

/** Works out again which cells are charged, if anything has changed, and wakes those that differ. */
export function conduct(world: World): void {
  const { state, content, terrain, matter, queues: { charged, contacts } } = world;
  if (!state.circuitsStale) return;
  state.circuitsStale = false;
  const cellsOf = (tag: string): Cell[] =>
    state.items.filter(({ kind, cell }) => cell !== null && content.item[kind].tags.includes(tag)).map((
      { cell },
    ) => cell!);
  const bridges = new Set(cellsOf("conductive"));
  circuit.clear();
  for (const cell of cellsOf("live")) circuit.add(cell, REACH);
  for (let index = 0; index < circuit.length; index++) {
    const left = circuit.marks[circuit.cells[index]] - 1;
    for (let face = 0; left > 0 && face < FACES.length; face++) {
      const next = circuit.cells[index] + FACES[face];
      if (circuit.marks[next] !== 0) continue;
      if (has(terrain, next, CONDUCTS) || liquidConducts(matter, next) || bridges.has(next)) {
        circuit.add(next, left);
      }
    }
  }
  for (let left = charged.length; left > 0; left--) {
    const cell = charged.take();
    if (circuit.marks[cell] !== 0) charged.add(cell);
    else contacts.add(cell);
  }
  for (let index = 0; index < circuit.length; index++) {
    if (!charged.has(circuit.cells[index])) contacts.add(circuit.cells[index]);
    charged.add(circuit.cells[index]);
  }
}
