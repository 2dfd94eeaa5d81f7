/** The schemas of the counters, and of what is done over them. */
import * as v from "valibot";
import { SomeEffects } from "./laws.ts";
import { Dealings, Terms } from "./terms.ts";
import { Flag, Id, Ids, listOf, Price, Sentence, Text, whole } from "./values.ts";

const Percent = whole(0, 100);

/** How many there are to be had: `count` at once, and `per_floor` more for each floor reached. */
const Supply = { count: v.optional(whole(0, 99), 1), per_floor: v.optional(whole(0, 9), 0) };

const Ware = v.strictObject({
  item: Id,
  make: v.optional(Id),
  /** In place of what it is worth, which it may not be under. */
  price: v.optional(Price),
  ...Supply,
  /** Whether it is all there again each morning. */
  daily: Flag,
  terms: Terms,
});
export type Ware = v.InferOutput<typeof Ware>;

/** While its terms hold, these kinds are so many percent dearer, to buy and to sell. */
const Trend = v.strictObject({ terms: Terms, goods: v.array(Id), percent: whole(-50, 300), why: Text });

/** Its id is the `landmark` of its counter. */
export const Shop = v.strictObject({
  name: Text,
  greeting: Text,
  /** The percentages of a thing's worth that it asks, and that it pays. */
  asks: whole(100, 400),
  pays: v.optional(Percent, 0),
  /** The tags of what it buys besides its own wares. `item` is anything, and `gear` what is worn or wielded. */
  buys: Ids,
  /** The same in words, which follow "It buys". */
  wants: v.optional(Text, "its own wares"),
  /** The copper in its till at first, and what each floor reached adds. */
  till: v.optional(v.strictTuple([Price, Price]), () => [0, 0] as [number, number]),
  /** Whether it is out of the reach of the Watch and the tithe. */
  lawless: Flag,
  /** Whether it is the chapel's, and so takes repayments and does nothing else for a debtor but sell. */
  creditor: Flag,
  /** While these terms hold, it does no business. */
  shut: v.optional(v.strictObject({ terms: Terms, why: Text })),
  wares: listOf(Ware),
  trends: listOf(Trend),
  services: Ids,
  trains: Ids,
  teaches: listOf(v.strictObject({ recipes: v.array(Id), price: whole(1, 1000), terms: Terms })),
  /** What it charges for a translation, besides a copper for each point of lore that the hymn takes. */
  translates: v.optional(whole(1, 1000)),
  /** How many of the forebears' lots one delver may buy. */
  auctions: v.optional(v.strictObject(Supply)),
});

/** Something done for a fee: to the delver, or to one carried thing. */
export const Service = v.strictObject({
  name: Text,
  about: Text,
  /** The log's line. {it} is the thing. */
  told: Sentence,
  price: Price,
  at: v.optional(v.picklist(["self", "item"]), "self"),
  /** The percentage of the thing's worth, when sound, that is added to the price. */
  share: v.optional(Percent, 0),
  suits: Ids,
  spares: Ids,
  effects: SomeEffects,
  dealings: Dealings,
  terms: Terms,
  limit: v.optional(v.strictObject(Supply)),
});

/** `[balance.market]`. docs/modding/shops.md explains each. */
export const MarketBalance = v.strictObject({
  most_paid: Percent,
  scarcity: Percent,
  glut: whole(1, 100),
  goodwill: Percent,
  barred_at: whole(-100, -1),
  kit_until: whole(0, 12),
  lesson: v.strictObject({ pips: whole(1, 100), price: whole(1, 1000), up_to: whole(1, 100) }),
});
