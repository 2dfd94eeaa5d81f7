/** What any creature does about a quarry: strike, close in, follow on, or take cover. */
import { type Cell, depthOf, distance, LAYER } from "../../base/space.ts";
import { lineIsClear } from "../../physics/rays.ts";
import type { Actor } from "../../world/state.ts";
import { inReach } from "../../world/ways.ts";
import { delverOf, type World } from "../../world/world.ts";
import type { Action } from "../action.ts";
import { canHit, readyAttacks } from "../combat/attacks.ts";
import { abide } from "./eyes.ts";
import { habitNow, kinOf, setMood } from "./moods.ts";
import { FORESIGHT, headFor, WAIT } from "./routes.ts";
import { approach, backOff, foresightFor, STRENGTH, type Urge } from "./urge.ts";

/** How many of the delver's steps may lie between where it was lost and the next floor. */
const WAY_DOWN = 24;
/** How many steps on the next floor a pursuer follows blind. */
const FOLLOW_THROUGH = 8;

export function chaseOf(world: World, actor: Actor): Urge | null {
  const { mood, goal } = actor.mind;
  if (goal === null) return null;
  if (mood === "skulking") return { strength: STRENGTH.chase, action: () => takeCover(world, actor, goal) };
  const isBlind = mood === "searching" && world.bodies[actor.kind].sight === 0;
  if (mood === "searching" && !isBlind) {
    return {
      strength: STRENGTH.search,
      action: () => search(world, actor),
    };
  }
  if (mood !== "hunting" && !isBlind) return null;
  if (!readyAttacks(world, actor).some((attack) => canHit(world, actor, attack, actor.cell, goal))) {
    return { strength: STRENGTH.chase, action: () => closeIn(world, actor, goal) };
  }
  const strike: Action = { verb: "strike", cell: goal };
  if (!isBlind) return { strength: STRENGTH.attack, action: () => strike };
  // It strikes once at where the sound was, and listens again.
  const action = (): Action => (actor.mind.goal = null, strike);
  return { strength: STRENGTH.attack, action, law: "the_blind_strike_at_sounds" };
}

function closeIn(world: World, actor: Actor, mark: Cell): Action | null {
  const ready = readyAttacks(world, actor);
  const { attacks } = world.bodies[actor.kind];
  if (attacks.length === 0) return approach(world, actor, mark);
  const within = Math.max(...attacks.map(({ reach }) => reach));
  const limit = foresightFor(actor.cell, mark);
  const placeFor = (usable: typeof attacks, suits?: (cell: Cell) => boolean): Action | null => {
    const isGoal = (cell: Cell): boolean =>
      distance(cell, mark) <= within && usable.some((attack) => canHit(world, actor, attack, cell, mark)) &&
      suits?.(cell) !== false;
    return usable.length > 0 ? headFor(world, actor, { isGoal, mark, within, limit }) : null;
  };
  // A pack spreads out, so as to come from several sides.
  const kin = habitNow(world, actor, "pack")
    ? kinOf(world, actor).filter(({ cell }) => distance(cell, mark) <= 1)
    : [];
  const isApart = (cell: Cell): boolean => kin.every((other) => distance(other.cell, cell) > 1);
  const move = kin.length > 0 && placeFor(ready, isApart) || placeFor(ready) ||
    ready.length < attacks.length && placeFor(attacks);
  return move || balk(world, actor, mark);
}

/** With no way to its quarry, it gets out of the quarry's way. At a mere noise it gives up. */
function balk(world: World, actor: Actor, mark: Cell): Action | null {
  if (actor.mind.quarry === null || actor.mind.mood === "searching" && !actor.mind.provoked) {
    return actor.mind.goal = null;
  }
  const cause = abide(world, actor, "the_balked_take_cover");
  setMood(world, actor, "skulking", mark, world.content.balance.patience_ticks, cause);
  return takeCover(world, actor, mark);
}

function takeCover(world: World, actor: Actor, mark: Cell): Action {
  const { throw_range } = world.content.balance;
  const isGoal = (cell: Cell): boolean =>
    distance(cell, mark) > throw_range + 1 ||
    !lineIsClear(world, mark + LAYER, cell) && !lineIsClear(world, mark, cell);
  return headFor(world, actor, { isGoal, mark, within: 0, flees: true, limit: FORESIGHT.usual }) ??
    backOff(world, actor, mark) ?? WAIT;
}

function search(world: World, actor: Actor): Action | null {
  const { mind } = actor;
  const hasFollowed = mind.quarry === delverOf(world).id && followOn(world, actor);
  const goal = mind.goal!;
  if (inReach(world.terrain, actor.cell, goal)) {
    // Where it lost its quarry it waits, in case that has only just left for another floor.
    if (mind.quarry === null) mind.goal = null;
    return null;
  }
  const move = approach(world, actor, goal, hasFollowed ? FORESIGHT.long : undefined);
  if (!move) return balk(world, actor, goal);
  // It does not give up while it is getting somewhere.
  const pace = world.bodies[actor.kind].step_ticks;
  if (move.verb !== "wait") mind.until = Math.max(mind.until, world.state.tick + 3 * pace);
  return move;
}

/** If the delver was lost on the way to another floor, makes for where that way comes out. */
function followOn(world: World, actor: Actor): boolean {
  const { mind } = actor;
  const prints = [...delverOf(world).trail.map(({ cell }) => cell), delverOf(world).cell];
  const lost = prints.findLastIndex((cell) => cell === mind.goal);
  const ahead = lost < 0 ? [] : prints.slice(lost, lost + WAY_DOWN + FOLLOW_THROUGH);
  const crossing = ahead.findIndex((cell) => depthOf(cell) !== depthOf(actor.cell));
  if (crossing < 0 || crossing > WAY_DOWN) return false;
  const end = ahead[Math.min(crossing + FOLLOW_THROUGH, ahead.length - 1)];
  if (crossing === 0 && distance(actor.cell, mind.goal!) > FOLLOW_THROUGH) return true;
  setMood(
    world,
    actor,
    "searching",
    end,
    world.content.balance.patience_ticks,
    abide(world, actor, "hunters_follow_on"),
  );
  return true;
}
