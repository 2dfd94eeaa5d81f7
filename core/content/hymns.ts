/** The hymns, and the numbers that they share. */
import * as v from "valibot";
import { Working } from "./gear.ts";
import { MASTERY } from "./perks.ts";
import { Amount, Id, Text, Ticks, whole } from "./values.ts";

export const Hymn = v.strictObject({
  ...Working.entries,
  name: Text,
  god: Id,
  /** Its words, which are the log's line. */
  verse: Text,
  /** The floors on which its inscription may stand. */
  depths: v.strictTuple([whole(0, 12), whole(0, 12)]),
  /** The Lore that translates it. */
  lore: whole(0, MASTERY),
  /** How many metres the singing carries, and for how many ticks the singer is hoarse after it. */
  loudness: whole(1, 30),
  hoarse: whole(1, 6000),
  /** The tag of a thing in the pack that it uses up. */
  takes: v.optional(Id),
});

export const HymnBalance = v.strictObject({
  /** How many inscriptions stand at each depth, from the town down. */
  stones: v.array(whole(0, 6)),
  /** An inscription before and after it is copied. */
  fresh: v.strictObject({ item: Id }),
  copied: v.strictObject({ item: Id }),
  copy_ticks: Ticks,
  study_ticks: Ticks,
  /** The HP for which a trained voice sings while it is hoarse. */
  strain: Amount,
});
