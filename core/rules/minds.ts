/** Phase 1 for creatures: each weighs its urges and does the strongest that it can. */
import { between } from "../base/random.ts";
import {
  bearing,
  type Cell,
  depthOf,
  distance,
  isWithin,
  LAYER,
  NOWHERE,
  squaredDistance,
  STRIDE,
} from "../base/space.ts";
import { lineIsClear } from "../physics/rays.ts";
import type { Body } from "../world/body.ts";
import { flameAt } from "../world/matter.ts";
import type { Actor } from "../world/state.ts";
import { innateTags, suffers } from "../world/tags.ts";
import { FOOTING, has } from "../world/terrain.ts";
import { findRoute, inReach, stepTo } from "../world/ways.ts";
import { actorIn, delverOf, type World } from "../world/world.ts";
import { type Action, isRefusal, type Outcome } from "./action.ts";
import { enact } from "./effects.ts";
import { landWindUp } from "./fighting.ts";
import { judge } from "./judge.ts";
import { isLurking, isUnaware } from "./moods.ts";
import { perilAt } from "./parties.ts";
import { followTrail } from "./scent.ts";
import { lookOut } from "./senses.ts";

interface Urge {
  strength: number;
  /** Worked out only if no stronger urge could be acted on. */
  action(): Action | null;
}

const STRENGTH = { attack: 90, nearerFood: 70, chase: 60, food: 50, track: 45, search: 40, roam: 10 };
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
      cell !== null && isWithin(cell, actor.cell, sight / 2) &&
      innateTags(world.content, world.content.item[kind]).some((tag) => craves.includes(tag)) &&
      lineIsClear(world, actor.cell, cell)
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

  track(world, actor) {
    const goal = actor.mind.mood === "hunting" ? null : followTrail(world, actor);
    return goal === null ? null : { strength: STRENGTH.track, action: () => approach(world, actor, goal) };
  },

  roam(world, actor) {
    const restless = actor.mind.mood === "idle" && world.state.tick >= actor.mind.until;
    return restless ? { strength: STRENGTH.roam, action: () => wander(world, actor) } : null;
  },
};

/** Every creature keeps out of flames. Other harm it must first see done. */
function shuns(world: World, actor: Actor, cell: Cell): boolean {
  const { wary } = actor.mind;
  return flameAt(world.matter, cell) !== undefined ||
    wary.length > 0 && wary.includes(perilAt(world, actor, cell) ?? "");
}

/** The cell to which a step leads, if it has ground and nothing that the creature shuns. */
function safeStep(world: World, actor: Actor, direction: number): Cell | undefined {
  const { height } = world.bodies[actor.kind];
  const to = stepTo(world.terrain, actor.cell, direction, height);
  const isSafe = to !== NOWHERE && has(world.terrain, to - LAYER, FOOTING) && !shuns(world, actor, to);
  return isSafe && !actorIn(world, to, height, actor) ? to : undefined;
}

/** Away from what frightened it, and out of harm before all. */
function flee(world: World, actor: Actor): Action | null {
  const danger = actor.mind.goal ?? actor.cell;
  const worth = (cell: Cell): number =>
    squaredDistance(cell, danger) - (perilAt(world, actor, cell) ? 1000 : 0);
  let best = { direction: -1, worth: worth(actor.cell) };
  for (let direction = 0; direction < STRIDE.length; direction++) {
    const to = safeStep(world, actor, direction);
    if (to !== undefined && worth(to) > best.worth) best = { direction, worth: worth(to) };
  }
  return best.direction < 0 ? null : { verb: "step", direction: best.direction };
}

function urgesOf(world: World, actor: Actor): Urge[] {
  if (actor.stance === "prone" || actor.stance === "crouch") {
    return [{ strength: 1, action: () => ({ verb: "stand" }) }];
  }
  if (actor.mind.mood === "fleeing") return [{ strength: 1, action: () => flee(world, actor) }];
  return world.bodies[actor.kind].habits.flatMap((habit) => HABITS[habit](world, actor) ?? []);
}

function approach(world: World, actor: Actor, goal: Cell): Action | null {
  const { height } = world.bodies[actor.kind];
  const avoids = (cell: Cell): boolean =>
    isWithin(cell, actor.cell, 1) && !!actorIn(world, cell, height) || shuns(world, actor, cell);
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
  const { range } = world.bodies[actor.kind];
  const stream = world.state.streams.minds;
  const homeward = distance(cell, mind.home) > range && approach(world, actor, mind.home);
  if (homeward) return homeward;
  mind.until = world.state.tick + between(stream, 0, LONGEST_PAUSE);
  const direction = between(stream, 0, 7);
  return safeStep(world, actor, direction) === undefined ? null : { verb: "step", direction };
}

/** Begins an action that has been judged legal. */
export function perform(world: World, actor: Actor, { ticks, deeds }: Outcome): void {
  actor.readyAt = world.state.tick + ticks;
  // One that is hunting stays braced until it has struck, or shoves could keep it from ever striking.
  if (actor.stance !== "prone" && actor.mind.mood !== "hunting") actor.braced = false;
  enact(world, deeds, actor.mind.cause);
}

export const canAct = (world: World, actor: Actor): boolean =>
  actor.hp > 0 && actor.fall === null && world.state.tick >= actor.readyAt &&
  !suffers(world, actor, "stunned");

function think(world: World, actor: Actor): void {
  for (const urge of urgesOf(world, actor).sort((a, b) => b.strength - a.strength)) {
    const action = urge.action();
    const verdict = action && judge(world, actor, action);
    if (verdict && !isRefusal(verdict)) return perform(world, actor, verdict);
  }
  actor.readyAt = world.state.tick + world.bodies[actor.kind].step_ticks;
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
    else if (canAct(world, actor) && !isUnaware(actor) && !isLurking(actor)) think(world, actor);
  }
}
