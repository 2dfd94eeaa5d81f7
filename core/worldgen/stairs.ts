/** The connectors between floors. The seed fixes them before any floor is built. */
import { between, streamFor } from "../base/random.ts";
import { type Cell, cellAt, LAYER, levelOf, NORTH, SIDE, STRIDE, turned, zOf } from "../base/space.ts";
import type { Connector } from "../world/state.ts";
import { fillColumn, lineColumn, type Plan } from "./plan.ts";

const HEADROOM = 4;
/** The town's stair starts this far from the north edge, which leaves room for a floor beyond its foot. */
const FIRST_STAIR_Y = 40;
const WANDER = 5;

/** The stair from the town to the first floor. */
export function planConnectors(seed: string): Connector[] {
  const stream = streamFor(seed, "connectors");
  const top = cellAt(SIDE / 2 + between(stream, -WANDER, WANDER), FIRST_STAIR_Y, levelOf(0));
  const steps = levelOf(0) - levelOf(1);
  return [{ kind: "stairwell", top, foot: top + steps * (STRIDE[NORTH] - LAYER), heading: NORTH }];
}

/** The left of the two cells in which a stair's door stands, one pace past its landing. */
export const doorOf = ({ foot, heading }: Connector): Cell => foot + 2 * STRIDE[heading];

/** Cuts a stair two wide through a plan, with a landing at its foot, and lines it. */
export function carveStair(plan: Plan, { top, foot, heading }: Connector): void {
  const { air, wall, ceiling, stair, ground } = plan.floor;
  const steps = zOf(top) - zOf(foot);
  const right = STRIDE[turned(heading, 2)];
  for (let step = 0; step <= steps + 1; step++) {
    const left = top + step * STRIDE[heading] - Math.min(step, steps) * LAYER;
    for (const lane of [left, left + right]) {
      fillColumn(plan, lane - LAYER, 1, step < steps ? stair : ground);
      fillColumn(plan, lane, HEADROOM, air);
      lineColumn(plan, lane + HEADROOM * LAYER, 1, ceiling);
    }
    for (const side of [left - right, left + 2 * right]) lineColumn(plan, side - LAYER, HEADROOM + 2, wall);
  }
}
