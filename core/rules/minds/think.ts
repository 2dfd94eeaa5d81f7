/** Phase 1 for creatures: each weighs its urges and does the strongest that it can. */
import { depthOf, distance, floorsFrom, isWithin } from "../../base/space.ts";
import type { Habit } from "../../content/creatures.ts";
import { lineIsClear } from "../../physics/rays.ts";
import type { Actor } from "../../world/state.ts";
import { lenderOf, suffers } from "../../world/tags.ts";
import { vicinityOf } from "../../world/vicinity.ts";
import { landingOf } from "../../world/ways.ts";
import { delverOf, type World } from "../../world/world.ts";
import { isRefusal, type Outcome } from "../action.ts";
import { landWindUp } from "../combat/attacks.ts";
import { enact } from "../effects/enact.ts";
import { judge } from "../judge.ts";
import { dutyOf } from "../repute/watch.ts";
import { chaseOf } from "./chase.ts";
import { errandOf } from "./errands.ts";
import { abide, lookAbout, lookOut, nearest, setOn } from "./eyes.ts";
import { HABITS } from "./habits.ts";
import { habitNow, isLurking, isUnaware, passes, preysOn } from "./moods.ts";
import { runFrom, STRENGTH, type Urge } from "./urge.ts";

/** A lurker feels for prey once in this many ticks. */
const LURKING_BEAT = 2;

function urgesOf(world: World, actor: Actor): Urge[] {
  const { mind, stance } = actor;
  if (stance === "prone" || stance === "crouch") return [{ strength: 1, action: () => ({ verb: "stand" }) }];
  const { habits, attacks } = world.bodies[actor.kind];
  const isFleeing = mind.mood === "fleeing";
  const urges: Urge[] = [];
  for (let index = 0; index < habits.length; index++) {
    const habit = habits[index];
    const slot = attacks.length + index;
    // Fright drives out every habit that does not ask for it.
    if (world.state.tick < mind.waits[slot] || isFleeing && !habit.while.includes("fleeing")) continue;
    const prompt = HABITS[habit.do] as (...words: [World, Actor, Habit, number]) => Urge | null;
    const urge = passes(world, actor, habit) && prompt(world, actor, habit, slot);
    if (!urge) continue;
    const cause = habit.while.length > 0 ? lenderOf(world.content, actor, habit.while)?.cause : undefined;
    urges.push({ strength: habit.urge ?? urge.strength, action: urge.action, law: urge.law, cause });
  }
  const instinct = isFleeing
    ? { strength: STRENGTH.roam, action: () => runFrom(world, actor, mind.goal ?? actor.cell) }
    : chaseOf(world, actor);
  if (instinct) urges.push(instinct);
  const errand = isFleeing ? null : errandOf(world, actor);
  if (errand) urges.push(errand);
  const duty = isFleeing ? null : dutyOf(world, actor);
  if (duty) urges.push(duty);
  return urges.length > 1 ? urges.sort((a, b) => b.strength - a.strength) : urges;
}

/** Begins an action that has been judged legal. */
export function perform(world: World, actor: Actor, { ticks, deeds }: Outcome): void {
  actor.readyAt = world.state.tick + ticks;
  // One that is hunting stays braced until it has struck, or shoves could keep it from ever striking.
  const { mood, provoked } = actor.mind;
  if (actor.stance !== "prone" && mood !== "hunting" && !provoked) actor.braced = false;
  enact(world, deeds, actor.mind.cause);
}

export const canAct = (world: World, actor: Actor): boolean =>
  actor.hp > 0 && actor.fall === null && world.state.tick >= actor.readyAt &&
  !suffers(world, actor, "stunned");

function think(world: World, actor: Actor): void {
  const pause: Outcome = { ticks: world.bodies[actor.kind].step_ticks, deeds: [] };
  lookAbout(world, actor);
  for (const { action, law, cause } of urgesOf(world, actor)) {
    const wish = action();
    const verdict = !wish || "deeds" in wish
      ? wish
      : wish.verb === "wait"
      ? pause
      : judge(world, actor, wish);
    if (!verdict || isRefusal(verdict)) continue;
    if (law) actor.mind.cause = abide(world, actor, law, cause);
    return perform(world, actor, verdict);
  }
  actor.readyAt = world.state.tick + pause.ticks;
}

/** An ambusher feels what comes within its range, whatever the light. */
function lurk(world: World, actor: Actor): void {
  const range = habitNow(world, actor, "ambush")?.range;
  if (!range || world.state.tick % LURKING_BEAT !== 0) return;
  const below = actor.stance === "cling" ? landingOf(world.terrain, actor.cell) : actor.cell;
  const isGame = (other: Actor): boolean =>
    distance(other.cell, below) <= range && preysOn(world, actor, other) && !isLurking(other) &&
    lineIsClear(world, actor.cell, other.cell);
  const game = nearest(world, actor, range + distance(actor.cell, below), isGame);
  if (game) setOn(world, actor, game, "ambushers_spring");
}

/** On a floor beside the delver's, creatures go about their own business only within this many metres of the delver. */
const WAKEFUL = 16;

/** Whether one who is not on the delver's floor is left as it is. The schedule alone moves the townsfolk. */
function bides(world: World, { kind, cell, mind: { mood }, windUp, conditions }: Actor): boolean {
  if (windUp || mood !== "idle" && mood !== "asleep" && mood !== "lurking") return false;
  return conditions.length === 0 && !isWithin(cell, delverOf(world).cell, WAKEFUL) ||
    kind in world.content.townsperson;
}

export function creaturesAct(world: World): void {
  const { actors, tick } = world.state;
  const depth = depthOf(actors[0].cell);
  const floor = floorsFrom(depth, depth);
  const vicinity = vicinityOf(world);
  for (let index = 1; index < actors.length; index++) {
    const actor = actors[index];
    if (actor.hp <= 0 || !vicinity.has(actor.cell)) continue;
    if (!floor.has(actor.cell) && bides(world, actor)) continue;
    lookOut(world, actor);
    const { windUp } = actor;
    if (windUp && tick >= windUp.landsAt) enact(world, landWindUp(world, actor), windUp.fact);
    else if (windUp || !canAct(world, actor) || isUnaware(actor)) continue;
    else if (isLurking(actor)) lurk(world, actor);
    else think(world, actor);
  }
}
