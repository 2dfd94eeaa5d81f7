/** The creatures and things of floor 7. */
import { triumph } from "../keepers.ts";
import type { Scene } from "../scene.ts";
import type { Staging } from "../stage.ts";
import { ok, same, story, trial } from "../story.ts";

const CAST = {
  P: { actor: "puffball" },
  n: { actor: "sexton_beetle" },
  h: { actor: "truffle_hog" },
  Y: { actor: "trellised" },
  v: { actor: "blowflies" },
  G: { actor: "gardener" },
  c: { item: "carcass" },
};
const cast = (staging: Staging = {}): Staging => ({ ...staging, legend: { ...CAST, ...staging.legend } });
const trellised = (s: Scene) => s.world.state.actors.filter(({ kind, hp }) => kind === "trellised" && hp > 0);

const SPORES = [
  story("a puffball gives the mould to one who lingers", "spores_are_sown > spores_take_root > mould_feeds", [
    `@.P`,
    cast(),
  ], (s) => {
    ok(s.await("mould_feeds").view.delver.hp < 10);
  }),
  story("a puffball that is burst from afar sows the rat beside it", "the_dead_bleed > spores_take_root", [
    `@.....Pz`,
    cast({ pack: ["scale_weight"], legend: { P: { ...CAST.P, hp: 3 } } }),
  ], (s) => {
    ok(!s.act("throw", "scale_weight", "P").await("spores_take_root").is("@", "mouldering"));
  }),
  story("a thrown puff-cap gives a rat the mould", "sacks_burst > spores_take_root > mould_feeds", [
    `@......xz`,
    cast({ pack: ["puff_cap"] }),
  ], (s) => {
    ok(s.act("throw", "puff_cap", "x").await("mould_feeds").actor("z").hp < 6);
  }),
  story("a sexton goes for the rat that a puffer has sown", "spores_are_sown > spores_take_root", [
    `@....z..n`,
    cast({ pack: ["spore_puffer"] }),
  ], (s) => {
    s.act("apply", "spore_puffer", "z").waitUntil(() => s.actor("z").hp <= 0);
  }),
  trial("a sexton takes a mouldering rat, and leaves the delver be", "hunters_take_prey", [
    `@.....|z.n`,
    cast({ legend: { z: { actor: "cable_rat", mood: "asleep", fluid: ["spores", 30] } } }),
  ], (s) => {
    same(s.waitUntil(() => s.actor("z").hp <= 0).view.delver.hp, 10);
  }),
  story("salt scours off what a bed of puffs gave", "puffs_burst > spores_take_root", [`@b......`, {
    pack: ["weeding_salt"],
    legend: { b: { ground: "puffs" } },
  }], (s) => {
    s.act("step", "east").await("spores_take_root").walk("east", 6);
    same(s.act("eat", "weeding_salt").wait(100).view.delver.hp, 10);
  }),
  trial("salt takes away the smell of the dead", "salt_kills_mould", [`@`, {
    pack: ["grave_wax", "weeding_salt"],
  }], (s) => {
    ok(!s.act("apply", "grave_wax").act("eat", "weeding_salt").is("@", "rank"));
  }),
  trial("rue keeps a puffball's spores off", "rue_keeps_off_spores", [
    `@...P`,
    cast({ pack: ["rue_posy"] }),
  ], (s) => {
    s.act("wear", "rue_posy").walk("east", 2).await("rue_keeps_off_spores").wait(30);
    ok(!s.is("@", "mouldering") && s.item("rue_posy").wear > 0);
  }),
];

const THE_DEAD = [
  trial("grave wax gets the delver by a trellised man", "the_rank_pass_for_dead", [
    `@...........\n#########Y##`,
    cast({ pack: ["grave_wax"] }),
  ], (s) => {
    same(s.act("apply", "grave_wax").walk("east", 11).wait(40).facts("wind_up"), []);
  }),
  trial("blowflies leave the delver fit for a sexton", "the_rank_pass_for_dead", [`n...@.v`, cast()], (s) => {
    s.waitUntil(() => s.view.delver.hp < 10);
    ok(s.is("@", "rank") && s.is("@", "held"));
  }),
  story("a trellised man gets up once, and no more", "killing_blows_go_unanswered > green_bones_rise", [
    `@Y..`,
    cast({ legend: { Y: { ...CAST.Y, hp: 3 } } }),
  ], (s) => {
    same(trellised(s.act("strike", "Y").wait(2)).length, 0);
    same([trellised(s.await("green_bones_rise").wait(1)).length, s.count("green_bones")], [1, 0]);
    ok(trellised(s)[0].mind.dam !== null);
  }),
  trial("a trellised man kills a rat", "hunters_take_prey", [`@......|Y.z`, cast({ lit: false })], (s) => {
    s.waitUntil(() => s.actor("z").hp <= 0);
  }),
  story("a stink draws a sexton", "rot_stinks > smells_draw_noses", [
    `@....a|n`,
    cast({ legend: { a: { item: "carrion" } } }),
  ], (s) => {
    same(s.await("smells_draw_noses").wait(1).actor("n").mind.mood, "searching");
  }),
  trial("blowflies keep away from rue", "fear_routs", [
    `@.....v........`,
    cast({ pack: ["rue_posy"], lit: false }),
  ], (s) => {
    ok(!s.act("wear", "rue_posy").act("light", "lantern").await("fear_routs").wait(60).is("@", "rank"));
  }),
  trial("a sexton buries a carcass", "sextons_bury", [`@..c..n`, cast()], (s) => {
    same(s.await("sextons_bury").wait(1).count("carcass"), 0);
  }),
  trial("blowflies leave the delver for a carcass", "flies_hasten_rot", [`@....c.v`, cast()], (s) => {
    same([s.await("flies_hasten_rot").wait(1).count("carrion"), s.is("@", "rank")], [1, false]);
  }),
];

const GROWTH = [
  trial("a hog roots out a puffball", "hunters_take_prey", [`@........|h.P`, cast({ lit: false })], (s) => {
    s.waitUntil(() => s.actor("P").hp <= 0);
  }),
  trial("a hog leaves the delver for a truffle", "food_distracts", [
    `@.xh`,
    cast({ pack: ["truffle"] }),
  ], (s) => {
    s.act("throw", "truffle", "x").waitUntil(() => s.actor("h").mind.mood === "eating");
    same(s.view.delver.hp, 10);
  }),
  trial("quickthorn makes a step up to a ledge", "quickthorn_springs_up", [`@x2`, {
    pack: ["quickthorn"],
  }], (s) => {
    same(s.act("set", "quickthorn", "x").walk("east", 2).view.delver.cell, s.cellOf("2"));
  }),
  trial("long shears strike from beyond a rat's answer", "long_weapons_reach", [`@.z`, {
    pack: ["long_shears"],
  }], (s) => {
    same([s.act("wield", "long_shears").act("strike", "z").actor("z").hp, s.view.delver.hp], [3, 10]);
  }),
  story("long shears lop sacking three paces off", "tools_bring_forces > blades_cut_fibre", [`@..c`, {
    pack: ["long_shears"],
    legend: { c: { stack: ["sacks"] } },
  }], (s) => {
    same(s.act("apply", "long_shears", "c").at("c").material, "air");
  }),
];

/** Strikes when that costs nothing, and otherwise steps off the mark or tries the trick. */
function worry(s: Scene, trick: () => unknown): void {
  for (let turn = 0; s.actor("K").hp > 0 && turn < 400 && s.view.outcome === "alive"; turn++) {
    const blow = s.view.forecast(s.actionOf("strike", "K"));
    if (typeof blow !== "string" && blow.harm === 0) s.act("strike", "K");
    else if (s.view.strikersAt().length > 0 || !trick()) s.dodge();
  }
}

const LAWN = `.....\n.....\n..@K.\n.....\n.....`;

const GARDENER = [
  triumph(
    "gardener",
    "the Gardener is salted, and cut while it droops",
    "tools_bring_forces > salt_withers",
    [
      LAWN,
      { pack: Array(3).fill("weeding_salt") },
    ],
    (s) => worry(s, () => s.count("weeding_salt") > 0 && !s.attempt("apply", "weeding_salt", "K")),
  ),
  triumph("gardener", "the Gardener is cut down as it plants one slip after another", "gardeners_plant", [
    LAWN,
    { pack: Array(3).fill("quickthorn") },
  ], (s) => {
    const isHeld = () => s.view.pack.filter(({ kind }) => kind === "quickthorn").length;
    worry(s, () => isHeld() > 0 && isHeld() === s.count("quickthorn") && s.act("drop", "quickthorn"));
  }),
  trial("the Gardener plants green bones", "gardeners_plant", [
    `@.x..G`,
    cast({ pack: ["green_bones"] }),
  ], (s) => {
    ok(s.act("throw", "green_bones", "x").await("gardeners_plant").wait(1).is("G", "stooping"));
  }),
];

export const OSSUARY_GARDENS = [...SPORES, ...THE_DEAD, ...GROWTH, ...GARDENER];
