/** Items and actors. */
import * as v from "valibot";
import { MOODS } from "../../content/creature_ops.ts";
import { IdOf, whole } from "../../content/values.ts";
import { ActorKind, CellSchema, Count, Int, Ref } from "./values.ts";

const STANCES = ["stand", "crouch", "prone", "climb", "swim", "rope", "fly", "cling"] as const;
export type Stance = typeof STANCES[number];

const Condition = v.strictObject({ id: IdOf("condition"), since: Count, until: Count, cause: Ref });
export type Condition = v.InferOutput<typeof Condition>;
const Conditions = v.array(Condition);

/** The kind of the one actor whom the player controls. */
export const DELVER = "delver";

export const Item = v.strictObject({
  id: Count,
  kind: IdOf("item"),
  /** Where it lies; null while it is in the delver's pack. */
  cell: v.nullable(CellSchema),
  lit: v.boolean(),
  worn: v.boolean(),
  /** Whose it is, if it is somebody's. In the pack, it is stolen. */
  owner: v.nullable(IdOf("townsperson")),
  /** Null for the usual make of its kind. */
  make: v.nullable(IdOf("make")),
  wear: Count,
  charges: Count,
  /** Whether the delver knows what lies on it: a blessing, a curse. */
  appraised: v.boolean(),
  fuel: Count,
  /** Ticks for which the present drop of oil has burnt. */
  burnt: Count,
  madeAt: Count,
  /** Metres that it has fallen since it was last at rest. */
  fallen: Count,
  /** The fact that put it where it is. */
  impetus: Ref,
  conditions: Conditions,
});
export type Item = v.InferOutput<typeof Item>;

const Mind = v.strictObject({
  mood: v.picklist(MOODS),
  /** When the mood wears off. */
  until: Count,
  /** The fact that brought the mood on. */
  cause: Ref,
  goal: v.nullable(CellSchema),
  home: CellSchema,
  /** The laws that it has seen hurt another, and keeps clear of. */
  wary: v.array(IdOf("law")),
  /** Whom it is after, and whether that is for a blow that it took. */
  quarry: Ref,
  provoked: v.boolean(),
  /** Who called it up, or whom it split from. */
  dam: Ref,
  /** The way that it faces on its beat. */
  heading: whole(0, 7),
  /** When each of its attacks, and then each of its habits, may next be used. */
  waits: v.array(Count),
  /** For each of its tells, the last tick at which the delver had it in mind. */
  told: v.array(Ref),
  /** Of a keeper: where the delver last saw it, or else stood at its tell, and the way that the tell seemed to come from. */
  inkling: v.optional(v.strictObject({ cell: CellSchema, heading: v.nullable(whole(0, 7)) })),
});

const WindUp = v.strictObject({
  /** Which of its attacks, the cell that it is aimed at, and all that it will hit. */
  slot: Count,
  cell: CellSchema,
  cells: v.array(CellSchema),
  landsAt: Count,
  fact: Count,
});

export const Actor = v.strictObject({
  id: Count,
  kind: ActorKind,
  hp: Int,
  /** The cell of its feet. A step claims its cell at once, and `at` follows. */
  cell: CellSchema,
  at: v.strictObject({ x: Int, y: Int, z: Int }),
  arrivesAt: Count,
  readyAt: Count,
  fall: v.nullable(v.strictObject({ from: CellSchema, speed: Count })),
  windUp: v.nullable(WindUp),
  lastWound: Ref,
  /** The fact that put it where it is, if it did not walk there. */
  impetus: Ref,
  stance: v.picklist(STANCES),
  /** Once staggered or toppled, it cannot be again until it has acted. */
  braced: v.boolean(),
  /** Ticks for which it has gone without air. */
  airless: Count,
  lastGasp: Ref,
  conditions: Conditions,
  mind: Mind,
  /** Where it has lately stepped, oldest first. Only the delver and what some nose hunts leave a trail. */
  trail: v.array(v.strictObject({ cell: CellSchema, tick: Count, wet: v.boolean() })),
  /** Whether it still has the hoard of its kind, and what it has stolen. */
  hoards: v.boolean(),
  loot: v.array(Item),
});
export type Actor = v.InferOutput<typeof Actor>;
export type Mood = Actor["mind"]["mood"];
