/** The creatures and things of floor 5. */
import { meeting, triumph } from "../keepers.ts";
import type { Scene } from "../scene.ts";
import type { Mark, Staging } from "../stage.ts";
import { ok, same, story, trial } from "../story.ts";

const CAST: Record<string, Mark> = {
  d: { actor: "dripping" },
  u: { actor: "scullion" },
  T: { actor: "turnspit" },
  n: { actor: "oven_newt" },
  k: { actor: "kettle_crab" },
  C: { actor: "chandler" },
  w: { stack: ["tallow"] },
  g: { fluid: ["grease", 1] },
};
const cast = (staging: Staging = {}): Staging => ({ ...staging, legend: { ...CAST, ...staging.legend } });
const untilMarked = (s: Scene): Scene => s.waitUntil(() => s.view.strikersAt().length > 0);
const hpOf = ({ world }: Scene, kind: string): number[] =>
  world.state.actors.filter((actor) => actor.kind === kind).map(({ hp }) => hp).sort();

const CREATURES = [
  trial("a blade makes two drippings of one", "blades_part_fat", [`@d.`, cast()], (s) => {
    same(hpOf(s.act("strike", "d"), "dripping"), [4, 5]);
  }),
  story("a browning iron runs a dripping down", "tools_bring_forces > heat_melts_tallow", [
    `@..d`,
    cast({ pack: ["browning_iron"] }),
  ], (s) => {
    const [left, ...halves] = hpOf(s.act("apply", "browning_iron", "d"), "dripping");
    ok(left < 12 && halves.length === 0);
  }),
  trial("a scullion mops before it fights", "scullions_mop", [`@....u.g`, cast()], (s) => {
    same([s.await("scullions_mop").at("g").liquid, s.facts("wind_up").length], [undefined, 0]);
  }),
  story(
    "a plate that misses wakes a rat",
    "plates_smash > noise_draws_hunters",
    [`z...@...u`, cast()],
    (s) => {
      same(untilMarked(s).act("step", "west").await("noise_draws_hunters").view.delver.hp, 10);
    },
  ),
  trial("a turnspit holds on", "jaws_lock", [`.@.T`, cast()], (s) => {
    ok(s.await("jaws_lock").is("@", "held"));
  }),
  trial(
    "a turnspit prefers bacon",
    "food_distracts",
    [`@...bT`, cast({ legend: { b: { item: "flitch" } } })],
    (s) => {
      same(s.await("food_distracts").wait(30).view.delver.hp, 10);
    },
  ),
  trial("a turnspit comes too fast for grease", "grease_is_slippery", [`@..g.T`, cast()], (s) => {
    same(s.await("grease_is_slippery").actor("T").stance, "prone");
  }),
  trial(
    "pepper sends a turnspit off",
    "pepper_routs_noses",
    [`@.....T...`, cast({ pack: ["pepper_pot"] })],
    (s) => {
      same(s.act("throw", "pepper_pot", "T").await("pepper_routs_noses").actor("T").mind.mood, "fleeing");
    },
  ),
  trial("pepper chokes a sleeper", "smoke_chokes", [`@.....xz`, { pack: ["pepper_pot"] }], (s) => {
    ok(s.act("throw", "pepper_pot", "x").await("smoke_chokes").is("z", "choking"));
  }),
  story(
    "a newt's flare melts the tallow beside it",
    "newts_flare > heat_melts_tallow",
    [`...@nw`, cast()],
    (s) => {
      untilMarked(s).walk("west", 3).await("heat_melts_tallow");
      same([s.at("w").material, s.view.delver.hp], ["air", 10]);
    },
  ),
  story("a newt goes for the Chandler", "hunters_take_prey > newts_flare > heat_melts_tallow", [
    `@#n.C`,
    cast({ legend: { C: { ...CAST.C, mood: "asleep" } } }),
  ], (s) => {
    ok(s.await("heat_melts_tallow").actor("C").hp < 40);
  }),
  trial("water kills a newt", "water_cracks_furnaces", [`@n`, cast({ pack: ["water_flask"] })], (s) => {
    ok(s.act("pour", "water_flask", "n").await("water_cracks_furnaces").actor("n").hp <= 0);
  }),
  story("a kettle-crab's steam wets the delver", "kettles_spout > steam_wets", [`@.k`, cast()], (s) => {
    ok(s.await("steam_wets").is("@", "wet"));
  }),
  story("a kettle-crab dies beside a newt, and puts it out", "the_dead_bleed > water_cracks_furnaces", [
    `@..kn`,
    cast({
      pack: ["scale_weight"],
      legend: { k: { ...CAST.k, hp: 1 }, n: { ...CAST.n, mood: "asleep", rise: -1 } },
    }),
  ], (s) => {
    ok(s.act("throw", "scale_weight", "k").await("water_cracks_furnaces").actor("n").hp <= 0);
  }),
];

const THINGS = [
  story(
    "a kettle scalds a rat",
    "kettles_spout > steam_scalds",
    [`@..z`, { pack: ["copper_kettle"] }],
    (s) => {
      ok(s.act("apply", "copper_kettle", "z").await("steam_scalds").actor("z").hp < 6);
    },
  ),
  trial("newt skin wades hot tallow", "newt_skin_turns_scalds", [`@h`, {
    pack: ["newt_skin"],
    legend: { h: { rise: -1, fluid: ["hot_tallow", 20] } },
  }], (s) => {
    same(s.act("wear", "newt_skin").act("step", "east").wait(20).view.delver.hp, 10);
    ok(s.item("newt_skin").wear > 0);
  }),
  trial("a cake of tallow is a step up", "set_things_wait", [`@x2`, { pack: ["tallow_cake"] }], (s) => {
    same(s.act("set", "tallow_cake", "x").walk("east", 2).view.delver.cell, s.cellOf("2"));
  }),
  trial("a cake that is set and melted gives no tallow back", "hollow_wax_melts_away", [`@.xw`, {
    pack: ["tallow_cake", "browning_iron"],
    legend: { w: { rise: -1, fluid: ["water", 100] } },
  }], (s) => {
    s.walk("east", 1).act("set", "tallow_cake", "x").act("apply", "browning_iron", "x").wait(40);
    same([s.at("x").material, s.count("tallow_lump")], ["air", 0]);
  }),
];

const HALL = `
  ..........
  ..........
  ..........
  .....@...K
  ..........
  ..........
  ..........`;

const CHANDLER = [
  trial("the Chandler bastes one who keeps off", "ladles_baste", [`@....C`, cast()], (s) => {
    ok(s.await("ladles_baste").is("@", "oiled"));
    same(s.at("@").liquid, "grease");
  }),
  trial("a hurt Chandler uses up his stock", "chandlers_patch_themselves", [
    `@....C.w`,
    cast({ legend: { C: { ...CAST.C, hp: 10 } } }),
  ], (s) => {
    same([s.await("chandlers_patch_themselves").actor("C").hp, s.at("w").material], [16, "air"]);
  }),
  triumph(
    "chandler",
    "the Chandler is set with frost, and broken",
    "frost_sets_wax > the_helpless_do_not_answer",
    [
      HALL,
      { pack: ["frost_flask", "frost_flask"] },
    ],
    (s) => {
      for (let turn = 0; s.actor("K").hp > 0 && turn < 300 && s.view.outcome === "alive"; turn++) {
        const blow = s.view.forecast(s.actionOf("strike", "K"));
        if (typeof blow === "string") s.dodge();
        else if (s.is("K", "set_hard") && blow.harm === 0) s.act("strike", "K");
        else if (s.view.strikersAt().length > 0 || s.is("K", "chilled_through") || !s.count("frost_flask")) {
          s
            .dodge();
        } else s.act("throw", "frost_flask", "K");
      }
    },
  ),
  story("the Chandler bastes one who keeps off, and then lights them", "stubs_bring_flame > flames_catch", [
    `@....K`,
    meeting("chandler"),
  ], (s) => {
    s.waitUntil(() => s.is("@", "burning"));
  }),
  triumph("chandler", "the Chandler is melted from arm's length", "tools_bring_forces > heat_melts_tallow", [
    HALL,
    { pack: ["browning_iron"] },
  ], (s) => {
    for (let turn = 0; s.actor("K").hp > 0 && turn < 400 && s.view.outcome === "alive"; turn++) {
      const isSafe = s.view.strikersAt().length === 0 && s.count("browning_iron") > 0;
      if (!isSafe || s.attempt("apply", "browning_iron", "K")) s.dodge();
    }
  }),
];

export const TALLOW_KITCHENS = [...CREATURES, ...THINGS, ...CHANDLER];
