/** Phase 4, too. A body of liquid levels out through its full cells: under walls and along pipes. */
import { type Cell, FACES, LAYER, zOf } from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import { FULL, surfaceOf } from "../world/matter.ts";
import { AIRTIGHT, has, WATERTIGHT } from "../world/terrain.ts";
import type { World } from "../world/world.ts";
import { shiftLiquid } from "./liquids.ts";
import { cross, crossing } from "./witness.ts";

/** The cells that levelling may visit in a tick, and so the longest way that pressure is felt. */
const REACH = 1024;
/** Surfaces within this of each other count as level. */
const SLACK = 12;
const MOST_MOVED = 40;
const PAIRS = 8;
/** Pressure is not felt through a wall or a shut door, even one with liquid caught in it. */
const STOPS = WATERTIGHT | AIRTIGHT;

const body = new WorkList();

export function level(world: World): void {
  const { heads } = world.queues;
  const { depth } = world.matter;
  body.clear();
  while (heads.length > 0) {
    const head = heads.take();
    const start = depth[head] === FULL ? head : head - LAYER;
    // A body that has been seen to in this tick wakes itself again if anything in it moved.
    if (depth[start] !== FULL || body.marks[start] !== 0 || has(world.terrain, start, STOPS)) continue;
    if (body.length >= REACH) {
      heads.add(head);
      break;
    }
    press(world, surfacesOf(world, start));
  }
}

/** The cells with room in them that touch the full cells joined to `start`. */
function surfacesOf({ terrain, matter: { depth } }: World, start: Cell): Cell[] {
  const surfaces: Cell[] = [];
  const first = body.length;
  body.add(start);
  for (let index = first; index < body.length && index < first + REACH; index++) {
    const cell = body.cells[index];
    if (depth[cell] < FULL) continue;
    for (let face = 0; face < FACES.length; face++) {
      const next = cell + FACES[face];
      if (body.marks[next] !== 0 || has(terrain, next, STOPS)) continue;
      body.add(next);
      if (depth[next] < FULL) surfaces.push(next);
    }
  }
  return surfaces;
}

/** Moves liquid from the highest surfaces to the lowest. */
function press(world: World, surfaces: Cell[]): void {
  const { depth } = world.matter;
  const heightAt = (cell: Cell): number => zOf(cell) * FULL + depth[cell];
  const sourceOf = (cell: Cell): Cell => depth[cell] > 0 ? cell : cell - LAYER;
  const sources = surfaces.filter((cell) =>
    depth[cell] > 0 || depth[cell - LAYER] === FULL && !has(world.terrain, cell - LAYER, STOPS)
  );
  for (let pair = 0; pair < PAIRS && sources.length > 0; pair++) {
    const high = sources.reduce((a, b) => heightAt(b) > heightAt(a) ? b : a);
    const low = surfaces.reduce((a, b) =>
      depth[b] < FULL && (depth[a] === FULL || heightAt(b) < heightAt(a)) ? b : a
    );
    const gap = heightAt(high) - heightAt(low);
    const from = sourceOf(high);
    if (gap <= SLACK || from === low || depth[from] === 0) return;
    const byte = surfaceOf(world.matter, from);
    const rises = depth[low - LAYER] === FULL;
    if (shiftLiquid(world, from, low, true, Math.min(MOST_MOVED, gap >> 1)) === 0) return;
    if (rises) cross(world, crossing("liquids_level"), byte, low);
  }
}
