/** What holds things up: ropes, props and lifts. */
import { ok, same, story } from "../story.ts";

const ledge = { rise: 5 };
const hung = { stack: ["air", "rope", "rope", "rope", "knot"] };
const car = { stack: ["air", "air", "air", "air", "lift_car"], fill: "rope" };
const weight = { stack: ["air", "counterweight"], fill: "rope" };
const lift = { car: "C", weight: "K" };

export const WORKS = [
  story("a cut knot drops the whole rope", "blades_cut_fibre > the_unsupported_falls", [`@k`, {
    legend: { "@": ledge, k: hung },
  }], (s) => {
    same(s.act("cut", "east").at("k", 1).material, "air");
  }),
  story("a rope lit at its foot drops whoever climbs it", "tinder_burns > fire_consumes > falls_hurt", [
    `@k`,
    { ancestry: "wirewrought", legend: { "@": ledge, k: hung } },
  ], (s) => {
    ok(s.act("light", "east").act("step", "east").await("falls_hurt").view.delver.hp < 14);
  }),
  story("digging out the clay drops the sacks on it", "spades_dig_earth > the_unsupported_falls", [
    `
      ...
      @c.
      ...`,
    { pack: ["spade"], legend: { c: { stack: ["clay", "sacks"] } } },
  ], (s) => {
    same(s.act("dig", "east").count("flour_sack") + s.facts("shatter").length, 1);
  }),
  story("a wedge holds a lift that is called down", "lifts_balance > jams_hold", [`@C#K`, {
    lift,
    pack: ["plank"],
    legend: { "@": ledge, C: car, K: weight },
  }], (s) => {
    s.act("jam", "plank", "east").act("step", "east").act("descend").wait(20);
    same(s.at("C", 4).material, "lift_car");
  }),
  story(
    "cutting the counterweight loose sends the car down",
    "blades_cut_fibre > the_unsupported_falls > lifts_balance",
    [`C@K`, { lift, legend: { "@": ledge, C: car, K: weight } }],
    (s) => {
      same(s.act("cut", "east").wait(30).at("C").material, "lift_car");
    },
  ),
  story("rotten boards give way under whoever lands on them", "overload_breaks > falls_hurt", [`@b`, {
    legend: { "@": { rise: 6 }, b: { stack: ["air", "air", "air", "rotten_boards"] } },
  }], (s) => {
    same(s.act("step", "east").wait(20).view.delver.cell, s.cellOf("b"));
  }),
];
