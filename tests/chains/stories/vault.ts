/** The creatures and things of floor 12. */
import { bearing } from "../../../core/mod.ts";
import { triumph } from "../keepers.ts";
import type { Scene } from "../scene.ts";
import type { Mark, Staging } from "../stage.ts";
import { ok, same, story, trial } from "../story.ts";

const CAST: Record<string, Mark> = {
  b: { actor: "comb_mason" },
  s: { actor: "mainspring" },
  Y: { actor: "governor" },
  P: { actor: "proofer" },
  a: { actor: "prentice" },
  X: { actor: "hexwright" },
  G: { stack: ["iron_gate", "iron_gate"], fill: "brick" },
};
const cast = (staging: Staging = {}): Staging => ({ ...staging, legend: { ...CAST, ...staging.legend } });
const untilMarked = (s: Scene): Scene => s.waitUntil(() => s.view.strikersAt().length > 0);

function dodgeUntil(s: Scene, holds: () => unknown): Scene {
  for (let turn = 0; !holds(); turn++) {
    ok(turn < 300, `still dodging until ${holds}`);
    s.dodge();
  }
  return s;
}

const CREATURES = [
  trial("masons wall the delver about", "comb_is_laid", [
    `.x...b\n.@....\n.y...b`,
    cast({ legend: { y: {} } }),
  ], (s) => {
    s.waitUntil(() => [..."xy"].some((letter) => s.at(letter).material === "green_comb"));
  }),
  story(
    "a thrown cup winds a mainspring, which lashes its neighbour too",
    "thrown_things_hurt > springs_let_go",
    [
      `....z\n.@.s.\n.....`,
      cast({ pack: ["tin_cup"] }),
    ],
    (s) => {
      dodgeUntil(s.act("throw", "tin_cup", "s"), () => !s.is("s", "overwound"));
      same([s.actor("z").hp <= 0, s.view.delver.hp], [true, 10]);
    },
  ),
  trial("a blow winds a mainspring", "blows_wind_springs", [`@s`, cast()], (s) => {
    ok(s.act("strike", "s").is("s", "overwound"));
  }),
  trial("a governor draws the delver under its weights", "governors_draw_in", [`@.xY`, cast()], (s) => {
    same(s.await("governors_draw_in").wait(3).view.delver.cell, s.cellOf("x"));
  }),
  ...["sprag", "hex_key"].map((wedge) =>
    trial(`a ${wedge} stops a governor`, "wedges_stop_gears", [`@.Y`, cast({ pack: [wedge] })], (s) => {
      s.act("throw", wedge, "Y").act("step", "east").act("strike", "Y");
      same([s.is("Y", "spragged"), s.view.delver.hp, s.count(wedge)], [true, 10, 0]);
    })
  ),
  trial("a prentice sets a governor going again", "prentices_draw_wedges", [
    `@....Y.a`,
    cast({ pack: ["sprag"] }),
  ], (s) => {
    ok(!s.act("throw", "sprag", "Y").await("prentices_draw_wedges", 25).is("Y", "spragged"));
  }),
  trial("a proofer wets the delver first", "proofs_begin_wet", [`@...P`, cast()], (s) => {
    ok(s.await("proofs_begin_wet").wait(2).is("@", "wet"));
  }),
  story("one step does not get clear of a proofer's puddle", "proofs_end_live > current_shocks", [
    `.......\n.@....P\n.......`,
    cast(),
  ], (s) => {
    untilMarked(s.await("proofs_begin_wet").wait(1)).act("step", "north").await("current_shocks");
    same(s.view.delver.hp, 4);
  }),
];

const GEAR = [
  story("kneaded wax is a wall, for a while", "comb_is_laid > green_comb_slumps", [`..\n@x\n..`, {
    pack: ["masons_wax"],
  }], (s) => {
    same(s.act("set", "masons_wax", "x").at("x").material, "green_comb");
    s.waitUntil(() => s.at("x").material === "air", 1500);
  }),
  trial(
    "a spring throws the Hexwright back",
    "springs_let_go",
    [`@X..x.`, cast({ pack: ["coiled_spring"] })],
    (s) => {
      same(s.act("apply", "coiled_spring", "X").actor("X").cell, s.cellOf("x"));
    },
  ),
  trial("a flail strikes two metres before and behind", "sweeps_hit_all", [`q.@.z`, {
    pack: ["flyball_flail"],
    legend: { q: { actor: "cable_rat", mood: "asleep" } },
  }], (s) => {
    s.act("wield", "flyball_flail").act("strike", "z");
    same([s.actor("q").hp, s.actor("z").hp], [2, 2]);
  }),
  trial("a hex key opens a gate", "keys_open_locks", [`@G.`, cast({ pack: ["hex_key"] })], (s) => {
    same(s.act("apply", "hex_key", "G").at("G").material, "open_gate");
  }),
  trial("a repeater stops two machines at once", "repeaters_call_a_halt", [
    `Y..@..P`,
    cast({ pack: ["repeater"] }),
  ], (s) => {
    ok(s.act("apply", "repeater").is("Y", "spragged") && s.is("P", "spragged"));
  }),
  story("the Hexwright's hammer sets his prentice alight", "hot_hammers_bring_heat > flames_catch", [
    `@a`,
    cast({
      pack: ["wrights_hammer"],
    }),
  ], (s) => {
    ok(s.act("wield", "wrights_hammer").act("strike", "a").is("a", "burning"));
  }),
];

const FLOOR = `...........\n...........\n...........\n...@...K...\n...........\n...........\n...........`;

/** Goes up to him, and strikes for as long as he cannot answer. */
function belabour(s: Scene): void {
  const wright = s.actor("K");
  while (wright.hp > 0 && s.is("K", "spragged")) {
    if (s.attempt("strike", "K")) s.act(s.view.bump(bearing(s.view.delver.cell, wright.cell)!));
  }
}

const HEXWRIGHT = [
  triumph(
    "hexwright",
    "the Hexwright is quenched each time that he glows",
    "forges_glow > quenching_cracks",
    [
      FLOOR,
      { pack: ["proofers_tank"] },
    ],
    (s) => {
      while (s.actor("K").hp > 0) {
        belabour(dodgeUntil(s, () => s.is("K", "red_hot")).act("apply", "proofers_tank", "K"));
      }
    },
  ),
  triumph(
    "hexwright",
    "the Hexwright is stopped with pegs, and broken up where he stands",
    "wedges_stop_gears",
    [
      FLOOR,
      { pack: ["sprag", "sprag", "sprag"] },
    ],
    (s) => {
      while (s.actor("K").hp > 0) {
        dodgeUntil(s, () => !s.is("K", "racing") && s.view.strikersAt().length === 0);
        belabour(s.act("throw", "sprag", "K"));
      }
    },
  ),
];

export const VAULT = [...CREATURES, ...GEAR, ...HEXWRIGHT];
