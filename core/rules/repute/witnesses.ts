/** Who sees or hears what the delver does. */
import { entriesIn } from "../../base/memo.ts";
import { type Cell, distance } from "../../base/space.ts";
import type { CodedLaw } from "../../content/laws.ts";
import type { Def } from "../../content/schema.ts";
import { seesVoxel } from "../../physics/light.ts";
import { carry, isInEarshot } from "../../physics/sound.ts";
import { record } from "../../world/facts.ts";
import { type Actor, DELVER, type Fact } from "../../world/state.ts";
import type { Tale } from "../../world/state/repute.ts";
import { delverOf, packOf, type World } from "../../world/world.ts";
import { isCued } from "../cues.ts";
import { notices } from "../minds/eyes.ts";
import { setMood } from "../minds/moods.ts";
import { allMet } from "../terms.ts";
import { isLoyal, knows, weightOf } from "./regard.ts";
import { taleOf, tell } from "./tales.ts";

export const folkOf = ({ state, content }: World): Actor[] =>
  state.actors.filter(({ kind, hp }) => hp > 0 && kind in content.townsperson);

export const isWatching = (world: World, person: Actor): boolean =>
  person.mind.mood !== "asleep" && notices(world, person, delverOf(world));

function hearersOf(world: World, cell: Cell, amount: number): Actor[] {
  const noise = { source: undefined, tags: undefined, draft: { kind: "noise" as const, cell, amount } };
  const listeners = folkOf(world).filter((person) => isInEarshot(world, person, noise));
  return carry(world, noise, listeners).map(({ listener }) => listener);
}

/** Those who hear a deed wake, and any who then cannot see who did it come to look. */
function rouseHearers(world: World, { cell, id }: Fact, loudness: number): void {
  for (const hearer of hearersOf(world, cell, loudness)) {
    const { mood } = hearer.mind;
    if (mood !== "asleep" && (mood !== "idle" || isWatching(world, hearer))) continue;
    setMood(world, hearer, "searching", cell, world.content.balance.patience_ticks, id);
    const { kind: by } = hearer;
    record(world.state, {
      kind: mood === "asleep" ? "woke" : "mood",
      cell,
      by,
      topic: "searching",
      cause: id,
      noticed: true,
    });
  }
}

/** The delver always knows when a deed was seen, though not by whom if they are out of sight. */
function bearWitness(
  world: World,
  tale: Tale,
  witnesses: Actor[],
  law: CodedLaw,
  cause: number | null,
): void {
  const { state, content } = world;
  const { inSight } = state.knowledge;
  const fresh = witnesses.filter(({ kind }) => tell(tale, kind));
  if (fresh.length === 0) return;
  const seen = fresh.find(({ kind }) => kind === tale.victim) ?? fresh.find(({ id }) => inSight.includes(id));
  const about = { topic: tale.rumour, thing: tale.thing, to: tale.victim, noticed: true };
  const { cell } = delverOf(world);
  cause =
    tale.cause =
      record(state, { kind: "witnessed", law, cell, by: seen?.kind, amount: fresh.length, cause, ...about })
        .id;
  const { cry } = content.rumour[tale.rumour];
  const crier = fresh.find(({ kind }) => weightOf(content, tale, kind) < 0 && !isLoyal(world, tale, kind));
  if (!cry || !crier) return;
  const amount =
    hearersOf(world, crier.cell, cry.loudness).filter(({ kind }) => tell(tale, kind, crier.kind)).length;
  record(state, { kind: "cry", cell: crier.cell, by: crier.kind, amount, cause, ...about });
}

function witnessDeed(world: World, fact: Fact, { id, text, loudness, boast }: Def<"rumour">): void {
  const { stance } = delverOf(world);
  if (loudness && stance !== "crouch" && stance !== "prone") rouseHearers(world, fact, loudness);
  // Whoever has had words with the delver needs no light to know of it.
  const isParty = (kind: string): boolean =>
    kind === fact.to && (fact.kind === "plead" || fact.kind === "stopped");
  const witnesses = folkOf(world).filter((person) =>
    isParty(person.kind) || isWatching(world, person) && seesVoxel(world, person, fact.cell)
  );
  if (witnesses.length === 0 && !boast) return;
  const owner = fact.law === "taking_is_theft" ? fact.topic : null;
  const victim = text.includes("{victim}") ? owner ?? fact.to : null;
  const thing = text.includes("{thing}") ? fact.thing : null;
  const tale = taleOf(world, { rumour: id, thing, victim, cause: fact.id });
  bearWitness(world, tale, witnesses, "deeds_are_witnessed", fact.id);
}

/** Starts a tale of each deed among some facts that anyone was there to see. */
export function witnessDeeds(world: World, facts: readonly Fact[]): void {
  const rumours = entriesIn(world.content.rumour);
  for (const fact of facts) {
    // All terms are read first, so that one tale does not bring on the next.
    const cued = rumours.filter(({ cue, terms }) => cue && isCued(world, cue, fact) && allMet(world, terms));
    for (const rumour of cued) witnessDeed(world, fact, rumour);
    if (fact.kind === "place" && fact.by === DELVER) makeAmends(world, fact);
  }
}

const theftOf = ({ state }: World, thing: string, owner: string): Tale | undefined =>
  state.ledger.repute.tales.findLast((tale) =>
    tale.thing === thing && tale.victim === owner && !tale.answered
  );

/** A stolen thing that is set down before its owner is no longer a matter for the Watch. */
function makeAmends(world: World, { id, cell, thing }: Fact): void {
  const owner = world.state.items.find(({ impetus }) => impetus === id)?.owner;
  const hasMore = packOf(world).some((item) => item.kind === thing && item.owner === owner);
  const tale = owner && !hasMore && theftOf(world, thing!, owner);
  if (!tale || !folkOf(world).some((person) => person.kind === owner && isWatching(world, person))) return;
  tale.answered = true;
  const law: CodedLaw = "amends_are_made";
  record(world.state, {
    kind: "amends",
    law,
    cell,
    to: owner,
    thing,
    cause: id,
    also: tale.cause,
    noticed: true,
  });
}

/** An owner who stands beside the delver knows what was taken, however quietly. */
export function spotStolenGoods(world: World): void {
  for (const { kind: thing, owner, impetus } of packOf(world)) {
    const person = owner && world.state.actors.find(({ kind }) => kind === owner);
    if (!person || distance(person.cell, delverOf(world).cell) > 1 || !isWatching(world, person)) continue;
    const isAccountedFor = world.state.ledger.repute.tales
      .some((tale) => tale.thing === thing && tale.victim === owner && knows(tale, owner));
    const rumour = Object.values(world.content.rumour).find(({ cue }) =>
      cue?.laws?.includes("taking_is_theft")
    );
    if (isAccountedFor || !rumour) continue;
    const tale = theftOf(world, thing, owner) ??
      taleOf(world, { rumour: rumour.id, thing, victim: owner, cause: impetus });
    bearWitness(world, tale, [person], "owners_know_their_own", impetus);
  }
}
