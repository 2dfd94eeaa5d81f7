/** Rooms breathe: flues draw the air and fires push it, through whatever is open. */
import { type Cell, FACES } from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import { AIRTIGHT, has } from "../world/terrain.ts";
import type { World } from "../world/world.ts";

/** How far a fire pushes the air. */
const PLUME_REACH = 12;
const MOST_PLUMES = 6;
const SAMPLE_EVERY = 20;
/** The most cells that one kind of source stirs. */
const MOST_CELLS = 3000;

const reached = new WorkList();

/** Takes a few fires to stand for all of them, so that the air is not worked out afresh for each flame. */
export function samplePlumes(world: World): void {
  const { state } = world;
  const { fires, plumes } = state;
  if (
    (fires.length === 0) === (plumes.length === 0) && (fires.length === 0 || state.tick % SAMPLE_EVERY !== 0)
  ) return;
  const stride = Math.ceil(fires.length / MOST_PLUMES);
  state.plumes = fires.filter((_, index) => index % stride === 0).map(({ cell }) => cell);
  world.air.isStale = true;
}

/** The pull on the air at each cell. Air moves towards the greater pull. */
export function airOf(world: World): Int8Array {
  const { air, state, content } = world;
  if (!air.isStale) return air.pull;
  air.isStale = false;
  for (let index = 0; index < air.stirred.length; index++) air.pull[air.stirred.cells[index]] = 0;
  air.stirred.clear();
  const flues = state.items.flatMap(({ kind, cell }): [Cell, number][] => {
    const { draws } = content.item[kind];
    return draws && cell !== null ? [[cell, draws]] : [];
  });
  stir(world, flues, 1);
  stir(world, state.plumes.map((cell) => [cell, PLUME_REACH]), -1);
  return air.pull;
}

/** Spreads from each source, one less for each metre. Where two meet, the stronger counts. */
function stir({ air, terrain }: World, sources: [Cell, number][], sign: 1 | -1): void {
  reached.clear();
  let next = 0;
  for (let left = Math.max(0, ...sources.map(([, reach]) => reach)); left > 0; left--) {
    for (const end = reached.length; next < end && reached.length < MOST_CELLS; next++) {
      for (let face = 0; face < FACES.length; face++) {
        const cell = reached.cells[next] + FACES[face];
        if (!has(terrain, cell, AIRTIGHT)) reached.add(cell, left);
      }
    }
    for (const [cell, reach] of sources) if (reach === left) reached.add(cell, left);
  }
  for (let index = 0; index < reached.length; index++) {
    const cell = reached.cells[index];
    air.pull[cell] += sign * reached.marks[cell];
    air.stirred.add(cell);
  }
}

/** The offset to the neighbour towards which the air at a cell moves; 0 where it is still. */
export function draftAt(world: World, cell: Cell): number {
  const pull = airOf(world);
  const open = FACES.filter((face) => !has(world.terrain, cell + face, AIRTIGHT));
  return open.reduce((best, face) => pull[cell + face] > pull[cell + best] ? face : best, 0);
}
