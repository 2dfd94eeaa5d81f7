/** How a creature passes the time. */
import { between } from "../../base/random.ts";
import { distance, NOWHERE, turned } from "../../base/space.ts";
import type { Actor } from "../../world/state.ts";
import { landingOf } from "../../world/ways.ts";
import { actorIn, type World } from "../../world/world.ts";
import type { Action } from "../action.ts";
import { gaitOf, liftOf } from "../verbs/gaits.ts";
import { FORESIGHT, Rambler } from "./routes.ts";
import { approach } from "./urge.ts";

const LONGEST_PAUSE = 30;

/** A move towards home, if it is more than so many metres off. */
export function goHome(world: World, actor: Actor, range: number): Action | null {
  const { home } = actor.mind;
  const under = actor.stance === "fly" || actor.stance === "cling"
    ? landingOf(world.terrain, actor.cell)
    : actor.cell;
  if (distance(under, home) <= range || world.state.tick < actor.mind.until) return null;
  const move = approach(world, actor, home, FORESIGHT.long);
  // A way that was not there is not looked for again at every step.
  if (!move) actor.mind.until = world.state.tick + world.content.balance.patience_ticks;
  return move;
}

/** A clinger at its ease goes up to the roof. */
export function roost(world: World, actor: Actor): Action | null {
  const gait = gaitOf(world, actor);
  const roof = gait.clings && !gait.flies ? liftOf(gait, actor.cell, 1) : NOWHERE;
  return roof === NOWHERE || actorIn(world, roof, gait.height, actor) ? null : { verb: "ascend" };
}

export function wander(world: World, actor: Actor, range: number): Action | null {
  const stream = world.state.streams.minds;
  const move = goHome(world, actor, range) ?? roost(world, actor);
  if (move) return move;
  actor.mind.until = Math.max(actor.mind.until, world.state.tick + between(stream, 0, LONGEST_PAUSE));
  const direction = between(stream, 0, 7);
  return new Rambler(world, actor).safeStep(direction) === undefined ? null : { verb: "step", direction };
}

/** Straight on as far as it may go, and then to the right. */
export function pace(world: World, actor: Actor, range: number): Action | null {
  const { mind } = actor;
  const rambler = new Rambler(world, actor);
  for (let turns = 0; turns < 4; turns++, mind.heading = turned(mind.heading, 2)) {
    const to = rambler.safeStep(mind.heading);
    if (to !== undefined && distance(to, mind.home) <= range) {
      return { verb: "step", direction: mind.heading };
    }
  }
  return null;
}
