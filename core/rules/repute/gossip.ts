/** Tales go from one person to another when they meet, and in no other way. */
import { isWithin } from "../../base/space.ts";
import type { CodedLaw } from "../../content/laws.ts";
import { lineIsClear } from "../../physics/rays.ts";
import { record } from "../../world/facts.ts";
import type { Actor } from "../../world/state.ts";
import { eyeOf, type World } from "../../world/world.ts";
import { isAbed, placeOf } from "../town/folk.ts";
import { isLoyal, knows } from "./regard.ts";
import { tell } from "./tales.ts";
import { folkOf } from "./witnesses.ts";

/** People talk across this many metres. */
const SPEAKING = 2;

/** Each passes on what they knew before, so a tale goes one step at a time. The delver overhears those in sight. */
function passOn(world: World, folk: readonly Actor[], meet: (a: Actor, b: Actor) => boolean): void {
  const { state } = world;
  const isInSight = ({ id }: Actor): boolean =>
    state.actors[0].mind.mood !== "asleep" && state.knowledge.inSight.includes(id);
  for (const tale of state.ledger.repute.tales) {
    const tellers = folk.filter(({ kind }) => knows(tale, kind) && !isLoyal(world, tale, kind));
    for (const hearer of tellers.length > 0 ? folk : []) {
      const teller = !knows(tale, hearer.kind) && tellers.find((teller) => meet(teller, hearer));
      if (!teller) continue;
      tell(tale, hearer.kind, teller.kind);
      if (!isInSight(teller) || !isInSight(hearer)) continue;
      const law: CodedLaw = "gossip_travels";
      const about = { topic: tale.rumour, thing: tale.thing, to: tale.victim };
      const parties = { cell: teller.cell, by: teller.kind };
      tale.cause =
        record(state, { kind: "gossip", law, cause: tale.cause, noticed: true, ...parties, ...about }).id;
    }
  }
}

/** Those who stand within speaking distance. */
export function gossipInPassing(world: World): void {
  if (world.state.ledger.repute.tales.length === 0) return;
  passOn(
    world,
    folkOf(world).filter(({ mind }) => mind.mood !== "asleep"),
    (a, b) => isWithin(a.cell, b.cell, SPEAKING) && lineIsClear(world, eyeOf(world, a), eyeOf(world, b)),
  );
}

/** Those who have spent the past hour awake in one place. It goes on while the delver sleeps, or is far below. */
export function gossipOfTheHour(world: World): void {
  const then = world.state.tick - 1;
  if (world.state.ledger.repute.tales.length === 0) return;
  const folk = folkOf(world).filter(({ kind }) => !isAbed(world, kind, then));
  const places = new Map(folk.map((person) => [person, placeOf(world, person.kind, then)]));
  passOn(world, folk, (a, b) => places.get(a) === places.get(b));
}
