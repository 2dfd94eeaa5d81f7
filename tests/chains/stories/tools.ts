/** Tools, traps, papers and remedies. */
import { LAYER } from "../../../core/mod.ts";
import { STOCK } from "../stock.ts";
import { ok, same, story, trial } from "../story.ts";

const PUDDLE = { fluid: ["water", 1] as [string, number] };

export const TOOLS = [
  STOCK.food_heals("loaf"),
  STOCK.dressings_heal("poultice"),
  STOCK.draughts_heal("mending_phial"),
  STOCK.draughts_take_hold("ox_phial"),
  STOCK.oil_mends_its_own("lamp_oil"),
  STOCK.fuel_feeds_lamps("tallow_lump"),
  STOCK.patches_mend("whetstone"),
  STOCK.things_combine("scrap"),
  STOCK.reading_teaches("tinkers_note"),
  STOCK.vessels_fill("flask"),
  trial("weights that are piled on rotten boards break them", "overload_breaks", [`@b`, {
    pack: ["sledge", "rammer"],
    legend: { "@": { rise: 4 }, b: { stack: ["air", "air", "air", "rotten_boards"] } },
  }], (s) => {
    const cell = s.cellOf("@") + 1;
    same(s.act({ verb: "throw", item: s.item("sledge").id, cell }).at("b", 3).material, "rotten_boards");
    same(s.act({ verb: "throw", item: s.item("rammer").id, cell }).at("b", 3).material, "air");
  }),
  trial("a shuttered lantern shows a pace or two, and is not seen", "shutters_hide_a_flame", [`!.@......r`, {
    lit: false,
  }], (s) => {
    s.act("shutter", "lantern").act("light", "lantern").wait(20);
    same([s.view.things.length, s.actor("r").mind.mood], [1, "idle"]);
    same(s.act("shutter", "lantern").wait(5).actor("r").mind.mood, "hunting");
  }),
  story("a rung bell routs a rat", "ringing_carries > bells_rout_vermin", [`@...r....`, {
    pack: ["hand_bell"],
  }], (s) => {
    same(s.act("apply", "hand_bell").actor("r").mind.mood, "fleeing");
  }),
  story("bellows blow a rat off a ledge", "gusts_drive_back > falls_hurt", [`@5z.`, {
    pack: ["bellows"],
    legend: { "@": { rise: 5 }, z: { rise: 5, actor: "cable_rat", mood: "asleep" } },
  }], (s) => same(s.act("apply", "bellows", "east").await("falls_hurt").actor("z").hp, 0)),
  story("bellows clear a hollow of chokedamp", "gusts_drive_back > gusts_clear_the_air", [`@u`, {
    pack: ["bellows"],
    legend: { u: { rise: -1, fluid: ["chokedamp", 60] } },
  }], (s) => same(s.act("apply", "bellows", "u").at("u").gas, undefined)),
  story("a cloak beats out a fire", "tools_bring_forces > cloth_smothers_fire", [`@o`, {
    pack: ["wool_cloak"],
    legend: { o: { fluid: ["oil", 1] } },
  }], (s) => ok(!s.act("light", "o").act("apply", "wool_cloak", "o").at("o").burns)),
  story("a sponge takes up a puddle", "tools_bring_forces > sponges_sop", [`@w`, {
    pack: ["sponge_mask"],
    legend: { w: PUDDLE },
  }], (s) => same(s.act("apply", "sponge_mask", "w").at("w").depth, 0)),
  story("a rat runs on to caltrops", "set_things_wait > spikes_wound_feet", [`@x....r`, {
    pack: ["caltrops"],
  }], (s) => {
    same([s.act("set", "caltrops", "x").await("spikes_wound_feet").actor("r").hp, s.item("caltrops").wear], [
      4,
      1,
    ]);
  }),
  story("a snared rat does not answer", "set_things_wait > snares_hold > the_helpless_do_not_answer", [
    `@x.......r`,
    {
      pack: ["snare"],
    },
  ], (s) => same(s.act("set", "snare", "x").await("snares_hold").act("strike", "r").view.delver.hp, 10)),
  trial("a snare that is taken up is slack", "lifted_snares_go_slack", [`@x`, { pack: ["snare"] }], (s) => {
    s.act("set", "snare", "x").act("take", "snare").wait(10).act("throw", "snare", "x").act("step", "east");
    same(s.view.delver.stance, "stand");
  }),
  story("a petard is lit, thrown and goes off", "fuses_take_a_light > fuses_burn_down > blasts_hurt", [
    `@....xz`,
    {
      pack: ["petard"],
      legend: { x: { ground: "straw" } },
    },
  ], (s) => {
    s.act("apply", "petard").act("throw", "petard", "x").await("blasts_hurt");
    same([s.actor("z").hp, s.view.delver.hp, s.count("petard")], [0, 10, 0]);
  }),
  story("a petard in a fire lights itself", "flames_light_fuses > fuses_burn_down", [`....@o`, {
    legend: { o: { rise: -1, fluid: ["oil", 12], item: "petard" } },
  }], (s) => same(s.act("light", "o").walk("west", 4).await("fuses_burn_down").count("petard"), 0)),
  story("a spark jar jolts a rat at the far end of a wire", "tools_bring_forces > current_shocks", [`@--q`, {
    pack: ["spark_jar"],
    legend: { q: { stack: ["wire"], actor: "cable_rat", mood: "asleep" } },
  }], (s) => same([s.act("apply", "spark_jar", "east").actor("q").hp, s.item("spark_jar").charges], [0, 1])),
  trial("a spent jar fills by a dynamo", "current_fills_jars", [`@-Z`, {
    pack: ["spark_jar"],
    rolls: { spark_jar: { charges: 0 } },
  }], (s) => {
    same(s.attempt("apply", "spark_jar", "east"), "spent");
    s.act("set", "spark_jar", "east");
    same(s.await("current_fills_jars").item("spark_jar").charges, 1);
  }),
  trial("a glow coil thrown into a puddle makes it live", "current_shocks", [`@..xq`, {
    pack: ["glow_coil"],
    legend: { x: { ground: "straw" }, q: { ...PUDDLE, actor: "cable_rat", mood: "asleep" } },
  }], (s) => same(s.act("throw", "glow_coil", "x").wait(2).actor("q").hp, 0)),
  trial("an assay glass shows a curse before it binds", "glasses_show_the_truth", [`@`, {
    pack: ["assay_glass", "jerkin"],
    rolls: { jerkin: { marks: ["leaden"] } },
  }], (s) => same(s.act("apply", "assay_glass", "jerkin").view.pack.at(-1)!.conditions[0].id, "leaden")),
  story("an assay glass lights oil across the room", "glasses_throw_flame > oil_burns", [`@....o`, {
    pack: ["assay_glass"],
    legend: { o: { fluid: ["oil", 1] } },
  }], (s) => same([s.act("apply", "assay_glass", "o").at("o").burns, s.view.lantern!.fuel], [true, 95])),
  trial("a survey shows the room behind a door", "surveys_show_the_way", [`@+...x`, {
    pack: ["survey_leaf"],
  }], (s) => {
    const knowledge = (): string => s.view.knowledgeOf(s.cellOf("x"));
    same([knowledge(), s.act("read", "survey_leaf") && knowledge()], ["unknown", "remembered"]);
  }),
  story("a cheese in the pack draws a ferret", "the_pungent_reeks > smells_draw_noses", [`@.|.f`, {
    pack: ["cheese"],
    legend: { f: { actor: "soot_ferret", mood: "asleep" } },
  }], (s) => same(s.await("smells_draw_noses").actor("f").mind.mood, "searching")),
  story(
    "a second phial is known",
    "draughts_heal > use_teaches",
    [`@`, {
      pack: ["mending_phial", "mending_phial"],
      known: [],
      hp: 1,
    }],
    (s) =>
      same(s.act("drink", "mending_phial").act("drink", "mending_phial").view.knownKinds, ["mending_phial"]),
  ),
  trial("gillwort lasts under water", "the_gilled_need_no_air", [`@W`, {
    pack: ["gill_phial", "spade", "spade", "spade", "spade"],
  }], (s) => same(s.act("drink", "gill_phial").act("step", "east").wait(400).view.delver.hp, 10)),
  trial("a shrine gives once", "shrines_give_once", [`@S`, { legend: { S: { item: "shrine" } } }], (s) => {
    s.act("invoke", "shrine").act("answer", s.view.choice!.options[0]);
    same([s.view.growth.upgrades.length, s.count("shrine")], [1, 0]);
  }),
  story("a delver who is shut in claws a step, and wakes a rat", "the_shut_in_claw > noise_draws_hunters", [
    `@22z`,
    {
      legend: { z: { rise: 2, actor: "cable_rat", mood: "asleep" } },
    },
  ], (s) => {
    same(s.attempt("step", "east"), "blocked");
    const from = s.view.delver.cell;
    s.act({ verb: "claw", cell: from + 1 + LAYER });
    same([s.facts("woke").length, s.act("step", "east").view.delver.cell], [1, from + 1 + LAYER]);
  }),
];
