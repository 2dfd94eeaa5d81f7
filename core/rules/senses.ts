/** What creatures make of what they see and hear, and what the delver hears of them. */
import { bearing, type Cell, COMPASS, distance } from "../base/space.ts";
import type { CodedLaw } from "../content/physics.ts";
import { seesActor, seesCell } from "../physics/light.ts";
import { lineBetween } from "../physics/rays.ts";
import { carry, type Hearing, isInEarshot } from "../physics/sound.ts";
import { attest, witness } from "../physics/witness.ts";
import { record } from "../world/facts.ts";
import { type Actor, DELVER, type Mood } from "../world/state.ts";
import { causeOf, isMurky } from "../world/matter.ts";
import { tagsOfActor } from "../world/tags.ts";
import { landingOf } from "../world/ways.ts";
import { delverOf, eyeOf, type Noise, type World } from "../world/world.ts";
import { enact } from "./effects.ts";
import { isHunter, isLurking, isUnaware } from "./moods.ts";
import { react } from "./reactions.ts";

/** After one caption, further sounds go untold for this long. */
const CAPTION_PAUSE = 60;

function rouse(world: World, actor: Actor, mood: Mood, goal: Cell, law?: CodedLaw, cause?: number): void {
  const { mind } = actor;
  if (mind.mood !== mood) {
    const kind = mind.mood === "asleep" ? "woke" : "mood";
    mind.cause = witness(world, { kind, cell: actor.cell, by: actor.kind, topic: mood, law, cause }).id;
  }
  mind.mood = mood;
  mind.goal = goal;
  mind.until = world.state.tick + world.content.balance.patience_ticks;
}

/** Brings a creature's mood up to date with what it sees. */
export function lookOut(world: World, actor: Actor): void {
  const { mind } = actor;
  const wornOff = world.state.tick >= mind.until;
  if (wornOff && (mind.mood === "eating" || mind.mood === "searching" || mind.mood === "fleeing")) {
    mind.mood = "idle";
    mind.cause = null;
  }
  if (isUnaware(actor) || isLurking(actor) || mind.mood === "fleeing" || !isHunter(world, actor)) return;
  const delver = delverOf(world);
  if (seesActor(world, actor, delver)) {
    const law = distance(actor.cell, delver.cell) > 1 ? "light_betrays" : undefined;
    rouse(world, actor, "hunting", delver.cell, law, mind.mood === "searching" ? mind.cause! : undefined);
  } else if (mind.mood === "hunting") loseSight(world, actor, delver);
}

function loseSight(world: World, actor: Actor, quarry: Actor): void {
  const { matter, state } = world;
  const { mind, cell, kind } = actor;
  mind.mood = "searching";
  const smoke = lineBetween(eyeOf(world, actor), quarry.cell).find((cell) => isMurky(matter, cell));
  if (smoke === undefined) return;
  const cause = causeOf(state, "gas", matter.gas[smoke]);
  mind.cause = attest(world, { law: "smoke_hides", cell, to: DELVER, by: kind, topic: kind, cause });
}

/** Phase 9: each noise of this tick goes to those for whom it would be news, or whom it acts on. */
export function hearNoises(world: World): void {
  const { state } = world;
  for (const noise of world.noises.splice(0)) {
    const listeners = state.actors.filter((actor) =>
      isInEarshot(world, actor, noise) && actor.hp > 0 && (noise.tags || heeds(world, actor, noise))
    );
    const hearings = carry(world, noise, listeners);
    if (hearings.length === 0) continue;
    // A noise is a fact only when it is heard, so to tell of it would give an unseen listener away.
    const isSeenHeard = hearings.some(({ listener }) => state.knowledge.inSight.includes(listener.id));
    const { id } = isSeenHeard ? witness(world, noise.draft) : record(state, noise.draft);
    for (const hearing of hearings) hear(world, noise, hearing, id);
  }
  // A noise that a noise has made is lost in it. None may outlast the tick, since none is saved.
  world.noises.length = 0;
}

function hear(world: World, noise: Noise, { listener, from, through }: Hearing, fact: number): void {
  const { state } = world;
  const { cell, topic, law } = noise.draft;
  const way: CodedLaw = through === "door" ? "doors_muffle" : "pipes_carry_sound";
  const noticed = listener.kind === DELVER;
  const cause = through
    ? record(state, { kind: "react", law: way, cell: from, topic, cause: fact, noticed }).id
    : fact;
  const parties = { cell: listener.cell, to: listener, source: { cell }, cause };
  if (noise.tags) {
    enact(world, react(world, "hears", tagsOfActor(world, listener), noise.tags, parties), cause);
  }
  if (!heeds(world, listener, noise)) return;
  if (!noticed) {
    return rouse(world, listener, "searching", landingOf(world.terrain, cell), "noise_draws_hunters", cause);
  }
  const amount = bearing(listener.cell, from) ?? COMPASS.length;
  record(state, { kind: "heard", cell: from, topic, amount, law, cause, noticed });
  state.knowledge.quietUntil = state.tick + CAPTION_PAUSE;
}

function heeds(world: World, actor: Actor, { source, draft }: Noise): boolean {
  if (actor === source) return false;
  if (actor.kind === DELVER) {
    const { quietUntil, inSight } = world.state.knowledge;
    if (world.state.tick < quietUntil) return false;
    return source
      ? isHunter(world, source) && !inSight.includes(source.id)
      : !seesCell(world, actor, draft.cell);
  }
  const { mood } = actor.mind;
  return isHunter(world, actor) && source?.kind !== actor.kind &&
    ["asleep", "idle", "searching"].includes(mood);
}
