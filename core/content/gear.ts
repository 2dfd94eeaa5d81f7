/** The schemas of what items do, what they are made of, what they pass for, and how they combine. */
import * as v from "valibot";
import { Area } from "./blows.ts";
import { SomeEffects } from "./laws.ts";
import { Colour, Id, Ids, Text, Ticks, whole } from "./values.ts";

export const SLOTS = ["body", "head", "hands", "feet", "charm"] as const;
export const POWER_VERBS = ["eat", "drink", "apply", "fill", "read", "set", "invoke"] as const;

/** What an item's power and a trick have in common. */
export const Working = v.strictObject({
  law: Id,
  ticks: Ticks,
  /** What it is aimed at: its user, a cell, or another carried item. */
  at: v.optional(v.picklist(["self", "cell", "item"]), "self"),
  ...Area.entries,
  /** Tags that the user, or the item, must all have, and may have none of. */
  needs: Ids,
  unless: Ids,
  /** The same, of the bodies and items that it acts on. */
  suits: Ids,
  spares: Ids,
  /** A tag of something that must be in the pack. */
  tool: v.optional(Id),
  /** The drops that it takes from a lit lamp. */
  oil: v.optional(whole(0, 100), 0),
  /** On what it is aimed at, and then on its user. */
  effects: SomeEffects,
  user: SomeEffects,
});
export type Working = v.InferOutput<typeof Working>;

export const Power = v.strictObject({
  ...Working.entries,
  verb: v.picklist(POWER_VERBS),
  /** The word for it in menus and the log, if the verb will not do: a bell is rung. */
  called: v.optional(Text),
  /** The charges that it takes. */
  spends: v.optional(whole(0, 100), 0),
  /** On the item, last of all. */
  itself: SomeEffects,
});
export type Power = v.InferOutput<typeof Power>;

/** A power of the delver's own. `told` is the log's line. */
export const Trick = v.strictObject({ ...Working.entries, name: Text, told: Text });

const Percent = v.optional(whole(1, 1000), 100);

export const Make = v.strictObject({
  name: Text,
  material: v.optional(Id),
  tags: Ids,
  heft: v.optional(whole(-10, 10), 0),
  price: Percent,
  lasts: Percent,
});

/** How an unknown kind looks: its family's art in this colour. The seed deals the guises out. */
export const Guise = v.strictObject({ name: Text, family: Id, colour: Colour });

/** Two items, of which `keeps` may name one that is not used up. */
export const Recipe = v.strictObject({
  parts: v.strictTuple([Id, Id]),
  keeps: v.optional(Id),
  product: Id,
});
