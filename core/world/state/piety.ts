/** The gods' ledgers, and the bargains that have been struck. */
import * as v from "valibot";
import { IdOf, whole } from "../../content/values.ts";
import { Fact } from "./records.ts";
import { Count, Int } from "./values.ts";

/** A bargain, as a continuation: phase 2 takes it up in each tick for as long as it stands. */
export const Pact = v.strictObject({
  is: v.picklist(["standing", "kept", "broken"]),
  /** The depth at which it ends. None ends at one that is below the last floor. */
  until: whole(1, 24),
  /** How often what it demands has been done. */
  done: Count,
});
export type Pact = v.InferOutput<typeof Pact>;

/** One line of a ledger. It keeps the fact behind it, which the log will forget. */
const Reckoning = v.strictObject({ god: IdOf("god"), amount: Int, fact: Fact });
export type Reckoning = v.InferOutput<typeof Reckoning>;

export const Piety = v.strictObject({
  /** The first fact that the gods have not read yet. */
  unread: Count,
  /** The latest lines of each ledger, oldest first. */
  lines: v.array(Reckoning),
});
