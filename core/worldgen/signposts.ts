/** The rooms of a floor that can be travelled to, or that a contract names. */
import { type Cell, distance, LAYER, SIDES } from "../base/space.ts";
import type { Problems } from "../content/checks/problems.ts";
import type { Goal } from "../content/contracts.ts";
import type { Content } from "../content/schema.ts";
import type { KeyPath } from "../content/toml.ts";
import { inset, isIn, middleOf, placesIn } from "./boxes.ts";
import { type Lot, type Plan, Unbuildable } from "./plan.ts";
import { type Walk, walkableIn } from "./walks.ts";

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

/** Every goal that is on a floor, with its path in the content. */
const goalsOn = (content: Content, depth: number): { goal: Goal; path: KeyPath }[] =>
  Object.values(content.contract).flatMap(({ id, goals }) =>
    goals.flatMap((goal, index) =>
      goal.depth === depth ? { goal, path: ["contract", id, "goals", index] } : []
    )
  );
