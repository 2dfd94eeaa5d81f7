/** The creatures of floor 1. */
import { bearing, distance } from "../../../core/mod.ts";
import { triumph } from "../keepers.ts";
import type { Staging } from "../stage.ts";
import { ok, same, story, trial } from "../story.ts";

const CAST = {
  c: { actor: "mill_cat" },
  y: { actor: "meal_moth" },
  w: { actor: "bolt_weevil" },
  g: { actor: "gleaner" },
};
const cast = (staging: Staging = {}): Staging => ({ ...staging, legend: { ...CAST, ...staging.legend } });

const RATS = [
  trial("a rat bites through a live wire", "rats_gnaw_live_wire", [`@......|.r.-Z`, { lit: false }], (s) => {
    same(s.await("rats_gnaw_live_wire").wait(1).at("-"), { ...s.at("-"), material: "air", live: false });
  }),
  trial("a hurt rat goes into the wall, and comes out mended", "rats_nest_in_walls", [`@........h.t`, {
    lit: false,
    legend: { h: { actor: "cable_rat", hp: 3 } },
  }], (s) => {
    same(s.await("rats_nest_in_walls").wait(50).view.creatures, []);
    same(s.wait(60).view.creatures.map(({ hp }) => hp), [6]);
  }),
  story(
    "a rat that is killed by a grate eats through it",
    "the_dead_bleed > weak_acid_pits_iron",
    [`@z|`],
    (s) => {
      s.act("strike", "z").act("strike", "z").waitUntil(() => s.at("|").material === "rust", 600);
    },
  ),
  trial("a rat's blood pits the billhook", "sour_blood_pits_blades", [`@z`], (s) => {
    same(s.act("strike", "z").item("billhook").wear, 2);
  }),
  story("a dead rat is skinned", "killing_blows_go_unanswered > blades_skin_rats", [`@z`], (s) => {
    s.act("strike", "z").act("strike", "z").act("cut", "east");
    same([s.count("rat_pelt"), s.count("wire_hank"), s.count("dead_rat")], [1, 1, 0]);
  }),
  trial("a rat's pelt takes the delver over a live wire", "insulation_stops_current", [`@-Z`, {
    pack: ["rat_pelt"],
  }], (s) => {
    same(s.act("wear", "rat_pelt").act("step", "east").wait(15).view.delver.hp, 10);
  }),
  story("a hank of wire closes a circuit", "wire_is_strung > water_conducts > current_shocks", [`Zxh\n#@#`, {
    pack: ["wire_hank"],
    legend: { h: { actor: "cable_rat", mood: "asleep", fluid: ["water", 1] } },
  }], (s) => {
    ok(s.act("set", "wire_hank", "x").wait(2).actor("h").hp <= 0);
  }),
];

const NEIGHBOURS = [
  trial("a rat will not pass the cat", "fear_routs", [`@..c|..r......`, cast()], (s) => {
    ok(s.wait(20).actor("r").cell > s.cellOf("r"));
  }),
  story(
    "the cat kills a cornered rat",
    "hunters_take_prey > wind_ups_mark_a_place",
    [`@.|c.r`, cast()],
    (s) => {
      s.waitUntil(() => s.actor("r").hp <= 0);
    },
  ),
  story(
    "a fed cat follows the delver",
    "cats_follow_their_dinner > servants_follow",
    [
      `
    c.x.@.......
    ............`,
      cast({ pack: ["loaf"] }),
    ],
    (s) => {
      s.act("throw", "loaf", "x").await("cats_follow_their_dinner").walk("east", 7).wait(30);
      ok(distance(s.actor("c").cell, s.view.delver.cell) <= 2 && s.view.threats.length === 0);
    },
  ),
  trial("a moth goes to a torch", "creatures_seek", [`@........y....t`, cast({ lit: false })], (s) => {
    same(distance(s.wait(40).actor("y").cell, s.cellOf("t")), 1);
  }),
  story(
    "a moth puts the lantern out, and then has no use for the delver",
    "light_betrays > wings_snuff_lamps",
    [`@...y`, cast()],
    (s) => {
      same([s.await("wings_snuff_lamps").view.lantern!.lit, s.wait(2).view.threats, s.view.delver.hp], [
        false,
        [],
        10,
      ]);
    },
  ),
  story(
    "a weevil that misses hits the wall, and shows its belly",
    "charges_run_on > the_helpless_do_not_answer",
    [
      `
    @..w
    ....`,
      cast(),
    ],
    (s) => {
      s.waitUntil(() => s.actor("w").windUp).act("step", "south").await("charges_run_on").act("strike", "w");
      same([s.actor("w").hp, s.view.delver.hp], [1, 10]);
    },
  ),
  story("a weevil charges over the edge", "charges_run_on > falls_hurt", [
    `
    .@4w
    .444`,
    cast({ legend: { "@": { rise: 4 }, w: { ...CAST.w, rise: 4 } } }),
  ], (s) => {
    s.waitUntil(() => s.actor("w").windUp).act("step", "south").waitUntil(() => s.actor("w").hp <= 0);
  }),
  story("a weevil runs down a sleeping rat, which turns on it", "wind_ups_mark_a_place > the_struck_turn", [
    `
    z@..w
    #....`,
    cast({ calling: "ratcatcher" }),
  ], (s) => {
    s.waitUntil(() => s.actor("w").windUp).act("step", "south").await("the_struck_turn");
    same([s.actor("z").mind.quarry, s.actor("z").hp], [s.actor("w").id, 4]);
  }),
  story("a weevil lets the delver go", "light_betrays > guards_keep_their_post", [
    `......@..w\n..........`,
    cast(),
  ], (s) => {
    s.wait(1).act("step", "southwest").walk("west", 4).wait(100);
    ok(distance(s.actor("w").cell, s.cellOf("w")) <= 4 && s.view.delver.hp === 10);
  }),
  trial(
    "a weevil walks its round",
    "patrols_keep_their_beat",
    [`@.....|...\n......|.w.\n......|...`, cast()],
    (s) => {
      const places = Array.from({ length: 20 }, () => s.wait(6).actor("w").cell);
      same([new Set(places.slice(2)).size, places[19]], [8, places[11]]);
    },
  ),
  story("a gleaner steals and runs", "thieves_steal > the_beaten_flee", [
    `@.g.......`,
    cast({ pack: ["poultice"] }),
  ], (s) => {
    same([s.await("the_beaten_flee").count("poultice"), s.view.delver.hp], [0, 10]);
  }),
  story("a gleaner that is run down gives it all back", "thieves_steal > hoards_spill", [
    `@g`,
    cast({ pack: ["poultice"] }),
  ], (s) => {
    const { id } = s.item("poultice");
    s.await("thieves_steal").act("strike", "g").act("strike", "g");
    same([s.item("poultice").id, s.count("loaf")], [id, 1]);
  }),
  story("a gleaner is bought off with a cup", "gleaners_glean > the_beaten_flee", [
    `@...x.g......`,
    cast({ pack: ["tin_cup"] }),
  ], (s) => {
    same(s.act("throw", "tin_cup", "x").await("the_beaten_flee").actor("g").loot.map(({ kind }) => kind), [
      "tin_cup",
    ]);
  }),
];

const TITHE_SACK = [
  triumph(
    "tithe_sack",
    "straw smoke under the door makes the Tithe-sack pay",
    "fire_smokes > smoke_chokes > mimics_cough_up",
    [
      `..@"|.K|F`,
    ],
    (s) => {
      s.act("pour", "lamp_oil", '"').act("light", '"').walk("west", 2);
      same(s.await("mimics_cough_up").count("keepers_hoard"), 1);
    },
  ),
  triumph(
    "tithe_sack",
    "the Tithe-sack is burnt in its straw, and cut down in the smoke",
    "sackcloth_burns > burning_hurts",
    [
      `
    ........."""
    ........@"K"
    ........."""`,
    ],
    (s) => {
      const sack = s.actor("K");
      s.act("light", "east").walk("west", 7).waitUntil(() => sack.hp <= 15);
      while (sack.hp > 0 && s.view.outcome === "alive") {
        if (s.attempt("strike", "K")) s.act(s.view.bump(bearing(s.view.delver.cell, sack.cell)!));
      }
    },
  ),
  story("the Tithe-sack's tongue drags, and its grip costs blood to leave", "tongues_drag > grips_hold", [
    `...@..K`,
    {
      pack: ["tin_cup"],
      legend: { K: { actor: "tithe_sack" } },
    },
  ], (s) => {
    s.act("throw", "tin_cup", "K").await("tongues_drag").waitUntil(() => s.view.ready);
    same([s.view.delver.cell, s.view.delver.hp], [s.cellOf("K") - 1, 9]);
    same([s.act("step", "west").view.delver.hp, s.is("@", "held")], [5, false]);
  }),
];

export const GRANARY_CELLARS = [...RATS, ...NEIGHBOURS, ...TITHE_SACK];
