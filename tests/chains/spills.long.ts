/** A spill is followed as far as it runs, and the game asks before one that would come back on the delver. */
import assert from "node:assert/strict";
import { liquidAt } from "../../core/mod.ts";
import { runOf } from "../../core/rules/foresight/runoff.ts";
import { warningOf } from "../../ui/app/caution.ts";
import { describeAction } from "../../ui/screens/describe.ts";
import { scene } from "./scene.ts";

const GROUNDS = {
  hall: Array(9).fill("...........").with(4, "...@.......").join("\n"),
  passage: ".....@.........",
  "dead end": "@...........",
  "wide passage": "..@........\n...........",
  stair: "@33210........",
  "wet floor": "@.~~~......",
  doorway: "@..+.....",
};

Deno.test("oil wets no cell that it was not forecast to", () => {
  for (const [name, drawing] of Object.entries(GROUNDS)) {
    const cellar = scene(drawing, { lit: true, legend: { "@": { rise: name === "stair" ? 3 : 0 } } }).wait(
      20,
    );
    const { world } = cellar;
    const run = runOf(world, cellar.view.delver.cell + 1, 24);
    cellar.act("pour", "lamp_oil", "east").wait(150);
    const oiled = [];
    for (let cell = 0; cell < world.matter.depth.length; cell++) {
      if (world.matter.depth[cell] > 0 && liquidAt(world.matter, cell)?.id === "oil") oiled.push(cell);
    }
    assert.ok(oiled.length > 3, name);
    assert.deepEqual(oiled.filter((cell) => !run.has(cell)), [], name);
  }
});

Deno.test("no pouring of oil near a flame burns the delver unasked, and a far flame is not asked about", () => {
  for (const row of ["@.t", "@..t", "@...t", "@.....t", "t.@..", "@...........t"]) {
    for (const width of [1, 3]) {
      const rows = Array(width).fill(".".repeat(row.length)).with(width >> 1, row);
      const cellar = scene(rows.join("\n"), { lit: true });
      const action = cellar.actionOf("pour", "lamp_oil", "east");
      if (row.length > 10) assert.equal(warningOf(cellar.view, action), null);
      assert.ok(warningOf(cellar.view, action) || cellar.act(action).wait(120).view.delver.hp === 10, row);
    }
  }
});

Deno.test("what a spill will do where it runs is foretold, and comes true", () => {
  const cases = [
    ["@..t", "lamp_oil", /the oil may run to the torch and catch.*the fire would spread to you/i],
    ["@...", "acid_flask", /acid may run to your feet/],
    ["@..-Z", "water_flask", /water may bring the current to your feet/],
  ] as const;
  for (const [drawing, flask, told] of cases) {
    const cellar = scene(drawing, { lit: true, pack: [flask] }).wait(1);
    const action = cellar.actionOf("pour", flask, "east");
    assert.match(describeAction(cellar.view, action), told);
    assert.ok(warningOf(cellar.view, action), flask);
    assert.ok(cellar.act(action).wait(120).view.delver.hp < 10, flask);
  }
});
