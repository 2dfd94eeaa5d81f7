import { conduct } from "../physics/current.ts";
import { burn } from "../physics/fire.ts";
import { drift } from "../physics/gases.ts";
import { burnLamps } from "../physics/lamps.ts";
import { runLifts } from "../physics/lifts.ts";
import { relight } from "../physics/light.ts";
import { flow } from "../physics/liquids.ts";
import { dropThings, move } from "../physics/motion.ts";
import { level } from "../physics/pressure.ts";
import { bear } from "../physics/structure.ts";
import { recordCrossings } from "../physics/witness.ts";
import { buryDead, land, landThing } from "../rules/combat/death.ts";
import { mingle, radiate } from "../rules/contacts.ts";
import { pursueContracts } from "../rules/contracts/progress.ts";
import { deedsOfDiving } from "../rules/deep/beat.ts";
import { conclude } from "../rules/deep/endings.ts";
import { noteSites } from "../rules/deep/sites.ts";
import { catchUp, passStages } from "../rules/deep/stages.ts";
import { enact } from "../rules/effects/enact.ts";
import { restock } from "../rules/effects/market.ts";
import { age, expose } from "../rules/exposure.ts";
import { reckon } from "../rules/gods/reckoning.ts";
import { learn } from "../rules/learning.ts";
import { deedsOfDunning } from "../rules/market/debt.ts";
import { hearNoises } from "../rules/minds/senses.ts";
import { giveTells, keepHidden } from "../rules/minds/tells.ts";
import { creaturesAct } from "../rules/minds/think.ts";
import { lookRound, noteActors } from "../rules/perception.ts";
import { spareTheBeaten } from "../rules/repute/watch.ts";
import { keepHours } from "../rules/town/hours.ts";
import { begin, finishTask, type Intent } from "../rules/verbs/tasks.ts";
import { DAY_TICKS, HOUR_TICKS } from "../world/clock.ts";
import { pruneFacts, record } from "../world/facts.ts";
import { DELVER } from "../world/state.ts";
import { delverOf, type World } from "../world/world.ts";
import { applyPlan } from "../worldgen/apply.ts";
import { isJoined, planFloor } from "../worldgen/generate.ts";
import { noteArrival, takeNotice, talkOfTheHour } from "./town_talk.ts";

/** One tenth of a second. The numbers are those of the twelve phases in docs/architecture.md. */
export function tick(world: World, intent?: Intent): void {
  if (delverOf(world).mind.mood === "asleep") return doze(world);
  const firstFact = world.state.nextFact;
  if (intent) {
    begin(world, intent); // 1
    // A lamp that was just thrown shows what comes of it.
    relight(world);
  }
  creaturesAct(world);
  finishTask(world); // 2
  reckon(world);
  runLifts(world); // 3
  move(world, land);
  dropThings(world, landThing);
  flow(world); // 4
  level(world);
  drift(world); // 5
  recordCrossings(world);
  burnLamps(world); // 6
  burn(world);
  radiate(world);
  conduct(world); // 7
  expose(world);
  mingle(world);
  relight(world); // 8
  hearNoises(world); // 9
  giveTells(world);
  keepHidden(world);
  bear(world); // 10
  age(world); // 11
  enact(world, deedsOfDiving(world), null);
  passStages(world);
  hearNoises(world);
  conclude(world); // 12
  spareTheBeaten(world);
  buryDead(world);
  takeNotice(world, firstFact);
  learn(world, firstFact);
  world.state.tick++;
  strikeHour(world);
  wakeIfDue(world);
  perceive(world);
  pursueContracts(world, firstFact);
  noteArrival(world, firstFact);
  pruneFacts(world.state);
}

/** What goes by the clock, whether the delver is awake or not. */
function strikeHour(world: World): void {
  if (world.state.tick % HOUR_TICKS !== 0) return;
  talkOfTheHour(world);
  // Nobody sees the town through a night, so it is put in order once, on waking.
  if (delverOf(world).mind.mood !== "asleep") keepHours(world);
  if (world.state.tick % DAY_TICKS === 0) openTheBooks(world);
}

function openTheBooks(world: World): void {
  restock(world);
  enact(world, deedsOfDunning(world), null);
}

/** A tick of a night at the inn runs only the cheap phases. */
function doze(world: World): void {
  burnLamps(world);
  relight(world);
  world.state.tick++;
  strikeHour(world);
  if (!wakeIfDue(world)) return;
  passStages(world);
  perceive(world);
  pursueContracts(world, world.state.nextFact);
}

/** The delver sleeps until able to act again: in the morning, or sooner if a wind-up cuts the night short. */
function wakeIfDue(world: World): boolean {
  const { cell, mind, readyAt } = delverOf(world);
  if (mind.mood !== "asleep" || world.state.tick < readyAt) return false;
  keepHours(world);
  mind.mood = "idle";
  mind.cause = null;
  record(world.state, { kind: "woke", cell, by: DELVER, noticed: true });
  return true;
}

/** Lets the delver take in the world as it now stands. A floor is formed when the eye, or a drip, reaches it. */
export function perceive(world: World): void {
  relight(world);
  recordCrossings(world);
  const hasLooked = lookRound(world);
  const { reached, content, state, identity } = world;
  world.reached = 0;
  const floors = reached === 0
    ? []
    : Object.values(content.floor).filter(({ depth }) =>
      reached >> depth & 1 && !state.formed.includes(depth) && isJoined(state, depth)
    );
  for (const floor of floors) {
    applyPlan(world, planFloor(content, identity.seed, floor, state));
    catchUp(world, floor.depth);
  }
  if (floors.length > 0) return perceive(world);
  noteActors(world);
  if (hasLooked) noteSites(world);
}
