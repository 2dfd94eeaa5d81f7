/** What the delver has of the hymns. One can be sung when it is in both lists. */
import * as v from "valibot";
import { IdOf } from "../../content/values.ts";

export const Hymnal = v.strictObject({
  /** The tunes that have been taken from their stones in this run. */
  copied: v.array(IdOf("hymn")),
  /** The words that are understood. These are handed down. */
  translated: v.array(IdOf("hymn")),
});
export type Hymnal = v.InferOutput<typeof Hymnal>;
