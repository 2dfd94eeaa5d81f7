/** Phase 1 for creatures: each weighs its urges and does the strongest that it can. */
import { between } from "../base/random.ts";
import { bearing, type Cell, depthOf, distance, LAYER, NOWHERE } from "../base/space.ts";
import { lineIsClear } from "../physics/rays.ts";
import type { Body } from "../world/body.ts";
import type { Actor } from "../world/state.ts";
import { FOOTING, has } from "../world/terrain.ts";
import { findRoute, inReach, stepTo } from "../world/ways.ts";
import { actorIn, delverOf, type World } from "../world/world.ts";
import { type Action, isRefusal, type Outcome } from "./action.ts";
import { enact } from "./effects.ts";
import { landWindUp } from "./fighting.ts";
import { judge } from "./judge.ts";
import { isUnaware, lookOut } from "./senses.ts";

interface Urge {
  strength: number;
  /** Worked out only if no stronger urge could be acted on. */
  action(): Action | null;
}

const STRENGTH = { attack: 90, nearerFood: 70, chase: 60, food: 50, search: 40, roam: 10 };
/** A creature thinks no farther ahead than this many cells. */
const FORESIGHT = 500;
const LONGEST_PAUSE = 30;

const HABITS: Record<Body["habits"][number], (world: World, actor: Actor) => Urge | null> = {
  hunt(world, actor) {
    const { mood, goal } = actor.mind;
    if (goal === null || mood === "idle") return null;
    if (mood === "searching") {
      return {
        strength: STRENGTH.search,
        action: () => approach(world, actor, goal),
      };
    }
    if (!inReach(world.terrain, actor.cell, goal)) {
      return { strength: STRENGTH.chase, action: () => approach(world, actor, goal) };
    }
    return { strength: STRENGTH.attack, action: () => ({ verb: "strike", cell: goal }) };
  },

  forage(world, actor) {
    const { craves, sight } = world.bodies[actor.kind];
    const [food] = world.state.items.filter(({ cell, kind }) =>
      cell !== null && distance(cell, actor.cell) <= sight / 2 &&
      world.content.item[kind].tags.some((tag) => craves.includes(tag)) &&
      lineIsClear(world.terrain, actor.cell, cell)
    ).sort((a, b) => distance(a.cell!, actor.cell) - distance(b.cell!, actor.cell));
    if (!food) return null;
    const cell = food.cell!;
    const isNearer = distance(actor.cell, cell) < distance(actor.cell, delverOf(world).cell);
    return {
      strength: isNearer ? STRENGTH.nearerFood : STRENGTH.food,
      action: () =>
        inReach(world.terrain, actor.cell, cell)
          ? { verb: "eat", item: food.id }
          : approach(world, actor, cell),
    };
  },

  roam(world, actor) {
    const restless = actor.mind.mood === "idle" && world.state.tick >= actor.mind.until;
    return restless ? { strength: STRENGTH.roam, action: () => wander(world, actor) } : null;
  },
};

function approach(world: World, actor: Actor, goal: Cell): Action | null {
  const { height } = world.bodies[actor.kind];
  const avoids = (cell: Cell): boolean => distance(cell, actor.cell) <= 1 && !!actorIn(world, cell, height);
  const isGoal = (cell: Cell): boolean => inReach(world.terrain, cell, goal);
  const route = findRoute(
    world.terrain,
    { height, opensDoors: false, avoids },
    actor.cell,
    isGoal,
    FORESIGHT,
  );
  return route?.length ? { verb: "step", direction: bearing(actor.cell, route[0])! } : null;
}

function wander(world: World, actor: Actor): Action | null {
  const { mind, cell } = actor;
  const { range, height } = world.bodies[actor.kind];
  const stream = world.state.streams.minds;
  const homeward = distance(cell, mind.home) > range && approach(world, actor, mind.home);
  if (homeward) return homeward;
  mind.until = world.state.tick + between(stream, 0, LONGEST_PAUSE);
  const direction = between(stream, 0, 7);
  const to = stepTo(world.terrain, cell, direction, height);
  return to !== NOWHERE && has(world.terrain, to - LAYER, FOOTING) ? { verb: "step", direction } : null;
}

/** Begins an action that has been judged legal. */
export function perform(world: World, actor: Actor, { ticks, deeds }: Outcome): void {
  actor.readyAt = world.state.tick + ticks;
  enact(world, deeds, actor.mind.cause);
}

export const canAct = (world: World, actor: Actor): boolean =>
  actor.hp > 0 && actor.fall === null && world.state.tick >= actor.readyAt;

function think(world: World, actor: Actor): void {
  const { habits, step_ticks } = world.bodies[actor.kind];
  const urges = habits.flatMap((habit) => HABITS[habit](world, actor) ?? []);
  for (const urge of urges.sort((a, b) => b.strength - a.strength)) {
    const action = urge.action();
    const verdict = action && judge(world, actor, action);
    if (verdict && !isRefusal(verdict)) return perform(world, actor, verdict);
  }
  actor.readyAt = world.state.tick + step_ticks;
}

export function creaturesAct(world: World): void {
  const { actors, tick } = world.state;
  const depth = depthOf(actors[0].cell);
  for (let index = 1; index < actors.length; index++) {
    const actor = actors[index];
    if (actor.hp <= 0 || Math.abs(depthOf(actor.cell) - depth) > 1) continue;
    lookOut(world, actor);
    const { windUp } = actor;
    if (windUp && tick >= windUp.landsAt) enact(world, landWindUp(world, actor, windUp.cell), windUp.fact);
    else if (canAct(world, actor) && !isUnaware(actor)) think(world, actor);
  }
}
