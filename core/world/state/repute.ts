/** What is said of the delver, and how far the factions have got. */
import * as v from "valibot";
import { IdOf } from "../../content/values.ts";
import { Count } from "./values.ts";

const Person = IdOf("townsperson");

/** One thing that the delver did, and all who know of it. */
export const Tale = v.strictObject({
  rumour: IdOf("rumour"),
  tick: Count,
  thing: v.nullable(IdOf("item")),
  victim: v.nullable(Person),
  /** The copper's worth of harm that was done. */
  worth: Count,
  /** In the order in which they learnt of it. A witness had it from nobody. */
  known: v.array(v.strictObject({ person: Person, from: v.nullable(Person), tick: Count })),
  /** Whether the Watch has had its due for it. */
  answered: v.boolean(),
});
export type Tale = v.InferOutput<typeof Tale>;

export const Repute = v.strictObject({
  tales: v.array(Tale),
  clocks: v.record(IdOf("clock"), Count),
});
export type Repute = v.InferOutput<typeof Repute>;

export const newRepute = (): Repute => ({ tales: [], clocks: {} });
