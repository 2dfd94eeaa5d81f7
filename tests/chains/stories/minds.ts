/** The laws that all creatures share: how they sense, move and choose. */
import { depthOf, distance } from "../../../core/mod.ts";
import { ok, same, story, trial } from "../story.ts";
import { zoo } from "../zoo.ts";

export const MINDS = [
  trial("a rat behind a door is heard before it is met", "tells_come_first", [`@.+..r`], (s) => {
    same(s.await("tells_come_first").facts("heard")[0].topic, "dry scratching");
  }),
  story("a crouch in the dark gets the first blow free", "the_crouched_hide > the_unaware_do_not_answer", [
    `@...r`,
    { lit: false },
  ], (s) => {
    s.act("crouch").walk("east", 3).wait(20).act("strike", "r");
    same([s.view.delver.hp, s.actor("r").hp], [10, 3]);
  }),
  story(
    "a ferret comes up the draft to a delver who has not moved",
    "scent_rides_the_draft > wind_ups_mark_a_place",
    [
      `@.......f.F`,
    ],
    (s) => {
      same(s.await("wind_ups_mark_a_place").facts("noise").filter(({ by }) => by === "delver"), []);
    },
  ),
  story("a rat under a ledge gets out of the line of throw", "light_betrays > the_balked_take_cover", [
    `
    @.r..
    ###.#
    ###..`,
    { legend: { "@": { rise: 3 } } },
  ], (s) => {
    same(s.wait(30).view.creatures, []);
  }),
  story("a rat follows the delver down the stair", "light_betrays > hunters_follow_on", [
    `
    r..@9876
    #######5
    ##.01234`,
    { legend: { "@": { rise: 10 }, r: { actor: "cable_rat", rise: 10 }, ".": { rise: 10 } } },
  ], (s) => {
    s.wait(1).walk("east", 4).walk("south", 2).walk("west", 3).act("snuff", "lantern");
    same(depthOf(s.actor("r").mind.home), 0);
    s.waitUntil(() => distance(s.actor("r").cell, s.view.delver.cell) <= 2);
    ok(s.act("light", "lantern").wait(5).view.laws.includes("hunters_follow_on"));
  }),
  story("a thin beast comes through the grate", "light_betrays > the_thin_squeeze_through", [
    `@..||.q`,
    zoo({ q: "slink" }),
  ], (s) => {
    s.waitUntil(() => s.view.delver.hp < 10);
  }),
  story("a gleaner opens the door that was shut on it", "light_betrays > hands_open_doors", [`@'...g`, {
    legend: { g: { actor: "gleaner" } },
  }], (s) => {
    same(s.wait(1).act("close", "east").await("hands_open_doors").at("'").material, "doorway");
  }),
  story("a trapdoor beast springs in the dark", "ambushers_spring > wind_ups_mark_a_place", [
    `@"""q`,
    zoo({ q: "trapdoor" }, { lit: false }),
  ], (s) => {
    same(s.act("step", "east").wait(20).actor("q").mind.mood, "lurking");
    s.act("step", "east").waitUntil(() => s.view.delver.hp < 10);
  }),
  story(
    "a howl brings a hound from round the corner",
    "calls_bring_others > noise_draws_hunters > wind_ups_mark_a_place",
    [
      `
    @...|q
    .#####
    .....h`,
      zoo({ q: "crier", h: "hound" }),
    ],
    (s) => {
      same(s.await("wind_ups_mark_a_place").facts("wind_up")[0].by, "zoo_hound");
    },
  ),
  story("two wolves hang back", "light_betrays > packs_wait_for_numbers", [
    `@.....a\n......b`,
    zoo({ a: "wolf", b: "wolf" }),
  ], (s) => {
    same([s.wait(100).view.delver.hp, distance(s.actor("a").cell, s.view.delver.cell)], [10, 4]);
  }),
  story("a page takes up its lord's quarrel", "light_betrays > servants_follow", [
    `@......l....q`,
    zoo({ l: "lord", q: "page" }),
  ], (s) => {
    same(s.await("servants_follow").wait(5).actor("q").mind.mood === "idle", false);
    ok(s.wait(10).actor("q").cell < s.cellOf("q"));
  }),
  story("a dead rat leaves its blood", "killing_blows_go_unanswered > the_dead_bleed", [`@z`, {
    calling: "cantor",
  }], (s) => {
    same(s.act("strike", "z").at("z").liquid, undefined);
    same(s.act("strike", "z").at("z").liquid, "weak_acid");
  }),
  trial("a carcass rots", "the_dead_rot", [`@c`, { legend: { c: { item: "carcass" } } }], (s) => {
    same(s.await("the_dead_rot", 1000).count("carrion"), 1);
  }),
];
