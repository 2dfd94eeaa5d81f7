import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cellars } from "../../tests/chains/cellars.ts";
import { scene } from "../../tests/chains/scene.ts";
import { type Cell, LAYER, NOWHERE, STRIDE, turned } from "../base/space.ts";
import { FOOTING, has, type Terrain } from "./terrain.ts";
import { findRoute, inReach, stepTo } from "./ways.ts";

/** Runs a check at each cell that can be walked to in random cellars. */
async function everywhere(check: (terrain: Terrain, cell: Cell) => void): Promise<void> {
  const property = fc.property(cellars, ([drawing, staging]) => {
    const { world: { terrain }, view } = scene(drawing, staging);
    findRoute(terrain, { height: 2, opensDoors: false }, view.delver.cell, (cell) => {
      check(terrain, cell);
      return false;
    });
  });
  await fc.assert(property, { seed: 5, numRuns: 40 });
}

Deno.test("a step that is no drop can be taken back", async () => {
  await everywhere((terrain, from) => {
    for (const direction of STRIDE.keys()) {
      const to = stepTo(terrain, from, direction, 2);
      if (to === NOWHERE || !has(terrain, to - LAYER, FOOTING)) continue;
      assert.equal(stepTo(terrain, to, turned(direction, 4), 2), from);
    }
  });
});

Deno.test("whoever can reach can be reached", async () => {
  await everywhere((terrain, from) => {
    for (const to of STRIDE.flatMap((stride) => [-LAYER, 0, LAYER].map((up) => from + stride + up))) {
      assert.equal(inReach(terrain, from, to), inReach(terrain, to, from));
    }
  });
});

Deno.test("a route goes through a shut door only for one who opens doors", () => {
  const cellar = scene(`@.+.1`);
  const route = (opensDoors: boolean): Cell[] | null =>
    findRoute(
      cellar.world.terrain,
      { height: 2, opensDoors },
      cellar.cellOf("@"),
      (cell) => cell === cellar.cellOf("1"),
    );
  assert.deepEqual([route(true)?.length, route(false)], [4, null]);
});

Deno.test("a route goes round a cell only as far as its toll is worth", () => {
  const cellar = scene(`@x.1\n.#..\n....`);
  const steps = (toll: number): number | undefined =>
    findRoute(
      cellar.world.terrain,
      { height: 2, opensDoors: false, toll: (cell) => cell === cellar.cellOf("x") ? toll : 0 },
      cellar.cellOf("@"),
      (cell) => cell === cellar.cellOf("1"),
    )?.length;
  assert.deepEqual([0, 2, 4, Infinity].map(steps), [3, 3, 6, 6]);
});

Deno.test("a search comes to just the cells that single steps lead to", async () => {
  const property = fc.property(cellars, ([drawing, staging]) => {
    const { world: { terrain }, view: { delver } } = scene(drawing, staging);
    const [searched, stepped] = [new Set(), new Set([delver.cell])];
    findRoute(terrain, { height: 2, opensDoors: false }, delver.cell, (cell) => !searched.add(cell));
    for (const from of stepped) {
      for (const to of STRIDE.map((_, direction) => stepTo(terrain, from, direction, 2))) {
        if (to !== NOWHERE && has(terrain, to - LAYER, FOOTING)) stepped.add(to);
      }
    }
    assert.deepEqual(searched, stepped);
  });
  await fc.assert(property, { seed: 5, numRuns: 20 });
});
