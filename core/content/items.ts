/** The schemas of an item, and of the line that first explains a tool or a hazard. */
import * as v from "valibot";
import { Blow } from "./blows.ts";
import { Power, SLOTS } from "./gear.ts";
import { Effects } from "./laws.ts";
import { Perk } from "./perks.ts";
import { Amount, Flag, Id, Ids, Letter, Light, listOf, Price, Text, whole } from "./values.ts";

const Depth = whole(1, 12);

export const Item = v.strictObject({
  name: Text,
  about: Text,
  letter: Letter,
  art: Id,
  tags: Ids,
  /** It lends its tags to the item, which so comes under the same laws as a wall of it. */
  material: v.optional(Id),
  /** In copper. It decides what an offering brings, and what a lot costs. */
  price: v.optional(Price, 0),
  heft: v.optional(whole(0, 100), 0),
  /** The laws that it is good for. A test executes each. */
  uses: Ids,
  powers: listOf(Power),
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
  light: v.optional(Light),
  fuel: v.optional(Amount),
  /** The liquid or gas in it, and the item that is left when that is poured out. */
  holds: v.optional(v.strictObject({ substance: Id, amount: Amount, empties_to: v.optional(Id) })),
  /** What it makes when it is tied over a drop. */
  rope: v.optional(v.strictObject({ length: whole(1, 30), knot: Id, line: Id })),
  /** How many metres off it draws the air, as a flue does. */
  draws: v.optional(whole(1, 60)),
  fixed: Flag,
  landmark: v.optional(Id),
  /** What follows when a thing is burnt on it. With no god it is the chapel's, and serves all. */
  offering: v.optional(v.strictObject({ god: v.optional(Id), effects: Effects })),
  service: v.optional(v.picklist(["contracts", "bed"])),
});

/** A line on a tool or a hazard, given the first time that it is at hand to one who lacks its law. */
export const Lesson = v.strictObject({
  /** The id or tag of an item, a liquid, a gas or a material; or `ledge`, for a threat at an edge. */
  cue: Id,
  law: Id,
  /** The more pressing come first. */
  urgency: v.optional(whole(0, 9), 0),
  /** An input in braces stands for its key, and `{where}` for the place of the matter that is the cue. */
  text: Text,
});
