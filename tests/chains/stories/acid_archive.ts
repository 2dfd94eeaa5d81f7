/** The creatures and things of floor 9. */
import { triumph } from "../keepers.ts";
import type { Scene } from "../scene.ts";
import type { Staging } from "../stage.ts";
import { ok, same, story, trial } from "../story.ts";

const CAST = {
  s: { actor: "silverfish" },
  e: { actor: "etcher" },
  U: { actor: "usher" },
  F: { actor: "folio" },
  b: { actor: "blot" },
  K: { actor: "redactor" },
  a: { rise: -1, fluid: ["acid", 30] as [string, number] },
};
const cast = (...pack: string[]): Staging => ({ pack, legend: CAST });
const untilMarked = (s: Scene): Scene => s.waitUntil(() => s.view.strikersAt().length > 0);

/** Strikes the keeper whenever that is free, and otherwise does `opening` or gets out of the way. */
function wearDown(s: Scene, opening: () => boolean): void {
  for (let turn = 0; turn < 400 && s.actor("K").hp > 0 && s.view.outcome === "alive"; turn++) {
    const blow = s.view.forecast(s.actionOf("strike", "K"));
    if (typeof blow !== "string" && blow.harm === 0) s.act("strike", "K");
    else if (s.view.strikersAt().length > 0 || !opening()) s.dodge();
  }
}

const CREATURES = [
  trial(
    "a silverfish leaves the delver for a page",
    "food_distracts",
    [`@...x..s`, cast("errata_slip")],
    (s) => {
      s.act("throw", "errata_slip", "x").waitUntil(() => s.actor("s").mind.mood === "eating");
    },
  ),
  story(
    "an etcher's spit eats the grating that the delver has left",
    "vitriol_is_squirted > acid_eats_iron",
    [
      `...@...e`,
      { legend: { ...CAST, "@": { ground: "grate" } } },
    ],
    (s) => {
      same(untilMarked(s).walk("west", 3).await("acid_eats_iron").at("@", -1).material, "air");
    },
  ),
  story("an usher shows the delver into the gutter", "rams_drive_back > acid_burns_flesh", [
    `aa@.U`,
    cast(),
  ], (s) => {
    ok(s.await("acid_burns_flesh").view.delver.hp < 5);
  }),
  trial("a flask of water pulps a folio", "wet_paper_pulps", [`@...F`, cast("water_flask")], (s) => {
    ok(s.act("throw", "water_flask", "F").await("wet_paper_pulps").actor("F").hp <= 4);
  }),
  story(
    "a folio catches from burning straw",
    "tinder_burns > burning_hurts",
    [`@.."F`, cast("assay_glass")],
    (s) => {
      ok(s.act("apply", "assay_glass", "F").await("burning_hurts").actor("F").hp < 8);
    },
  ),
  trial("a billhook makes two blots", "blades_divide_blots", [`.@b..`, cast()], (s) => {
    same(s.act("strike", "b").world.state.actors.filter(({ kind }) => kind === "blot").length, 2);
  }),
  trial("a blotter takes up a blot", "blotters_drink_ink", [`@b`, cast("blotter")], (s) => {
    s.act("apply", "blotter", "b").act("apply", "blotter", "b");
    same([s.count("ink_pot"), s.view.delver.hp], [1, 10]);
  }),
];

const THINGS = [
  trial("a blotter takes up acid", "sponges_sop", [`@x`, {
    pack: ["blotter"],
    legend: { x: { fluid: ["acid", 1] } },
  }], (s) => same(s.act("apply", "blotter", "x").at("x").depth, 0)),
  trial("a pot of ink blinds an usher", "ink_blinds", [`@...U`, cast("ink_pot")], (s) => {
    ok(s.act("throw", "ink_pot", "U").is("U", "blinded"));
  }),
  trial(
    "a palimpsest maps what is round the corner",
    "surveys_show_the_way",
    [`@+..`, cast("palimpsest")],
    (s) => {
      same(s.act("read", "palimpsest").count("palimpsest"), 0);
    },
  ),
  trial("a writ opens a gate", "writs_open_locks", [`@Gx`, {
    pack: ["writ_of_entry"],
    legend: { G: { stack: ["iron_gate", "iron_gate"], fill: "brick" } },
  }], (s) => same(s.act("read", "writ_of_entry").walk("east", 2).view.delver.cell, s.cellOf("x"))),
  trial("pattens wade the gutter", "glaze_keeps_off_acid", [`@aaa.`, cast("glazed_pattens")], (s) => {
    same(s.act("wear", "glazed_pattens").walk("east", 4).view.delver.hp, 10);
    ok(s.item("glazed_pattens").wear > 0);
  }),
  trial("a shell fizzes in the gutter", "acid_eats_lime", [`@..a`, cast("etcher_shell")], (s) => {
    same(s.act("throw", "etcher_shell", "a").await("acid_eats_lime").wait(1).at("a").gas, "chokedamp");
  }),
  story("the pen scalds a sleeper", "vitriol_is_squirted > acid_burns_flesh", [
    `@...z`,
    cast("redactors_pen"),
  ], (s) => {
    ok(s.act("apply", "redactors_pen", "z").await("acid_burns_flesh").actor("z").hp < 6);
  }),
  trial(
    "the Redactor corrects a writ",
    "pages_engross_the_redactor",
    [`@.x..K`, cast("writ_of_entry")],
    (s) => {
      same(
        s.act("throw", "writ_of_entry", "x").await("pages_engross_the_redactor").count("writ_of_entry"),
        0,
      );
    },
  ),
];

const REDACTOR = [
  triumph(
    "redactor",
    "the Redactor is given leaves to correct, and struck as it stoops",
    "pages_engross_the_redactor > the_helpless_do_not_answer",
    [`....\n.@K.\n....`, { pack: Array(4).fill("cipher_leaf") }],
    (s) => {
      const isOut = () =>
        s.world.state.items.some(({ kind, cell }) => kind === "cipher_leaf" && cell !== null);
      wearDown(s, () => !isOut() && s.count("cipher_leaf") > 0 && !s.attempt("drop", "cipher_leaf"));
    },
  ),
  triumph(
    "redactor",
    "the Redactor has its errata read to it",
    "errata_unwrite",
    [`.....\n@...K\n.....`, { pack: Array(3).fill("errata_slip") }],
    (s) => wearDown(s, () => !s.attempt("read", "errata_slip")),
  ),
  triumph(
    "redactor",
    "the Redactor is pulped",
    "wet_paper_pulps > the_helpless_do_not_answer",
    [`....\n.@K.\n....`, { pack: Array(3).fill("water_flask") }],
    (s) =>
      wearDown(
        s,
        () => !s.is("K", "pulped") && s.count("water_flask") > 0 && !s.attempt("pour", "water_flask", "K"),
      ),
  ),
];

export const ACID_ARCHIVE = [...CREATURES, ...THINGS, ...REDACTOR];
