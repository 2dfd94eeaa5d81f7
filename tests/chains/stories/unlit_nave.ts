/** The creatures and things of floor 11. */
import { bearing, distance } from "../../../core/mod.ts";
import { triumph } from "../keepers.ts";
import type { Scene } from "../scene.ts";
import type { Mark, Staging } from "../stage.ts";
import { ok, same, story, trial } from "../story.ts";

const CAST: Record<string, Mark> = {
  g: { actor: "gloam" },
  A: { actor: "weeper" },
  V: { actor: "verger" },
  l: { actor: "lychlight" },
  O: { actor: "monstrance" },
  N: { actor: "snuffer" },
  i: { item: "cold_votive" },
  v: { item: "votive" },
};
const cast = (staging: Staging = {}): Staging => ({ ...staging, legend: { ...CAST, ...staging.legend } });

const CREATURES = [
  trial("a gloam lets the lit alone, and not the unlit", "wind_ups_mark_a_place", [`@..g`, cast()], (s) => {
    same(s.wait(60).view.delver.hp, 10);
    s.act("snuff", "lantern").waitUntil(() => s.view.delver.hp === 3);
  }),
  trial(
    "a weeper lets the unlit alone, and not the lit",
    "light_betrays",
    [`@v..A`, cast({ lit: false })],
    (s) => {
      same(s.wait(60).view.delver.hp, 10);
      s.act("light", "lantern").waitUntil(() => s.view.delver.hp === 1);
    },
  ),
  trial("a gloam runs from a verger", "fear_routs", [`@#V.g....`, cast()], (s) => {
    same(s.await("fear_routs").actor("g").mind.mood, "fleeing");
  }),
  trial("foxfire makes a rat shine", "foxfire_rubs_off", [`@..z`, { pack: ["foxfire_pot"] }], (s) => {
    ok(s.act("throw", "foxfire_pot", "z").is("z", "limned"));
  }),
  trial("a weeper hunts what shines", "hunters_take_prey", [
    `@v..zvA`,
    cast({ lit: false, pack: ["foxfire_pot"] }),
  ], (s) => {
    s.act("throw", "foxfire_pot", "z").await("hunters_take_prey");
    same(s.actor("A").mind.quarry, s.actor("z").id);
  }),
  trial("acid eats a weeper", "acid_eats_lime", [
    `@v#A`,
    cast({ lit: false, legend: { A: { ...CAST.A, fluid: ["acid", 24] }, "#": { fill: "grate" } } }),
  ], (s) => {
    s.act("light", "lantern").waitUntil(() => s.actor("A").hp < 14);
  }),
  trial(
    "a verger lights a cold candle",
    "vergers_light_candles",
    [`@....|.iV`, cast({ lit: false })],
    (s) => {
      ok(s.await("vergers_light_candles").item("votive").lit);
    },
  ),
  trial("a lychlight's bite leaves the delver shining", "foxfire_rubs_off", [`@l`, cast()], (s) => {
    ok(s.await("foxfire_rubs_off").is("@", "limned"));
  }),
  story("a monstrance burns the gloam behind the delver", "mirrors_glare > glare_burns_shadows", [
    `g|@...O\n##.####`,
    cast({ legend: { "|": {} } }),
  ], (s) => {
    s.waitUntil(() => s.view.strikersAt().length > 0).act("step", "south").await("glare_burns_shadows");
    same([s.actor("g").hp <= 0, s.view.delver.hp], [true, 10]);
  }),
  story(
    "a monstrance blinds whoever stays in line",
    "mirrors_glare > glare_blinds",
    [`@...O`, cast()],
    (s) => {
      ok(s.await("glare_blinds").is("@", "blinded"));
    },
  ),
  trial("the Snuffer puts out the lantern from afar", "cones_snuff_lamps", [`@...N`, cast()], (s) => {
    ok(!s.await("cones_snuff_lamps").view.lantern!.lit);
  }),
  trial("the Snuffer turns aside for a candle", "snuffers_put_out_lights", [`@......vN`, cast()], (s) => {
    ok(!s.act("step", "east").await("snuffers_put_out_lights").item("votive").lit);
  }),
];

const GEAR = [
  trial("a cold candle takes a light", "flames_light_candles", [`@i`, cast()], (s) => {
    ok(s.act("light", "east").await("flames_light_candles").item("votive").lit);
  }),
  story("flash powder blinds a rat, and not the delver", "tools_bring_forces > glare_blinds", [`@.r`, {
    pack: ["flash_powder"],
  }], (s) => {
    same([s.act("apply", "flash_powder").is("r", "blinded"), s.is("@", "blinded")], [true, false]);
  }),
  story("a mirror burns a gloam down to its veil", "mirrors_glare > glare_burns_shadows", [
    `@..g`,
    cast({ pack: ["hand_mirror"] }),
  ], (s) => {
    same(s.act("apply", "hand_mirror", "g").wait(1).count("gloam_veil"), 1);
  }),
  trial("smoked glasses outstare a monstrance", "smoked_glass_saves_eyes", [
    `@...O`,
    cast({ lit: false, pack: ["smoked_glasses"] }),
  ], (s) => {
    ok(
      !s.act("wear", "smoked_glasses").act("light", "lantern").await("smoked_glass_saves_eyes").is(
        "@",
        "blinded",
      ),
    );
  }),
  trial("a veil takes the delver under a torch unseen", "veils_hide", [`@.....t..r`, {
    lit: false,
    pack: ["gloam_veil"],
    legend: { ".": { ground: "straw" }, t: { item: "torch", ground: "straw" } },
  }], (s) => {
    same(s.act("apply", "gloam_veil").walk("east", 6).wait(10).actor("r").mind.mood, "idle");
  }),
  ...[["set", "gloam_veil", "east"], ["apply", "douter", "v"]].map(([verb, item, aim]) =>
    story(`the ${item} puts out a candle`, "tools_bring_forces > smothering_snuffs", [
      `@..v`,
      cast({ pack: [item] }),
    ], (s) => {
      ok(!s.act(verb as "set" | "apply", item, aim).item("votive").lit);
    })
  ),
  trial("the cone strikes from out of reach", "long_weapons_reach", [`@.z`, { pack: ["douter"] }], (s) => {
    same(s.act("wield", "douter").act("strike", "z").actor("z").hp, 3);
  }),
  trial("a weeper's tears rout a gloam", "the_hallowed_routs_the_unclean", [
    `@g...`,
    cast({ pack: ["tear_bottle"] }),
  ], (s) => {
    same(s.act("throw", "tear_bottle", "g").actor("g").mind.mood, "fleeing");
  }),
  trial(
    "a censer routs a gloam",
    "the_hallowed_routs_the_unclean",
    [`@g`, cast({ pack: ["censer"] })],
    (s) => {
      same(s.act("wield", "censer").act("strike", "g").actor("g").mind.mood, "fleeing");
    },
  ),
  story(
    "a censer chokes a sleeper",
    "tools_bring_forces > smoke_chokes",
    [`@..z`, { pack: ["censer"] }],
    (s) => {
      ok(s.act("apply", "censer", "z").await("smoke_chokes").is("z", "choking"));
    },
  ),
];

const CHANCEL = `.........\n.........\n..@...K..\n.........\n.........`;

/** Strikes until he is dead, going up to him when he is out of reach. */
function finish(s: Scene): void {
  const snuffer = s.actor("K");
  for (let turn = 0; snuffer.hp > 0 && turn < 60; turn++) {
    if (s.attempt("strike", "K")) s.act(s.view.bump(bearing(s.view.delver.cell, snuffer.cell)!));
  }
}

const SNUFFER = [
  triumph("snuffer", "a flash burns the dark off the Snuffer", "tools_bring_forces > glare_burns_shadows", [
    CHANCEL,
    { pack: ["flash_powder"] },
  ], (s) => {
    while (distance(s.view.delver.cell, s.actor("K").cell) > 1) s.act("step", "east");
    finish(s.act("apply", "flash_powder"));
  }),
  triumph("snuffer", "the Snuffer puts out a Judas candle", "judas_candles_go_off", [CHANCEL, {
    lit: false,
    pack: ["judas_candle"],
  }], (s) => {
    s.act("light", "judas_candle").act("drop", "judas_candle").act("step", "west");
    while (s.count("judas_candle") > 0) s.dodge();
    finish(s);
  }),
];

export const UNLIT_NAVE = [...CREATURES, ...GEAR, ...SNUFFER];
