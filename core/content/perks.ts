/** What adds to the plain delver of `[balance]`: an ancestry, a calling, an upgrade, a rank, a thing worn. */
import * as v from "valibot";
import { atLeastOne, Id, Ids, Light, Text, whole } from "./values.ts";

const upTo = (most: number) => v.optional(whole(-most, most), 0);

/** Each is added to the figure of the same name in the delver's `Body`. */
const FIGURE_ENTRIES = {
  hp: upTo(100),
  damage: upTo(10),
  armour: upTo(10),
  carry: upTo(100),
  shoving: upTo(100),
  throwing: upTo(100),
  healing: upTo(100),
  breath: upTo(600),
  hearing: upTo(10),
  echo: upTo(20),
  lore: upTo(100),
  safe_fall: upTo(20),
  wick_ticks: upTo(600),
};
export type Figure = keyof typeof FIGURE_ENTRIES;
export type Figures = Record<Figure, number>;
export const FIGURES = Object.keys(FIGURE_ENTRIES) as Figure[];

export const Perk = v.strictObject({
  ...FIGURE_ENTRIES,
  attributes: v.optional(v.record(Id, whole(-10, 10)), () => ({})),
  glow: v.optional(Light),
  tags: Ids,
  tricks: Ids,
});
export type Perk = v.InferOutput<typeof Perk>;

export const PLAIN_SCORE = 10;
export const BEST_SCORE = 20;
export const MASTERY = 100;

/** Each `points` above the plain score add the figures of `lends`, and each below take them away. */
export const Attribute = v.strictObject({
  name: Text,
  steps: atLeastOne(v.strictObject({ points: whole(1, 10), lends: v.strictObject(FIGURE_ENTRIES) }), "step"),
});

export const Skill = v.strictObject({
  name: Text,
  about: Text,
  /** Whether a use counts when it acts on a creature that can fight back, or when it acts on the room. */
  against: v.picklist(["threat", "obstacle"]),
  /** These laws train it, and so does any reaction that has one of these operations among its effects. */
  laws: Ids,
  ops: Ids,
  ranks: atLeastOne(v.strictObject({ at: whole(1, MASTERY), lends: Perk }), "rank"),
});

/** What an ancestry or a calling adds to the plain delver of `[balance]`. */
export const Gift = v.strictObject({
  number: whole(1, 9),
  name: Text,
  about: Text,
  ...Perk.entries,
  step_ticks: v.optional(whole(0, 10), 0),
  kit: Ids,
  /** The hymns that it can sing from the start. */
  hymns: Ids,
});
