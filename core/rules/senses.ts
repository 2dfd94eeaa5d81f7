/** What creatures make of what they see and hear, and what the delver hears of them. */
import { bearing, type Cell, COMPASS, distance } from "../base/space.ts";
import type { CodedLaw } from "../content/schema.ts";
import { seesActor } from "../physics/light.ts";
import { carry } from "../physics/sound.ts";
import { witness } from "../physics/witness.ts";
import { record } from "../world/facts.ts";
import { type Actor, DELVER, type Mood } from "../world/state.ts";
import { landingOf } from "../world/ways.ts";
import { delverOf, type Noise, type World } from "../world/world.ts";

/** After one caption, further sounds go untold for this long. */
const CAPTION_PAUSE = 60;

export const isHunter = (world: Pick<World, "bodies">, actor: Actor): boolean =>
  world.bodies[actor.kind].habits.includes("hunt");

export const isUnaware = ({ mind }: Actor): boolean => mind.mood === "asleep" || mind.mood === "eating";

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
  if (wornOff && (mind.mood === "eating" || mind.mood === "searching")) {
    mind.mood = "idle";
    mind.cause = null;
  }
  if (isUnaware(actor) || !isHunter(world, actor)) return;
  const delver = delverOf(world);
  if (seesActor(world, actor, delver)) {
    const law = distance(actor.cell, delver.cell) > 1 ? "light_betrays" : undefined;
    rouse(world, actor, "hunting", delver.cell, law, mind.mood === "searching" ? mind.cause! : undefined);
  } else if (mind.mood === "hunting") mind.mood = "searching";
}

/** Phase 9: each noise of this tick goes to those for whom it would be news. */
export function hearNoises(world: World): void {
  for (const noise of world.noises) {
    const listeners = world.state.actors.filter((actor) => heeds(world, actor, noise));
    const hearings = carry(world, noise, listeners);
    if (hearings.length === 0) continue;
    const { cell, topic, law } = noise.draft;
    // A noise is a fact only when it is heard, so to tell of it would give an unseen listener away.
    const isSeenHeard = hearings.some(({ listener }) => world.state.knowledge.inSight.includes(listener.id));
    const fact = isSeenHeard ? witness(world, noise.draft) : record(world.state, noise.draft);
    for (const { listener, from } of hearings) {
      if (listener.kind !== DELVER) {
        rouse(world, listener, "searching", landingOf(world.terrain, cell), "noise_draws_hunters", fact.id);
        continue;
      }
      const amount = bearing(listener.cell, from) ?? COMPASS.length;
      record(world.state, { kind: "heard", cell: from, topic, amount, law, cause: fact.id, noticed: true });
      world.state.knowledge.quietUntil = world.state.tick + CAPTION_PAUSE;
    }
  }
  world.noises.length = 0;
}

function heeds(world: World, actor: Actor, { source }: Noise): boolean {
  if (actor === source || actor.hp <= 0) return false;
  if (actor.kind === DELVER) {
    const { quietUntil, inSight } = world.state.knowledge;
    return world.state.tick >= quietUntil && isHunter(world, source) && !inSight.includes(source.id);
  }
  const { mood } = actor.mind;
  return isHunter(world, actor) && source.kind !== actor.kind && mood !== "hunting" && mood !== "eating";
}
