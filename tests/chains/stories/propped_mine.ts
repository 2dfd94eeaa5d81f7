/** The creatures and things of floor 10. */
import { distance } from "../../../core/mod.ts";
import { triumph } from "../keepers.ts";
import type { Scene } from "../scene.ts";
import type { Mark, Staging } from "../stage.ts";
import { ok, same, story, trial } from "../story.ts";

/** Four metres up. A `2` in the drawing makes the room high enough. */
const ROOF: Mark = { stack: ["air", "air", "air", "air", "bad_roof"] };
const CAST: Record<string, Mark> = {
  "^": ROOF,
  I: { stack: ["pit_prop", "pit_prop", "pit_prop", "pit_prop", "bad_roof"] },
  Q: { actor: "pit_pony" },
  d: { actor: "deathwatch" },
  c: { actor: "canary" },
  k: { actor: "knocker" },
  n: { actor: "blower" },
  y: { fluid: ["firedamp", 600] },
};
const cast = (pack: string[] = [], legend: Record<string, Mark> = {}, lit = true): Staging => ({
  pack,
  lit,
  legend: { ...CAST, ...legend },
});
const untilMarked = (s: Scene): Scene => s.waitUntil(() => s.view.strikersAt().length > 0);
const stall = (middle: string): string => `2.......\n${middle}\n........`;

const ROOFS = [
  story(
    "a prop is pulled from afar, and the roof pins a sleeper",
    "mauls_break_the_brittle > the_unsupported_falls > slabs_pin",
    [stall(".@..^Iq."), cast(["sylvester"], { q: { ...ROOF, actor: "pit_pony", mood: "asleep" } })],
    (s) => {
      s.act("apply", "sylvester", "I").await("slabs_pin");
      same([s.actor("q").hp, s.view.delver.hp], [6, 10]);
    },
  ),
  story("a fall breaks up into coal", "the_unsupported_falls > slabs_break_up", [
    stall(".@..^I^."),
    cast(["sylvester"]),
  ], (s) => {
    same([s.act("apply", "sylvester", "I").wait(30).count("roof_slab"), s.count("cannel_coal")], [0, 3]);
  }),
  trial("a helmet keeps its wearer on their feet", "helmets_turn_slabs", [
    stall("..@I^..."),
    cast(["sylvester", "pit_helmet"], { "@": ROOF }),
  ], (s) => {
    s.act("wear", "pit_helmet").act("apply", "sylvester", "I").await("helmets_turn_slabs");
    same([s.is("@", "pinned"), s.view.delver.hp], [false, 2]);
  }),
  trial("a deathwatch goes for the prop", "borers_riddle_props", [stall(".@..dI^."), cast()], (s) => {
    same(s.await("borers_riddle_props").at("I", 4).material, "bad_roof");
  }),
  story("a deathwatch brings the roof down on itself", "riddled_props_part > falling_things_hurt", [
    stall(".@..dI^."),
    cast([], { d: { ...ROOF, ...CAST.d } }),
  ], (s) => ok(s.await("falling_things_hurt").actor("d").hp <= 0)),
  trial(
    "a pony kicks out a prop",
    "mauls_break_the_brittle",
    [`2.....\n..I...\n..@Q..\n......`, cast()],
    (s) => {
      s.act("strike", "Q");
      same(untilMarked(s).act("step", "west").await("mauls_break_the_brittle").at("I").material, "air");
    },
  ),
];

const CREATURES = [
  trial("a pony goes for a cup", "the_blind_strike_at_sounds", [`@.....x..Q`, cast(["tin_cup"])], (s) => {
    same(s.act("throw", "tin_cup", "x").await("the_blind_strike_at_sounds").view.delver.hp, 10);
  }),
  trial("a canary comes to the delver", "servants_follow", [`@......c`, cast()], (s) => {
    ok(distance(s.wait(30).actor("c").cell, s.view.delver.cell) <= 3);
  }),
  trial("a canary shrieks in firedamp", "canaries_cry_damp", [
    `@c`,
    cast([], { c: { ...CAST.c, fluid: ["firedamp", 1200] } }, false),
  ], (s) => {
    ok(s.await("canaries_cry_damp").is("c", "ruffled"));
  }),
  trial("a caged canary shrieks in chokedamp", "canaries_cry_damp", [
    `@`,
    cast(["caged_canary"], { "@": { fluid: ["chokedamp", 400] } }),
  ], (s) => same(s.await("canaries_cry_damp").view.delver.hp, 10)),
  trial("a knocker springs on a canary", "ambushers_spring", [`@......|ck`, cast()], (s) => {
    s.waitUntil(() => s.actor("c").hp < 4);
  }),
  trial("a knocker hews and is gone", "knockers_go_to_ground", [`..@.k`, cast()], (s) => {
    same(untilMarked(s).act("step", "west").await("knockers_go_to_ground").wait(1).view.threats, []);
  }),
  story(
    "a blower's breath goes off at the lantern",
    "lamps_set_off_dust > blasts_hurt",
    [`@..n`, cast()],
    (s) => {
      same(s.await("blasts_hurt").wait(3).view.delver.hp, 4);
    },
  ),
  trial("a cut blower leaks", "blades_draw_blood", [`@n`, cast([], {}, false)], (s) => {
    s.act("strike", "n");
    ok([0, 1, 2].some((up) => s.at("n", up).gas === "firedamp"));
  }),
];

const THINGS = [
  trial("the puller drags a pony", "hooks_drag", [`@..Q`, cast(["sylvester"])], (s) => {
    same(distance(s.act("apply", "sylvester", "Q").actor("Q").cell, s.view.delver.cell), 2);
  }),
  trial("a spare prop is set", "set_things_wait", [`@x`, cast(["spare_prop"])], (s) => {
    same(s.act("set", "spare_prop", "x").at("x").material, "pit_prop");
  }),
  trial("brattice clears the air", "gusts_clear_the_air", [
    `@x`,
    cast(["brattice_cloth"], { x: { fluid: ["chokedamp", 60] } }),
  ], (s) => same(s.act("apply", "brattice_cloth").at("x").gas, undefined)),
];

/** Strikes Old Lintel while that is free. */
function belabour(s: Scene): void {
  while (s.actor("K").hp > 0 && s.is("K", "pinned")) s.act("strike", "K");
}

const OLD_LINTEL = [
  triumph(
    "old_lintel",
    "Old Lintel is led under bad roof, and breaks the prop himself",
    "mauls_break_the_brittle > the_unsupported_falls > slabs_pin",
    [
      `
    2.........
    ..^^^.^^^.
    ..^I^.^I^.
    ..^^^@K^^.
    ..........`,
      cast([], { K: ROOF }),
    ],
    (s) => {
      belabour(untilMarked(s).act("step", "west").await("slabs_pin").act("step", "east"));
      ok(s.actor("K").hp > 0, "one fall is not enough");
      s.walk("west", 3).act("step", "northwest");
      belabour(untilMarked(s).act("step", "west").waitUntil(() => s.is("K", "pinned")).act("step", "east"));
    },
  ),
  triumph(
    "old_lintel",
    "Old Lintel is blown apart with petards",
    "fuses_burn_down > blasts_spring_frames",
    [`${".".repeat(24)}@K\n${".".repeat(26)}`, cast(Array(4).fill("petard"))],
    (s) => {
      // Four paces is too near for him to hurl, and too far for the blast.
      const keepOffUntil = (tick: number): void => {
        while (s.view.tick < tick && s.view.outcome === "alive") {
          if (distance(s.actor("K").cell, s.view.delver.cell) < 4) s.act("step", "west");
          else s.dodge();
        }
      };
      while (s.actor("K").hp > 0) {
        const lit = s.view.tick;
        s.act("apply", "petard");
        keepOffUntil(lit + 22);
        s.act("throw", "petard", "K");
        keepOffUntil(lit + 35);
      }
    },
  ),
];

export const PROPPED_MINE = [...ROOFS, ...CREATURES, ...THINGS, ...OLD_LINTEL];
