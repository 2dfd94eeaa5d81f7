/** The schema of a townsperson. docs/modding/folk.md explains each field. */
import * as v from "valibot";
import { Colour, Id, Ids, listOf, Text } from "./values.ts";

const Hour = v.pipe(v.string(), v.regex(/^(1?\d|2[0-3])$/, "expected an hour from 0 to 23"));

const Day = v.pipe(v.record(Hour, Id), v.minEntries(1, "expected at least one hour"));
export type Day = v.InferOutput<typeof Day>;

/** The places out of doors. Every other place is a room. */
export const OUTDOORS = ["square", "yard"];
/** What an hour may be given to, besides idling at a place. */
export const DUTIES = ["bed", "post", "rounds"];

export const Townsperson = v.strictObject({
  name: Text,
  about: Text,
  body: Id,
  art: Id,
  /** Their own colours, in place of the art's. */
  dress: v.optional(v.strictObject({ ink: Colour, backing: Colour })),
  faction: v.optional(Id),
  /** The room that holds their bed. */
  home: Id,
  /** The landmark that they serve at. */
  post: v.optional(Id),
  /** From each of these hours: a duty, or a place to idle at. The last lasts through midnight. */
  day: Day,
  /** The day that they keep instead, once some news has broken. The last that applies is kept. */
  after: listOf(v.strictObject({ news: Id, day: Day })),
  /** Who takes over their post, and their hours, on the day after they die. */
  heir: v.optional(Id),
  /** What lies by their post, to be stolen. */
  owns: Ids,
});

/** Every day that someone may keep. */
export const daysOf = (
  { day, after }: v.InferOutput<typeof Townsperson>,
): Day[] => [day, ...after.map(({ day }) => day)];
