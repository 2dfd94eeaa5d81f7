/** Who is serving where, and the one action by which anything is had of them. */
import { distance } from "../base/space.ts";
import type { Def } from "../content/schema.ts";
import { delverOf, type Situation } from "../world/world.ts";
import { type Action, isRefusal, type Refusal, type Verdict } from "./action.ts";
import { keeperAt } from "./folk.ts";
import { type Offer, offersAt } from "./offers.ts";
import { type Counter, tillOf } from "./prices.ts";
import { regardOf } from "./regard.ts";

export type Deal = Extract<Action, { verb: "deal" }>;

/** A shop as the delver finds it. With a `refusal`, it offers nothing but to take a repayment. */
export interface Stall {
  shop: Def<"shop">;
  keeper: string | null;
  refusal: Refusal | null;
  till: number;
  offers: (Offer & { action: Deal })[];
}

/** The delver is served from beside the counter, or from beside whoever keeps it. */
function counterOf(situation: Situation, shop: Def<"shop">): Counter | Refusal {
  const { content, state } = situation;
  const keeper = keeperAt(situation, shop.id);
  const fixtures = state.items.filter(({ kind }) => content.item[kind].landmark === shop.id);
  const isNear = [...fixtures, ...keeper ? [keeper] : []]
    .some(({ cell }) => cell !== null && distance(cell, delverOf(situation).cell) <= 1);
  if (!isNear) return "no-service";
  if (!keeper) return "shut";
  return { situation, shop, keeper: keeper.kind };
}

/** Nobody is turned away from paying a debt. */
function openOffers(counter: Counter): Offer[] {
  return offersAt(counter).filter(({ sort }) => sort === "repay" || !isBarred(counter));
}

const isBarred = ({ situation, keeper }: Counter): boolean =>
  regardOf(situation, keeper) <= situation.content.balance.market.barred_at;

export function stallOf(situation: Situation, shop: Def<"shop">): Stall {
  const counter = counterOf(situation, shop);
  if (isRefusal(counter)) return { shop, keeper: null, refusal: counter, till: 0, offers: [] };
  const offers = openOffers(counter).map((offer) => ({
    ...offer,
    action: { verb: "deal", shop: shop.id, offer: offer.id, goods: offer.goods ?? 0 } as const,
  }));
  const refusal = isBarred(counter) ? "unwelcome" : null;
  return { shop, keeper: counter.keeper, refusal, till: tillOf(counter), offers };
}

export function judgeDeal(situation: Situation, deal: Deal): Verdict {
  const shop = situation.content.shop[deal.shop];
  if (!shop) return "no-service";
  const { refusal, offers } = stallOf(situation, shop);
  const offer = offers.find(({ action }) => action.offer === deal.offer && action.goods === deal.goods);
  if (!offer) return refusal ?? "not-on-offer";
  return offer.refusal ?? { ticks: 1, deeds: offer.deeds };
}
