/** The creatures and things of floor 8. */
import { triumph } from "../keepers.ts";
import type { Scene } from "../scene.ts";
import type { Mark, Staging } from "../stage.ts";
import { ok, same, story, trial } from "../story.ts";

const CAST: Record<string, Mark> = {
  d: { actor: "stack_daw" },
  H: { actor: "hookman" },
  k: { actor: "rope_nipper" },
  o: { actor: "deadweight" },
  U: { actor: "tare" },
};
const cast = (staging: Staging = {}): Staging => ({ ...staging, legend: { ...CAST, ...staging.legend } });
/** The delver, and any creatures that are named, stand four metres up. */
const aloft = (letters: string, staging: Staging = {}): Staging =>
  cast({
    ...staging,
    legend: {
      ...Object.fromEntries([..."@" + letters].map((letter) => [letter, { ...CAST[letter], rise: 4 }])),
      ...staging.legend,
    },
  });
const untilMarked = (s: Scene): Scene => s.waitUntil(() => s.view.strikersAt().length > 0);

const CREATURES = [
  story("a daw buffets the delver off a ledge", "wings_buffet > falls_hurt", [`..@4d`, aloft("d")], (s) => {
    same(s.await("falls_hurt").view.delver.hp, 3);
  }),
  story("a daw that is shoved out over the pit drops into it", "shoves_stagger > falls_hurt", [
    `@d..`,
    aloft("d"),
  ], (s) => {
    ok(s.act("shove", "d").await("falls_hurt").actor("d").hp < 5);
  }),
  story("a hookman drags the delver into the gap between them", "hooks_drag > falls_hurt", [
    `@...H`,
    aloft("H"),
  ], (s) => {
    same(s.await("falls_hurt").view.delver.hp, 2);
  }),
  story("a slain hookman drops his grapnel", "killing_blows_go_unanswered > hoards_spill", [
    `@H`,
    cast({ legend: { H: { ...CAST.H, hp: 3 } } }),
  ], (s) => {
    same(s.act("strike", "H").count("grapnel"), 1);
  }),
  story("a nipper cuts the delver's rope", "nippers_part_ropes > the_unsupported_falls", [
    `4@.\n444\nk44`,
    aloft("k", { pack: ["rope_coil"], lit: false, legend: { k: { ...CAST.k, rise: 4, mood: "asleep" } } }),
  ], (s) => {
    s.act("tie", "rope_coil", "east").act("light", "lantern").act("step", "southwest").act("strike", "k");
    same(s.await("the_unsupported_falls").wait(2).at(".", 1).material, "air");
  }),
  story("a nipper that is shoved off a ledge cracks", "shoves_stagger > falls_crack_shells", [
    `@k..`,
    aloft("k"),
  ], (s) => {
    ok(s.act("shove", "k").await("falls_crack_shells").wait(1).actor("k").hp <= 0);
  }),
  trial("a deadweight that misses lies soft side up", "deadweights_drop", [`..@.o`, cast()], (s) => {
    untilMarked(s).act("step", "west").await("deadweights_drop").wait(3);
    same([s.act("strike", "o").actor("o").hp, s.view.delver.hp], [6, 10]);
  }),
  trial("a deadweight drops on a nipper", "ambushers_spring", [`@.......|o.k`, cast({ lit: false })], (s) => {
    s.waitUntil(() => s.actor("k").hp < 8);
  }),
  story("a tare comes after the delver, and through the staging", "overload_breaks > falls_hurt", [
    `@44444s4U`,
    aloft("U", { legend: { s: { stack: ["air", "air", "air", "light_staging"] } } }),
  ], (s) => {
    s.act("step", "east").await("falls_hurt");
    same([s.actor("U").hp < 14, s.view.delver.hp], [true, 10]);
  }),
  story("a tare runs on over the edge", "charges_run_on > falls_hurt", [
    `..@44U\n##4###`,
    aloft("U"),
  ], (s) => {
    untilMarked(s).act("step", "south").await("falls_hurt");
    same([s.actor("U").hp < 14, s.view.delver.hp], [true, 10]);
  }),
];

const GEAR = [
  trial("a grapnel carries the delver over a pit", "grapnels_carry", [
    `@...4`,
    aloft("", { pack: ["grapnel"] }),
  ], (s) => {
    const { cell, hp } = s.act("apply", "grapnel", "4").view.delver;
    same([cell, hp], [s.cellOf("4"), 10]);
  }),
  trial("a gangboard bridges a gap", "boards_bridge", [`@.4`, aloft("", { pack: ["gangboard"] })], (s) => {
    const { cell, hp } = s.act("set", "gangboard", "east").wait(10).walk("east", 2).wait(5).view.delver;
    same([cell, hp], [s.cellOf("4"), 10]);
  }),
  story("a wing fans the flour away", "tools_bring_forces > gusts_clear_the_air", [`@x`, {
    pack: ["daw_wing"],
    lit: false,
    legend: { x: { fluid: ["flour", 40] } },
  }], (s) => {
    same(s.act("apply", "daw_wing").at("x").gas, undefined);
  }),
  trial("a whirled chain strikes before and behind", "sweeps_hit_all", [`a@z`, {
    pack: ["hoist_chain"],
    legend: { a: { actor: "cable_rat", mood: "asleep" } },
  }], (s) => {
    s.act("wield", "hoist_chain").act("strike", "z");
    same([s.actor("a").hp, s.actor("z").hp], [3, 3]);
  }),
  story("a set claw takes a rat by the leg", "set_things_wait > snares_hold", [`@x....r`, {
    pack: ["nipper_claw"],
  }], (s) => {
    ok(s.act("set", "nipper_claw", "x").await("snares_hold").is("r", "stuck"));
  }),
  story("a tackle hauls a tare off its ledge", "hooks_drag > falls_hurt", [
    `@..U`,
    aloft("U", { pack: ["block_and_tackle"] }),
  ], (s) => {
    ok(s.act("apply", "block_and_tackle", "U").await("falls_hurt").actor("U").hp < 14);
  }),
];

/** The ledge in the corner gives it the height of her loft. */
const LOFT = `2#.......\n##.......\n##.@..K..\n##.......\n##.......`;

const WIDOW = [
  triumph(
    "plumb_widow",
    "the Widow is knocked off the roof, and struck while she is cracked",
    "weights_break_a_hold > the_helpless_drop > falls_crack_shells",
    [LOFT, { pack: ["scale_weight"] }],
    (s) => {
      const widow = s.actor("K");
      s.walk("east", 1).act("throw", "scale_weight", "K").act("step", "east").await("falls_crack_shells");
      while (widow.hp > 0) s.act("strike", "K");
    },
  ),
  triumph("plumb_widow", "the Widow lets down her hoard against a makeweight", "widows_keep_the_balance", [
    LOFT,
    { pack: ["makeweight"] },
  ], (s) => {
    s.act("drop", "makeweight");
    for (let turn = 0; s.actor("K").hoards && turn < 200; turn++) s.dodge();
    same([s.wait(100).count("keepers_hoard"), s.view.delver.hp], [1, s.view.body.hp]);
  }),
];

export const COUNTERWEIGHT_STACKS = [...CREATURES, ...GEAR, ...WIDOW];
