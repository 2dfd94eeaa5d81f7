import assert from "node:assert/strict";
import { modded, type Scene, scene } from "./scene.ts";

Deno.test("a cudgel is quieter than a blade", () => {
  const sleeperAfter = (calling: string): string =>
    scene(`z.....@r`, { calling }).act("strike", "r").actor("z").mind.mood;
  assert.deepEqual([sleeperAfter("tinker"), sleeperAfter("sapper")], ["asleep", "searching"]);
});

Deno.test("a weapon that leaves the pack leaves the hand", () => {
  for (
    const cellar of [scene(`.@z`).act("drop", "billhook"), scene(`"@z`).act("throw", "billhook", "west")]
  ) {
    assert.equal(cellar.view.weapon, undefined);
    assert.equal(cellar.act("strike", "z").actor("z").hp, 5);
  }
});

Deno.test("nothing is spent for nothing, and fixtures stay where they are", () => {
  const cellar = scene(`@t`, { oil: 61, pack: ["loaf"] });
  assert.equal(cellar.attempt("eat", "loaf"), "no-use");
  assert.equal(cellar.attempt("fill", "lamp_oil"), "no-use");
  assert.equal(cellar.attempt("take", "torch"), "no-use");
  assert.equal(cellar.attempt("snuff", "torch"), "no-use");
  assert.equal(scene(`@`, { oil: 0 }).act("drop", "lantern").attempt("fill", "lamp_oil"), "no-use");
});

const fuelOf = ({ view }: Scene): number => view.lantern!.fuel;

Deno.test("a lantern warns, burns out, and lights again only once it is filled", () => {
  const cellar = scene(`@`, { lit: true, oil: 21 });
  cellar.waitUntil(() => !cellar.view.isLit, 21 * 60);
  const told = cellar.view.factsAfter(0).filter(({ thing }) => thing === "lantern");
  assert.deepEqual(told.map(({ kind, tick }) => [kind, tick]), [["burnt_low", 59], ["burnt_out", 1259]]);
  assert.equal(cellar.attempt("light", "lantern"), "no-oil");
  assert.ok(cellar.act("fill", "lamp_oil").act("light", "lantern").view.isLit);
});

Deno.test("oil burns only while lit, and snuffing does not cheat the wick", () => {
  const cellar = scene(`@`).wait(200);
  assert.equal(fuelOf(cellar), 100);
  for (let flicker = 0; flicker < 20; flicker++) cellar.act("light", "lantern").act("snuff", "lantern");
  assert.equal(fuelOf(cellar), 99);
});

Deno.test("a lantern that is set down burns on, and goes out", () => {
  const cellar = scene(`@.....z`, { lit: true, oil: 1 }).act("drop", "lantern");
  assert.equal(cellar.view.creatures.length, 1);
  assert.deepEqual([cellar.wait(60).view.creatures.length, cellar.view.things[0].lit], [0, false]);
});

Deno.test("no use fills a lamp past its brim", async () => {
  const content = await modded(`
    [item.jug]
    name = "jug"
    about = "Two measures."
    letter = "!"
    art = "flask"
    powers = [{ verb = "fill", law = "fuel_feeds_lamps", ticks = 1, effects = [{ op = "refuel", amount = 40 }, { op = "refuel", amount = 40 }] }]`);
  assert.equal(fuelOf(scene(`@`, { content, oil: 50, pack: ["jug"] }).act("fill", "jug")), 100);
});

Deno.test("a flask that is dipped in tar holds tar, and not the honey that is made with it", () => {
  const cellar = scene(`@T`, { pack: ["flask"], legend: { T: { rise: -1, fluid: ["tar", 200] } } });
  assert.deepEqual([cellar.act("fill", "flask").count("tar_flask"), cellar.count("brass_honey")], [1, 0]);
});
