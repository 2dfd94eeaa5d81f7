/** Current, and the levers, plates and gates that it works. */
import { ok, same, story } from "../story.ts";

const sleeper = { actor: "cable_rat", mood: "asleep" as const };
const gate = { stack: ["gate", "gate"], fill: "brick" };
const plate = { ground: "plate" };
/** A dynamo sunk in the ground, and iron from it. */
const sunk = { rise: -1, item: "dynamo" };

export const CURRENT = [
  story("a rat on live plating passes the shock to the one beside it", "metal_conducts > current_shocks", [
    `ZL-zy\n.@...`,
    {
      legend: {
        "-": { stack: ["wire"], ground: "iron_plating" },
        z: { ...sleeper, ground: "iron_plating" },
        y: sleeper,
      },
    },
  ], (s) => {
    same(s.act("pull", "L").actor("y").hp, 0);
  }),
  story(
    "a lever makes the plating live under a rat, and cooks it",
    "metal_conducts > current_cooks_the_wiry",
    [`ZL-=z\n.@...`, {
      legend: { "-": { stack: ["wire"], ground: "iron_plating" }, z: { ...sleeper, ground: "iron_plating" } },
    }],
    (s) => {
      same(s.act("pull", "L").actor("z").hp, 0);
    },
  ),
  story(
    "water thrown by a dynamo carries its current to a ferret",
    "vessels_spill > water_conducts > current_shocks",
    [`@......xZ\n#######f#`, {
      pack: ["water_flask"],
      legend: { f: { actor: "soot_ferret", mood: "asleep" } },
    }],
    (s) => {
      same(s.act("throw", "water_flask", "x").await("current_shocks").actor("f").hp, 2);
    },
  ),
  story("a live wire sets off flour", "metal_conducts > sparks_set_off_gas > blasts_hurt", [
    `@......z-----Z`,
    { pack: ["flour_sack"] },
  ], (s) => {
    ok(s.act("throw", "flour_sack", "z").await("blasts_hurt").actor("z").hp <= 0);
  }),
  story("a live wire lights oil", "metal_conducts > sparks_light_oil > fire_smokes", [`@....x-Z`], (s) => {
    ok(s.act("throw", "lamp_oil", "x").await("fire_smokes").world.state.fires.length > 0);
  }),
  story(
    "a plate holds a gate up only while it is stood on",
    "weight_presses_plates > plates_spring_back > gates_drop",
    [`@_=G.\n#d###`, {
      ancestry: "wirewrought",
      legend: { _: plate, d: sunk, G: { ...gate, ground: "iron_plating" } },
    }],
    (s) => {
      same(s.act("step", "east").at("G").material, "raised_gate");
      same(s.act("step", "west").await("gates_drop").at("G").material, "gate");
    },
  ),
  story(
    "a weight on the plate keeps the gate up",
    "things_hold_plates_down > metal_conducts > current_lifts_gates",
    [`@_=G.\n#d###`, {
      pack: ["scale_weight"],
      legend: { _: plate, d: sunk, G: { ...gate, ground: "iron_plating" } },
    }],
    (s) => {
      same(s.act("throw", "scale_weight", "_").wait(60).at("G").material, "raised_gate");
    },
  ),
  story("a raised sluice lets the cistern out", "current_lifts_gates > liquids_fall", [
    `.@.##\nZL-GC\n##v##`,
    { legend: { G: gate, C: { fluid: ["water", 200] }, v: { rise: -2 } } },
  ], (s) => {
    ok(s.act("pull", "L").wait(20).at("v").depth > 0);
  }),
  story(
    "a cut wire drops the gate",
    "blades_cut_wire > gates_drop",
    [`Z-G\n.@#`, { legend: { G: gate } }],
    (s) => {
      same(s.wait(2).at("G").material, "raised_gate");
      same(s.act("cut", "-").await("gates_drop").at("G").material, "gate");
    },
  ),
  story("a lever rings a bell, and a rat bolts", "metal_conducts > current_rings_bells > bells_rout_vermin", [
    `ZL-b.....\n.@...z...`,
    { legend: { b: { stack: ["bell"] } } },
  ], (s) => {
    same(s.act("pull", "L").actor("z").mind.mood, "fleeing");
  }),
  story("one foot holds down a plate two metres long", "weight_presses_plates > current_lifts_gates", [
    `@__=G.\n##d###`,
    { ancestry: "wirewrought", legend: { _: plate, d: sunk, G: { ...gate, ground: "iron_plating" } } },
  ], (s) => {
    same(s.act("step", "east").wait(30).at("G").material, "raised_gate");
    ok(!s.view.laws.includes("plates_spring_back"));
  }),
  story("a gate waits for whoever is under it, and then drops", "blades_cut_wire > gates_drop", [
    `Z-G.\n#@##`,
    {
      ancestry: "wirewrought",
      legend: { G: gate },
    },
  ], (s) => {
    s.wait(2).act("step", "north").act("step", "east").act("cut", "-").wait(60);
    same([s.at("G").material, s.view.laws.includes("gates_drop")], ["raised_gate", false]);
    same(s.act("step", "east").await("gates_drop").at("G").material, "gate");
  }),
  story("a dead rat closes a gap in a wire", "metal_conducts > current_rings_bells", [`Z-x-b\n..@..`, {
    pack: ["dead_rat"],
    legend: { b: { stack: ["bell"] } },
  }], (s) => {
    same([s.wait(2).at("b").live, s.act("throw", "dead_rat", "x").at("b").live], [false, true]);
  }),
];
