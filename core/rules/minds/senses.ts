/** What creatures make of what they hear, and what the delver hears of them. */
import { bearing, COMPASS } from "../../base/space.ts";
import type { CodedLaw } from "../../content/laws.ts";
import { seesCell } from "../../physics/light.ts";
import { carry, type Hearing, isInEarshot } from "../../physics/sound.ts";
import { attest, witness } from "../../physics/witness.ts";
import { record } from "../../world/facts.ts";
import { type Actor, DELVER } from "../../world/state.ts";
import { tagsOfActor } from "../../world/tags.ts";
import { landingOf } from "../../world/ways.ts";
import type { Noise, World } from "../../world/world.ts";
import { enact } from "../effects/enact.ts";
import { react } from "../reactions.ts";
import { cares, FLIGHT_TICKS, rouse } from "./eyes.ts";
import { isFriend, isHunter, isLurking, preysOn, setMood } from "./moods.ts";

/** After one caption, further sounds go untold for this long. */
const CAPTION_PAUSE = 60;

/** Phase 9: each noise of this tick goes to those for whom it would be news, or whom it acts on. */
export function hearNoises(world: World): void {
  const { state } = world;
  if (world.noises.length === 0) return;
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
    startle(world, listener, noise, cause);
  }
  if (!heeds(world, listener, noise)) return;
  if (!noticed) return draw(world, listener, noise, cause);
  const amount = bearing(listener.cell, from) ?? COMPASS.length;
  record(state, { kind: "heard", cell: from, topic, amount, law, cause, noticed });
  state.knowledge.quietUntil = state.tick + CAPTION_PAUSE;
}

function startle(world: World, actor: Actor, { source, tags, draft }: Noise, cause: number): void {
  const { kind, cell, mind } = actor;
  if (actor === source || mind.mood === "fleeing" || isLurking(actor)) return;
  if (!world.bodies[kind].fears.some((tag) => tags!.includes(tag))) return;
  const fright = attest(world, { law: "fear_routs", cell, to: kind, topic: kind, cause });
  actor.windUp = null;
  setMood(world, actor, "fleeing", draft.cell, FLIGHT_TICKS, fright);
}

const isCall = ({ tags }: Noise): boolean => tags?.includes("call") ?? false;

/** A call says where the caller's quarry is. Any other noise says only where it was made. */
function draw(world: World, actor: Actor, noise: Noise, cause: number): void {
  const place = isCall(noise) && noise.source?.mind.goal || landingOf(world.terrain, noise.draft.cell);
  rouse(world, actor, "searching", place, "noise_draws_hunters", cause);
  if (!isHunter(world, actor) || !cares(world, actor, place)) actor.mind.goal = null;
}

function heeds(world: World, actor: Actor, noise: Noise): boolean {
  const { source, draft } = noise;
  if (actor === source) return false;
  if (actor.kind === DELVER) {
    const { quietUntil, inSight } = world.state.knowledge;
    if (world.state.tick < quietUntil) return false;
    return source
      ? !world.bodies[source.kind].person && !inSight.includes(source.id)
      : !seesCell(world, actor, draft.cell);
  }
  const { mood, provoked } = actor.mind;
  // The noise of a blow on itself does not take its mind off whoever struck it.
  if (provoked && draft.cell === actor.cell) return false;
  if (mood !== "asleep" && mood !== "idle" && mood !== "searching") return false;
  if (mood !== "asleep" && !(isHunter(world, actor) && cares(world, actor, draft.cell))) return false;
  if (!source || isCall(noise)) return true;
  if (isFriend(world, actor, source)) return false;
  if (source.kind === DELVER) return true;
  // It is used to its neighbours' footsteps, unless it eats them.
  return world.content.law[draft.law ?? ""]?.reaction?.when !== "treads" ||
    mood !== "asleep" && preysOn(world, actor, source);
}
