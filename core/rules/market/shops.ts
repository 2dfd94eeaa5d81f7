/** Who is serving where, and the one action by which anything is had of them. */
import { distance } from "../../base/space.ts";
import type { Def } from "../../content/schema.ts";
import { HOUR_TICKS, hourOf } from "../../world/clock.ts";
import { delverOf, packOf, type Situation } from "../../world/world.ts";
import type { Action, Refusal, Verdict } from "../action.ts";
import { bind } from "../deed.ts";
import { regardOf } from "../repute/regard.ts";
import { allMet } from "../terms.ts";
import { hoursOf, keeperAt, openingOf } from "../town/folk.ts";
import { type Offer, offersAt } from "./offers.ts";
import { type Counter, tillOf } from "./prices.ts";

export type Deal = Extract<Action, { verb: "deal" }>;

/** A shop as the delver finds it. With a `refusal`, it offers at most to be waited for, or repaid. */
export interface Stall {
  shop: Def<"shop">;
  keeper: string | null;
  refusal: Refusal | null;
  till: number;
  /** In words that follow "it is". */
  hours: string;
  offers: (Offer & { action: Deal })[];
}

/** A doze by the counter until someone is next due at it. It heals nothing. */
function waiting(situation: Situation, shop: string): Offer[] {
  const { tick } = situation.state;
  const open = openingOf(situation, shop);
  const hours = [...open, ...open].indexOf(true, hourOf(tick) + 1) - hourOf(tick);
  if (hours <= 0) return [];
  const delver = delverOf(situation);
  const parties = { cell: delver.cell, by: delver, to: delver };
  const ticks = hours * HOUR_TICKS - tick % HOUR_TICKS;
  const deeds = [
    ...packOf(situation).flatMap((item) => bind(item.lit ? [{ op: "snuff" }] : [], { ...parties, item })),
    ...bind([{ op: "sleep", amount: ticks }], parties),
  ];
  const topic = `${hourOf(tick + ticks)}:00`;
  return [{ sort: "wait", id: "wait", topic, price: 0, swings: [], deeds, ticks }];
}

/** The delver is served from beside the counter, or from beside whoever keeps it. */
export function stallOf(situation: Situation, shop: Def<"shop">): Stall {
  const { content, state } = situation;
  const keeper = keeperAt(situation, shop.id);
  const stall = (refusal: Refusal | null, offers: Offer[], till = 0): Stall => ({
    ...{ shop, keeper: keeper?.kind ?? null, refusal, till, hours: hoursOf(situation, shop.id) },
    offers: offers.map((offer) => ({
      ...offer,
      action: { verb: "deal", shop: shop.id, offer: offer.id, goods: offer.goods ?? 0 },
    })),
  });
  const fixtures = state.items.filter(({ kind }) => content.item[kind].landmark === shop.id);
  const isNear = [...fixtures, ...keeper ? [keeper] : []]
    .some(({ cell }) => cell !== null && distance(cell, delverOf(situation).cell) <= 1);
  if (!isNear) return stall("no-service", []);
  if (!keeper) return stall("shut", waiting(situation, shop.id));
  if (shop.shut && allMet(situation, shop.shut.terms)) return stall("shut", []);
  const counter: Counter = { situation, shop, keeper: keeper.kind };
  const offers = offersAt(counter);
  return regardOf(situation, keeper.kind) <= content.balance.market.barred_at
    ? stall("unwelcome", offers.filter(({ sort }) => sort === "repay"))
    : stall(null, offers, tillOf(counter));
}

export function judgeDeal(situation: Situation, deal: Deal): Verdict {
  const shop = situation.content.shop[deal.shop];
  if (!shop) return "no-service";
  const { refusal, offers } = stallOf(situation, shop);
  const offer = offers.find(({ action }) => action.offer === deal.offer && action.goods === deal.goods);
  if (!offer) return refusal ?? "not-on-offer";
  return offer.refusal ?? { ticks: offer.ticks ?? 1, deeds: offer.deeds };
}
