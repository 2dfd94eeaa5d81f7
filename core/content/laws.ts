/** The schemas of the laws and their effects, and the tags and laws that code knows by name. */
import * as v from "valibot";
import { Ask } from "./boons.ts";
import { CREATURE_EFFECTS, CREATURE_LAWS, CREATURE_OCCASIONS, CREATURE_TAGS } from "./creature_ops.ts";
import { REPUTE_LAWS } from "./repute.ts";
import { Amount, atLeastOne, Id, Ids, listOf, Sentence, Text, Ticks, whole } from "./values.ts";
import { WORKINGS } from "./workings.ts";

/** The operations that data may ask for. Each acts on the reaction's subject. The rules have more. */
const Effect = v.variant("op", [
  v.strictObject({ op: v.picklist(["hurt", "heal", "refuel", "drain", "spend"]), amount: Amount }),
  v.strictObject({
    op: v.literal("noise"),
    amount: whole(1, 30),
    sound: Text,
    tags: v.optional(v.array(Id)),
  }),
  v.strictObject({ op: v.literal("become"), into: Id }),
  v.strictObject({ op: v.literal("release"), substance: Id, amount: Amount }),
  v.strictObject({ op: v.literal("afflict"), condition: Id, ticks: v.optional(whole(1, 1_000_000), 1) }),
  v.strictObject({ op: v.literal("cure"), condition: Id }),
  v.strictObject({ op: v.literal("shed"), item: Id }),
  v.strictObject({ op: v.picklist(["consume", "shatter", "snuff", "ignite", "quench", "crumble", "swing"]) }),
  v.strictObject({ op: v.picklist(["slip", "topple", "gasp", "lure", "scare", "reveal"]) }),
  Ask,
  ...WORKINGS,
  ...CREATURE_EFFECTS,
]);
export type DataEffect = v.InferOutput<typeof Effect>;
export const Effects = atLeastOne(Effect, "effect");
export const SomeEffects = listOf(Effect);

const Reaction = v.strictObject({
  when: v.picklist(["touches", "treads", "lands", "strikes", "hears", ...CREATURE_OCCASIONS]),
  subject: Ids,
  meets: Ids,
  unless: Ids,
  /** While the touch lasts, it acts once in this many ticks. */
  every: v.optional(Ticks, 1),
  /** An item must be this many ticks old. */
  after: v.optional(whole(0, 1_000_000), 0),
  effects: Effects,
});
export type Reaction = v.InferOutput<typeof Reaction>;

/** Stands in for other reactions where either side has all of its `tags`, and none of its `unless`. */
const Ward = v.strictObject({
  tags: atLeastOne(Id, "tag"),
  unless: Ids,
  against: atLeastOne(Id, "law"),
  every: v.optional(Ticks),
  effects: v.optional(Effects, () => [{ op: "spare" as const }]),
});

export const Law = v.strictObject({
  text: Text,
  /** The log's line when it is seen at work. `{it}` is the subject, and `{catch|catches}` agrees with it. */
  tell: v.optional(Sentence),
  reaction: v.optional(Reaction),
  ward: v.optional(Ward),
});

/** The tags that the rules themselves give out. docs/modding/laws.md says when. */
export const RULE_TAGS = [
  ...["voxel", "liquid", "gas", "fire", "item", "body", "delver", "creature"],
  ...["flame", "heat", "blast", "current", "time", "edge", "spade", "search", "deep", "thick"],
  ...["brimming", "shallow"],
  ...["stand", "crouch", "prone", "climb", "swim", "rope", "burdened", "breathless", "lurking"],
  ...["lit", "fixed", "carried", "charged", "weighed", "jammed", "applied"],
  ...["worn", "wielded", "durable", "gear"],
  ...CREATURE_TAGS,
];

/** The laws that code carries out. Every other law is a reaction. */
export const CODED_LAWS = [
  "the_dead_warn",
  ...["gods_keep_accounts", "favour_and_wrath_tell", "bargains_bind"] as const,
  // Fighting and minds.
  "blows_are_answered",
  "the_unaware_do_not_answer",
  "the_helpless_do_not_answer",
  "killing_blows_go_unanswered",
  "keepers_answer_at_length",
  "wind_ups_mark_a_place",
  "thrown_things_hurt",
  "the_pelted_duck",
  "shoves_stagger",
  "food_distracts",
  "mimics_lurk",
  "creatures_learn",
  ...CREATURE_LAWS,
  ...REPUTE_LAWS,
  // Bodies and things.
  "falls_hurt",
  "the_shut_in_claw",
  "water_breaks_falls",
  "falling_things_hurt",
  "light_things_float",
  "burdens_slow",
  "burdens_sink",
  "ropes_hold",
  "rest_burns_oil",
  "lamps_burn_oil",
  "vessels_spill",
  // Gear and growth.
  "weapons_strike",
  "armour_blunts_blows",
  "gear_lends",
  "things_wear_out",
  "blessed_things_last",
  "curses_bind",
  "the_uncanny_hums",
  "use_teaches",
  "things_combine",
  "practice_tells",
  "the_beat_finds_the_unready",
  "lamps_give_light",
  "shutters_hide_a_flame",
  "vessels_fill",
  // Hymns.
  "stones_keep_hymns",
  "lore_translates",
  "hymns_carry",
  "hymns_are_paid_for",
  "trained_voices_strain",
  // Fluids, air and fire.
  "liquids_fall",
  "liquids_seep",
  "liquids_level",
  "light_liquids_float",
  "gases_rise",
  "gases_sink",
  "rooms_breathe",
  "drafts_carry",
  "fire_smokes",
  "fire_consumes",
  "fire_needs_air",
  "scent_leaves_a_trail",
  "water_breaks_scent",
  // Current, light and sound.
  "metal_conducts",
  "water_conducts",
  "light_betrays",
  "smoke_hides",
  "noise_draws_hunters",
  "doors_muffle",
  "pipes_carry_sound",
  // Structure.
  "the_unsupported_falls",
  "overload_breaks",
  "lifts_balance",
  "jams_hold",
  "the_deep_worsens",
] as const;
export type CodedLaw = typeof CODED_LAWS[number];
