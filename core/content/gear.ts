/** The schemas of what items do, what they are made of, what they pass for, and how they combine. */
import * as v from "valibot";
import { Area, Blow } from "./blows.ts";
import { Perk } from "./perks.ts";
import { Amount, SomeEffects } from "./physics.ts";
import { Colour, Id, Ids, Light, Text, Ticks, whole } from "./values.ts";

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

const Power = v.strictObject({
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

const Depth = whole(1, 12);

/** The keys of an item that make it more than a thing to throw. */
export const GEAR = {
  /** The laws that it is good for. A test executes each. */
  uses: Ids,
  powers: v.optional(v.array(Power), () => []),
  charges: v.optional(whole(1, 100)),
  blow: v.optional(Blow),
  slot: v.optional(v.picklist(SLOTS)),
  /** What its bearer gains while it is worn or wielded. */
  lends: v.optional(Perk),
  /** The wear that breaks it, and the item that is left then. */
  lasts: v.optional(Amount),
  debris: v.optional(Id),
  /** What it may be made of. The first is the usual. */
  makes: Ids,
  /** Until it is known, it passes for one of the guises of this family. */
  family: v.optional(Id),
  /** A lamp's light with its shutter closed. Beyond that, it gives nobody away. */
  shuttered: v.optional(Light),
  /** The depths at which it is drawn as loot, and how often. */
  found: v.optional(
    v.strictObject({ from: v.optional(Depth, 1), to: v.optional(Depth, 12), weight: whole(1, 100) }),
  ),
};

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

/** The numbers of `[balance]` that concern things and the delver's growth. */
export const GEAR_BALANCE = {
  combine_ticks: Ticks,
  /** The percentage of its `lasts` from which a thing's figures are lower. */
  frays_at: whole(1, 100),
  /** Of found things: the percentages that are of another make than the usual, and that are part worn. */
  odd_make: whole(0, 100),
  used: whole(0, 100),
  /** Things of an unknown kind that each floor holds besides its loot: in so many places, so many in each. */
  caches: v.strictObject({ places: whole(0, 5), each: whole(1, 5) }),
  /** The HP that each upgrade adds besides what it lends. */
  upgrade_hp: whole(0, 10),
  /** By how many the floors left behind outnumber the upgrades when the Hexwork's beat is felt, and when it hurts. */
  beat: v.strictObject({ warns: whole(0, 99), breaks: whole(0, 99) }),
  /** What a use that mattered adds to a skill, and how many uses count on one floor. */
  practice: v.strictObject({ pips: whole(1, 100), uses: whole(1, 100) }),
};
