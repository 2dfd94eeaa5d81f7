/** What an effect list may ask the delver to choose between. */
import * as v from "valibot";
import { Perk } from "./perks.ts";
import { Id, IdOf, Ids, listOf, Price, Text, whole } from "./values.ts";
import { Cleanse } from "./workings.ts";

/** Suspends its list on a choice among the boons of one pool. */
export const Ask = v.strictObject({ op: v.literal("ask"), pool: Id, count: whole(1, 5) });

/** The operations that need only the delver, and so can wait in a save until a choice is made. */
export const LateEffect = v.variant("op", [
  v.strictObject({ op: v.picklist(["hurt", "heal", "refuel"]), amount: whole(1, 2000) }),
  v.strictObject({ op: v.literal("afflict"), condition: IdOf("condition"), ticks: whole(1, 1_000_000) }),
  v.strictObject({ op: v.literal("cure"), condition: IdOf("condition") }),
  v.strictObject({ op: v.literal("shed"), item: IdOf("item") }),
  v.strictObject({ op: v.literal("consume") }),
  v.strictObject({ op: v.literal("become"), into: IdOf("item") }),
  Cleanse,
  Ask,
]);

export const Boon = v.strictObject({
  name: Text,
  about: Text,
  pools: Ids,
  /** It is on offer only for a thing of at least this price. */
  worth: v.optional(Price, 0),
  effects: listOf(LateEffect),
  /** What the delver gains for good. Such a boon is an upgrade, and is taken once, from the depth `from` on. */
  lends: v.optional(Perk),
  from: v.optional(whole(0, 12), 0),
});

/** The answer that takes no boon. */
export const DECLINE = "decline";
