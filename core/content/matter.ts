/** The schemas of what the laws act on. */
import * as v from "valibot";
import { PATTERNS } from "./looks.ts";
import { Perk } from "./perks.ts";
import { Amount, Colour, Flag, Id, Ids, Letter, Text, Ticks, whole } from "./values.ts";

export const Material = v.strictObject({
  name: Text,
  shape: v.picklist(["open", "solid", "obstacle", "door", "grate", "porous", "ladder", "rope"]),
  colour: Colour,
  pattern: v.picklist(PATTERNS),
  tags: Ids,
  /** What it turns into when it is opened, shut or pulled. */
  swings_to: v.optional(Id),
  burns: v.optional(v.strictObject({ ticks: Ticks, into: Id, smoke: Id })),
  /** How many metres it reaches out from what holds it up. With neither this nor `hangs`, it never falls. */
  span: v.optional(whole(1, 12)),
  /** Whether only the voxel above holds it. */
  hangs: Flag,
  /** The greatest load that it takes. */
  bears: v.optional(Amount),
  /** The item that falls when it gives way. */
  debris: v.optional(Id),
});

const Substance = { name: Text, about: Text, colour: Colour, letter: Letter, tags: Ids };

export const Liquid = v.strictObject({
  ...Substance,
  /** The lighter of two floats. */
  weight: whole(1, 100),
  /** It spreads once in this many ticks. */
  viscosity: v.optional(whole(1, 10), 1),
  /** How long each measure of it burns. */
  burns: v.optional(v.strictObject({ ticks: Ticks, smoke: Id })),
});

export const Gas = v.strictObject({
  ...Substance,
  /** How much thicker it lies in each metre than in the one below. Negative for a gas that sinks. */
  lift: whole(-200, 200),
  /** Each cell loses one measure in this many ticks. Unsaid, it never fades. */
  lingers: v.optional(Ticks),
  /** Whether it dims light and hides what is behind it, when thick. */
  hides: Flag,
});

/** A passing state of a body or an item. It lends its tags for as long as it lasts. */
export const Condition = v.strictObject({
  name: Text,
  tags: Ids,
  harmful: Flag,
  /** It never wears off. */
  lasting: Flag,
  /** The copper that it adds to what a thing is worth, once it is known to be there. */
  worth: v.optional(whole(-1000, 1000), 0),
  /** What the delver gains while it is on the body, or on something worn or wielded. */
  lends: v.optional(Perk),
  /** The condition that it passes for on a thing that has not been appraised. */
  seems: v.optional(Id),
  /** The percentage of found things with these tags that have it, from a depth on, and for how long. */
  rolled: v.optional(v.strictObject({
    chance: whole(1, 100),
    suits: Ids,
    from: v.optional(whole(1, 12), 1),
    ticks: v.optional(whole(1, 1_000_000)),
  })),
});
