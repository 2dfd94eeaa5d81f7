/** What the Watch has against the delver, and the ways of answering for it. */
import { distance } from "../../base/space.ts";
import type { Def } from "../../content/schema.ts";
import { DAY_TICKS, nextMorning } from "../../world/clock.ts";
import type { Actor } from "../../world/state.ts";
import type { Tale } from "../../world/state/repute.ts";
import { delverOf, packOf, type Situation } from "../../world/world.ts";
import type { Verdict } from "../action.ts";
import { bind, type Deed, type Effect } from "../deed.ts";
import { allMet, deedsOfDealings } from "../terms.ts";
import { isIllegal } from "./bans.ts";
import { knows } from "./regard.ts";

/** An officer speaks to the delver, and is answered, from this near. */
export const HAIL = 2;

/** The Watch are the townsfolk who have something to fight with. */
export const isOfficer = ({ bodies, content }: Situation, kind: string): boolean =>
  kind in content.townsperson && bodies[kind].attacks.length > 0;

/** The crimes that a person knows of, and that have not been answered for. */
export const crimesKnownTo = ({ state, content }: Situation, person: string): Tale[] =>
  state.ledger.repute.tales.filter((tale) =>
    content.rumour[tale.rumour].crime && !tale.answered && knows(tale, person)
  );

export interface Charge {
  tales: Tale[];
  fine: number;
  nights: number;
}

/** Fines add up, with the price of any thing that was stolen. Nights are served together. */
export function chargeOf({ content }: Pick<Situation, "content">, tales: Tale[]): Charge {
  const crimes = tales.map(({ rumour }) => content.rumour[rumour].crime!);
  const worth = ({ thing, victim }: Tale): number => thing && victim ? content.item[thing].price : 0;
  return {
    tales,
    fine: tales.reduce((sum, tale, index) => sum + crimes[index].fine + worth(tale), 0),
    nights: Math.max(1, ...crimes.map(({ nights }) => nights)),
  };
}

/** Whoever is near enough to take a plea, and has a charge to bring. One who has challenged comes first. */
export function accuserOf(situation: Situation): Actor | undefined {
  const { actors, ledger: { repute } } = situation.state;
  const isAccusing = ({ kind, cell, mind }: Actor): boolean =>
    isOfficer(situation, kind) && mind.mood !== "asleep" &&
    distance(cell, delverOf(situation).cell) <= HAIL &&
    crimesKnownTo(situation, kind).length > 0;
  const accusers = actors.filter(isAccusing);
  return accusers.find(({ kind }) => kind === repute.challenge?.officer) ?? accusers[0];
}

export function deedsOfPlea(situation: Situation, officer: Actor, plea: Def<"plea">): Deed[] {
  const delver = delverOf(situation);
  const { tick } = situation.state;
  const { fine, nights } = chargeOf(situation, crimesKnownTo(situation, officer.kind));
  const parties = { cell: delver.cell, by: delver };
  const [paid, owed] = [plea.pays, plea.owes].map((percent) => Math.ceil(fine * percent / 100));
  const accounts: Effect[] = [{ op: "copper", amount: -paid }, { op: "debt", amount: owed }];
  const pack = packOf(situation);
  const seized = plea.outcome === "seizure" || plea.outcome === "cells"
    ? pack.filter((item) => isIllegal(situation, item))
    : [];
  const deeds: Deed[] = [
    { effect: { op: "plead", topic: plea.id }, ...parties, to: officer },
    ...bind(accounts.filter((effect) => "amount" in effect && effect.amount), parties),
    ...seized.map((item): Deed => ({
      effect: { op: "seize" },
      cell: delver.cell,
      by: officer,
      to: delver,
      item,
    })),
    ...deedsOfDealings(situation, plea.dealings),
  ];
  if (plea.outcome !== "cells") return deeds;
  const amount = nextMorning(tick) - tick + (nights - 1) * DAY_TICKS;
  return [
    ...deeds,
    ...pack.filter((item) => item.lit && !seized.includes(item))
      .map((item): Deed => ({ effect: { op: "snuff" }, ...parties, to: delver, item })),
    ...bind([{ op: "jail", amount: nights }, { op: "sleep", amount }, { op: "recover", amount }], {
      ...parties,
      to: delver,
    }),
  ];
}

/** The pleas that are open to the delver, whether or not they can be paid for. */
export function pleasTo(situation: Situation, officer: Actor): Def<"plea">[] {
  const { fine } = chargeOf(situation, crimesKnownTo(situation, officer.kind));
  return Object.values(situation.content.plea)
    .filter(({ terms, most = fine }) => fine <= most && allMet(situation, terms))
    .sort((a, b) => a.order - b.order);
}

export function judgePlea(situation: Situation, id: string): Verdict {
  const officer = accuserOf(situation);
  const plea = situation.content.plea[id];
  if (!officer) return "no-service";
  if (!pleasTo(situation, officer).includes(plea)) return "not-on-offer";
  const deeds = deedsOfPlea(situation, officer, plea);
  const paid = deeds.reduce((sum, { effect }) => sum - (effect.op === "copper" ? effect.amount : 0), 0);
  return paid > situation.state.ledger.copper ? "too-poor" : { ticks: 1, deeds };
}
