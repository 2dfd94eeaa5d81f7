/** Proves that a floor below ground is dense, and that each of its rooms can play its part. */
import { type Cell, depthOf, distance, LAYER, SIDES, STRIDE, xOf, yOf } from "../base/space.ts";
import { findRoute } from "../world/ways.ts";
import { type Box, middleOf, placesIn } from "./boxes.ts";
import { type Lot, placeOf, type Plan, Unbuildable } from "./plan.ts";
import { reaches, type Risks, upright, type Walk } from "./walks.ts";

export const MOST_WALKABLE = 1600;
/** Nowhere is more steps than this from something to decide, so one walks at most twice as far between two. */
const DULLEST = 15;
const STEPS_TO_LESSON = 40;
/** No creature starts this near the foot of the stair. */
const ELBOW_ROOM = 6;

const isIn = ({ x, y, width, length }: Box, cell: Cell): boolean =>
  xOf(cell) >= x && xOf(cell) < x + width && yOf(cell) >= y && yOf(cell) < y + length;

export const walkableIn = (plan: Plan, safe: Walk): Cell[] =>
  [...safe].filter((cell) => depthOf(cell) === plan.floor.depth);

export function proveRoles(plan: Plan, safe: Walk, forced: Walk, risks: Risks): void {
  const walkable = walkableIn(plan, safe);
  if (walkable.length > MOST_WALKABLE) {
    throw new Unbuildable(`it has ${walkable.length} walkable cells, and may have ${MOST_WALKABLE}`);
  }
  const waiting = plan.actors.find(({ cell }) => distance(cell, plan.start) <= ELBOW_ROOM);
  if (waiting) throw new Unbuildable(`${waiting.kind} is too near the foot of the stair`);
  for (const { room: { id, role, lesson }, box, spots } of plan.rooms) {
    const demand = (holds: unknown, problem: string): void => {
      if (!holds) throw new Unbuildable(`${id} ${problem}`);
    };
    const isOpen = spots.prize.some((cell) => reaches(plan, safe, cell));
    demand(spots.prize.every((cell) => reaches(plan, forced, cell)), "has a prize that cannot be reached");
    if (role === "secret") demand(!isOpen, "keeps no secret: its prize can be walked up to");
    if (role === "shrine") {
      demand(!isOpen || plan.actors.some(({ cell }) => isIn(box, cell)), "is behind no lock, hazard or creature");
    }
    if (role === "camp") demand(!plan.actors.some(({ cell }) => isIn(box, cell)), "has a creature in it");
    if (role !== "teaching") continue;
    const tools = plan.items.filter(({ kind, cell }) => kind === lesson!.item && isIn(box, cell));
    demand(tools.some(({ cell }) => reaches(plan, safe, cell)), `has no ${lesson!.item} that can be walked up to`);
    const route = findRoute(plan, upright(risks), plan.start, (cell) => isIn(box, cell));
    demand(route && route.length <= STEPS_TO_LESSON, `is over ${STEPS_TO_LESSON} steps from the foot of the stair`);
  }
  proveLively(plan, walkable);
}

function proveLively(plan: Plan, walkable: readonly Cell[]): void {
  const decisions = [
    ...plan.items.filter(({ kind }) => !plan.content.item[kind].fixed),
    ...plan.actors,
    ...plan.sites.filter(({ kind }) => kind === "tell"),
  ].map(({ cell }) => cell);
  const ends = plan.ways.flatMap(({ top, foot }) => [top, foot]).filter((end) => depthOf(end) === plan.floor.depth);
  const UNREACHED = 255;
  const steps = new Uint8Array(LAYER);
  for (const cell of walkable) steps[cell % LAYER] = UNREACHED;
  const reached = [...decisions, ...ends, ...plan.rooms.flatMap(({ spots }) => spots.prize)].map((cell) => cell % LAYER);
  for (const place of reached) steps[place] = 0;
  for (const place of reached) {
    for (let side = 0; side < STRIDE.length && steps[place] < DULLEST; side++) {
      if (steps[place + STRIDE[side]] !== UNREACHED) continue;
      steps[place + STRIDE[side]] = steps[place] + 1;
      reached.push(place + STRIDE[side]);
    }
  }
  const dull = walkable.find((cell) => steps[cell % LAYER] === UNREACHED);
  if (dull) throw new Unbuildable(`there is nothing to decide within ${DULLEST} steps of ${placeOf(dull)}`);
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
  for (const lot of plan.rooms) {
    const { id, name, about } = lot.room;
    if (about) plan.sites.push({ kind: "place", cell: signOf(lot), id, name, text: about, known: false });
  }
}
