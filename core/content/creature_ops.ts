/** What creatures add to the laws: their own effects, occasions, tags and coded laws. */
import * as v from "valibot";
import { Id, Ids, Ticks, whole } from "./values.ts";

export const CREATURE_EFFECTS = [
  v.strictObject({ op: v.picklist(["bleed", "disgorge", "split"]) }),
  v.strictObject({ op: v.picklist(["grab", "hide"]), ticks: Ticks }),
  v.strictObject({ op: v.literal("steal"), craves: Ids }),
  v.strictObject({ op: v.literal("summon"), creature: Id, amount: whole(1, 6) }),
  v.strictObject({ op: v.literal("turn"), creature: Id }),
] as const;

export const CREATURE_OCCASIONS = ["hurt", "dies", "struck", "tends"] as const;

export const MOODS = [
  "asleep",
  "idle",
  "eating",
  "searching",
  "hunting",
  "skulking",
  "fleeing",
  "lurking",
] as const;

/** The tags that the rules give out: a creature's mood and plight, and what it finds round it. */
export const CREATURE_TAGS = [
  ...MOODS.filter((mood) => mood !== "idle"),
  ...["fly", "cling", "wounded", "keeper", "laden", "stranded", "alone", "blow", "light", "wall"],
];

export const CREATURE_CONDITIONS = ["held", "hiding"];

export const CREATURE_LAWS = [
  // Senses.
  "tells_come_first",
  "the_crouched_hide",
  "the_blind_strike_at_sounds",
  "scent_rides_the_draft",
  // Moving.
  "the_helpless_drop",
  "the_thin_squeeze_through",
  "hands_open_doors",
  "hunters_follow_on",
  "the_balked_take_cover",
  // Habits.
  "hunters_take_prey",
  "the_struck_turn",
  "fear_routs",
  "the_beaten_flee",
  "guards_keep_their_post",
  "patrols_keep_their_beat",
  "ambushers_spring",
  "calls_bring_others",
  "packs_wait_for_numbers",
  "skirmishers_give_ground",
  "creatures_shun",
  "creatures_seek",
  "servants_follow",
  // Attacks and deaths.
  "charges_run_on",
  "grips_hold",
  "hoards_spill",
] as const;
