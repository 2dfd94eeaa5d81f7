/** Phase 7. Current runs from whatever is live, through metal, water and wiry bodies, for a capped distance. */
import { type Cell, FACES, LAYER } from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import { changeNear, noteChange } from "../world/facts.ts";
import { itemsAt, itemsOfKinds } from "../world/items.ts";
import { causeOf } from "../world/matter.ts";
import { mayBe } from "../world/nature.ts";
import { bodyIs, itemIs } from "../world/tags.ts";
import { CONDUCTS, has, materialAt, WATERTIGHT } from "../world/terrain.ts";
import { disturb, type Situation, type World } from "../world/world.ts";

export const REACH = 32;

const circuit = new WorkList();

export const liquidConducts = ({ matter, terrain }: Situation, cell: Cell): boolean =>
  matter.conductsOf[matter.liquid[cell]] === 1 && !has(terrain, cell, WATERTIGHT);

/** Only in or beside a charged cell can a liquid or a body make or break a circuit. */
export const bordersCurrent = ({ matter: { charged } }: World, cell: Cell): boolean =>
  charged.length > 0 && (charged.has(cell) || FACES.some((face) => charged.has(cell + face)));

const liveThings = itemsOfKinds((def, content) => mayBe(content, def).has("live"));

const holdsConductor = (world: World, cell: Cell): boolean =>
  world.heaps[cell] > 0 && itemsAt(world, cell).some((item) => itemIs(world, item, "conductive"));

/** Works out again which cells are charged, if anything has changed, and wakes those that differ. */
export function conduct(world: World): void {
  const { state, terrain, queues: { charged } } = world;
  if (!state.circuitsStale) return;
  state.circuitsStale = false;
  circuit.clear();
  for (const item of liveThings(world)) {
    if (item.cell !== null && itemIs(world, item, "live")) circuit.add(item.cell, REACH);
  }
  for (const actor of state.actors) {
    if (actor.hp > 0 && bodyIs(world, actor, "live")) circuit.add(actor.cell, REACH);
  }
  if (circuit.length + charged.length === 0) return;
  const bodies = new Set(
    state.actors.filter((actor) => actor.hp > 0 && bodyIs(world, actor, "conductive")).map(({ cell }) =>
      cell
    ),
  );
  for (let index = 0; index < circuit.length; index++) {
    const left = circuit.marks[circuit.cells[index]] - 1;
    for (let face = 0; left > 0 && face < FACES.length; face++) {
      const next = circuit.cells[index] + FACES[face];
      if (circuit.marks[next] !== 0) continue;
      // A body takes current from under its feet or from another body, and not from what it stands beside.
      const isBody = bodies.has(next) && (FACES[face] === LAYER || bodies.has(circuit.cells[index]));
      if (
        isBody || has(terrain, next, CONDUCTS) || liquidConducts(world, next) || holdsConductor(world, next)
      ) {
        circuit.add(next, left);
      }
    }
  }
  if (isUnchanged(charged)) return;
  const dead = charged.toArray().filter((cell) => circuit.marks[cell] === 0);
  const fresh = Array.from(circuit.cells.subarray(0, circuit.length)).filter((cell) => !charged.has(cell));
  state.switches = state.switches.filter(({ cell }) => circuit.marks[cell] !== 0);
  for (const cell of fresh) {
    const isFedBy = (face: number): boolean =>
      circuit.marks[cell + face] > circuit.marks[cell] && !charged.has(cell + face);
    const cause = FACES.some(isFedBy) ? null : switchAt(world, cell);
    if (cause !== null) state.switches.push({ cell, cause });
  }
  // The list is in order from the source, so it begins where the circuit was broken.
  const broken = dead.length > 0 ? switchAt(world, dead[0]) : null;
  while (charged.length > 0) charged.take();
  for (let index = 0; index < circuit.length; index++) charged.add(circuit.cells[index]);
  for (const cell of [...dead, ...fresh]) disturb(world, cell);
  for (const cell of dead) if (materialAt(terrain, cell)?.swings_to) noteChange(state, cell, broken);
}

/** Whether the circuit that was just traced has the very cells that are charged. */
function isUnchanged(charged: World["queues"]["charged"]): boolean {
  if (charged.length !== circuit.length) return false;
  for (let index = 0; index < circuit.length; index++) if (!charged.has(circuit.cells[index])) return false;
  return true;
}

/** The fact that last closed the circuit that a charged cell is on. */
export function switchBehind({ state, queues: { charged } }: World, cell: Cell): number | null {
  circuit.clear();
  circuit.add(cell);
  for (let index = 0; index < circuit.length; index++) {
    for (const face of FACES) {
      if (charged.has(circuit.cells[index] + face)) circuit.add(circuit.cells[index] + face);
    }
  }
  return state.switches.findLast((made) => circuit.marks[made.cell] !== 0)?.cause ?? null;
}

/** The fact by which a cell came to conduct, or ceased to. */
function switchAt(world: World, cell: Cell): number | null {
  const { state, matter } = world;
  const source = state.actors.find((actor) => actor.cell === cell && bodyIs(world, actor, "live"));
  return source?.impetus ?? source?.mind.cause ??
    (liquidConducts(world, cell) ? causeOf(state, "liquid", matter.liquid[cell]) : null) ??
    itemsAt(world, cell)[0]?.impetus ?? changeNear(state, cell, 0);
}
