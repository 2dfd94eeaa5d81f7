/** What is added to a floor once its safe ground is known: its loot, and the places that can be travelled to. */
import { type Cell, depthOf, distance, LAYER, SIDES, STRIDE } from "../base/space.ts";
import type { Problems } from "../content/check.ts";
import { goalsOn } from "../content/check_contracts.ts";
import type { Below } from "../content/rooms.ts";
import { inset, isIn, middleOf, placesIn } from "./boxes.ts";
import { drawCache, drawLoot, lootAt } from "./loot.ts";
import { type Lot, type Plan, Unbuildable } from "./plan.ts";
import { walkableIn } from "./prove_roles.ts";
import { reaches, type Walk } from "./walks.ts";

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
  for (const place of reached) {
    for (const stride of STRIDE) {
      if (steps[place + stride] <= steps[place] + 1) continue;
      steps[place + stride] = steps[place] + 1;
      reached.push(place + stride);
    }
  }
}

/** Makes a place to travel to of each room that has a sentence to announce it, at the safe cell nearest its middle. */
export function signpost(plan: Plan, safe: Walk): void {
  const standing = walkableIn(plan, safe).filter((cell) => SIDES.some((side) => safe.has(cell + side)));
  const signOf = ({ room, box }: Lot): Cell => {
    const [middle] = placesIn(middleOf(box));
    const off = (cell: Cell): number => distance(cell % LAYER, middle);
    const inside = standing.filter((cell) => isIn(box, cell));
    if (inside.length === 0) throw new Unbuildable(`${room.id} cannot be walked into`);
    return inside.reduce((best, cell) => off(cell) < off(best) ? cell : best);
  };
  const named = new Set(goalsOn(plan.content, plan.floor.depth).map(({ goal }) => goal.at));
  for (const lot of plan.rooms) {
    const { id, name, about } = lot.room;
    if (about) plan.sites.push({ kind: "place", cell: signOf(lot), id, name, text: about, known: false });
    // A doorway is safe whatever lies beyond it.
    if (named.has(id) && standing.some((cell) => isIn(inset(lot.box, 1, 1), cell))) {
      plan.sites.push({ kind: "room", cell: signOf(lot), id });
    }
  }
}

/** A content check: each room of a plan that a contract names can be walked into with no risk taken. */
export function* namedRoomsAreReached({ content, floor, rooms, sites }: Plan, seed: string): Problems {
  for (const { goal: { at }, path } of goalsOn(content, floor.depth)) {
    const isMarked = sites.some((site) => site.kind === "room" && site.id === at);
    if (isMarked || !rooms.some(({ room }) => room.id === at)) continue;
    yield [[...path, "at"], `"${at}" cannot be reached safely on seed ${seed}`];
  }
}
