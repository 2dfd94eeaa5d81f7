/** What a thing is good for besides the job that it was made for. */
import { ok, same, story, trial } from "../story.ts";

const fluid = (id: string, amount: number) => ({ fluid: [id, amount] as [string, number] });
const RUST = { legend: { b: { stack: ["rust"] } } };
const HOLLOW = { legend: { u: { rise: -1, ...fluid("chokedamp", 60) } } };
const FERRET = { legend: { f: { actor: "soot_ferret" } } };

export const SECOND_USES = [
  trial(
    "brattice cloth smothers burning straw",
    "cloth_smothers_fire",
    [`@"`, { pack: ["brattice_cloth"] }],
    (s) => {
      ok(s.act("light", "east").at('"', -1).burns);
      ok(!s.act("apply", "brattice_cloth", "east").at('"', -1).burns);
    },
  ),
  trial(
    "a canary sings a rat to sleep",
    "songs_lull",
    [`@"""r`, { pack: ["caged_canary"], lit: false }],
    (s) => {
      same(s.act("apply", "caged_canary").actor("r").mind.mood, "asleep");
    },
  ),
  trial("smouldering coal chokes a mimic", "smoke_chokes", [`@.m`, { pack: ["cannel_coal"] }], (s) => {
    s.act("apply", "cannel_coal", "m").waitUntil(() => s.is("m", "choking"));
  }),
  trial("a cork jacket is a step across a pool", "boards_bridge", [`@W`, { pack: ["cork_jacket"] }], (s) => {
    same(s.act("set", "cork_jacket", "east").act("step", "east").wait(10).view.delver.stance, "stand");
    ok(!s.is("@", "wet"));
  }),
  trial(
    "an earthing rod strikes from two paces",
    "long_weapons_reach",
    [`@.z`, { pack: ["earthing_rod"] }],
    (s) => {
      same(s.act("wield", "earthing_rod").act("strike", "z").actor("z").hp, 4);
    },
  ),
  trial(
    "a cape clears a hollow",
    "gusts_clear_the_air",
    [`@u`, { pack: ["feather_cape"], ...HOLLOW }],
    (s) => {
      same(s.act("apply", "feather_cape").at("u").gas, undefined);
    },
  ),
  trial(
    "a flail breaks rusted bars",
    "mauls_break_the_brittle",
    [`@b`, { pack: ["flyball_flail"], ...RUST }],
    (s) => {
      same(s.act("apply", "flyball_flail").at("b").material, "air");
    },
  ),
  trial("foxfire shows a room with no lamp", "foxfire_is_daubed", [`@..!`, {
    pack: ["foxfire_pot"],
    lit: false,
  }], (s) => {
    same([s.view.things.length, s.act("apply", "foxfire_pot").wait(1).view.things.length], [0, 1]);
  }),
  trial("tar does not stick to glaze", "the_light_footed_do_not_stick", [`@T`, {
    pack: ["glazed_pattens"],
    legend: { T: fluid("tar", 2) },
  }], (s) => ok(!s.act("wear", "glazed_pattens").act("step", "east").is("@", "stuck"))),
  trial("a goad opens an iron gate", "current_draws_bolts", [`@G`, {
    pack: ["goad"],
    legend: { G: { stack: ["iron_gate", "iron_gate"], fill: "brick" } },
  }], (s) => same(s.act("apply", "goad", "G").at("G").material, "open_gate")),
  trial("a lodestone maps the room behind a corner", "surveys_show_the_way", [`@#x\n...`, {
    pack: ["lodestone"],
    lit: false,
  }], (s) => {
    const known = () => s.view.terrain.cells[s.cellOf("x")];
    const before = known();
    s.act("apply", "lodestone");
    ok(known() !== before);
  }),
  story("a petard breaks rusted bars", "fuses_burn_down > blasts_break_the_brittle", [`@....xb`, {
    pack: ["petard"],
    ...RUST,
  }], (s) => same(s.act("apply", "petard").act("throw", "petard", "x").wait(40).at("b").material, "air")),
  trial("a plumb bob swings towards a hidden vent", "searching_finds_vents", [`@..v`, {
    pack: ["plumb_bob"],
    legend: { v: { stack: ["hidden_vent"] } },
  }], (s) => same(s.act("apply", "plumb_bob").at("v").material, "vent")),
  trial(
    "the drenched walk through fire",
    "a_drenching_keeps_off_flames",
    [`@"`, { pack: ["proofers_tank"] }],
    (s) => {
      ok(
        !s.act("apply", "proofers_tank").act("light", "east").act("step", "east").wait(3).is("@", "burning"),
      );
      ok(s.at('"', -1).burns);
    },
  ),
  story("a repeater that is set down wakes a rat", "clackers_clack > noise_draws_hunters", [`@"""""z`, {
    pack: ["repeater"],
    lit: false,
  }], (s) => same(s.act("set", "repeater", "east").wait(25).facts("woke").length, 1)),
  trial("a snare closes a circuit", "wire_is_strung", [`Zx-\n.@.`, { pack: ["snare"] }], (s) => {
    same([s.wait(2).at("-").live, s.act("apply", "snare", "x").wait(2).at("-").live], [false, true]);
  }),
  trial("a thrown phial of bat's-ear routs a ferret", "pepper_routs_noses", [`@.....f...`, {
    pack: ["bat_phial"],
    ...FERRET,
  }], (s) => {
    s.act("throw", "bat_phial", "f").waitUntil(() => s.actor("f").mind.mood === "fleeing");
  }),
  trial(
    "a thrown phial of dusk chokes a mimic",
    "smoke_chokes",
    [`@.....xm`, { pack: ["dusk_phial"] }],
    (s) => {
      s.act("throw", "dusk_phial", "x").waitUntil(() => s.is("m", "choking"));
    },
  ),
  trial("one who has drunk dusk is not seen, lantern and all", "draughts_take_hold", [`@+...r`, {
    pack: ["dusk_phial"],
  }], (s) => ok(s.act("drink", "dusk_phial").act("open", "east").wait(2).actor("r").mind.mood !== "hunting")),
  story("the rimed stand in burning straw", "draughts_take_hold > rime_keeps_off_heat", [`@"`, {
    pack: ["rime_phial"],
  }], (s) => {
    s.act("drink", "rime_phial").act("light", "east").act("step", "east").await("rime_keeps_off_heat");
    same(s.wait(10).view.delver.hp, 10);
  }),
  story(
    "verjuice gives hiccups that wake a rat",
    "draughts_take_hold > hiccups_carry > noise_draws_hunters",
    [
      `@....z`,
      { pack: ["verjuice_phial"], lit: false },
    ],
    (s) => same(s.act("drink", "verjuice_phial").wait(35).facts("woke").length, 1),
  ),
];
