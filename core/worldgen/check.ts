/** The check that tries the generator on some content before any run does. */
import { Fault } from "../base/fault.ts";
import type { Problems } from "../content/checks/problems.ts";
import type { Content } from "../content/schema.ts";
import { planFloor } from "./generate.ts";
import { namedRoomsAreReached } from "./signposts.ts";
import { seatsAreRoomy } from "./sketch.ts";

/** The check is far less patient than play, so a floor that passes it will not fail in the middle of a run. */
const TRIAL_ATTEMPTS = 10;

export const TRIAL_SEEDS = ["1", "2", "3"];

/** A content check: every floor can be built and proved on a few seeds. */
export function* floorsCanBeBuilt(content: Content): Problems {
  for (const floor of Object.values(content.floor)) {
    if (floor.layout === "rooms") yield* seatsAreRoomy(content, floor);
    try {
      for (const seed of TRIAL_SEEDS) {
        yield* namedRoomsAreReached(planFloor(content, seed, floor, undefined, TRIAL_ATTEMPTS), seed);
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      yield [["floor", floor.id], error.message];
    }
  }
}
