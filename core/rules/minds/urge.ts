/** What a habit asks for, and the small moves that several habits share. */
import { type Cell, depthOf, distance, squaredDistance, STRIDE } from "../../base/space.ts";
import type { CodedLaw } from "../../content/laws.ts";
import type { Actor } from "../../world/state.ts";
import { inReach } from "../../world/ways.ts";
import type { World } from "../../world/world.ts";
import type { Action, Outcome } from "../action.ts";
import { perilAt } from "../parties.ts";
import { FORESIGHT, headFor, Rambler } from "./routes.ts";

export interface Urge {
  strength: number;
  /** Worked out only if no stronger urge could be acted on. */
  action(): Action | Outcome | null;
  /** Recorded if it is acted on. */
  law?: CodedLaw;
  /** The fact behind the condition that brings its habit into play. */
  cause?: number | null;
}

/** The strongest urge that can be acted on wins. A habit may give its own `urge` in place of these. */
export const STRENGTH = {
  call: 98,
  flee: 95,
  pack: 92,
  attack: 90,
  keep_away: 80,
  shun: 75,
  nearerFood: 70,
  chase: 60,
  forage: 50,
  track: 45,
  search: 40,
  tend: 35,
  seek: 32,
  follow: 30,
  guard: 25,
  ambush: 25,
  errand: 20,
  patrol: 12,
  roam: 10,
};

/** Far enough to have got away. */
const SAFE_DISTANCE = 10;

export const foresightFor = (from: Cell, to: Cell): number =>
  depthOf(from) === depthOf(to) ? FORESIGHT.usual : FORESIGHT.long;

/** A move towards having a cell in reach; null if it is in reach already, or there is no way. */
export function approach(
  world: World,
  actor: Actor,
  mark: Cell,
  limit = foresightFor(actor.cell, mark),
): Action | null {
  const isGoal = (cell: Cell): boolean => inReach(world.terrain, cell, mark);
  return isGoal(actor.cell) ? null : headFor(world, actor, { isGoal, mark, within: 1, limit });
}

/** The one step that gains most ground on a danger, and that leads out of harm before all. */
export function backOff(world: World, actor: Actor, danger: Cell): Action | null {
  const rambler = new Rambler(world, actor);
  const worth = (cell: Cell): number =>
    squaredDistance(cell, danger) - (perilAt(world, actor, cell) ? 1000 : 0);
  let best = { direction: -1, worth: worth(actor.cell) };
  for (let direction = 0; direction < STRIDE.length; direction++) {
    const to = rambler.safeStep(direction);
    if (to !== undefined && worth(to) > best.worth) best = { direction, worth: worth(to) };
  }
  return best.direction < 0 ? null : { verb: "step", direction: best.direction };
}

/** Away from a danger by a way that leads somewhere, or failing that by any step. */
export function runFrom(world: World, actor: Actor, mark: Cell): Action | null {
  const isGoal = (cell: Cell): boolean => distance(cell, mark) >= SAFE_DISTANCE;
  const errand = { isGoal, mark, within: SAFE_DISTANCE, flees: true, limit: FORESIGHT.short };
  const move = perilAt(world, actor, actor.cell) ? null : headFor(world, actor, errand);
  return move && move.verb !== "wait" ? move : backOff(world, actor, mark);
}
