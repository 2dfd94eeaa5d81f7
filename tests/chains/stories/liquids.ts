/** Liquids: where they go, and what they do to what they touch. */
import { ok, same, story } from "../story.ts";

/** A basin a metre down, so that what is poured into it stays there. */
const basin = (mark = {}) => ({ rise: -1, ...mark });
const pour = (flask: string, legend: object) => ({ pack: [flask], legend: legend as Record<string, object> });

export const LIQUIDS = [
  story("water poured off a ledge wets the rat below", "liquids_fall > water_wets", [
    `@z`,
    pour("water_flask", { "@": { rise: 4 } }),
  ], (s) => {
    ok(s.act("pour", "water_flask", "east").wait(6).is("z", "wet"));
  }),
  story(
    "water seeps under a door, and the loaf behind it goes mouldy",
    "liquids_seep > water_soaks_things > food_spoils",
    [`@+%`, pour("water_flask", {})],
    (s) => {
      s.act("pour", "water_flask", "east").await("water_soaks_things").act("open", "east").act("step", "east")
        .await("food_spoils");
      same([s.count("loaf"), s.count("mouldy_loaf")], [0, 1]);
    },
  ),
  story("a cistern rises through its pipe and wets a rat", "liquids_level > water_wets", [`C#.@\nPPqz`, {
    legend: {
      C: { rise: -2, fluid: ["water", 1100] },
      P: { rise: -2, stack: ["pipe"], fill: "brick" },
      q: { rise: -2 },
      z: { rise: -1, actor: "cable_rat", mood: "asleep" },
    },
  }], (s) => {
    ok(s.await("water_wets").wait(100).is("z", "wet"));
    ok(Math.abs(s.at("q", 1).depth - s.at("C", 1).depth) <= 12);
  }),
  story("water falling into a pit brings up the plank in it", "liquids_fall > light_things_float", [`@qw`, {
    legend: { q: { rise: -2, item: "plank" }, w: { fluid: ["water", 400] } },
  }], (s) => {
    ok(s.wait(100).world.state.items.find(({ kind }) => kind === "plank")!.cell! > s.cellOf("q"));
  }),
  story("oil floats on a pool, and burns there", "light_liquids_float > oil_burns", [`@w`, {
    legend: { w: basin({ fluid: ["water", 200] }) },
  }], (s) => {
    s.act("pour", "lamp_oil", "w").act("light", "w").wait(30);
    same([s.at("w").liquid, s.at("w").burns], ["oil", true]);
  }),
  story("a flask of acid thrown at a rat kills it", "crockery_shatters > vessels_spill > acid_burns_flesh", [
    `@....z`,
    pour("acid_flask", { z: basin({ actor: "cable_rat", mood: "asleep", hp: 3 }) }),
  ], (s) => {
    ok(s.act("throw", "acid_flask", "z").wait(10).actor("z").hp <= 0);
  }),
  story("a rat that sees acid hurt another will not cross it", "acid_burns_flesh > creatures_learn", [
    `@.a.r`,
    { legend: { a: basin({ actor: "soot_ferret", mood: "asleep", hp: 1, fluid: ["acid", 9] }) } },
  ], (s) => {
    same([s.wait(80).actor("r").hp, s.view.delver.hp], [6, 10]);
  }),
  story("acid eats a grate, and its mist stings", "acid_eats_iron > acid_mist_stings", [`@g`, {
    legend: { g: { stack: ["grate"], fluid: ["acid", 1] }, "@": { rise: 0 } },
  }], (s) => {
    s.act("crouch").await("acid_mist_stings");
    same([s.at("g").material, s.view.delver.hp], ["air", 9]);
  }),
  story(
    "acid on limestone gives off chokedamp, which puts the lantern out",
    "acid_eats_lime > chokedamp_snuffs_lamps",
    [`@l`, pour("acid_flask", { l: basin({ ground: "limestone" }) })],
    (s) => {
      s.act("pour", "acid_flask", "l").await("acid_eats_lime").act("throw", "lantern", "l");
      ok(s.await("chokedamp_snuffs_lamps").world.state.items.every(({ lit }) => !lit));
    },
  ),
  story("acid eats a rusted grate, and the sack on it comes down", "acid_eats_rust > the_unsupported_falls", [
    `
      .....
      @.aS.
      .....`,
    { legend: { a: { fluid: ["acid", 1] }, S: { stack: ["rust", "sacks"] } } },
  ], (s) => {
    same(s.await("the_unsupported_falls").at("S", 1).material, "air");
  }),
  story("acid eats the bottom sack, and the stack comes down", "acid_eats_fibre > the_unsupported_falls", [
    `
      .....
      @.aS.
      .....`,
    { legend: { a: { fluid: ["acid", 1] }, S: { stack: ["sacks", "sacks"] } } },
  ], (s) => {
    same(s.await("the_unsupported_falls").at("S", 1).material, "air");
  }),
  story("water turns acid to brine, which melts the ice under it", "water_weakens_acid > salt_melts_ice", [
    `@a`,
    pour("water_flask", { a: basin({ ground: "ice", fluid: ["acid", 9] }) }),
  ], (s) => {
    same(s.act("pour", "water_flask", "a").await("salt_melts_ice").at("a", -1).material, "air");
  }),
  story(
    "thrown brine rusts a grate until it will not bear the delver",
    "vessels_spill > brine_rusts_iron > overload_breaks",
    [`@i`, pour("brine_flask", { i: basin({ ground: "iron_plating" }) })],
    (s) => {
      same(
        s.act("throw", "brine_flask", "i").await("brine_rusts_iron", 2000).act("step", "east").at("i", -1)
          .material,
        "air",
      );
    },
  ),
  story("wet clay turns to mud, and gives way underfoot", "water_softens_clay > overload_breaks", [`@c`, {
    legend: { c: { ground: "clay", fluid: ["water", 1] } },
  }], (s) => {
    same(s.await("water_softens_clay").act("step", "east").at("c", -1).material, "air");
  }),
  story("water eats a plug of salt, and runs on down", "water_melts_salt > liquids_fall", [
    `@s`,
    pour("water_flask", { "@": { rise: 4 }, s: { stack: ["air", "air", "salt"] } }),
  ], (s) => {
    ok(s.act("pour", "water_flask", "east").await("water_melts_salt").wait(10).at("s").depth >= 20);
  }),
  story("brine melts a plug of ice, and the water wets a rat", "liquids_fall > salt_melts_ice", [
    `@z`,
    pour("brine_flask", {
      "@": { rise: 4 },
      z: { actor: "cable_rat", mood: "asleep", stack: ["air", "air", "ice"] },
    }),
  ], (s) => {
    ok(s.act("pour", "brine_flask", "east").await("water_wets").is("z", "wet"));
  }),
  story("spirits left standing give off fumes that fell a rat", "spirits_evaporate > fumes_fell", [`@z`, {
    legend: { z: { rise: -1, actor: "cable_rat", mood: "asleep", fluid: ["spirits", 24] } },
  }], (s) => {
    same(s.await("fumes_fell", 2000).actor("z").stance, "prone");
  }),
  story("acid eats a weight as it would a grate", "vessels_spill > acid_eats_iron", [
    `@...a`,
    pour("acid_flask", { a: basin({ item: "scale_weight" }) }),
  ], (s) => {
    same(s.act("throw", "acid_flask", "a").await("acid_eats_iron").count("scale_weight"), 0);
  }),
  story("acid eats a body of iron, and spares what it carries", "liquids_fall > acid_eats_iron", [`@a`, {
    ancestry: "wirewrought",
    legend: { "@": basin(), a: { fluid: ["acid", 6] } },
  }], (s) => {
    same([s.await("acid_eats_iron").view.delver.hp, s.count("billhook")], [12, 1]);
  }),
  story("a rat drowns in a culvert that fills to the roof", "water_takes_breath > the_breathless_drown", [
    `@#z`,
    {
      legend: {
        z: { actor: "cable_rat", mood: "asleep", stack: ["air"], fill: "brick", fluid: ["water", 240] },
      },
    },
  ], (s) => {
    ok(s.wait(150).actor("z").hp <= 0);
  }),
];
