/** Scatters loot over the safe ground of a floor, so that no stretch of it is dull. */
import { type Cell, depthOf, LAYER } from "../base/space.ts";
import type { Below } from "../content/rooms.ts";
import { drawCache, drawLoot, lootAt } from "./loot.ts";
import type { Plan } from "./plan.ts";
import { slope } from "./slope.ts";
import { reaches, type Walk, walkableIn } from "./walks.ts";

/** Nowhere is more steps than this from something to decide, so one walks at most twice as far between two. */
export const DULLEST = 15;
const FAR = 255;

/** Loot goes to the spots that are farthest from anything else to decide. Where it is still dull, more is dropped. */
export function scatterLoot(plan: Plan, floor: Below, safe: Walk): void {
  const { content, stream } = plan;
  if (lootAt(content, floor.depth).length === 0) return;
  const walkable = walkableIn(plan, safe);
  const steps = new Uint8Array(LAYER);
  const spots = plan.spareLoot.filter((cell) => reaches(plan, safe, cell));
  const measure = (cells: readonly Cell[]): void => {
    steps.fill(0);
    for (const cell of cells) steps[cell % LAYER] = FAR;
    enliven(steps, decisionsIn(plan));
  };
  const dullest = (cells: readonly Cell[]): Cell =>
    cells.reduce((best, cell) => steps[cell % LAYER] > steps[best % LAYER] ? cell : best);
  const drop = (cell: Cell): void => {
    plan.items.push({ kind: drawLoot(content, floor.depth, stream), cell });
    enliven(steps, [cell]);
  };
  const first = plan.items.length;
  measure([...walkable, ...spots]);
  for (let left = floor.loot; left > 0 && spots.length > 0; left--) {
    drop(spots.splice(spots.indexOf(dullest(spots)), 1)[0]);
  }
  // A spot that is only within reach is no way through to what lies behind it.
  measure(walkable);
  for (let cell = dullest(walkable); steps[cell % LAYER] > DULLEST; cell = dullest(walkable)) drop(cell);
  for (const { cell } of plan.items.slice(first, first + content.balance.caches.places)) {
    for (const kind of drawCache(content, floor.depth, stream)) plan.items.push({ kind, cell });
  }
}

/** Where there is something to take, meet, heed or go down. */
export function decisionsIn(plan: Plan): Cell[] {
  const things = [
    ...plan.items.filter(({ kind }) => !plan.content.item[kind].fixed),
    ...plan.actors,
    ...plan.sites.filter(({ kind }) => kind === "tell"),
  ];
  return [
    ...things.map(({ cell }) => cell),
    ...plan.ways.flatMap(({ top, foot }) => [top, foot]).filter((end) => depthOf(end) === plan.floor.depth),
    ...plan.rooms.flatMap(({ spots }) => spots.prize),
  ];
}

/** Lowers the steps from each place to the nearest decision, for some more of those. */
function enliven(steps: Uint8Array, cells: readonly Cell[]): void {
  const reached = cells.map((cell) => cell % LAYER);
  for (const place of reached) steps[place] = 0;
  slope(steps, reached);
}
