/** Weapons, what is worn, and what becomes of both. */
import { STOCK } from "../stock.ts";
import { ok, same, story, trial } from "../story.ts";

const LIVE = { w: { fluid: ["water", 1] as [string, number] }, Z: { item: "dynamo" } };
const TROUGH = { rise: -1, fluid: ["oil", 12] as [string, number] };
const cursed = (kind: string, curse: string) => ({ pack: [kind], rolls: { [kind]: { marks: [curse] } } });

export const GEAR = [
  STOCK.weapons_strike("billhook"),
  STOCK.armour_blunts_blows("jerkin"),
  STOCK.gear_lends("plumb_bob"),
  STOCK.lamps_give_light("lantern"),
  trial("a cursed blade will not be put down", "curses_bind", [`@`, cursed("bodkin", "thirsting")], (s) => {
    s.act("wield", "bodkin");
    same([s.attempt("drop", "bodkin"), s.attempt("wield", "billhook")], ["cursed", "cursed"]);
  }),
  trial("a boathook strikes from two paces, unanswered", "long_weapons_reach", [`@.r`, {
    pack: ["boathook"],
  }], (s) => {
    same(s.attempt("strike", "r"), "out-of-reach");
    s.act("wield", "boathook").act("strike", "r");
    same(s.actor("r").hp, 4);
  }),
  trial("a keeper answers a boathook all the same", "keepers_answer_at_length", [`@.K`, {
    pack: ["boathook"],
    donned: true,
    legend: { K: { actor: "chandler" } },
  }], (s) => same(s.wait(1).act("strike", "K").view.delver.hp, 3)),
  story("a boathook drags a rat off its ledge", "hooks_drag > falls_hurt", [`@.z`, {
    pack: ["boathook"],
    legend: { "@": { rise: 5 }, z: { rise: 5, actor: "cable_rat", mood: "asleep" } },
  }], (s) => same(s.act("apply", "boathook", "z").await("falls_hurt").actor("z").hp, 0)),
  trial("a scythe takes three at a stroke", "sweeps_hit_all", [`.a\n@z\n.b`, {
    pack: ["scythe"],
    legend: { a: { actor: "cable_rat", mood: "asleep" }, b: { actor: "cable_rat", mood: "asleep" } },
  }], (s) => {
    s.act("wield", "scythe").act("strike", "z");
    same([..."azb"].map((letter) => s.actor(letter).hp), [3, 3, 3]);
  }),
  story("a rammer is answered, and then sends a rat over the edge", "rams_drive_back > falls_hurt", [`@r4.`, {
    pack: ["rammer"],
    legend: { "@": { rise: 4 }, r: { rise: 4, actor: "cable_rat" } },
  }], (s) => {
    s.act("wield", "rammer").act("strike", "r").await("falls_hurt");
    same([s.actor("r").hp, s.view.delver.hp], [0, 7]);
  }),
  story("a goad shocks all in the puddle, its bearer too", "goads_bring_current > current_shocks", [`@z`, {
    pack: ["goad"],
    legend: { "@": LIVE.w, z: { ...LIVE.w, actor: "cable_rat", mood: "asleep" } },
  }], (s) => {
    s.act("wield", "goad").act("strike", "z");
    same([s.actor("z").hp <= 0, s.view.delver.hp], [true, 7]);
  }),
  story(
    "a lit brand sets a rat burning",
    "brands_set_alight > burning_hurts",
    [`@z`, { pack: ["brand"] }],
    (s) => {
      ok(
        s.act("light", "brand").act("wield", "brand").act("strike", "z").await("burning_hurts").actor("z")
          .hp < 5,
      );
    },
  ),
  trial("a wet brand goes out", "wet_wicks_go_out", [`@`, cursed("brand", "wet")], (s) => {
    ok(!s.act("light", "brand").wait(10).item("brand").lit);
  }),
  story("a sledge breaks rusted bars", "tools_bring_forces > mauls_break_the_brittle", [`@b`, {
    pack: ["sledge"],
    legend: { b: { stack: ["rust"] } },
  }], (s) => same(s.act("apply", "sledge", "east").at("b").material, "air")),
  story("a silvered blade sears a mimic", "quicksilver_silvers > silver_sears_the_unclean", [`@m`, {
    pack: ["quicksilver_flask"],
  }], (s) => same(s.act("apply", "quicksilver_flask", "billhook").act("strike", "m").actor("m").hp, 9)),
  trial(
    "font water routs a mimic",
    "the_hallowed_routs_the_unclean",
    [`@..m....`, { pack: ["font_water"] }],
    (s) => {
      same(s.act("throw", "font_water", "m").actor("m").mind.mood, "fleeing");
    },
  ),
  trial("porter's gloves shove a mimic", "shoves_stagger", [`@m.`, { pack: ["porters_gloves"] }], (s) => {
    s.act("wear", "porters_gloves").act("shove", "m");
    same(s.act("shove", "m").actor("m").cell, s.cellOf("."));
  }),
  trial("a mask keeps smoke out, and clogs", "masks_keep_out_smoke", [`@o`, {
    pack: ["sponge_mask"],
    legend: { o: TROUGH },
  }], (s) => {
    s.act("wear", "sponge_mask").act("light", "o").await("masks_keep_out_smoke");
    same([s.is("@", "choking"), s.item("sponge_mask").wear], [false, 1]);
  }),
  story(
    "tarred boots cross live water until they are burnt through",
    "insulation_stops_current > things_wear_out",
    [
      `@wZ`,
      { pack: ["tarred_boots"], legend: LIVE },
    ],
    (s) => {
      same(s.act("wear", "tarred_boots").act("step", "east").wait(100).view.delver.hp, 10);
      same(s.await("current_shocks").count("tarred_boots"), 0);
    },
  ),
  trial("felt is silent on grain", "felt_hushes_grain", [`@:.z`, { pack: ["felt_slippers"] }], (s) => {
    same(s.act("wear", "felt_slippers").act("step", "east").actor("z").mind.mood, "asleep");
  }),
  story("mail wakes a rat across straw", "mail_jingles > noise_draws_hunters", [`@".z`, {
    pack: ["mail_shirt"],
  }], (s) => {
    same(s.act("wear", "mail_shirt").act("step", "east").facts("woke").length, 1);
  }),
  story("a soaked cloak goes through fire", "a_flask_soaks > wool_holds_water > wet_wool_keeps_off_fire", [
    `@s`,
    {
      pack: ["wool_cloak", "water_flask"],
      legend: { s: { ground: "straw" } },
    },
  ], (s) => {
    s.act("wear", "wool_cloak").act("apply", "water_flask", "wool_cloak").wait(10);
    ok(!s.act("light", "s").act("step", "east").await("wet_wool_keeps_off_fire").is("@", "burning"));
  }),
  story("a jerkin chars in the flames", "tinder_burns > flames_char_clothes", [`@s`, {
    pack: ["jerkin"],
    legend: { s: { ground: "straw" } },
  }], (s) => {
    ok(
      s.act("wear", "jerkin").act("light", "s").act("step", "east").await("flames_char_clothes").item(
        "jerkin",
      ).wear,
    );
  }),
  story("a cudgel burns until it breaks", "things_burn > burning_wears_things > things_wear_out", [`@c`, {
    legend: { c: { item: "cudgel" } },
    rolls: { cudgel: { wear: 60 } },
  }], (s) => same(s.act("light", "c").wait(60).count("cudgel"), 0)),
  story("iron rusts in a puddle, and bronze does not", "water_soaks_things > wet_iron_rusts", [`@ab`, {
    legend: { a: { ...LIVE.w, item: "spade" }, b: { ...LIVE.w, item: "scythe" } },
    rolls: { scythe: { make: "bronze" } },
  }], (s) => same([s.wait(250).item("spade").wear, s.item("scythe").wear], [4, 0])),
  trial("acid mist pits a blade in the pack", "acid_mist_pits_metal", [`@`, {
    legend: { "@": { fluid: ["acid_mist", 600] } },
  }], (s) => same(s.await("acid_mist_pits_metal").item("billhook").wear, 2)),
  story("a thing that hums binds, and keens", "gear_lends > curses_keen > noise_draws_hunters", [
    `@"..z`,
    cursed("plumb_bob", "keening"),
  ], (s) => {
    same(s.act("wear", "plumb_bob").attempt("remove", "plumb_bob"), "cursed");
    same(s.act("step", "east").facts("woke").length, 1);
  }),
  trial("what is blessed hums when it is taken", "the_uncanny_hums", [`@b`, {
    legend: { b: { item: "bodkin" } },
    rolls: { bodkin: { marks: ["blessed"] } },
  }], (s) => same(s.act("take", "bodkin").view.pack.at(-1)!.conditions[0].id, "uncanny")),
  story(
    "font water frees a hand, and the blade takes no more wear",
    "font_water_blesses > blessed_things_last",
    [`@z`, {
      pack: ["bodkin", "font_water"],
      rolls: { bodkin: { marks: ["leaden"] } },
    }],
    (s) => {
      s.act("wield", "bodkin").act("apply", "font_water", "bodkin").act("strike", "z").act("drop", "bodkin");
      same(s.item("bodkin").wear, 0);
    },
  ),
  story("a first blow at a rat is practice", "weapons_strike > practice_tells", [`@z`], (s) => {
    same(s.act("strike", "z").view.growth.pips, { arms: 3 });
  }),
];
