/** The one stream of what happened. Log, contracts, the death screen and tests all read it. */
import { depthOf } from "../base/space.ts";
import type { Fact, State } from "./state.ts";

export type FactDraft = Pick<Fact, "kind" | "cell"> & Partial<Omit<Fact, "id" | "tick">>;

const PRUNE_EVERY = 600;
/** How many of the facts that the delver noticed are kept for the log. */
const LOG_LENGTH = 200;
/** How far back from a kept fact its causes are kept. */
const CHAIN_LENGTH = 12;

/** Stamps a fact. The first time that the delver notices a law at work, the journal gains it. */
export function record(state: State, draft: FactDraft): Fact {
  const { kind, cell, law = null, cause = null, noticed = false } = draft;
  const { by = null, to = null, thing = null, amount = 0, topic = null } = draft;
  const id = state.nextFact++;
  const fact: Fact = { id, tick: state.tick, kind, law, cause, cell, by, to, thing, amount, topic, noticed };
  state.facts.push(fact);
  if (noticed && law && !state.knowledge.laws.includes(law)) {
    state.knowledge.laws.push(law);
    record(state, { kind: "learnt", cell, law, cause: id, noticed });
  }
  return fact;
}

export const tallyKey = (kind: Fact["kind"], who: string, depth: number): string => `${kind}:${who}:${depth}`;

/** Counts a fact about `who`, and returns how many there were before it. */
export function tally(state: State, { kind, cell }: FactDraft, who: string): number {
  const key = tallyKey(kind, who, depthOf(cell));
  const before = state.tallies[key] ?? 0;
  state.tallies[key] = before + 1;
  return before;
}

/** A fact and those that led to it, earliest first. */
export function chainTo(facts: readonly Fact[], id: number | null): Fact[] {
  const chain: Fact[] = [];
  for (let index = facts.length - 1; index >= 0 && id !== null && chain.length < CHAIN_LENGTH; index--) {
    if (facts[index].id !== id) continue;
    chain.unshift(facts[index]);
    id = facts[index].cause;
  }
  return chain;
}

/** At fixed ticks, forgets the facts that neither the log nor any lasting thing refers to. */
export function pruneFacts(state: State): void {
  if (state.tick % PRUNE_EVERY !== 0) return;
  const roots = [
    ...state.facts.filter((fact) => fact.noticed).slice(-LOG_LENGTH).map((fact) => fact.id),
    ...state.actors.flatMap((actor) => [actor.lastWound, actor.mind.cause, actor.windUp?.fact ?? null]),
  ];
  const kept = new Set(roots.flatMap((id) => chainTo(state.facts, id)));
  state.facts = state.facts.filter((fact) => kept.has(fact));
}
