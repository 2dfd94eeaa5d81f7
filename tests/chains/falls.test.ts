import assert from "node:assert/strict";
import { type Forecast, LAYER } from "../../core/mod.ts";
import { modded, type Scene, scene, type Staging } from "./scene.ts";

const ledge = (rise: number, drawing = "@.", staging: Staging = {}): Scene =>
  scene(drawing, { lit: true, ...staging, legend: { "@": { rise } } });
const fallEast = ({ view }: Scene): Forecast["fall"] =>
  (view.forecast({ verb: "step", direction: 2 }) as Forecast).fall;

Deno.test("one metre is a step, up or down, and two cannot be climbed", () => {
  const stair = scene(`@1210`).walk("east", 4);
  assert.deepEqual([stair.view.delver.cell, stair.view.tick], [stair.cellOf("0"), 12]);
  assert.equal(scene(`@2`).attempt("step", "east"), "blocked");
  assert.equal(scene(`@B`).attempt("step", "east"), "blocked");
});

Deno.test("a fall hurts 2 for each metre past the second, as forecast", () => {
  for (const [metres, damage] of [[2, 0], [3, 2], [4, 4], [6, 8]]) {
    const drop = ledge(metres);
    assert.deepEqual(fallEast(drop), { metres, damage, blind: false });
    const { delver } = drop.act("step", "east").view;
    assert.deepEqual([delver.hp, delver.cell], [10 - damage, drop.cellOf(".")]);
  }
});

Deno.test("a fall takes time, in which nothing can be done", () => {
  const drop = ledge(6);
  drop.run.dispatch(drop.actionOf("step", "east"));
  assert.equal(drop.wait(8).attempt("wait"), "busy");
  assert.ok(drop.view.delver.cell > drop.cellOf(".") && drop.view.delver.cell < drop.cellOf("@"));
});

Deno.test("in the dark the depth of a drop cannot be told", () => {
  assert.equal(fallEast(ledge(6, "@.", { lit: false }))?.blind, true);
});

Deno.test("a fatal fall is named as the cause of death", () => {
  const { view } = ledge(4, "@.", { hp: 4 }).act("step", "east");
  assert.deepEqual(view.causesOfDeath.map(({ law, amount }) => [law, amount]), [["falls_hurt", 4]]);
});

Deno.test("a rat underfoot does not soften a fall, and what is dropped there reaches the ground", () => {
  const drop = ledge(4, "@z", { calling: "ratcatcher" });
  assert.equal(fallEast(drop)?.damage, 4);
  const { delver } = drop.act("step", "east").view;
  assert.deepEqual([delver.hp, delver.cell], [6, drop.cellOf("z") + LAYER]);
  assert.deepEqual(drop.act("drop", "cudgel").view.things.map(({ cell }) => cell), [drop.cellOf("z")]);
});

Deno.test("the forecast of a fall counts what the ground will do", async () => {
  const content = await modded(`
    [law.grain_stings]
    text = "Grain stings."
    reaction = { when = "lands", meets = ["loose"], effects = [{ op = "hurt", amount = 1 }] }`);
  const drop = ledge(3, "@:", { content });
  assert.equal(fallEast(drop)?.damage, 3);
  assert.equal(drop.act("step", "east").view.delver.hp, 7);
});

Deno.test("a rat does not follow over a drop", () => {
  const cellar = scene(`@.3r`, { lit: true, legend: { r: { actor: "cable_rat", rise: 3 } } }).wait(60);
  assert.equal(cellar.actor("r").cell, cellar.cellOf("r"));
});

Deno.test("a lift is not called from on top of its own counterweight", () => {
  const legend = {
    "@": { rise: 1 },
    C: { stack: ["air", "air", "air", "lift_car"], fill: "rope" },
    K: { stack: ["counterweight"], fill: "rope" },
  };
  const shaft = scene(`@KC4`, { legend, lift: { car: "C", weight: "K" } }).act("step", "east");
  assert.equal(shaft.attempt("pull", "east"), "on-the-weight");
});
