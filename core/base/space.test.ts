import assert from "node:assert/strict";
import * as fc from "fast-check";
import {
  bandOf,
  bearing,
  cellAt,
  COMPASS,
  depthOf,
  levelOf,
  STRIDE,
  VOLUME,
  xOf,
  yOf,
  zOf,
} from "./space.ts";

Deno.test("a cell is rebuilt from its coordinates", async () => {
  const property = fc.property(fc.nat(VOLUME - 1), (cell) => {
    assert.equal(cellAt(xOf(cell), yOf(cell), zOf(cell)), cell);
  });
  await fc.assert(property, { seed: 1 });
});

Deno.test("the floors' layers meet with no gap, and each holds its own level", () => {
  for (let depth = 0; depth <= 12; depth++) {
    const { low, high } = bandOf(depth);
    for (const z of [low, levelOf(depth), high]) assert.equal(depthOf(cellAt(0, 0, z)), depth);
    assert.equal(bandOf(depth + 1).high, low - 1);
  }
});

Deno.test("a bearing is the nearest compass point, and there is none straight up", () => {
  const middle = cellAt(40, 40, 0);
  assert.deepEqual(STRIDE.map((stride) => bearing(middle, middle + 5 * stride)), [...COMPASS.keys()]);
  assert.equal(COMPASS[bearing(middle, cellAt(50, 37, 3))!], "east");
  assert.equal(bearing(middle, cellAt(40, 40, 2)), null);
});
