/** A blow, the delver's or a creature's, and the ground that it or a power covers. */
import * as v from "valibot";
import { SomeEffects } from "./laws.ts";
import { Amount, Id, Ticks, whole } from "./values.ts";

export const Area = v.strictObject({
  shape: v.optional(v.picklist(["single", "line", "arc", "ring", "burst"]), "single"),
  /** How far off it can be aimed; and the length of a line, or the radius of a ring. */
  reach: v.optional(whole(1, 12), 1),
  /** Of a burst. */
  radius: v.optional(whole(1, 5), 1),
});
export type Area = v.InferOutput<typeof Area>;

export const Blow = v.strictObject({
  ...Area.entries,
  damage: Amount,
  ticks: Ticks,
  /** The armour that it ignores. */
  pierce: v.optional(whole(0, 10), 0),
  /** In place of the balance's `blow_noise`. */
  noise: v.optional(whole(1, 30)),
  /** The law that says what is peculiar about it, and under which its effects act on each body that it hits. */
  law: v.optional(Id),
  effects: SomeEffects,
});
export type Blow = v.InferOutput<typeof Blow>;
