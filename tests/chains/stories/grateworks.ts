/** The creatures of floor 2. */
import { distance } from "../../../core/mod.ts";
import { triumph } from "../keepers.ts";
import type { Scene } from "../scene.ts";
import type { Staging } from "../stage.ts";
import { ok, same, story, trial } from "../story.ts";

const CAST = {
  b: { actor: "damp_bladder" },
  S: { actor: "stoker" },
  s: { actor: "smut_spider" },
  G: { actor: "grate_mother" },
};
const cast = (staging: Staging = {}): Staging => ({ ...staging, legend: { ...CAST, ...staging.legend } });
const untilMarked = (s: Scene): Scene => s.waitUntil(() => s.view.strikersAt().length > 0);

const CREATURES = [
  story("a ferret takes a rat", "hunters_take_prey > wind_ups_mark_a_place", [`@.|f.z`], (s) => {
    s.waitUntil(() => s.actor("z").hp < 6);
  }),
  story("a slain mimic gives up its hoard", "killing_blows_go_unanswered > hoards_spill", [`@m`, {
    legend: { m: { actor: "mimic", hp: 3 } },
  }], (s) => {
    same([s.act("strike", "m").count("poultice"), s.count("flour_sack")], [1, 1]);
  }),
  story("a bladder swells at the lantern, and a step is enough", "bladders_swell > bladders_burst", [
    `..@..b`,
    cast(),
  ], (s) => {
    same(untilMarked(s).act("step", "west").await("bladders_burst").view.delver.hp, 10);
  }),
  story("a bladder that is burst from afar kills the rat under it", "bladders_burst > blasts_hurt", [
    `@....hz`,
    cast({
      pack: ["scale_weight"],
      legend: { h: { ...CAST.b, hp: 3 } },
    }),
  ], (s) => {
    ok(s.act("throw", "scale_weight", "h").actor("z").hp <= 0);
  }),
  story(
    "a bladder that is shoved over a drop falls and bursts",
    "the_helpless_drop > falls_hurt > bladders_burst",
    [
      `@66..b`,
      cast({ legend: { "@": { rise: 6 } } }),
    ],
    (s) => {
      s.walk("east", 2).waitUntil(() => s.actor("b").windUp).act("shove", "b").await("bladders_burst");
      same(s.view.delver.hp, 10);
    },
  ),
  story(
    "a stoker stops to light a spill",
    "stokers_light_spills > fire_smokes",
    [`@.......S.o`, cast()],
    (s) => {
      ok(s.await("fire_smokes").facts("wind_up").length === 0);
    },
  ),
  story("a stoker's coals light the straw that the delver has left", "coals_scatter > tinder_burns", [
    `.."@....S`,
    cast(),
  ], (s) => {
    same(untilMarked(s).walk("west", 3).await("tinder_burns").view.delver.hp, 10);
  }),
  trial("a stoker gets out of a puddle, and stays out", "creatures_shun", [
    `@.........|.S..`,
    cast({
      lit: false,
      legend: { S: { ...CAST.S, fluid: ["water", 1] } },
    }),
  ], (s) => {
    ok(Array.from({ length: 20 }, () => s.wait(5).actor("S").cell).every((cell) => cell !== s.cellOf("S")));
  }),
  story("a stoker gives ground between throws", "light_betrays > skirmishers_give_ground", [
    `@.S....`,
    cast(),
  ], (s) => {
    same(distance(s.wait(6).actor("S").cell, s.view.delver.cell), 3);
  }),
  story(
    "spiders leap at a cup, and not at the hand that threw it",
    "metal_clangs > the_blind_strike_at_sounds",
    [
      `@.....x.sk`,
      cast({ pack: ["tin_cup"], legend: { k: CAST.s } }),
    ],
    (s) => {
      s.act("throw", "tin_cup", "x").waitUntil(() =>
        s.actor("s").cell === s.cellOf("x") || s.actor("k").cell === s.cellOf("x")
      );
      same(s.wait(50).view.delver.hp, 10);
    },
  ),
  story("smoke under the roof brings a spider down", "smoke_chokes > the_helpless_drop > falls_hurt", [
    `3#....@"s`,
    cast({
      legend: { s: { ...CAST.s, mood: "asleep" } },
      calling: "ratcatcher",
      pack: ["lamp_oil"],
    }),
  ], (s) => {
    ok(s.act("light", '"').walk("west", 4).await("falls_hurt").actor("s").hp <= 0);
  }),
];

const GRATE_MOTHER = [
  story("the Grate-mother's breath lights the oil behind the delver", "furnaces_roar > oil_burns", [
    `
    o.@..G
    ......`,
    cast({ legend: { o: { fluid: ["oil", 1] } } }),
  ], (s) => {
    same(untilMarked(s).act("step", "south").await("oil_burns").view.delver.hp, 10);
  }),
  trial("a hurt Grate-mother whelps one ferret, which leaves nothing", "grates_whelp", [
    `@.....G.`,
    cast({
      legend: { G: { ...CAST.G, hp: 12 } },
    }),
  ], (s) => {
    same(s.await("grates_whelp").wait(1).view.threats.map(({ kind }) => kind).sort(), [
      "grate_mother",
      "soot_ferret",
    ]);
  }),
  triumph(
    "grate_mother",
    "the Grate-mother is cracked with water, and struck while she reels",
    "water_cracks_furnaces > the_helpless_do_not_answer",
    [
      `
    ........
    ......@K
    ........`,
      { pack: ["water_flask", "water_flask", "water_flask", "water_flask"] },
    ],
    (s) => {
      const mother = s.actor("K");
      for (let turn = 0; mother.hp > 0 && turn < 300 && s.view.outcome === "alive"; turn++) {
        const pours = !s.is("K", "doused") && s.count("water_flask") > 0;
        const blow = s.view.forecast(s.actionOf("strike", "K"));
        if (pours && !s.attempt("pour", "water_flask", "K")) continue;
        if (typeof blow !== "string" && blow.harm === 0) s.act("strike", "K");
        else s.dodge();
      }
    },
  ),
  triumph(
    "grate_mother",
    "the Grate-mother is kept on live iron by a delver in tarred boots",
    "metal_conducts > current_shocks",
    [
      `
    ##ZL-====
    ###.=====
    @+..====K
    ####=====`,
      {
        pack: ["tarred_boots"],
        legend: { K: { ground: "iron_plating" }, "-": { ground: "iron_plating", stack: ["wire"] } },
      },
    ],
    (s) => {
      s.act("wear", "tarred_boots").act("open", "east").walk("east", 3).act("step", "north").act("pull", "L");
      for (let turn = 0; turn < 300 && s.actor("K").hp > 0; turn++) {
        if (s.view.strikersAt().length > 0 || s.attempt("step", "southeast")) s.dodge();
      }
    },
  ),
  trial("chokedamp puts the Grate-mother's fire down", "furnaces_need_air", [`@.|G`, {
    legend: { G: { ...CAST.G, rise: -1, fluid: ["chokedamp", 270] } },
  }], (s) => {
    ok(s.await("furnaces_need_air").is("G", "doused") && s.actor("G").hp < 30);
  }),
];

export const GRATEWORKS = [...CREATURES, ...GRATE_MOTHER];
