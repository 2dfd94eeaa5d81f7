/** The creatures and things of floor 4. */
import { triumph } from "../keepers.ts";
import type { Scene } from "../scene.ts";
import type { Mark, Staging } from "../stage.ts";
import { ok, same, story, trial } from "../story.ts";

const COPPER: Mark = { ground: "copper_sheet" };
const CAST: Record<string, Mark> = {
  "=": COPPER,
  "/": { ...COPPER, stack: ["lever"] },
  Y: { ...COPPER, item: "dynamo" },
  B: { stack: ["bell"] },
  G: { stack: ["iron_gate", "iron_gate"] },
  L: { actor: "linesman" },
  j: { actor: "jar_tortoise" },
  h: { actor: "chorister" },
  q: { actor: "bobbin" },
  T: { actor: "twitcher" },
  K: COPPER,
};
const cast = (staging: Staging = {}): Staging => ({ ...staging, legend: { ...CAST, ...staging.legend } });
const untilMarked = (s: Scene): Scene => s.waitUntil(() => s.view.strikersAt().length > 0);

const CREATURES = [
  story("a linesman throws the switch on the delver", "linesmen_throw_levers > current_shocks", [
    `@====/Z\n........L`,
    cast({ legend: { "@": COPPER } }),
  ], (s) => same(s.await("current_shocks").view.delver.hp, 7)),
  trial("a linesman stands on live copper unhurt", "the_sparkborn_feel_nothing", [
    `@|LY`,
    cast({ legend: { "|": { stack: ["furniture"] }, L: { ...CAST.L, ...COPPER } } }),
  ], (s) => same(s.wait(120).actor("L").hp, 10)),
  trial("a tortoise steps on to the delver's copper", "current_shocks", [
    `@===.j`,
    cast({ legend: { "@": COPPER } }),
  ], (s) => ok(s.await("current_shocks").view.delver.hp < 10)),
  trial(
    "a tortoise that is shoved to a gate draws its bolt",
    "current_draws_bolts",
    [`@j.G`, cast()],
    (s) => {
      same(s.act("shove", "j").await("current_draws_bolts").at("G").material, "open_gate");
    },
  ),
  trial("a chorister mends a bobbin", "descants_mend", [
    `@..|h.q`,
    cast({ legend: { q: { ...CAST.q, hp: 2, mood: "asleep" } } }),
  ], (s) => same(s.await("descants_mend").actor("q").hp, 6)),
  story(
    "a chorister's note wakes a rat",
    "high_notes_carry > noise_draws_hunters",
    [`z.....@..h`, cast()],
    (s) => {
      ok(s.await("high_notes_carry").wait(2).actor("z").mind.mood !== "asleep");
    },
  ),
  trial("a tuning fork cracks a chorister", "bells_crack_the_tuned", [
    `@..h`,
    cast({ pack: ["tuning_fork"] }),
  ], (s) => {
    ok(s.act("apply", "tuning_fork").actor("h").hp <= 0);
  }),
  trial(
    "a bobbin's cast leaves wire where the delver was",
    "bobbins_cast_wire",
    [`.....\n@...q`, cast()],
    (s) => {
      same(untilMarked(s).act("step", "north").await("bobbins_cast_wire").at("@").material, "wire");
    },
  ),
  trial("a bobbin that crosses live copper is cooked", "current_cooks_the_wiry", [
    `@.q`,
    cast({ pack: ["wet_cell"], legend: { ".": COPPER, q: { ...CAST.q, ...COPPER, mood: "asleep" } } }),
  ], (s) => ok(s.act("set", "wet_cell", "east").await("current_cooks_the_wiry").actor("q").hp < 4)),
  trial("a twitcher lurches into the wall", "charges_run_on", [`....\n@..T`, cast()], (s) => {
    ok(untilMarked(s).act("step", "north").await("charges_run_on").is("T", "staggered"));
  }),
  trial("a twitcher takes hold", "dead_hands_clench", [`@T`, cast()], (s) => {
    ok(s.await("dead_hands_clench").is("@", "held"));
  }),
  trial("live copper mends a twitcher", "current_quickens", [
    `@|TY`,
    cast({ legend: { T: { ...CAST.T, ...COPPER, hp: 2 } } }),
  ], (s) => ok(s.await("current_quickens").actor("T").hp > 2)),
  trial("a twitcher that dies on live copper gets up, once", "current_raises_the_slack", [
    `@TY`,
    cast({ legend: { T: { ...CAST.T, ...COPPER, hp: 1 } } }),
  ], (s) => {
    s.act("strike", "T").await("current_raises_the_slack");
    const risen = s.world.state.actors.filter(({ kind, hp }) => kind === "twitcher" && hp > 0);
    same([risen.length, s.count("slack_twitcher")], [1, 0]);
  }),
  story("the Coil's arc is current", "coils_arc > current_shocks", [
    `@....K`,
    cast({ legend: { K: { actor: "descant_coil" } } }),
  ], (s) => same(s.await("current_shocks").view.delver.hp, 5)),
];

const insulates = (kind: string, verb: "wear" | "wield") =>
  trial(`the ${kind} keep current out`, "insulation_stops_current", [`@=Y`, cast({ pack: [kind] })], (s) => {
    same(s.act(verb, kind).act("step", "east").wait(20).view.delver.hp, 10);
  });

const THINGS = [
  insulates("glass_pattens", "wear"),
  insulates("side_cutters", "wield"),
  trial("a wet cell shocks a rat", "current_shocks", [
    `@=z`,
    cast({ pack: ["wet_cell"], legend: { z: { ...COPPER, actor: "cable_rat", mood: "asleep" } } }),
  ], (s) => ok(s.act("set", "wet_cell", "east").wait(2).actor("z").hp <= 0)),
  trial("a wet cell runs flat", "cells_run_down", [`@=`, cast({ pack: ["wet_cell"] })], (s) => {
    ok(s.act("set", "wet_cell", "east").wait(1).at("=", -1).live);
    same([s.wait(220).at("=", -1).live, s.count("flat_cell")], [false, 1]);
  }),
  trial("a fork finds a vent across the room", "searching_finds_vents", [
    `@....v`,
    { pack: ["tuning_fork"], legend: { v: { stack: ["hidden_vent"] } } },
  ], (s) => same(s.act("set", "tuning_fork", "east").at("v").material, "vent")),
  trial("a lodestone fetches a key off live copper", "lodestones_draw", [
    `@..kY`,
    cast({ pack: ["lodestone"], legend: { k: { ...COPPER, item: "iron_key" } } }),
  ], (s) => same(s.act("apply", "lodestone", "k").wait(10).act("take", "iron_key").view.delver.hp, 10)),
  trial("a spool carries a dynamo to a bell", "wire_is_strung", [
    `@....B\n#Z####`,
    cast({ pack: ["wire_spool"] }),
  ], (s) => void s.act("apply", "wire_spool", "east").await("current_rings_bells")),
  story("a reed sends a rat the other way", "reeds_throw_a_voice > noise_draws_hunters", [
    `@......x....r`,
    { pack: ["voice_reed"], legend: { x: { item: "torch" } }, lit: false },
  ], (s) => same(s.act("set", "voice_reed", "x").actor("r").mind.mood, "searching")),
  trial("a reed lulls a bobbin", "reeds_lull", [
    `@...qt`,
    cast({ pack: ["voice_reed"], lit: false, legend: { t: { item: "glow_coil" } } }),
  ], (s) => {
    same(s.act("apply", "voice_reed").actor("q").mind.mood, "asleep");
  }),
];

const COIL = [
  triumph(
    "descant_coil",
    "the Coil rings the bell that breaks it",
    "current_rings_bells > bells_crack_the_tuned",
    [
      `K===/B\n####@.`,
      cast(),
    ],
    (s) => {
      while (s.actor("K").hp > 0) s.act("pull", "/").wait(15);
    },
  ),
  triumph(
    "descant_coil",
    "a rod earths the Coil, and pattens get a blade to it",
    "rods_earth > the_earthed_go_slack",
    [
      `@..=x=K`,
      cast({ pack: ["earthing_rod", "glass_pattens"], legend: { x: COPPER } }),
    ],
    (s) => {
      s.act("wear", "glass_pattens").act("throw", "earthing_rod", "x").await("the_earthed_go_slack").walk(
        "east",
        5,
      );
      while (s.actor("K").hp > 0) s.act("strike", "K");
    },
  ),
];

export const WIRE_CHOIR = [...CREATURES, ...THINGS, ...COIL];
