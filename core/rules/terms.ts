/** How the terms of the data stand, and what its dealings come to. It reads only what the delver knows. */
import type { Dealing, Term } from "../content/terms.ts";
import { dayOf, hourOf } from "../world/clock.ts";
import { packOf, type Situation } from "../world/world.ts";
import { byDelver, type Deed, type Effect } from "./deed.ts";
import { favourOf } from "./gods/favour.ts";
import { knows, regardOf } from "./repute/regard.ts";

function figureOf(situation: Situation, term: Term): number {
  const { tick, ledger, tallies } = situation.state;
  switch (term.of) {
    case "day":
      return dayOf(tick);
    case "hour":
      return hourOf(tick);
    case "deepest":
    case "copper":
    case "debt":
      return ledger[term.of];
    case "standing":
      return ledger.standing[term.faction] ?? 0;
    case "regard":
      return regardOf(situation, term.person);
    case "dead":
      return Number(term.person in ledger.fallen);
    case "heard":
      return ledger.repute.tales
        .filter((tale) => tale.rumour === term.rumour && (!term.person || knows(tale, term.person))).length;
    case "clock":
      return ledger.repute.clocks[term.clock] ?? 0;
    case "favour":
      return favourOf(situation, term.god);
    case "news":
      return Object.hasOwn(ledger.news, term.news) ? dayOf(tick) - dayOf(ledger.news[term.news]) + 1 : 0;
    case "contract":
      return Number(ledger.contracts[term.contract] === term.is);
    case "carried":
      return packOf(situation).filter(({ kind }) => kind === term.item).length;
    case "slain":
      return Object.keys(tallies).filter((key) => key.startsWith(`died:${term.creature}:`))
        .reduce((sum, key) => sum + tallies[key], 0);
  }
}

function isMet(situation: Situation, term: Term): boolean {
  const { to = Infinity, from = term.to === undefined ? 1 : -Infinity } = term;
  const figure = figureOf(situation, term);
  return from <= figure && figure <= to;
}

export const allMet = (situation: Situation, terms: readonly Term[]): boolean =>
  terms.every((term) => isMet(situation, term));

/** News breaks once, a clock that has struck moves no more, and nothing is taken that is not there. */
export function deedsOfDealings(situation: Situation, dealings: readonly Dealing[]): Deed[] {
  const { ledger } = situation.state;
  const left = { copper: ledger.copper, debt: ledger.debt };
  const effects = dealings.flatMap((dealing): Effect[] => {
    switch (dealing.op) {
      case "copper":
      case "debt": {
        const amount = Math.max(dealing.amount, -left[dealing.op]);
        left[dealing.op] += amount;
        return amount ? [{ op: dealing.op, amount }] : [];
      }
      case "standing":
        return [{ op: "standing", topic: dealing.faction, amount: dealing.amount }];
      case "rumour":
        return [{ op: "rumour", topic: dealing.rumour, person: dealing.person }];
      case "clock":
        return ledger.repute.struck.includes(dealing.clock)
          ? []
          : [{ op: "clock", topic: dealing.clock, amount: dealing.amount }];
      case "favour":
        return [{ op: "favour", topic: dealing.god, amount: dealing.amount }];
      case "news":
        return Object.hasOwn(ledger.news, dealing.news) ? [] : [{ op: "news", topic: dealing.news }];
      case "give":
        return [{ op: "give", topic: dealing.item }];
    }
  });
  return byDelver(situation, effects);
}
