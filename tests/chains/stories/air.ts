/** Gases, drafts and breath. */
import { ok, same, story } from "../story.ts";

const sleeper = { actor: "cable_rat", mood: "asleep" as const };

export const AIR = [
  story(
    "oil under a door, lit; its smoke is drawn through a grate; the mimic coughs, and is looted",
    "liquids_seep > oil_burns > fire_smokes > rooms_breathe > smoke_chokes > mimics_cough_up",
    [
      `
      ################
      #@.....+...|mF##
      #.##########.###
      #............###
      ################`,
      { calling: "ratcatcher", pack: ["lamp_oil"] },
    ],
    (s) => {
      s.walk("east", 5).act("pour", "lamp_oil", "east").walk("west", 5).wait(60);
      while (s.attempt("light", "east") === "no-use") s.act("step", "east");
      s.walk("west", s.view.delver.cell - s.cellOf("@")).act("snuff", "lantern").await("mimics_cough_up");
      s.walk("south", 2).walk("east", 11).act("step", "north").act("take", "poultice");
      same([s.view.pack.at(-1)!.kind, s.view.delver.hp], ["poultice", 10]);
    },
  ),
  story(
    "smoke from a stack gathers overhead, and chokes the delver who stands",
    "fire_smokes > gases_rise > smoke_chokes",
    [`@".F`],
    (s) => {
      ok(s.act("light", "east").await("smoke_chokes").is("@", "choking"));
    },
  ),
  story("a cough wakes a rat behind a door", "smoke_chokes > coughs_carry > noise_draws_hunters", [`@.z`, {
    legend: { "@": { fluid: ["smoke", 200] } },
  }], (s) => {
    same(s.await("noise_draws_hunters").facts("woke").length, 1);
  }),
  story("a closet full of smoke smothers", "thick_smoke_takes_breath > the_breathless_smother", [`@`, {
    legend: { "@": { fluid: ["smoke", 600] } },
  }], (s) => {
    same(s.await("the_breathless_smother").view.delver.hp, 9);
  }),
  story(
    "chokedamp pours into a pit and smothers the rat there",
    "gases_sink > chokedamp_takes_breath > the_breathless_smother",
    [`@|cz`, { legend: { c: { fluid: ["chokedamp", 300] }, z: { ...sleeper, rise: -2 } } }],
    (s) => {
      ok(s.await("the_breathless_smother").wait(100).actor("z").hp <= 0);
    },
  ),
  story(
    "flour rides a draft and blinds a rat downwind",
    "sacks_burst > vessels_spill > drafts_carry > dust_blinds",
    [`@...x.zF`, { pack: ["flour_sack"] }],
    (s) => {
      ok(s.act("throw", "flour_sack", "x").await("dust_blinds").is("z", "blinded"));
    },
  ),
  story("flour finds a hidden vent", "sacks_burst > vessels_spill > smoke_shows_vents", [`@.....xvF`, {
    pack: ["flour_sack"],
    legend: { v: { stack: ["hidden_vent"], fill: "brick" } },
  }], (s) => {
    same(s.act("throw", "flour_sack", "x").await("smoke_shows_vents").at("v").material, "vent");
  }),
  story("a vent found by hand is eaten by acid", "searching_finds_vents > acid_eats_iron", [`@v`, {
    ancestry: "wirewrought",
    pack: ["acid_flask"],
    legend: { v: { stack: ["hidden_vent"], fill: "brick" } },
  }], (s) => {
    same(s.attempt("pour", "acid_flask", "v"), "blocked");
    same(s.act("search").act("pour", "acid_flask", "v").at("v").material, "vent");
    s.waitUntil(() => s.at("v").material === "air");
  }),
  story("flour from a slit sack settles on a puddle", "blades_slit_sacks > vessels_spill > damp_lays_dust", [
    `@$~~~`,
    { lit: false },
  ], (s) => {
    same(s.act("cut", "east").wait(150).at("$").gas, undefined);
  }),
  story("a rat loses the delver behind a cloud of flour", "vessels_spill > smoke_hides", [`@....x.......r`, {
    pack: ["flour_sack"],
  }], (s) => {
    same(s.wait(1).act("throw", "flour_sack", "x").await("smoke_hides").actor("r").mind.mood, "searching");
  }),
  story("burning tar routs a rat", "oil_burns > fire_smokes > smoke_routs_vermin", [`T@z`, {
    ancestry: "wirewrought",
    legend: { T: { rise: -1, fluid: ["tar", 30] }, z: { ...sleeper, rise: 1 } },
  }], (s) => {
    same(s.act("light", "T").await("smoke_routs_vermin").actor("z").mind.mood, "fleeing");
  }),
  story("a mimic in a smoky room shows itself", "smoke_chokes > mimics_cough_up", [`@".m`, {
    legend: { m: { actor: "mimic", rise: 1 } },
  }], (s) => {
    same(s.view.creatures.length, 0);
    same(s.act("light", "east").await("mimics_cough_up").view.creatures.length, 1);
  }),
  story("chokedamp let in by a door smothers a fire", "gases_sink > chokedamp_smothers_fire", [`o@+c`, {
    legend: { o: { rise: -1, fluid: ["oil", 30] }, c: { fluid: ["chokedamp", 600] } },
  }], (s) => {
    s.act("light", "o").act("open", "east").await("chokedamp_smothers_fire");
    same([s.at("o").burns, s.at("o").liquid], [false, "oil"]);
  }),
];
