/** The creatures and things of floor 6. */
import { bearing, BLOCKS, distance, has, SIDES } from "../../../core/mod.ts";
import { triumph } from "../keepers.ts";
import type { Scene } from "../scene.ts";
import type { Mark, Staging } from "../stage.ts";
import { ok, same, story, trial } from "../story.ts";

const CAST: Record<string, Mark> = {
  e: { actor: "sand_eel", ground: "casting_sand" },
  F: { actor: "fettler" },
  j: { actor: "crier" },
  M: { actor: "damper" },
  o: { actor: "crotal" },
  Q: { actor: "clapper" },
  _: { ground: "foundry_plate" },
  ",": { ground: "casting_sand" },
};
const cast = (staging: Staging = {}): Staging => ({ ...staging, legend: { ...CAST, ...staging.legend } });
const having = (...pack: string[]): Staging => cast({ pack });
const moodOf = (s: Scene, letter: string): string => s.actor(letter).mind.mood;

const CREATURES = [
  story("a fettler hears a step on plate, and none on sand", "plate_booms > noise_draws_hunters", [
    `@,_..........F`,
    cast(),
  ], (s) => {
    same([moodOf(s.act("step", "east"), "F"), moodOf(s.act("step", "east"), "F")], ["idle", "searching"]);
  }),
  trial(
    "a sand-eel springs at two paces, however soft the step",
    "ambushers_spring",
    [`@,,e`, cast()],
    (s) => {
      same(moodOf(s.wait(20), "e"), "lurking");
      ok(moodOf(s.act("step", "east").await("ambushers_spring"), "e") !== "lurking");
    },
  ),
  trial("a sand-eel trips what it bites", "eels_trip", [`@,e`, cast()], (s) => {
    same(s.act("step", "east").await("eels_trip").view.delver.stance, "prone");
  }),
  trial("a sand-eel gets off plate", "creatures_shun", [
    `@,e,`,
    cast({ legend: { e: { ...CAST.e, ground: "foundry_plate" } } }),
  ], (s) => {
    ok(s.await("creatures_shun").wait(10).actor("e").cell !== s.cellOf("e"));
  }),
  story("a fettler swings at a step that has moved on", "noise_draws_hunters > the_blind_strike_at_sounds", [
    `,,@_F`,
    cast({ legend: { "@": CAST[","] } }),
  ], (s) => {
    same(s.act("step", "east").walk("west", 2).wait(30).view.delver.hp, 10);
  }),
  trial("a fettler mends a crotal", "fettlers_braze", [
    `@.....|F.o`,
    cast({ legend: { o: { ...CAST.o, hp: 1 } } }),
  ], (s) => {
    same(s.await("fettlers_braze").actor("o").hp, 6);
  }),
  story(
    "a crier brings a fettler to a delver who has not stirred",
    "calls_bring_others > noise_draws_hunters",
    [
      `j....@......F`,
      cast(),
    ],
    (s) => {
      s.waitUntil(() => distance(s.actor("F").cell, s.view.delver.cell) <= 2);
    },
  ),
  trial("a crier keeps its distance", "skirmishers_give_ground", [`@.j.....`, cast()], (s) => {
    s.waitUntil(() => distance(s.actor("j").cell, s.view.delver.cell) >= 4);
  }),
  trial("a damper muffles the delver, and is content", "felt_muffles", [`@.M`, cast()], (s) => {
    ok(s.await("felt_muffles").is("@", "muffled"));
    same(s.wait(100).view.delver.hp, 6);
  }),
  story("a damper goes for a crier", "hunters_take_prey > felt_muffles", [
    `@#M.j`,
    cast({ legend: { j: { ...CAST.j, mood: "asleep" } } }),
  ], (s) => {
    ok(s.await("felt_muffles").actor("j").hp <= 0);
  }),
  trial("a damper burns", "tinder_burns", [`@..M`, having("browning_iron")], (s) => {
    ok(s.act("apply", "browning_iron", "M").is("M", "burning"));
  }),
  story("a crotal that is hit from afar draws a fettler", "hurt_bells_peal > noise_draws_hunters", [
    `@......o.....................F`,
    having("sandbag"),
  ], (s) => {
    same(moodOf(s.act("throw", "sandbag", "o").wait(2), "F"), "searching");
  }),
  trial("a true note kills a crotal", "true_notes_crack_bronze", [`@..o`, having("pitch_pipe")], (s) => {
    ok(s.act("apply", "pitch_pipe").actor("o").hp <= 0);
  }),
];

const THINGS = [
  trial("a pitch pipe is heard", "noise_draws_hunters", [`@.......F`, having("pitch_pipe")], (s) => {
    same(moodOf(s.act("apply", "pitch_pipe"), "F"), "searching");
  }),
  trial(
    "an ear trumpet throws a voice",
    "noise_draws_hunters",
    [`@.....x......F`, having("ear_trumpet")],
    (s) => {
      same(s.act("apply", "ear_trumpet", "x").wait(1).actor("F").mind.goal, s.cellOf("x"));
    },
  ),
  story("a gong fells a rat", "gongs_make_a_din > din_fells", [`@.r`, having("gong")], (s) => {
    same([s.act("apply", "gong").actor("r").stance, s.view.delver.stance], ["prone", "stand"]);
  }),
  trial("a sandbag lays a silent path", "sand_deadens_plate", [`@__....F`, having("sandbag")], (s) => {
    same(moodOf(s.act("apply", "sandbag").walk("east", 2), "F"), "idle");
  }),
  story("a clacker keeps a fettler busy", "clackers_clack > noise_draws_hunters", [
    `@,,,,,x,,,,,,F`,
    cast({ pack: ["clacker"], legend: { x: CAST[","] } }),
  ], (s) => {
    s.act("apply", "clacker").act("throw", "clacker", "x").wait(80);
    ok(distance(s.actor("F").cell, s.cellOf("x")) <= 1 && s.view.delver.hp === 10);
  }),
  trial("a clacker is heard in the hand", "clackers_clack", [`@.....F`, having("clacker")], (s) => {
    same(moodOf(s.act("apply", "clacker").await("clackers_clack"), "F"), "searching");
  }),
  trial(
    "damper's felt takes a delver over plate",
    "felt_muffles",
    [`@___..F`, having("damper_felt")],
    (s) => {
      same(moodOf(s.act("apply", "damper_felt").walk("east", 3), "F"), "idle");
    },
  ),
  trial("a bullroarer routs a crier", "fear_routs", [`@...j....`, having("bullroarer")], (s) => {
    same(moodOf(s.act("apply", "bullroarer"), "j"), "fleeing");
  }),
  trial("a bullroarer stings from out of reach", "long_weapons_reach", [`@.z`, having("bullroarer")], (s) => {
    same([s.act("wield", "bullroarer").act("strike", "z").actor("z").hp, s.view.delver.hp], [5, 10]);
  }),
];

const FLOOR = `
  .........
  .........
  .........
  ..@.....K
  .........
  .........
  .........`;

/** Strikes if that is free, and says whether it did. */
function strikes(s: Scene): boolean {
  const blow = s.view.forecast(s.actionOf("strike", "K"));
  return typeof blow !== "string" && blow.harm === 0 && !!s.act("strike", "K");
}

const CLAPPER = [
  story("the Clapper's toll fells a delver", "gongs_make_a_din > din_fells", [`@.Q`, cast()], (s) => {
    same(s.act("step", "east").await("din_fells").view.delver.stance, "prone");
  }),
  trial("ear plugs keep a delver standing", "plugs_stop_the_din", [`@.Q`, having("ear_plugs")], (s) => {
    same(
      s.act("wear", "ear_plugs").act("step", "east").await("plugs_stop_the_din").view.delver.stance,
      "stand",
    );
  }),
  triumph("clapper", "the Clapper is cracked with a true note", "true_notes_crack_bronze", [
    FLOOR,
    { pack: ["pitch_pipe"] },
  ], (s) => {
    const clapper = s.actor("K");
    for (let turn = 0; clapper.hp > 0 && turn < 400 && s.view.outcome === "alive"; turn++) {
      const away = distance(clapper.cell, s.view.delver.cell);
      if (s.is("K", "ringing") && (strikes(s) || closesIn(s))) continue;
      if (!s.is("K", "untuned") && away <= 2) s.act("apply", "pitch_pipe");
      else if (s.view.strikersAt().length > 0 || s.is("K", "untuned") || !closesIn(s)) s.dodge();
    }
  }),
  triumph("clapper", "the Clapper is called into the wall, and struck where it lies", "charges_run_on", [
    FLOOR,
    { pack: ["ear_trumpet"] },
  ], (s) => {
    const clapper = s.actor("K");
    s.act("crouch");
    for (let turn = 0; clapper.hp > 0 && turn < 1500 && s.view.outcome === "alive"; turn++) {
      if (clapper.stance === "prone" && (strikes(s) || closesIn(s))) continue;
      if (s.view.strikersAt().length > 0 || clapper.windUp || !callsToWall(s)) s.dodge();
    }
  }),
];

function closesIn(s: Scene): boolean {
  const [here, there] = [s.view.delver.cell, s.actor("K").cell];
  return distance(here, there) > 1 && !s.attempt(s.view.bump(bearing(here, there)!));
}

/** Calls at the foot of a wall that is in line with the Clapper, and a run away from it. */
function callsToWall(s: Scene): boolean {
  const from = s.actor("K").cell;
  return SIDES.some((stride) => {
    let cell = from;
    while (!has(s.world.terrain, cell + stride, BLOCKS)) cell += stride;
    const run = distance(from, cell);
    return run >= 2 && run <= 7 && distance(cell, s.view.delver.cell) > 1 &&
      !s.attempt({ verb: "apply", item: s.item("ear_trumpet").id, cell }) && s.wait(3);
  });
}

export const BELL_FOUNDRY = [...CREATURES, ...THINGS, ...CLAPPER];
