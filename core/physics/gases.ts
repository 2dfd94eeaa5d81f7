/** Phase 5. A gas spreads from thick to thin, rises or sinks by its weight, rides drafts and fades. */
import { type Cell, cellAt, FACES, LAYER, levelOf } from "../base/space.ts";
import { FULL, isMurky, laterOf, SLOT_BITS, THICK, TRACE } from "../world/matter.ts";
import { AIRTIGHT, BLOCKS } from "../world/terrain.ts";
import type { World } from "../world/world.ts";
import { airOf, samplePlumes } from "./air.ts";
import { UPDATES } from "./liquids.ts";
import { Crossings } from "./witness.ts";

/** Gas that rises this far above the street is gone on the wind. */
const SKY: Cell = cellAt(0, 0, levelOf(0) + 8);
/** What one step of pull is worth, in measures of density. */
const DRAFT = 5;
/** A cell passes on this share of its lead over each neighbour. */
const SHARE = 5;

const crossings = new Crossings("gas", ["gases_rise", "gases_sink", "rooms_breathe", "drafts_carry"]);

/** Sets how much of its gas a cell holds, and tells light and the laws if that crosses a threshold. */
function setDensity(world: World, cell: Cell, density: number): void {
  const { matter, fields } = world;
  const wasMurky = isMurky(matter, cell);
  const was = matter.density[cell];
  if (was < TRACE && density >= TRACE || was < THICK && density >= THICK) world.queues.contacts.add(cell);
  fields.density.set(cell, density);
  if (density === 0) fields.gas.set(cell, 0);
  if (wasMurky === isMurky(matter, cell)) return;
  world.altered.add(cell);
  world.revision++;
}

/** Adds gas to a cell, and returns how much it took. It sweeps away a mere trace of another kind. */
export function addGas(world: World, cell: Cell, byte: number, amount: number): number {
  const { gas, density } = world.matter;
  if (gas[cell] !== byte) {
    const isSameKind = gas[cell] >> SLOT_BITS === byte >> SLOT_BITS;
    if (!isSameKind && density[cell] >= TRACE) return 0;
    if (!isSameKind) setDensity(world, cell, 0);
    world.fields.gas.set(cell, isSameKind ? laterOf(world.state, "gas", gas[cell], byte) : byte);
  }
  const taken = Math.min(amount, FULL - density[cell]);
  setDensity(world, cell, density[cell] + taken);
  world.queues.gases.add(cell);
  return taken;
}

/** Takes gas from a cell, and wakes what may now drift in. */
export function takeGas(world: World, cell: Cell, amount: number): void {
  const { density } = world.matter;
  const { gases } = world.queues;
  setDensity(world, cell, Math.max(0, density[cell] - amount));
  if (density[cell] > 0) gases.add(cell);
  for (let face = 0; face < FACES.length; face++) {
    if (density[cell + FACES[face]] > 0) gases.add(cell + FACES[face]);
  }
}

export function drift(world: World): void {
  const { queues: { gases: queue }, matter, state: { tick } } = world;
  samplePlumes(world);
  if (queue.length === 0) return;
  const pull = airOf(world);
  for (let left = Math.min(UPDATES, queue.length); left > 0; left--) {
    const cell = queue.take();
    const kind = matter.gases[matter.gas[cell] >> SLOT_BITS];
    if (!kind || sinksThrough(world, cell, kind.lift)) continue;
    let lost = cell >= SKY ? FULL : pass(world, cell, kind.lift, pull);
    if (kind.lingers) {
      // Staggered by cell, so that the gas fades evenly even when the queue is behind.
      if ((tick + (Math.imul(cell, 0x9e3779b1) >>> 20)) % kind.lingers === 0) lost++;
      queue.add(cell);
    }
    if (lost > 0) takeGas(world, cell, lost);
  }
  crossings.flush(world);
}

/** A gas changes places with a lighter one under it. Returns whether it did. */
function sinksThrough(world: World, cell: Cell, lift: number): boolean {
  const { gas, density, gases } = world.matter;
  const below = cell - LAYER;
  if (density[below] < TRACE || gases[gas[below] >> SLOT_BITS]!.lift <= lift) return false;
  const [heavy, much, light, little] = [gas[cell], density[cell], gas[below], density[below]];
  takeGas(world, cell, FULL);
  takeGas(world, below, FULL);
  addGas(world, below, heavy, much);
  addGas(world, cell, light, little);
  return true;
}

/** Gives gas to each neighbour that should hold more of it, and returns how much that was. */
function pass(world: World, cell: Cell, lift: number, pull: Int8Array): number {
  const { terrain: { cells, traits }, matter: { gas, density, depth } } = world;
  const byte = gas[cell];
  const here = density[cell];
  const first = world.state.tick + (Math.imul(cell, 0x9e3779b1) >>> 24);
  let given = 0;
  for (let turn = 0; turn < FACES.length && given < here; turn++) {
    const face = FACES[(first + turn) % FACES.length];
    const next = cell + face;
    const trait = traits[cells[next]];
    if (trait & AIRTIGHT || depth[next] === FULL) continue;
    const buoyancy = face === LAYER ? lift : face === -LAYER ? -lift : 0;
    const draft = pull[next] - pull[cell];
    const amount = Math.min(here - given, ((here - density[next] + buoyancy + draft * DRAFT) / SHARE) | 0);
    if (amount <= 0) continue;
    const taken = addGas(world, next, byte, amount);
    given += taken;
    if (taken === 0) {
      // A heavy gas wears away a lighter one in its path, if that is of a kind that fades.
      const other = world.matter.gases[gas[next] >> SLOT_BITS];
      if (other?.lingers && other.lift > lift) takeGas(world, next, amount);
      continue;
    }
    if (trait & BLOCKS) crossings.note("rooms_breathe", byte, next);
    else if (draft > 0 && pull[next] > 0) crossings.note("drafts_carry", byte, next);
    else if (buoyancy > 0) crossings.note(lift > 0 ? "gases_rise" : "gases_sink", byte, next);
  }
  return given;
}
