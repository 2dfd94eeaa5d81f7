/** The one stream of what happened. Log, contracts, the death screen and tests all read it. */
import { type Cell, depthOf, distance } from "../base/space.ts";
import type { Fact, State } from "./state.ts";

export type FactDraft = Pick<Fact, "kind" | "cell"> & Partial<Omit<Fact, "id" | "tick">>;

const PRUNE_EVERY = 600;
/** How many of the facts that the delver noticed are kept for the log. */
const LOG_LENGTH = 200;
/** How many of a kept fact's causes are kept, nearest first. */
const CHAIN_LENGTH = 32;
const CHANGES_KEPT = 64;

/** Stamps a fact. The first time that the delver notices a law at work, the journal gains it. */
export function record(state: State, draft: FactDraft): Fact {
  const { kind, cell, law = null, cause = null, also = null, noticed = false } = draft;
  const { by = null, to = null, thing = null, amount = 0, topic = null } = draft;
  const id = state.nextFact++;
  const fact: Fact = {
    id,
    tick: state.tick,
    kind,
    law,
    cause,
    also,
    cell,
    by,
    to,
    thing,
    amount,
    topic,
    noticed,
  };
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

/** The fact with an id, if it has not been forgotten. */
export function factOf(facts: readonly Fact[], id: number | null): Fact | undefined {
  if (id === null) return;
  let low = 0;
  for (let high = facts.length; low < high;) {
    const middle = low + high >> 1;
    if (facts[middle].id < id) low = middle + 1;
    else high = middle;
  }
  return facts[low]?.id === id ? facts[low] : undefined;
}

/** The facts from one id on. It is a copy, so what is recorded meanwhile is not in it. */
export function factsFrom({ facts }: Pick<State, "facts">, first: number): Fact[] {
  let from = facts.length;
  while (from > 0 && facts[from - 1].id >= first) from--;
  return from === facts.length ? [] : facts.slice(from);
}

/** A fact and those that led to it, earliest first. */
export function chainTo(facts: readonly Fact[], id: number | null): Fact[] {
  const chain = new Set<Fact>();
  const follow = (id: number | null): void => {
    const fact = factOf(facts, id);
    if (fact && chain.size < CHAIN_LENGTH) chain.add(fact);
  };
  follow(id);
  for (const { cause, also } of chain) [cause, also].forEach(follow);
  return [...chain].sort((a, b) => a.id - b.id);
}

/** Remembers why a voxel changed, for whatever comes of it. */
export function noteChange({ changes }: State, cell: Cell, cause: number | null): void {
  if (cause !== null && changes.push({ cell, cause }) > CHANGES_KEPT) changes.shift();
}

/** The fact behind the latest change to a voxel within so many metres of a cell. */
export const changeNear = ({ changes }: State, cell: Cell, metres: number): number | null =>
  changes.findLast((change) => metres ? distance(change.cell, cell) <= metres : change.cell === cell)
    ?.cause ?? null;

/** At fixed ticks, forgets the facts that neither the log nor any lasting thing refers to. */
export function pruneFacts(state: State): void {
  if (state.tick % PRUNE_EVERY !== 0) return;
  const { facts, actors, items, fires, lifts, batches } = state;
  const things = [...actors, ...items];
  const lasting = [
    ...[
      fires,
      lifts,
      state.changes,
      state.switches,
      state.ledger.repute.tales,
      Object.values(batches.liquid),
      Object.values(batches.gas),
    ].flat(),
    ...things.flatMap(({ conditions }) => conditions),
    ...actors.map(({ mind }) => mind),
  ];
  const roots = new Set([
    ...facts.filter((fact) => fact.noticed).slice(-LOG_LENGTH).map((fact) => fact.id),
    ...actors.flatMap((actor) => [actor.lastWound, actor.lastGasp, actor.windUp?.fact ?? null]),
    ...factsFrom(state, state.piety.unread).map(({ id }) => id),
    ...things.map(({ impetus }) => impetus),
    ...lasting.map(({ cause }) => cause),
  ]);
  const kept = new Set([...roots].flatMap((id) => chainTo(facts, id)));
  state.facts = facts.filter((fact) => kept.has(fact));
  state.attested = {};
}
