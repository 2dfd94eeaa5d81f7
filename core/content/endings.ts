/** The ways in which a run can be won, and what is told afterwards. */
import * as v from "valibot";
import { Terms } from "./terms.ts";
import { atLeastOne, Id, Text, whole } from "./values.ts";

export const Ending = v.strictObject({
  name: Text,
  /** What the delver did, for the record: "mended the Hexwork". */
  deed: Text,
  text: Text,
});

/** One paragraph of every ending: the first of its lines that fits the run, or none. */
export const Epilogue = v.strictObject({
  order: whole(0, 1000),
  lines: atLeastOne(v.strictObject({ ending: v.optional(Id), when: Terms, text: Text }), "line"),
});
