import assert from "node:assert/strict";
import { Grid, Role } from "./grid.ts";

const INK = { ink: 0xffffff };

Deno.test("text is clipped to the grid and to its width, and tells where it ended", () => {
  const grid = new Grid(6, 3);
  assert.equal(grid.text(-2, 0, "lantern oil", INK), 6);
  assert.equal(grid.text(1, 1, "lantern", INK, 3), 4);
  assert.equal(grid.text(1, 2, "日本語", INK), 5);
  grid.text(0, 3, "below", INK);
  assert.deepEqual(grid.lines(), ["ntern ", " lan  ", " 日本 "]);
});

Deno.test("what is left of a wide character is blank", () => {
  const grid = new Grid(8, 2);
  grid.text(0, 0, "日本語", INK);
  grid.text(1, 0, "ab", INK);
  grid.text(-1, 1, "日本語", INK);
  grid.text(2, 1, "字", INK);
  assert.deepEqual(grid.lines(), [" ab 語  ", "  字    "]);
});

Deno.test("combining marks share a cell, within reason", () => {
  const grid = new Grid(4, 1);
  grid.text(0, 0, `\u0301e\u0301\u200bo${"\u0301".repeat(500)}!`, INK);
  assert.deepEqual(grid.lines(), ["e\u0301?! "]);
});

Deno.test("a style without a ground keeps the ground, its daylight and its highlight", () => {
  const grid = new Grid(3, 1);
  grid.fill({ x: -5, y: -5, cols: 50, rows: 50 }, { ink: 0, ground: 1, role: Role.Floor });
  grid.put(1, 0, 0x20, { ink: 0, ground: 2, role: Role.Daylit });
  grid.put(2, 0, 0x20, { ink: 0, ground: 3, role: Role.Highlight });
  grid.text(0, 0, "abc", { ...INK, role: Role.Edge });
  assert.deepEqual([...grid.ground], [1, 2, 3]);
  assert.deepEqual([...grid.role], [Role.Edge, Role.Edge | Role.Daylit, Role.Highlight]);
});
