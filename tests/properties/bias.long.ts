/** A room is staged in all eight mirrorings and turns. Whatever the room itself favours then cancels out. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Cell, cellAt, LAYER, SIDE } from "../../core/mod.ts";
import type { World } from "../../core/world/world.ts";
import { CONTENT } from "../chains/scene.ts";
import { cellsOf, Vault } from "./vault.ts";

const HALF = 6;
const HEIGHT = 3;
const WIDTH = 2 * HALF + 1;

type Point = readonly [number, number];
const POSES = [1, -1].flatMap((east) =>
  [1, -1].flatMap((south) => [
    ([x, y]: Point): Point => [x * east, y * south],
    ([x, y]: Point): Point => [y * east, x * south],
  ])
);

function within(metres: number): fc.Arbitrary<Point> {
  const along = fc.integer({ min: -metres, max: metres });
  return fc.tuple(along, along);
}

const rooms = fc.noBias(fc.record({
  pillars: fc.array(within(HALF), { minLength: 20, maxLength: 20 }),
  source: within(2),
  tick: fc.nat(1000),
}));

interface Spreading {
  ticks: number;
  /** The farthest that the middle of it may be off, in metres: in the mean of all poses, and in any one. */
  slack: [mean: number, one: number];
  begin(vault: Vault, source: Cell, floor: Cell[]): void;
  amountAt(world: World, cell: Cell): number;
}

const SPREADINGS: Record<string, Spreading> = {
  ...Object.fromEntries(
    Object.values(CONTENT.liquid).map(({ id, name, viscosity }) => [name, {
      ticks: 12 * viscosity,
      slack: [0.15, 0.5],
      begin: (vault, source) => vault.pour([source], id, 700),
      amountAt: ({ matter }, cell) => matter.depth[cell],
    }]),
  ),
  ...Object.fromEntries(
    Object.values(CONTENT.gas).map(({ id, name }) => [name, {
      ticks: 12,
      slack: [0.1, 0.3],
      begin: (vault, source) => vault.pour([source], id, 1500),
      amountAt: ({ matter }, cell) => matter.density[cell],
    }]),
  ),
  "fire on oil": {
    ticks: 8,
    slack: [0.1, 0.3],
    begin: (vault, source, floor) => vault.pour(floor, "oil", 1).light([source]),
    amountAt: ({ matter }, cell) => Number(matter.fires.has(cell)),
  },
  // Straw catches by luck, so that its edge is ragged.
  "fire on straw": {
    ticks: 14,
    slack: [0.6, 2.5],
    begin: (vault, source, floor) =>
      vault.carve(floor.map((cell) => cell - LAYER), "straw").light([source - LAYER]),
    amountAt: ({ matter }, cell) => Number(matter.fires.has(cell - LAYER)),
  },
  // The dust is thick enough to catch at every height: whether a mere trace does is luck.
  "a blast": {
    ticks: 8,
    slack: [0.01, 0.01],
    begin: (vault, source, floor) => vault.pour(floor, "flour", 120).light([source]),
    amountAt: ({ matter }, cell) => Number(matter.fires.has(cell)),
  },
  light: {
    ticks: 1,
    slack: [0.001, 0.001],
    begin: (vault, source) => vault.put("torch", source),
    amountAt: ({ glow }, cell) => glow[3 * cell],
  },
};

const mean = (values: number[]) => values.reduce((a, b) => a + b) / values.length;
const middleOf = (points: Point[]): Point => [mean(points.map(([x]) => x)), mean(points.map(([, y]) => y))];
const SQUARE = cellsOf(0, [WIDTH, WIDTH, 1]).map((
  cell,
): Point => [cell % SIDE - HALF, (cell / SIDE | 0) - HALF]);

for (const [seed, [name, { ticks, slack, begin, amountAt }]] of Object.entries(SPREADINGS).entries()) {
  Deno.test(`${name} spreads alike however its room is mirrored or turned`, async () => {
    const property = fc.property(rooms, ({ pillars, source, tick }) => {
      const vault = new Vault();
      const { world } = vault;
      world.state.tick = tick;
      const places = POSES.map((pose, index) => (point: Point) => {
        const [x, y] = pose(point);
        return cellAt(10 + index % 4 * 20 + x, 10 + (index >> 2) * 20 + y, -20);
      });
      const open = SQUARE.filter((at) =>
        `${at}` === `${source}` || !pillars.some((it) => `${it}` === `${at}`)
      );
      const columnOf = (foot: Cell) => cellsOf(foot, [1, 1, HEIGHT]);
      for (const place of places) {
        begin(vault.carve(open.map(place).flatMap(columnOf)), place(source), open.map(place));
      }
      const run = vault.open();
      for (let tick = 0; tick < ticks; tick++) run.tick();
      const middles = places.map((place): Point => {
        const amounts = open.map((at) => mean(columnOf(place(at)).map((cell) => amountAt(world, cell))));
        assert.ok(amounts.filter(Boolean).length > 4, "it has not spread");
        const [x, y] = middleOf(open.map(([x, y], index) => [x * amounts[index], y * amounts[index]]));
        return [x / mean(amounts), y / mean(amounts)];
      });
      const drift = Math.hypot(...middleOf(middles.map((middle, index) => POSES[index](middle))));
      const [x, y] = middleOf(middles);
      const scatter = Math.max(...middles.map((middle) => Math.hypot(middle[0] - x, middle[1] - y)));
      assert.ok(drift <= slack[0] && scatter <= slack[1], `drift ${drift}, scatter ${scatter}`);
    });
    await fc.assert(property, { seed, numRuns: 3, endOnFailure: true });
  });
}

Deno.test("a cistern wells up alike through pipes to all four sides", () => {
  const vault = new Vault();
  const middle = cellAt(40, 40, -22);
  const cistern = cellsOf(middle - SIDE - 1, [3, 3, 8]);
  const sides = [1, -1, SIDE, -SIDE];
  for (const side of sides) {
    vault.carve([2, 3].map((out) => middle + out * side), "pipe").carve(
      cellsOf(middle + 4 * side, [1, 1, 8]),
    );
  }
  const run = vault.carve(cistern).pour(cistern, "water", 240).open();
  const history = Array.from({ length: 300 }, () => {
    run.tick();
    const { depth } = vault.world.matter;
    return sides.map((side) => 8 * mean(cellsOf(middle + 4 * side, [1, 1, 8]).map((cell) => depth[cell])));
  });
  const spreadOf = (levels: number[]) => Math.max(...levels) - Math.min(...levels);
  assert.ok(history.at(-1)![0] > 1000 && spreadOf(history.at(-1)!) <= 12);
  assert.ok(mean(history.slice(0, 60).map(spreadOf)) <= 48);
});
