import assert from "node:assert/strict";
import type { Fact } from "../../core/mod.ts";
import { type Scene, scene } from "./scene.ts";

const moodOf = (cellar: Scene, letter = "r"): string => cellar.actor(letter).mind.mood;
const logOf = ({ view }: Scene): Fact["kind"][] => view.factsAfter(0).map(({ kind }) => kind);

Deno.test("a rat sees a lit lantern and comes, and sees nothing in the dark", () => {
  const cellar = scene(`@.......r`).wait(50);
  assert.equal(moodOf(cellar), "idle");
  assert.deepEqual(cellar.view.creatures, []);
  cellar.act("light", "lantern").waitUntil(() => cellar.view.delver.hp < 10);
  cellar.expectChain("light_betrays", "wind_ups_mark_a_place");
});

Deno.test("torchlight betrays a delver whose lantern is out", () => {
  const cellar = scene(`t@.........r`).wait(1);
  assert.ok(cellar.view.isLit);
  assert.equal(moodOf(cellar), "hunting");
});

Deno.test("from the dark, a rat in torchlight is seen and does not see", () => {
  const cellar = scene(`@.........rt`).wait(20);
  assert.ok(!cellar.view.isLit);
  assert.deepEqual(cellar.view.threats, [cellar.actor("r")]);
  assert.equal(moodOf(cellar), "idle");
});

Deno.test("walls and shut doors hide a lantern, and light wakes no sleeper", () => {
  assert.equal(moodOf(scene(`@.#..r`, { lit: true }).wait(20)), "idle");
  assert.equal(moodOf(scene(`@.+..r`, { lit: true }).wait(20)), "idle");
  assert.equal(moodOf(scene(`@.'..r`, { lit: true }).wait(20)), "hunting");
  assert.equal(moodOf(scene(`@z`, { lit: true }).wait(20), "z"), "asleep");
});

Deno.test("a rat that is shut out searches, then gives up and forgets why it came", () => {
  const cellar = scene(`@'....r`, { lit: true }).wait(1).act("close", "east");
  assert.equal(moodOf(cellar), "searching");
  cellar.waitUntil(() => moodOf(cellar) === "idle");
  assert.equal(cellar.actor("r").mind.cause, null);
  assert.equal(cellar.view.delver.hp, 10);
});

Deno.test("a door does not close on a body or a thing", () => {
  const legend = { d: { stack: ["doorway", "doorway"], item: "loaf" } };
  assert.equal(scene(`@d`, { legend }).attempt("close", "east"), "jammed");
  assert.equal(scene(`@'\n.'`).act("step", "east").attempt("close", "south"), "occupied");
});

Deno.test("steps on stone are heard nearby, on grain from afar, and on straw not at all", () => {
  const moodAfterStep = (drawing: string): string => moodOf(scene(drawing).act("step", "east"));
  assert.equal(moodAfterStep(`@....r`), "searching");
  assert.equal(moodAfterStep(`@.....r`), "idle");
  assert.equal(moodAfterStep(`@:...........r`), "searching");
  assert.equal(moodAfterStep(`@".r`), "idle");
});

Deno.test("a sleeper is woken by grain, and not by a step beside it", () => {
  assert.equal(moodOf(scene(`@.z`).act("step", "east"), "z"), "asleep");
  assert.equal(moodOf(scene(`@:....z`).act("step", "east"), "z"), "searching");
});

Deno.test("sound goes round corners but not through walls, and a rat follows it", () => {
  const round = scene(`
    @:...
    ####.
    ..r..`).act("step", "east");
  round.waitUntil(() => round.view.delver.hp < 10);
  round.expectChain("loose_ground_crunches", "noise_draws_hunters", "wind_ups_mark_a_place");
  assert.equal(moodOf(scene(`@:#r`).act("step", "east")), "idle");
});

Deno.test("a shut door muffles a sound without stopping it", () => {
  assert.equal(moodOf(scene(`@:.'......r`).act("step", "east")), "searching");
  assert.equal(moodOf(scene(`@:.+......r`).act("step", "east")), "idle");
  assert.equal(moodOf(scene(`@:.+..r`).act("step", "east")), "searching");
});

Deno.test("a thrown thing draws a rat to where it lands, not to who threw it", () => {
  const cellar = scene(`@......x.......r`, { legend: { x: {} }, pack: ["tin_cup"] });
  cellar.act("throw", "tin_cup", "x").wait(60);
  assert.equal(cellar.actor("r").cell, cellar.cellOf("x") + 1);
  cellar.expectChain("metal_clangs", "noise_draws_hunters");
});

Deno.test("a flask that lands on straw neither breaks nor is heard", () => {
  const cellar = scene(`@...".r`).act("throw", "lamp_oil", '"');
  assert.deepEqual([cellar.facts("shatter"), moodOf(cellar)], [[], "idle"]);
});

Deno.test("a rat makes for the nearest food, if that is nearer than the delver", () => {
  const legend = { a: { item: "loaf" }, b: { item: "loaf" } };
  const cellar = scene(`a..@...r.b`, { lit: true, legend }).wait(10);
  assert.equal(moodOf(cellar), "eating");
  assert.deepEqual(cellar.view.things.map(({ cell }) => cell), [cellar.cellOf("a")]);
  const bitten = scene(`%.@..r`, { lit: true });
  assert.deepEqual(bitten.waitUntil(() => bitten.view.delver.hp < 10).facts("feed"), []);
});

Deno.test("an unseen rat is heard, with its bearing", () => {
  const cellar = scene(`@.+.R..`);
  const [{ topic, amount, by }] = cellar.waitUntil(() => logOf(cellar).includes("heard")).facts("heard");
  assert.deepEqual({ topic, amount, by }, { topic: "scratching", amount: 2, by: null });
});

Deno.test("the log does not tell that an unseen rat has heard the delver", () => {
  const cellar = scene(`@:...r`);
  cellar.run.dispatch(cellar.actionOf("step", "east"));
  assert.equal(moodOf(cellar), "searching");
  assert.deepEqual([logOf(cellar), cellar.view.laws], [[], []]);
});

Deno.test("the law of a noise is learnt by seeing a rat hear it", () => {
  const { view } = scene(`@:...z`, { lit: true }).act("step", "east");
  assert.deepEqual(view.laws.slice(0, 2), ["loose_ground_crunches", "noise_draws_hunters"]);
});
