/** What burns, and what puts it out. */
import { ok, same, story } from "../story.ts";

/** A film that stays where it is drawn. */
const smear = (mark = {}) => ({ fluid: ["oil", 1] as [string, number], ...mark });
const trough = { rise: -1, fluid: ["oil", 30] as [string, number] };

export const FIRE = [
  story("straw carries fire to a sleeper", "tinder_burns > flames_catch > burning_hurts", [`@.""f`, {
    legend: { f: { actor: "soot_ferret", mood: "asleep", ground: "straw" } },
    calling: "ratcatcher",
  }], (s) => {
    ok(s.act("step", "east").act("light", "east").await("burning_hurts").actor("f").hp < 5);
  }),
  story("burning straw sends a rat running, and leaves ash", "tinder_burns > flames_rout_vermin", [
    `@""z....`,
  ], (s) => {
    ok(s.act("light", "east").await("flames_rout_vermin").wait(15).actor("z").cell > s.cellOf("z"));
    same(s.wait(40).at('"', -1).material, "ash");
  }),
  story("burning oil takes a door, and the way is open", "oil_burns > wood_burns > fire_consumes", [`@o+.F`, {
    legend: { o: trough, "@": { item: "flue" } },
    ancestry: "wirewrought",
  }], (s) => {
    same(s.act("light", "o").wait(400).at("+").material, "air");
  }),
  story("a fire in a shut closet dies with its oil unburnt", "oil_burns > fire_needs_air", [`@o`, {
    legend: { o: trough },
    ancestry: "wirewrought",
  }], (s) => {
    s.act("light", "o").await("fire_needs_air");
    same([s.at("o").burns, s.at("o").liquid], [false, "oil"]);
  }),
  story(
    "a thrown lantern lights a spill, which cracks a flask",
    "lamps_light_spills > heat_cracks_crockery",
    [`@.o`, { legend: { o: { ...trough, item: "water_flask" } } }],
    (s) => {
      same(s.act("throw", "lantern", "o").await("heat_cracks_crockery").count("water_flask"), 0);
    },
  ),
  story("a loaf in the fire burns to nothing", "oil_burns > things_burn > burnt_things_are_lost", [
    `@op..F`,
    { legend: { o: trough, p: { ...trough, item: "loaf" } } },
  ], (s) => {
    same(s.act("light", "o").await("burnt_things_are_lost").count("loaf"), 0);
  }),
  story("a ladder that stands in burning oil burns too", "wood_burns > fire_consumes", [`F@l`, {
    legend: { l: { ...trough, stack: ["ladder"] } },
    ancestry: "wirewrought",
  }], (s) => {
    s.act("light", "l").await("fire_consumes").wait(1);
    same([s.at("l").material, s.at("l").burns], ["air", true]);
  }),
  story("a plank catches from a fire beside it", "oil_burns > wood_burns > burnt_things_are_lost", [
    `@op..F`,
    { legend: { o: trough, p: { item: "plank" } } },
  ], (s) => {
    same(s.act("light", "o").await("burnt_things_are_lost").count("plank"), 0);
  }),
  story(
    "a sack of flour burns through, and explodes",
    "things_burn > burnt_things_are_lost > vessels_spill > dust_explodes",
    [`F..........@oS`, { legend: { o: trough, S: { ...trough, item: "flour_sack" } } }],
    (s) => {
      s.act("light", "o").walk("west", 10);
      same(s.await("dust_explodes").count("flour_sack"), 0);
    },
  ),
  story(
    "an oiled delver catches from mere heat, and rolls it out",
    "oil_clings > the_oiled_catch_from_heat > rolling_smothers",
    [`@s.o`, { legend: { s: smear(), o: trough } }],
    (s) => {
      ok(s.walk("east", 2).act("light", "o").await("the_oiled_catch_from_heat").is("@", "burning"));
      ok(!s.act("lie").wait(6).is("@", "burning"));
    },
  ),
  story(
    "a Wickkin catches beside a fire, and a puddle puts it out",
    "oil_burns > wicks_catch_from_heat > water_puts_out_the_burning",
    [`w@o`, { ancestry: "wickkin", legend: { w: { fluid: ["water", 1] }, o: trough } }],
    (s) => {
      ok(s.act("light", "o").await("wicks_catch_from_heat").is("@", "burning"));
      ok(!s.act("step", "west").is("@", "burning"));
    },
  ),
  story("a fire dries the delver", "water_wets > heat_dries", [`@w.o`, {
    legend: { w: { fluid: ["water", 1] }, o: trough },
  }], (s) => {
    ok(s.walk("east", 2).is("@", "wet"));
    ok(!s.act("light", "o").wait(20).is("@", "wet"));
  }),
  story("a flame in a wet trough gives off steam, which wets", "heat_boils_water > steam_wets", [
    `@o`,
    { pack: ["water_flask"], legend: { o: trough } },
  ], (s) => {
    ok(s.act("pour", "water_flask", "o").act("light", "o").await("steam_wets").is("@", "wet"));
  }),
  story(
    "flour thrown at a torch kills the rat beside it",
    "sacks_burst > vessels_spill > lamps_set_off_dust > dust_explodes > blasts_hurt",
    [`@......xtz`, { pack: ["flour_sack"], lit: false }],
    (s) => {
      s.act("throw", "flour_sack", "x").wait(40);
      same([s.actor("z").hp <= 0, s.view.delver.hp], [true, 10]);
    },
  ),
  story(
    "a lantern thrown into firedamp brings down a wall of ice",
    "lamps_set_off_dust > blasts_break_the_brittle",
    [`@....gI`, {
      legend: { "@": { rise: 0 }, g: { rise: 2, fill: "air", fluid: ["firedamp", 900] }, I: { fill: "ice" } },
    }],
    (s) => {
      same(
        s.act("throw", "lantern", "g").await("blasts_break_the_brittle").wait(5).at("I", 4).material,
        "air",
      );
    },
  ),
  story(
    "a blast breaks a flask, and lights what it spills",
    "lamps_set_off_dust > blasts_break_crockery > vessels_spill > oil_burns",
    [`@......!t`, { pack: ["flour_sack"] }],
    (s) => {
      ok(s.act("throw", "flour_sack", "!").await("oil_burns").wait(10).world.state.fires.length > 0);
    },
  ),
  story("a far blast hurts Bellfolk", "lamps_set_off_dust > noise_hurts_bellfolk", [`@......t`, {
    ancestry: "bellfolk",
    pack: ["flour_sack"],
  }], (s) => {
    same(s.act("throw", "flour_sack", "t").wait(10).view.delver.hp, 9);
  }),
  story(
    "a burnt post drops its loft, and a plank hits the ferret below",
    "wood_burns > fire_consumes > the_unsupported_falls > falling_things_hurt",
    [
      `
      ......
      .@Tbf.
      ......
      4.....`,
      {
        ancestry: "wirewrought",
        legend: {
          T: { stack: ["rotten_boards", "boards", "boards", "boards", "boards", "boards"] },
          b: { stack: [...Array(5).fill("air"), "boards"] },
          f: { actor: "soot_ferret", mood: "asleep", stack: [...Array(5).fill("air"), "boards"] },
        },
      },
    ],
    (s) => {
      same(s.act("light", "T").await("falling_things_hurt").actor("f").hp, 3);
    },
  ),
];
