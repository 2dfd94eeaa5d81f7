import * as v from "valibot";
import { Id } from "../content/values.ts";

/** Raised whenever the same inputs would give another hash. */
export const RULES_VERSION = 1;

const MAX_SEED = 2n ** 64n - 1n;
export const MAX_NAME_LENGTH = 64;

/** A decimal string, since a number would round above 2^53. */
export const Seed = v.pipe(
  v.string(),
  v.check(
    (text) => /^\d{1,40}$/.test(text) && BigInt(text) <= MAX_SEED,
    `a seed is a whole number from 0 to ${MAX_SEED}`,
  ),
  // The streams are seeded from the text, so 007 must become 7.
  v.transform((text) => `${BigInt(text)}`),
);

export const DelverName = v.pipe(
  v.string(),
  v.check((name) => name.trim() !== "", "a name cannot be blank"),
  v.check((name) => [...name].length <= MAX_NAME_LENGTH, `a name has at most ${MAX_NAME_LENGTH} characters`),
  v.regex(/^\P{Cc}*$/u, "a name cannot hold control characters"),
  v.check((name) => name.isWellFormed(), "a name cannot hold half a character"),
);

/** All that a run starts from. It never changes. */
export const Identity = v.strictObject({
  seed: Seed,
  /** The arena has a mode of its own, which no save or demo may claim. */
  mode: v.literal("classic") as v.GenericSchema<"classic" | "arena">,
  name: DelverName,
  ancestry: Id,
  calling: Id,
  contentHash: v.pipe(v.string(), v.hexadecimal(), v.length(64)),
  rulesVersion: v.pipe(v.number(), v.safeInteger()),
});
export type Identity = v.InferOutput<typeof Identity>;
