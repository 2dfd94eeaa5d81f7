/** What has happened, what was seen, and what waits for an answer. */
import * as v from "valibot";
import { LateEffect } from "../../content/boons.ts";
import { FACT_KINDS } from "../../content/fact_kinds.ts";
import { IdOf } from "../../content/values.ts";
import { Hash } from "../identity.ts";
import { Item } from "./things.ts";
import { ActorKind, CellSchema, Count, Int, Ref } from "./values.ts";

export const Fact = v.strictObject({
  id: Count,
  tick: Count,
  kind: v.picklist(FACT_KINDS),
  law: v.nullable(IdOf("law")),
  /** What brought it about, and what had made ready the thing that it happened to. */
  cause: Ref,
  also: Ref,
  cell: CellSchema,
  /** The kinds of who did it, who underwent it, and the item in it. */
  by: v.nullable(ActorKind),
  to: v.nullable(ActorKind),
  thing: v.nullable(IdOf("item")),
  amount: Int,
  /** The contract, faction, mood, bearing or sound that it concerns. */
  topic: v.nullable(v.pipe(v.string(), v.maxLength(512))),
  /** Whether the delver perceived it. */
  noticed: v.boolean(),
});
export type Fact = v.InferOutput<typeof Fact>;

export const Sighting = v.strictObject({
  ...v.pick(Item, ["id", "kind", "make", "lit", "owner"]).entries,
  cell: CellSchema,
});
export type Sighting = v.InferOutput<typeof Sighting>;

/** A choice that an effect has left open, and what is still to be done once it is made. */
export const Continuation = v.strictObject({
  sequence: Count,
  who: Count,
  /** The kind of thing that was spent for it. */
  item: v.nullable(IdOf("item")),
  options: v.array(IdOf("boon", "bargain")),
  rest: v.array(v.strictObject({ effect: LateEffect, item: Ref })),
  signature: Hash,
});
export type Continuation = v.InferOutput<typeof Continuation>;

export const Milestone = v.variant("kind", [
  v.strictObject({ kind: v.picklist(["entered", "raised"]), tick: Count, amount: Count }),
  v.strictObject({ kind: v.literal("died"), tick: Count, id: ActorKind }),
  v.strictObject({ kind: v.picklist(["accept", "turn_in", "fail"]), tick: Count, id: IdOf("contract") }),
  v.strictObject({ kind: v.literal("answer"), tick: Count, id: IdOf("boon") }),
  v.strictObject({ kind: v.picklist(["pledged", "kept", "broken"]), tick: Count, id: IdOf("bargain") }),
]);
export type Milestone = v.InferOutput<typeof Milestone>;
