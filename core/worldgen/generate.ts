/** Lays a floor out, again and again, until its plan is proved. */
import { Fault } from "../base/fault.ts";
import { streamFor } from "../base/random.ts";
import { depthOf } from "../base/space.ts";
import type { Content, Def } from "../content/schema.ts";
import { raiseAltars } from "./altars.ts";
import { layRooms } from "./below.ts";
import { frameOf, type Pins } from "./connectors.ts";
import { inscribe } from "./inscriptions.ts";
import { blankPlan, type Plan, Unbuildable } from "./plan.ts";
import { prove } from "./prove.ts";
import { scatterLoot } from "./scatter.ts";
import { signpost } from "./signposts.ts";
import { layStreet } from "./street.ts";
import { risksOf, walkSafely } from "./walks.ts";

const ATTEMPTS = 200;
/** After so many, the teaching room may stand in the way of the sketch, to be near the stair. */
const FAITHFUL_ATTEMPTS = 4;
/** After so many, a floor that can be played is taken even if it sprawls. */
const PICKY_ATTEMPTS = 40;

export const floorAt = (content: Content, depth: number): Def<"floor"> | undefined =>
  Object.values(content.floor).find((floor) => floor.depth === depth);

/** Whether a way leads down to a floor. None does to one that was added under a bottom that the run had formed. */
export const isJoined = ({ connectors }: Pins, depth: number): boolean =>
  depth === 0 || connectors.some(({ foot }) => depthOf(foot) === depth);

/** A proved plan of one floor. It depends on the content, the seed and the depth alone. */
export function planFloor(
  content: Content,
  seed: string,
  floor: Def<"floor">,
  pins?: Pins,
  attempts = ATTEMPTS,
): Plan {
  const stream = streamFor(seed, `floor ${floor.depth}`);
  const frame = frameOf(content, seed, pins);
  const ways = frame.waysFrom(floor.depth).filter(({ foot }) => depthOf(foot) >= floor.depth);
  for (let attempt = 1;; attempt++) {
    try {
      const plan = blankPlan(content, floor, ways, stream);
      if (floor.layout === "street") layStreet(plan, floor, stream);
      else layRooms(plan, frame.plotOf(floor), attempt > FAITHFUL_ATTEMPTS);
      const safe = walkSafely(plan, risksOf(plan));
      if (floor.layout === "rooms") scatterLoot(plan, floor, safe);
      inscribe(plan, seed, safe);
      signpost(plan, safe);
      raiseAltars(plan, safe);
      // Last of all, so that what is proved is what is played.
      prove(plan, attempt > PICKY_ATTEMPTS);
      return plan;
    } catch (error) {
      if (!(error instanceof Unbuildable)) throw error;
      if (attempt < attempts) continue;
      throw new Fault(
        "invalid",
        "bad-content",
        `${floor.id} cannot be built for seed ${seed}: ${error.message}`,
      );
    }
  }
}
