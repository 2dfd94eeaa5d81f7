/** The tricks of ancestries and callings, and what upgrades bring. */
import { LAYER } from "../../../core/mod.ts";
import { ok, same, story, trial } from "../story.ts";

const PUDDLE = { fluid: ["water", 1] as [string, number] };
const by = (upgrade: string, more = {}) => ({ upgrades: [upgrade], ...more });

export const TRICKS = [
  story("a Lampbearer's flare buys two blows", "flares_dazzle > the_helpless_do_not_answer", [`@r`], (s) => {
    s.act("trick", "flare").act("strike", "r").act("strike", "r");
    same([s.actor("r").hp, s.view.delver.hp, s.view.lantern!.fuel], [0, 10, 88]);
  }),
  story("a Ratcatcher's squeak sends a rat elsewhere", "voices_can_be_thrown > noise_draws_hunters", [
    `@.....x....r`,
    {
      calling: "ratcatcher",
      lit: false,
    },
  ], (s) => same(s.act("trick", "squeak", "x").actor("r").mind.goal, s.cellOf("x"))),
  trial("a Ropewright swings over a pit and up a ledge", "leaps_cross_gaps", [`@..7`, {
    calling: "ropewright",
    legend: { "@": { rise: 5 } },
  }], (s) => {
    same(s.act("trick", "cast_line", "7").view.delver.cell, s.cellOf("7"));
    same(s.attempt({ verb: "trick", trick: "cast_line", cell: s.cellOf(".") }), "not-ready");
  }),
  story("a Cantor sings a rat to sleep", "lullabies_bring_sleep > the_unaware_do_not_answer", [`@""r`, {
    calling: "cantor",
    lit: false,
  }], (s) => same(s.act("trick", "lullaby", "r").walk("east", 2).act("strike", "r").view.delver.hp, 10)),
  story("a Sapper takes the boards out of a bridge", "saps_take_out_timber > falls_hurt", [`@b`, {
    calling: "sapper",
    legend: { "@": { rise: 5 }, b: { stack: ["air", "air", "air", "air", "boards"] } },
  }], (s) => {
    s.act({ verb: "trick", trick: "sap", cell: s.cellOf("b") + 4 * LAYER }).act("step", "east");
    same(s.view.delver.hp, 4);
  }),
  story("a Sapper goes through limestone", "tools_bring_forces > saps_take_out_lime", [`@l`, {
    calling: "sapper",
    legend: { l: { stack: ["limestone"] } },
  }], (s) => same(s.act("trick", "sap", "east").at("l").material, "air")),
  trial(
    "a Tinker strips a cup",
    "metal_strips_to_scrap",
    [`@`, { calling: "tinker", pack: ["tin_cup"] }],
    (s) => {
      same([s.act("trick", "strip", "tin_cup").count("scrap"), s.count("tin_cup")], [2, 0]);
    },
  ),
  trial("a Wirewrought carries a charge to a rat", "coils_store_a_charge", [`z.@wZ`, {
    ancestry: "wirewrought",
    lit: false,
    legend: { w: PUDDLE, "@": { ground: "straw" }, ".": { ground: "straw" } },
  }], (s) => {
    same(s.attempt("trick", "discharge", "west"), "not-ready");
    s.act("crouch").act("step", "east").walk("west", 2).act("trick", "discharge", "z");
    same([s.actor("z").hp, s.view.delver.hp, s.is("@", "primed")], [0, 14, false]);
  }),
  story("a stamp fells a rat", "stamps_fell > the_helpless_do_not_answer", [`@r`, by("plumbs_heel")], (s) => {
    same(s.act("trick", "stamp").act("strike", "r").view.delver.hp, 11);
  }),
  trial("a bellow routs a ferret", "bellows_rout", [`@.f...`, by("bulls_throat")], (s) => {
    same(s.act("trick", "bellow").actor("f").mind.mood, "fleeing");
  }),
  story("a cold breath freezes a pool", "cold_breath_lingers > frost_freezes_water", [
    `@.W`,
    by("undertows_breath"),
  ], (s) => {
    same(s.act("trick", "chill", ".").await("frost_freezes_water").at("W", 1).material, "ice");
  }),
  trial(
    "a block of tallow is a step to a ledge",
    "tallow_can_be_built",
    [`@x2`, by("chandlers_hand")],
    (s) => {
      same(s.act("trick", "candle_step", "x").walk("east", 2).view.delver.cell, s.cellOf("2"));
    },
  ),
  trial("cautery heals for oil", "flame_closes_wounds", [`@`, by("farriers_nerve", { hp: 1 })], (s) => {
    same([s.act("trick", "cautery").view.delver.hp, s.view.lantern!.fuel], [5, 75]);
  }),
  trial("a gust blows a rat three paces", "gusts_drive_back", [`@z..x.`, by("bellows_lung")], (s) => {
    same(s.act("trick", "gust", "z").actor("z").cell, s.cellOf("x"));
  }),
  trial("a vault clears a rat", "leaps_cross_gaps", [`@zx`, by("hares_spring")], (s) => {
    same(s.act("trick", "vault", "x").view.delver.cell, s.cellOf("x"));
  }),
  trial("a finger beckons iron, and not bread", "hooks_drag", [
    `@x..c\n.....\n....%`,
    by("filaments_finger", {
      legend: { c: { item: "scale_weight" } },
    }),
  ], (s) => {
    same(s.attempt("trick", "beckon", "%"), "no-use");
    same(s.act("trick", "beckon", "c").item("scale_weight").cell, s.cellOf("@"));
  }),
  story("an ember lights far straw", "glasses_throw_flame > tinder_burns", [
    `@...s`,
    by("wicks_thumb", {
      legend: { s: { stack: ["straw"] } },
    }),
  ], (s) => ok(s.act("trick", "ember", "s").at("s").burns)),
  trial("a sounding maps the next room", "surveys_show_the_way", [`@+.x`, by("miners_knuckle")], (s) => {
    same(s.act("trick", "sounding").view.knowledgeOf(s.cellOf("x")), "remembered");
  }),
  trial("an assay names a phial", "glasses_show_the_truth", [
    `@`,
    by("assayers_eye", { pack: ["ox_phial"], known: [] }),
  ], (s) => {
    same(s.act("trick", "assay", "ox_phial").view.pack.at(-1)!.kind, "ox_phial");
  }),
  story("the blast-wise ride out their own petard", "fuses_burn_down > the_braced_ride_a_blast", [
    `@`,
    by("pitmans_knees", { pack: ["petard"] }),
  ], (s) => {
    const { hp, stance } = s.act("apply", "petard").await("the_braced_ride_a_blast").view.delver;
    same([hp, stance], [8, "stand"]);
  }),
  story("a second eyelid sheds flour", "sacks_burst > lidded_eyes_shed_dust", [
    `@x`,
    by("second_lid", { pack: ["flour_sack"], lit: false }),
  ], (s) => ok(!s.act("throw", "flour_sack", "x").await("lidded_eyes_shed_dust").is("@", "blinded"))),
  trial("the light-footed cross ice", "the_light_footed_do_not_stick", [
    `@i.`,
    by("eels_grip", {
      legend: { i: { ground: "ice" } },
    }),
  ], (s) => same(s.act("step", "east").view.delver.stance, "stand")),
  story("tanned skin is not scalded", "heat_melts_tallow > tanned_skin_sheds_scalds", [
    `@T`,
    by("tanned_hide", {
      legend: { T: { stack: ["tallow"] } },
    }),
  ], (s) => same(s.act("light", "east").await("tanned_skin_sheds_scalds").view.delver.hp, 11)),
];
