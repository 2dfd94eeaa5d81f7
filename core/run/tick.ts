import { burn } from "../physics/fire.ts";
import { relight } from "../physics/light.ts";
import { move } from "../physics/motion.ts";
import type { Outcome } from "../rules/action.ts";
import { buryDead, land } from "../rules/death.ts";
import { creaturesAct, perform } from "../rules/minds.ts";
import { lookRound, noteActors } from "../rules/perception.ts";
import { hearNoises } from "../rules/senses.ts";
import { pruneFacts, record } from "../world/facts.ts";
import { DELVER } from "../world/state.ts";
import { delverOf, type World } from "../world/world.ts";
import { applyPlan, floorAt, planFloor } from "../worldgen/generate.ts";

/** One tenth of a second. The numbers are those of the twelve phases in docs/architecture.md. */
export function tick(world: World, intent?: Outcome): void {
  if (delverOf(world).mind.mood === "asleep") return doze(world);
  if (intent) perform(world, delverOf(world), intent); // 1
  creaturesAct(world); // 1
  move(world, land); // 3
  burn(world); // 6
  relight(world); // 8
  hearNoises(world); // 9
  buryDead(world); // 12
  world.state.tick++;
  wakeIfDue(world);
  perceive(world);
  pruneFacts(world.state);
}

/** A tick of a night at the inn runs only the cheap phases. */
function doze(world: World): void {
  burn(world);
  relight(world);
  world.state.tick++;
  if (wakeIfDue(world)) perceive(world);
}

/** The delver sleeps until able to act again: in the morning, or sooner if a wind-up cuts the night short. */
function wakeIfDue(world: World): boolean {
  const { cell, mind, readyAt } = delverOf(world);
  if (mind.mood !== "asleep" || world.state.tick < readyAt) return false;
  mind.mood = "idle";
  mind.cause = null;
  record(world.state, { kind: "woke", cell, by: DELVER, noticed: true });
  return true;
}

/** Lets the delver take in the world as it now stands. A floor is formed when the eye first reaches it. */
export function perceive(world: World): void {
  relight(world);
  const depth = lookRound(world);
  const floor = depth === null || world.state.formed.includes(depth)
    ? undefined
    : floorAt(world.content, depth);
  if (floor) {
    applyPlan(world, planFloor(world.content, world.identity.seed, floor));
    return perceive(world);
  }
  noteActors(world);
}
