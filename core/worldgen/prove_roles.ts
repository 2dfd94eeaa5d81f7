/** Proves that a floor below ground is dense, and that each of its rooms can play its part. */
import { distance } from "../base/space.ts";
import { findRoute } from "../world/ways.ts";
import { isIn } from "./boxes.ts";
import { type Plan, Unbuildable } from "./plan.ts";
import { reaches, type Risks, upright, type Walk, walkableIn } from "./walks.ts";

const MOST_WALKABLE = 1600;
const STEPS_TO_LESSON = 40;
/** No creature starts this near the foot of the stair. */
const ELBOW_ROOM = 6;

export function proveDense(plan: Plan, safe: Walk, risks: Risks): void {
  const { length } = walkableIn(plan, safe);
  if (length > MOST_WALKABLE) {
    throw new Unbuildable(`it has ${length} walkable cells, and may have ${MOST_WALKABLE}`);
  }
  const { room, box } = plan.rooms.find(({ room }) => room.role === "teaching")!;
  const route = findRoute(plan, upright(risks), plan.start, (cell) => isIn(box, cell));
  if (route && route.length <= STEPS_TO_LESSON) return;
  throw new Unbuildable(`${room.id} is over ${STEPS_TO_LESSON} steps from the foot of the stair`);
}

export function proveRoles(plan: Plan, safe: Walk, forced: Walk): void {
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
      demand(
        !isOpen || plan.actors.some(({ cell }) => isIn(box, cell)),
        "is behind no lock, hazard or creature",
      );
    }
    if (role === "camp") demand(!plan.actors.some(({ cell }) => isIn(box, cell)), "has a creature in it");
    if (role !== "teaching") continue;
    const tools = plan.items.filter(({ kind, cell }) => kind === lesson!.item && isIn(box, cell));
    demand(
      tools.some(({ cell }) => reaches(plan, safe, cell)),
      `has no ${lesson!.item} that can be walked up to`,
    );
  }
}
