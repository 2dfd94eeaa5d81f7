import assert from "node:assert/strict";
import { COMPASS, identityOf, Run, type View } from "../core/mod.ts";
import { CONTENT, scene } from "../tests/chains/scene.ts";
import { drawMap, Grid } from "./mod.ts";

const EAST = COMPASS.indexOf("east");

/** The row of a map on which the delver stands. */
function middleRow(view: View, cols: number): string {
  const grid = new Grid(cols, 5);
  drawMap(grid, { x: 0, y: 0, cols, rows: 5 }, view, EAST);
  return grid.lines()[2].trim();
}

Deno.test("the map tells everything apart by its glyphs", () => {
  const { view } = scene("#########\n+%.@:v.z#\n#########", { lit: true, legend: { v: { rise: -1 } } });
  assert.equal(middleRow(view, 24), "++% . @>::, . rz##");
  assert.equal(middleRow(view, 12), "+%.>:,.r#");
});

Deno.test("the map shows nothing that the delver has not perceived", () => {
  assert.equal(middleRow(scene("########\n#@...%r#\n########").view, 24), "##@>.");
});

Deno.test("the map marks a wind-up, and the cell that it will hit", () => {
  const fight = scene("#####\n#.@r#\n#####", { lit: true });
  fight.waitUntil(() => fight.actor("r").windUp);
  assert.equal(middleRow(fight.view, 24), "##. !>r!##");
  assert.equal(middleRow(fight.act("step", "west").view, 24), "##@>xxr!##");
});

Deno.test("a stair shows only on the slices near its steps", () => {
  const { view } = Run.start(
    CONTENT,
    identityOf(CONTENT, { seed: "2", name: "Ash", ancestry: "mudborn", calling: "lampbearer" }),
  );
  const showsHead = (slice: number) =>
    drawMap(new Grid(0, 0), { x: 0, y: 0, cols: 200, rows: 200 }, view, EAST, { slice }).some(({ symbol }) =>
      symbol === ">>"
    );
  assert.deepEqual([0, -18].map(showsHead), [true, false]);
});
