/** All that can be had at a counter, each with its price and its deeds. */
import { isUnknown, priceOf } from "../../world/gear.ts";
import type { Item } from "../../world/state.ts";
import { tagsOfItem } from "../../world/tags.ts";
import { delverOf, newItem, packOf, type Situation } from "../../world/world.ts";
import type { Refusal } from "../action.ts";
import { byDelver, type Deed, type Effect, type Sort } from "../deed.ts";
import { workOn } from "../effects/working.ts";
import { deedsOfTranslation, untranslated } from "../gods/hymnal.ts";
import { isIllegal } from "../repute/bans.ts";
import { isStolen } from "../repute/regard.ts";
import { allMet, deedsOfDealings } from "../terms.ts";
import { refusalToPart } from "../verbs/handling.ts";
import { fitsTags } from "../verbs/powers.ts";
import { repayment, tithed } from "./debt.ts";
import { heirloomsOf } from "./lots.ts";
import {
  askOf,
  bidOf,
  booksOf,
  type Counter,
  type Quote,
  shelfOf,
  sortOf,
  tillOf,
  worthOf,
} from "./prices.ts";

export interface Offer extends Quote {
  sort: Sort;
  /** The kind, service, skill, recipe or hymn; of a lot, the forebear; of a wait, the hour. */
  topic: string;
  /** With `goods`, it picks this offer out from the rest. */
  id: string;
  /** The id of the item, or the place of the lot. */
  goods?: number;
  item?: Item;
  /** How many more there are, where there is an end to them. */
  left?: number;
  refusal?: Refusal;
  deeds: Deed[];
  /** One, if unsaid. */
  ticks?: number;
}

const supplyOf = ({ state }: Situation, { count, per_floor }: { count: number; per_floor: number }): number =>
  count + per_floor * state.ledger.deepest;

const deedsOf = ({ situation }: Counter, effects: readonly Effect[], item?: Item): Deed[] =>
  byDelver(situation, effects, { item });

/** An offer for which the delver pays. Its deeds open with the entry in the shop's books, and the payment. */
function priced(counter: Counter, offer: Omit<Offer, "id" | "deeds"> & Partial<Offer>): Offer {
  const { sort, topic, price, goods, item, left, deeds = [], id = `${sort}_${topic}` } = offer;
  const { shop, situation: { state: { ledger } } } = counter;
  const isDebtor = shop.creditor && ledger.debt > 0 && sort !== "buy" && sort !== "buy_back";
  const op = sort === "buy" || sort === "buy_back" || sort === "lot"
    ? "buy"
    : sort === "service"
    ? "hire"
    : "fee";
  return {
    ...offer,
    id,
    refusal: left === 0 ? "sold-out" : isDebtor ? "in-debt" : price > ledger.copper ? "too-poor" : undefined,
    deeds: [
      ...deedsOf(counter, [{ op, shop: shop.id, sort, topic, goods, amount: price }], item),
      ...deedsOf(counter, price > 0 ? [{ op: "copper", amount: -price }] : []),
      ...deeds,
    ],
  };
}

function wares(counter: Counter): Offer[] {
  const { situation, shop } = counter;
  const { content, state: { tick } } = situation;
  return shop.wares.filter(({ terms }) => allMet(situation, terms)).map((ware) => {
    const { fuel = 0, charges = 0 } = content.item[ware.item];
    const item = { ...newItem(0, ware.item, tick), make: ware.make ?? null, fuel, charges };
    const [supply, sold] = [supplyOf(situation, ware), booksOf(counter).sold[ware.item] ?? 0];
    const left = Math.max(0, supply - sold);
    const quote = askOf(
      counter,
      ware.price ?? priceOf(content, item),
      item.kind,
      left && 100 * sold / supply,
    );
    return priced(counter, { sort: "buy", topic: item.kind, item, left, ...quote });
  });
}

function shelved(counter: Counter): Offer[] {
  return shelfOf(counter).map((item) =>
    priced(counter, {
      ...{ sort: "buy_back", id: "buy_back", topic: item.kind, goods: item.id, item },
      ...askOf(counter, priceOf(counter.situation.content, item), item.kind),
    })
  );
}

function lots(counter: Counter): Offer[] {
  const { situation, shop: { auctions } } = counter;
  if (!auctions) return [];
  const bought = situation.state.ledger.market.lots;
  const left = Math.max(0, supplyOf(situation, auctions) - bought.length);
  return heirloomsOf(situation).filter(({ index }) => !bought.includes(index)).toReversed()
    .map(({ index, forebear, item, worth }) =>
      priced(counter, {
        sort: "lot",
        id: "lot",
        topic: forebear,
        goods: index,
        item,
        left,
        ...askOf(counter, isUnknown(situation, item.kind) ? worthOf(situation, item) : worth),
      })
    );
}

function isWanted({ situation, shop }: Counter, item: Item): boolean {
  const { slot, blow } = situation.content.item[item.kind];
  const tags = [...tagsOfItem(situation, item), ...slot || blow ? ["gear"] : []];
  return shop.buys.some((tag) => tags.includes(tag)) ||
    shop.wares.some((ware) => sortOf(situation, ware.item) === sortOf(situation, item.kind));
}

function sales(counter: Counter): Offer[] {
  const { situation, shop } = counter;
  const { content, state: { ledger } } = situation;
  const goods = packOf(situation).filter((item) => worthOf(situation, item) > 0 && isWanted(counter, item));
  return (shop.pays > 0 ? goods : []).map((item): Offer => {
    const { price, swings } = bidOf(counter, item);
    const isUnlawful = isUnknown(situation, item.kind) ? isStolen(item) : isIllegal(situation, item);
    const isLent = ledger.market.kit.includes(item.id) && ledger.deepest < content.balance.market.kit_until;
    const refusal = refusalToPart(situation, item) ??
      (isLent ? "lent" : isUnlawful && !shop.lawless ? "unlawful" : undefined) ??
      (price === 0 ? "not-wanted" : price > tillOf(counter) ? "till-empty" : undefined);
    const sale: Effect = { op: "sell", shop: shop.id, sort: "sell", topic: item.kind, amount: -price };
    const looksOver = !item.appraised || isUnknown(situation, item.kind);
    const deeds = [
      ...deedsOf(counter, [...looksOver ? [{ op: "appraise" } as const] : [], sale, { op: "consume" }], item),
      ...deedsOf(counter, shop.lawless ? [{ op: "copper", amount: price }] : tithed(situation, price)),
    ];
    return {
      sort: "sell",
      id: "sell",
      topic: item.kind,
      goods: item.id,
      item,
      price,
      swings,
      refusal,
      deeds,
    };
  });
}

function services(counter: Counter): Offer[] {
  const { situation, shop } = counter;
  const delver = delverOf(situation);
  const defs = shop.services.map((id) => situation.content.service[id]);
  return defs.filter(({ terms }) => allMet(situation, terms)).flatMap((def) => {
    const { id, at, suits, spares, effects, limit, share } = def;
    const left = limit && Math.max(0, supplyOf(situation, limit) - (booksOf(counter).served[id] ?? 0));
    const items = packOf(situation).filter((item) => fitsTags(tagsOfItem(situation, item), suits, spares));
    return (at === "self" ? [undefined] : items).flatMap((item) => {
      const work = workOn(situation, effects, {
        cell: delver.cell,
        by: delver,
        ...item ? { item } : { to: delver },
      });
      if (effects.length > 0 && work.length === 0) return [];
      const worth = def.price +
        Math.ceil((item ? worthOf(situation, { ...item, wear: 0 }) : 0) * share / 100);
      const deeds = [...work, ...deedsOfDealings(situation, def.dealings)];
      const offer = { sort: "service", id, topic: id, goods: item?.id, item, left, deeds } as const;
      return priced(counter, { ...offer, ...askOf(counter, worth) });
    });
  });
}

/** There is a lesson for each floor reached, since a trainer works on what the delver has seen. */
function lessons(counter: Counter): Offer[] {
  const { content, state: { ledger, growth } } = counter.situation;
  const { pips, price, up_to } = content.balance.market.lesson;
  return counter.shop.trains.filter((skill) => (growth.pips[skill] ?? 0) < up_to).map((topic) => {
    const had = growth.pips[topic] ?? 0;
    return priced(counter, {
      ...{ sort: "train", topic, left: Math.max(0, ledger.deepest - (ledger.market.lessons[topic] ?? 0)) },
      ...askOf(counter, price + (had >> 1)),
      deeds: deedsOf(counter, [{ op: "train", topic, amount: Math.min(pips, up_to - had) }]),
    });
  });
}

function recipes(counter: Counter): Offer[] {
  const { situation, shop } = counter;
  return shop.teaches.filter(({ terms }) => allMet(situation, terms)).flatMap(({ recipes, price }) =>
    recipes.filter((id) => !situation.state.knowledge.recipes.includes(id)).map((topic) =>
      priced(counter, {
        ...{ sort: "learn", topic, ...askOf(counter, price) },
        deeds: deedsOf(counter, [{ op: "recipe", topic }]),
      })
    )
  );
}

function translations(counter: Counter): Offer[] {
  const { situation, shop: { translates } } = counter;
  return (translates ? untranslated(situation) : []).map(({ id: topic, lore }) =>
    priced(counter, {
      ...{ sort: "translate", topic, ...askOf(counter, translates! + lore) },
      deeds: deedsOfTranslation(situation, topic),
    })
  );
}

function repayments(counter: Counter): Offer[] {
  const { debt, copper } = counter.situation.state.ledger;
  if (!counter.shop.creditor || debt === 0) return [];
  const price = Math.min(debt, copper) || debt;
  const refusal = copper === 0 ? "too-poor" : undefined;
  const deeds = deedsOf(counter, repayment(price));
  return [{ sort: "repay", id: "repay", topic: "debt", price, swings: [], refusal, deeds }];
}

export const offersAt = (counter: Counter): Offer[] =>
  [repayments, lots, translations, services, lessons, wares, recipes, shelved, sales].flatMap((list) =>
    list(counter)
  );
