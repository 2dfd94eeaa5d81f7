/** What is said of the delver, and how far the factions have got. */
import * as v from "valibot";
import { IdOf } from "../../content/values.ts";
import { ActorKind, Count, Int, Ref } from "./values.ts";

const Person = IdOf("townsperson");

/** One thing that the delver did, and all who know of it. */
export const Tale = v.strictObject({
  rumour: IdOf("rumour"),
  tick: Count,
  cause: Ref,
  thing: v.nullable(IdOf("item")),
  victim: v.nullable(ActorKind),
  /** In the order in which they learnt of it. One who had it at first hand had it from nobody. */
  known: v.array(v.strictObject({ person: Person, from: v.nullable(Person), remarked: v.boolean() })),
  /** The factions whose heads have taken it into account. */
  weighed: v.array(IdOf("faction")),
  /** Whether it has been paid for, or made good. */
  answered: v.boolean(),
});
export type Tale = v.InferOutput<typeof Tale>;

export const Repute = v.strictObject({
  tales: v.array(Tale),
  /** Below 0, a clock has been put off by more days than it had run. */
  clocks: v.record(IdOf("clock"), Int),
  /** The clocks that have struck. */
  struck: v.array(IdOf("clock")),
  /** The last day whose morning has been reckoned. */
  day: Count,
  /** Who is waiting for an answer to a charge, and until when. */
  challenge: v.nullable(v.strictObject({ officer: Person, until: Count })),
  /** The day on which the delver was last stopped under each bylaw. */
  stopped: v.record(IdOf("bylaw"), Count),
  /** Which of their lines each has said, the latest last. */
  said: v.record(Person, v.array(Count)),
});
export type Repute = v.InferOutput<typeof Repute>;

export const newRepute = (): Repute => ({
  tales: [],
  clocks: {},
  struck: [],
  day: 1,
  challenge: null,
  stopped: {},
  said: {},
});
