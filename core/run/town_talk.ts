/** The order in which the town takes notice of the delver. */
import { moveClocks, reckonMorning, weighTales } from "../rules/repute/factions.ts";
import { gossipInPassing, gossipOfTheHour } from "../rules/repute/gossip.ts";
import { keepThePeace, warnOfBans } from "../rules/repute/watch.ts";
import { spotStolenGoods, witnessDeeds } from "../rules/repute/witnesses.ts";
import { factsFrom } from "../world/facts.ts";
import type { World } from "../world/world.ts";

/** People look about them, and pass the time of day, once in so many ticks. */
const BEATS = { glance: 3, chat: 30 };

/** Closes a waking tick. */
export function takeNotice(world: World, firstFact: number): void {
  const { state } = world;
  if (state.outcome !== "alive") return;
  if (state.tick % BEATS.glance === 0) keepThePeace(world);
  const facts = factsFrom(state, firstFact);
  witnessDeeds(world, facts);
  moveClocks(world, facts);
  if (state.tick % BEATS.glance === 0) spotStolenGoods(world);
  if (state.tick % BEATS.chat === 0) gossipInPassing(world);
}

/** Follows perception, which is what records an arrival. */
export function noteArrival(world: World, firstFact: number): void {
  const arrivals = factsFrom(world.state, firstFact).filter(({ kind }) => kind === "entered");
  witnessDeeds(world, arrivals);
  for (const fact of arrivals) if (fact.amount === 0) warnOfBans(world, fact);
}

/** On the hour, awake or asleep. */
export function talkOfTheHour(world: World): void {
  gossipOfTheHour(world);
  weighTales(world);
  reckonMorning(world);
}
