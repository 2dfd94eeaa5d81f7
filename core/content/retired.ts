/** What became of ids that are gone. */
import * as v from "valibot";
import { Id } from "./values.ts";

/** The tables whose ids a state can hold. A run's ancestry and calling are its identity, and never change. */
export const RETIRABLE = [
  ...["material", "liquid", "gas", "condition", "law", "creature", "townsperson", "item", "ending"] as const,
  ...["god", "conduct", "bargain", "hymn"] as const,
  ...["shop", "service"] as const,
  ...["faction", "contract", "boon", "make", "recipe", "skill", "news"] as const,
  ...["rumour", "clock", "bylaw"] as const,
];

/** `[retired.OLD]` with `item = "NEW"`: in a save, each item OLD becomes a NEW. */
export const Retired = v.strictObject(v.entriesFromList(RETIRABLE, v.optional(Id)));
