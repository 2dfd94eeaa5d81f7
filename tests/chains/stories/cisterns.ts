/** The creatures and things of floor 3. */
import { distance } from "../../../core/mod.ts";
import { triumph } from "../keepers.ts";
import type { Scene } from "../scene.ts";
import type { Mark, Staging } from "../stage.ts";
import { ok, same, story, trial } from "../story.ts";

const POOL: Mark = { rise: -1, fluid: ["water", 200] };
const CAST: Record<string, Mark> = {
  w: POOL,
  e: { ...POOL, actor: "conger" },
  l: { actor: "tank_leech" },
  u: { actor: "sop" },
  H: { actor: "stilt_heron" },
  n: { actor: "rime_toad" },
  K: POOL,
  S: { rise: -1, stack: ["paddle", "paddle"] },
  g: { rise: -2, stack: ["air", "grate"] },
};
const cast = (staging: Staging = {}): Staging => ({ ...staging, legend: { ...CAST, ...staging.legend } });
const untilMarked = (s: Scene): Scene => s.waitUntil(() => s.view.strikersAt().length > 0);
const wind = (s: Scene): Scene => s.act("apply", "sluice_key", "south");

const CREATURES = [
  trial("a drained trough strands its conger", "gills_need_water", [
    `###@##\newwSgg\n####gg`,
    cast({ pack: ["sluice_key"], lit: false }),
  ], (s) => {
    wind(s).await("gills_need_water").act("light", "lantern").waitUntil(() => s.actor("e").hp <= 0);
    same(s.count("eel_skin"), 1);
  }),
  story("a key winds a paddle, and the water runs", "keys_wind_paddles > liquids_fall", [
    `#@#\nwSg`,
    cast({ pack: ["sluice_key"] }),
  ], (s) => ok(wind(s).wait(60).at("w").depth < 60)),
  trial("a conger drags the delver off the bank", "congers_drag_in", [`@wew`, cast()], (s) => {
    ok(s.await("congers_drag_in").wait(8).is("@", "wet"));
  }),
  trial("a leech lets the dry be, and fattens on the wet", "leeches_fatten", [
    `~@..l`,
    cast({ legend: { "~": POOL, l: { ...CAST.l, hp: 3 } } }),
  ], (s) => {
    same(s.wait(60).view.delver.hp, 10);
    same(s.act("step", "west").await("leeches_fatten").actor("l").hp, 6);
  }),
  trial("a leech goes for a rat that has been wetted", "hunters_take_prey", [
    `@...z.l`,
    cast({ pack: ["water_flask"], legend: { z: { actor: "mimic" } } }),
  ], (s) => void s.act("throw", "water_flask", "z").await("hunters_take_prey")),
  trial("salt shrivels a leech", "salt_shrivels_slime", [`@.l`, cast({ pack: ["salt_lick"] })], (s) => {
    same(s.act("apply", "salt_lick", "l").actor("l").hp, 2);
  }),
  trial("a sop puts out the lantern", "squirts_douse", [`@...u`, cast()], (s) => {
    same([s.await("squirts_douse").view.lantern!.lit, s.is("@", "wet")], [false, true]);
  }),
  trial("a hurt sop mops up oil, and mends", "sops_mop_up", [
    `@|.u.o`,
    cast({ legend: { u: { ...CAST.u, hp: 2 }, o: { fluid: ["oil", 1] } } }),
  ], (s) => same([s.await("sops_mop_up").actor("u").hp, s.at("o").depth], [4, 0])),
  trial("a heron spears a stranded conger", "hunters_take_prey", [
    `@..........|.H..e`,
    cast({ lit: false, legend: { e: { actor: "conger" } } }),
  ], (s) => void s.waitUntil(() => s.facts("hurt").some(({ by }) => by === "stilt_heron"))),
  trial(
    "a heron has no answer at its feet, and backs away",
    "skirmishers_give_ground",
    [`@H....`, cast()],
    (s) => {
      same(s.act("strike", "H").view.delver.hp, 10);
      s.waitUntil(() => distance(s.actor("H").cell, s.view.delver.cell) > 1);
    },
  ),
  story("a toad's breath freezes the pool between", "toads_breathe_frost > frost_freezes_water", [
    `...##\n..@wn`,
    cast(),
  ], (s) => void untilMarked(s).act("step", "north").await("frost_freezes_water")),
  trial("the Warden's hose drives the delver back", "hoses_drive_back", [
    `..@.wK`,
    cast({ legend: { K: { ...POOL, actor: "sluice_warden" } } }),
  ], (s) => same(s.await("hoses_drive_back").wait(8).view.delver.cell, s.cellOf("@") - 2)),
  trial("the Warden drops a paddle that is not jammed", "wardens_drop_paddles", [
    `www#@#\nwwKwSg`,
    cast({ pack: ["sluice_key"], legend: { K: { ...POOL, actor: "sluice_warden" } } }),
  ], (s) => same(wind(s).await("wardens_drop_paddles").at("S").material, "paddle")),
];

const THINGS = [
  trial("waders keep a wader dry", "oilskin_sheds_water", [`@w`, cast({ pack: ["waders"] })], (s) => {
    ok(!s.act("wear", "waders").act("step", "east").wait(40).is("@", "wet"));
  }),
  trial("waders keep current out", "insulation_stops_current", [`@=Z`, {
    pack: ["waders"],
    legend: { Z: { item: "dynamo", ground: "iron_plating" } },
  }], (s) => {
    same(s.act("wear", "waders").act("step", "east").wait(20).view.delver.hp, 10);
  }),
  story("quicklime boils the puddle beside a mimic", "quicklime_slakes > steam_scalds", [
    `@....xm`,
    { pack: ["quicklime"], legend: { x: { fluid: ["water", 1] } } },
  ], (s) => void s.act("throw", "quicklime", "x").await("steam_scalds")),
  trial("acid turns quicklime to chokedamp", "acid_eats_lime", [
    `@...x`,
    { pack: ["quicklime"], legend: { x: { rise: -1, fluid: ["acid", 20] } } },
  ], (s) => same(s.act("throw", "quicklime", "x").await("acid_eats_lime").count("quicklime"), 0)),
  trial("an eel spear pins a rat", "spears_pin", [`@.z`, { pack: ["eel_spear"] }], (s) => {
    s.act("wield", "eel_spear").act("strike", "z");
    same([s.actor("z").hp, s.view.delver.hp], [4, 10]);
  }),
  trial("a leech draws a curse", "leeches_draw_curses", [
    `@`,
    { pack: ["fat_leech", "jerkin"], rolls: { jerkin: { marks: ["leaden"] } } },
  ], (s) => {
    same(s.act("wear", "jerkin").attempt("drop", "jerkin"), "cursed");
    same([s.act("apply", "fat_leech").view.delver.hp, s.item("jerkin").conditions], [8, []]);
  }),
  trial(
    "a sponge is wrung out over burning straw",
    "water_quenches",
    [`@"`, { pack: ["sop_sponge"] }],
    (s) => {
      s.act("light", "east").act("set", "sop_sponge", "east").await("water_quenches");
    },
  ),
  trial("a sponge mops up oil", "sponges_sop", [`@o`, {
    pack: ["sop_sponge"],
    legend: { o: { fluid: ["oil", 1] } },
  }], (s) => {
    same(s.act("apply", "sop_sponge", "east").at("o").depth, 0);
  }),
  trial("clay makes a step up to a ledge", "clay_is_puddled", [`@.2`, { pack: ["puddle_clay"] }], (s) => {
    same(s.act("set", "puddle_clay", "east").walk("east", 2).view.delver.cell, s.cellOf("2"));
  }),
];

const WARDEN = [
  triumph("sluice_warden", "a jammed paddle drains the Warden's lock", "gills_need_water", [
    `####....\n####@...\nKwwwSggg\n#####ggg`,
    cast({ pack: ["sluice_key", "plank"] }),
  ], (s) => {
    wind(s).act("jam", "plank", "south").walk("east", 3).waitUntil(() => s.actor("K").hp <= 0, 900);
  }),
  triumph(
    "sluice_warden",
    "a key in the gap makes the Warden's lock live",
    "water_conducts > current_shocks",
    [
      `####Z\nKww=i\n####.\n####@`,
      cast({ pack: ["sluice_key"], legend: { i: { ground: "iron_plating" } } }),
    ],
    (s) => {
      s.act("throw", "sluice_key", "i").waitUntil(() => s.actor("K").hp <= 0);
    },
  ),
];

export const CISTERNS = [...CREATURES, ...THINGS, ...WARDEN];
