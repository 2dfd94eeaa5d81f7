import * as v from "valibot";
import type { Content } from "../content/schema.ts";
import { Id, whole } from "../content/values.ts";
import { Lineage } from "./lineage.ts";

/** Raised whenever the same inputs would give another hash. */
export const RULES_VERSION = 1;

const MAX_SEED = 2n ** 64n - 1n;
const MAX_NAME_LENGTH = 64;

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

export const Hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
export const Outcome = v.picklist(["alive", "died", "won"]);
export const CalendarDay = v.pipe(v.string(), v.isoDate());

/** The rules and the content under which something was played. */
export const Edition = v.strictObject({ rulesVersion: whole(0, 2 ** 31 - 1), contentHash: Hash });
export type Edition = v.InferOutput<typeof Edition>;

export const editionOf = ({ hash }: Content): Edition => ({ rulesVersion: RULES_VERSION, contentHash: hash });

export const isEditionOf = (content: Content, { rulesVersion, contentHash }: Edition): boolean =>
  rulesVersion === RULES_VERSION && contentHash === content.hash;

/** All that a run starts from. It never changes. */
export const Identity = v.strictObject({
  seed: Seed,
  /** The arena has a mode of its own, which no save or demo may claim. */
  mode: v.picklist(["classic", "story", "daily"]) as v.GenericSchema<"classic" | "story" | "daily" | "arena">,
  /** The day of a daily run, in UTC. */
  date: v.nullable(CalendarDay),
  name: DelverName,
  ancestry: Id,
  calling: Id,
  ...Edition.entries,
  lineage: Lineage,
});
export type Identity = v.InferOutput<typeof Identity>;
