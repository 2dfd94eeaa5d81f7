/** The words in which the data speaks of a run: what has happened, how things stand, and what is owed for it. */
import * as v from "valibot";
import { FACT_KINDS } from "./fact_kinds.ts";
import { atLeastOne, Flag, Id, listOf, Text, whole } from "./values.ts";

const anyOf = <T extends v.GenericSchema>(value: T) => v.optional(atLeastOne(value));

/** Picks out facts. All that it says must hold, and each list is met by any one of its entries. */
export const Cue = v.strictObject({
  facts: anyOf(v.picklist(FACT_KINDS)),
  laws: anyOf(Id),
  /** Laws that had a hand in it, at however many removes. */
  through: anyOf(Id),
  /** The kinds or tags of who did it, who underwent it, and the item in it. */
  by: anyOf(Id),
  to: anyOf(Id),
  thing: anyOf(Id),
  topic: anyOf(Id),
  depths: v.optional(v.strictTuple([whole(0, 12), whole(0, 12)])),
  /** Whether the delver must have brought it about, at however many removes. */
  own: Flag,
});
export type Cue = v.InferOutput<typeof Cue>;

const Bound = v.optional(whole(-100_000, 100_000));
const range = { from: Bound, to: Bound };

/** A figure of the run, and the range that it must be in. With no range it must be 1 or more. */
export const Term = v.variant("of", [
  v.strictObject({ of: v.picklist(["day", "hour", "deepest", "copper", "debt"]), ...range }),
  v.strictObject({ of: v.literal("standing"), faction: Id, ...range }),
  v.strictObject({ of: v.picklist(["regard", "dead"]), person: Id, ...range }),
  /** How many tales of a kind are going round, or have reached one person. */
  v.strictObject({ of: v.literal("heard"), rumour: Id, person: v.optional(Id), ...range }),
  v.strictObject({ of: v.literal("clock"), clock: Id, ...range }),
  v.strictObject({ of: v.literal("favour"), god: Id, ...range }),
  /** The day after it broke, it is 2. */
  v.strictObject({ of: v.literal("news"), news: Id, ...range }),
  v.strictObject({
    of: v.literal("contract"),
    contract: Id,
    is: v.picklist(["accepted", "paid", "failed"]),
    ...range,
  }),
  v.strictObject({ of: v.literal("carried"), item: Id, ...range }),
  v.strictObject({ of: v.literal("slain"), creature: Id, ...range }),
]);
export type Term = v.InferOutput<typeof Term>;

/** All must hold. */
export const Terms = listOf(Term);

const Change = whole(-100_000, 100_000);

/** A change to the delver's accounts. */
export const Dealing = v.variant("op", [
  v.strictObject({ op: v.picklist(["copper", "debt"]), amount: Change }),
  v.strictObject({ op: v.literal("standing"), faction: Id, amount: Change }),
  /** Starts a tale, which at first only one person knows. */
  v.strictObject({ op: v.literal("rumour"), rumour: Id, person: Id }),
  v.strictObject({ op: v.literal("clock"), clock: Id, amount: Change }),
  v.strictObject({ op: v.literal("favour"), god: Id, amount: Change }),
  v.strictObject({ op: v.literal("news"), news: Id }),
  v.strictObject({ op: v.literal("give"), item: Id }),
]);
export type Dealing = v.InferOutput<typeof Dealing>;

export const Dealings = listOf(Dealing);

/** Something that has changed for good. Talk, stock, contracts and endings follow it by their terms. */
export const News = v.strictObject({ text: Text });
