/** Rooms breathe: flues draw the air and fires push it, through whatever is open. */
import { type Cell, depthOf, FACES, LAYER, VOLUME } from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import { itemsOfKinds } from "../world/items.ts";
import { AIRTIGHT, has } from "../world/terrain.ts";
import type { Stir, World } from "../world/world.ts";

/** How far a fire pushes the air. */
const PLUME_REACH = 12;
const MOST_PLUMES = 6;
const SAMPLE_EVERY = 20;
/** The most cells that the fires, or the flues of one floor, stir. */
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

type Source = [cell: Cell, reach: number];

/** The key of the stir that fires make. Those of flues go by their floor. */
const PLUMES = -1;

const fluesOf = itemsOfKinds(({ draws }) => draws);

/** The pull on the air at each cell. Air moves towards the greater pull. */
export function airOf(world: World): Int16Array {
  const { air, state, content } = world;
  if (!air.isStale) return air.pull;
  air.isStale = false;
  const groups = new Map<number, Source[]>([...air.stirs.keys()].map((key) => [key, []]));
  groups.set(PLUMES, state.plumes.map((cell) => [cell, PLUME_REACH]));
  for (const { kind, cell } of fluesOf(world)) {
    if (cell === null) continue;
    groups.set(depthOf(cell), [...groups.get(depthOf(cell)) ?? [], [cell, content.item[kind].draws!]]);
  }
  for (const [key, group] of groups) {
    const sources = `${state.formed.length} ${group}`;
    const old = air.stirs.get(key);
    if (old?.sources === sources) continue;
    const fresh = { sources, ...stir(world, group, key === PLUMES ? -1 : 1) };
    if (old) blow(air.pull, old, -1);
    blow(air.pull, fresh, 1);
    air.stirs.set(key, fresh);
  }
  return air.pull;
}

function blow(pull: Int16Array, { cells, pulls }: Stir, sign: 1 | -1): void {
  for (let index = 0; index < cells.length; index++) pull[cells[index]] += sign * pulls[index];
}

/** Spreads from each source, one less for each metre. Where two meet, the stronger counts. */
function stir({ terrain }: World, sources: Source[], sign: 1 | -1): Omit<Stir, "sources"> {
  reached.clear();
  let next = 0;
  for (let left = Math.max(0, ...sources.map(([, reach]) => reach)); left > 0; left--) {
    for (const end = reached.length; next < end && reached.length < MOST_CELLS; next++) {
      reached.addAround(reached.cells[next], terrain, AIRTIGHT, left);
    }
    for (const [cell, reach] of sources) if (reach === left) reached.add(cell, left);
  }
  const cells = reached.cells.slice(0, reached.length);
  const pulls = new Int8Array(cells.length);
  let first = VOLUME, last = 0;
  for (let index = 0; index < cells.length; index++) {
    pulls[index] = sign * reached.marks[cells[index]];
    first = Math.min(first, cells[index] - LAYER);
    last = Math.max(last, cells[index] + LAYER);
  }
  return { cells, pulls, first, last };
}

/** The offset to the neighbour towards which the air at a cell moves; 0 where it is still. */
export function draftAt(world: World, cell: Cell): number {
  const pull = airOf(world);
  const isBetter = (face: number, best: number): boolean =>
    pull[cell + face] > pull[cell + best] && !has(world.terrain, cell + face, AIRTIGHT);
  return FACES.reduce((best, face) => isBetter(face, best) ? face : best, 0);
}
