/** Phase 5. A gas spreads from thick to thin, rises or sinks by its weight, rides drafts and fades. */
import { type Cell, cellAt, FACES, LAYER, levelOf } from "../base/space.ts";
import { FULL, laterOf, SLOT_BITS, THICK, TRACE } from "../world/matter.ts";
import { AIRTIGHT, BLOCKS, FOOTING, has, UNKNOWN } from "../world/terrain.ts";
import { disturb, reach, type World } from "../world/world.ts";
import { airOf, samplePlumes } from "./air.ts";
import { UPDATES } from "./liquids.ts";
import { cross, crossing } from "./witness.ts";

/** Gas that rises this far above the street is gone on the wind. */
const SKY: Cell = cellAt(0, 0, levelOf(0) + 8);
/** What one step of pull is worth, in measures of density. */
const DRAFT = 5;
/** A cell passes on this share of its lead over each neighbour. */
const SHARE = 5;

const RISES = crossing("gases_rise");
const SINKS = crossing("gases_sink");
const BREATHES = crossing("rooms_breathe");
const CARRIED = crossing("drafts_carry");

/** The faces twice over, so that a cell may start its round at any of them. */
const ROUND = Int32Array.from([...FACES, ...FACES]);

/** For each density, how many of the thresholds that matter it has reached. */
const GRADES = new Uint8Array(FULL + 1).fill(1, 1).fill(2, TRACE).fill(3, THICK);

/** Sets how much of its gas a cell holds. */
function setDensity(world: World, cell: Cell, was: number, density: number): void {
  world.fields.density.set(cell, density);
  if (GRADES[was] !== GRADES[density]) regrade(world, cell, was, density);
}

/** Tells the laws of a gas that has come to matter, and light of one that has come to hide or ceased to. */
function regrade(world: World, cell: Cell, was: number, now: number): void {
  const { matter: { gas, density, murkAt }, queues } = world;
  if (now > was && now >= TRACE) {
    disturb(world, cell);
    // A heavier gas at rest above it may now sink through.
    if (density[cell + LAYER] > 0) queues.gases.add(cell + LAYER);
  }
  if (was < murkAt[gas[cell]] !== now < murkAt[gas[cell]]) {
    world.altered.add(cell);
    world.revision++;
  }
  if (now === 0) world.fields.gas.set(cell, 0);
}

/** Adds gas to a cell, and returns how much it took. */
export function addGas(world: World, cell: Cell, byte: number, amount: number): number {
  const { gas, density, restsOf } = world.matter;
  if (gas[cell] !== byte && !mixIn(world, cell, byte)) return 0;
  const was = density[cell];
  const taken = Math.min(amount, FULL - was);
  setDensity(world, cell, was, was + taken);
  // A gas that fades is in the queue for as long as there is any.
  if (was === 0 || restsOf[byte] === 1) world.queues.gases.add(cell);
  return taken;
}

/** Makes a cell ready for a gas, sweeping away a mere trace of another kind. Returns false if there is more. */
function mixIn(world: World, cell: Cell, byte: number): boolean {
  const { gas, density } = world.matter;
  const isSameKind = gas[cell] >> SLOT_BITS === byte >> SLOT_BITS;
  if (!isSameKind && density[cell] >= TRACE) return false;
  if (!isSameKind) world.fields.density.set(cell, 0);
  world.fields.gas.set(cell, isSameKind ? laterOf(world.state, "gas", gas[cell], byte) : byte);
  return true;
}

/** Takes gas from a cell, and wakes what may now drift in. */
export function takeGas(world: World, cell: Cell, amount: number): void {
  const { density, gas, restsOf } = world.matter;
  const { gases } = world.queues;
  const was = density[cell];
  setDensity(world, cell, was, Math.max(0, was - amount));
  if (was > amount) gases.add(cell);
  for (let face = 0; face < 6; face++) {
    if (restsOf[gas[cell + ROUND[face]]] === 1) gases.add(cell + ROUND[face]);
  }
}

export function drift(world: World): void {
  const { queues: { gases: queue }, matter: { gas, depth, lingersOf }, state: { tick } } = world;
  samplePlumes(world);
  if (queue.length === 0) return;
  const pull = airOf(world);
  for (let left = Math.min(UPDATES, queue.length); left > 0; left--) {
    const cell = queue.take();
    const byte = gas[cell];
    if (byte === 0 || gas[cell - LAYER] !== byte && sinksThrough(world, cell)) continue;
    // Staggered by cell, so that no face is always first, and a gas fades evenly when the queue is behind.
    const turn = tick + (Math.imul(cell, 0x9e3779b1) >>> 20);
    let lost = cell >= SKY
      ? FULL
      : depth[cell] === FULL && bubbleUp(world, cell) || pass(world, cell, turn % 6, pull);
    if (lingersOf[byte] > 0 && turn % lingersOf[byte] === 0) lost++;
    if (lost > 0) takeGas(world, cell, lost);
    else if (lingersOf[byte] > 0) queue.add(cell);
  }
}

/** A gas changes places with a lighter one under it. Returns whether it did. */
function sinksThrough(world: World, cell: Cell): boolean {
  const { gas, density, liftOf, depth } = world.matter;
  const below = cell - LAYER;
  if (density[below] < TRACE || liftOf[gas[below]] <= liftOf[gas[cell]]) return false;
  if (depth[below] === FULL || has(world.terrain, cell, AIRTIGHT) || has(world.terrain, below, AIRTIGHT)) {
    return false;
  }
  const heavy = gas[cell], much = density[cell], light = gas[below], little = density[below];
  takeGas(world, cell, FULL);
  takeGas(world, below, FULL);
  addGas(world, below, heavy, much);
  addGas(world, cell, light, little);
  return true;
}

/** However heavy, a gas comes up through a liquid. Returns how much did. */
function bubbleUp(world: World, cell: Cell): number {
  const { gas, density } = world.matter;
  return has(world.terrain, cell + LAYER, AIRTIGHT)
    ? 0
    : addGas(world, cell + LAYER, gas[cell], density[cell]);
}

/** Gives gas to each neighbour that should hold more of it, and returns how much that was. */
function pass(world: World, cell: Cell, first: number, pull: Int16Array): number {
  const { terrain: { cells, traits }, matter: { gas, density, depth, liftOf, lingersOf } } = world;
  const byte = gas[cell];
  const here = density[cell];
  const lift = liftOf[byte];
  const drawn = pull[cell];
  let given = 0;
  for (let turn = first; turn < first + 6 && given < here; turn++) {
    const face = ROUND[turn];
    const next = cell + face;
    const buoyancy = face === LAYER ? lift : face === -LAYER ? -lift : 0;
    const draft = pull[next] - drawn;
    const lead = here - density[next] + buoyancy + draft * DRAFT;
    if (lead < SHARE) continue;
    const trait = traits[cells[next]];
    if (trait & AIRTIGHT || depth[next] === FULL) {
      if (cells[next] === UNKNOWN) reach(world, next);
      continue;
    }
    const amount = Math.min(here - given, (lead / SHARE) | 0);
    const taken = addGas(world, next, byte, amount);
    given += taken;
    if (taken === 0) {
      // A heavy gas wears away a lighter one in its path, if that is of a kind that fades.
      if (lingersOf[gas[next]] > 0 && liftOf[gas[next]] > lift) takeGas(world, next, amount);
    } else if (trait & BLOCKS && trait & FOOTING) cross(world, BREATHES, byte, next);
    else if (draft > 0 && pull[next] > 0) cross(world, CARRIED, byte, next);
    else if (buoyancy > 0) cross(world, lift > 0 ? RISES : SINKS, byte, next);
  }
  return given;
}
