import assert from "node:assert/strict";
import {
  type Cell,
  depthOf,
  digest,
  findRoute,
  floorAt,
  inReach,
  LAYER,
  materialAt,
  planFloor,
  type Run,
  STRIDE,
} from "../../core/mod.ts";
import { checkInvariants } from "../../core/run/snapshot.ts";
import { addItem, type World } from "../../core/world/world.ts";
import { applyPlan } from "../../core/worldgen/generate.ts";
import { spanOf } from "../../core/worldgen/plan.ts";
import { CONTENT } from "../chains/scene.ts";
import { begin, stairEnd, towards } from "../determinism/play.ts";

const CELLARS = floorAt(CONTENT, 1)!;
const SEEDS = Array.from({ length: 30 }, (_, index) => `${index + 1}`);

const digestBelow = (cells: Uint8Array): string => digest(cells.subarray(...spanOf(1))).join();

Deno.test("on any seed, three rats, the supplies and the landmarks can be walked to from the start", () => {
  for (const seed of SEEDS) {
    const { world } = begin(seed);
    applyPlan(world, planFloor(CONTENT, seed, CELLARS));
    checkInvariants(world);
    const { actors, items } = world.state;
    const below = actors.filter(({ cell }) => depthOf(cell) === 1);
    assert.deepEqual(below.map(({ kind }) => kind), ["cable_rat", "cable_rat", "cable_rat"], `seed ${seed}`);
    const wanted = items.filter(({ kind }) => !CONTENT.item[kind].fixed || CONTENT.item[kind].landmark);
    let unreached: Cell[] = [...below, ...wanted].flatMap(({ cell }) => cell ?? []);
    findRoute(world.terrain, { height: 2, opensDoors: true }, actors[0].cell, (at) => {
      unreached = unreached.filter((cell) => !inReach(world.terrain, at, cell));
      return unreached.length === 0;
    });
    assert.deepEqual(unreached, [], `seed ${seed}`);
  }
});

Deno.test("neighbouring seeds give different floors, even past 2^53", () => {
  const seeds = [0n, 2n ** 32n - 1n, 2n ** 53n, 2n ** 64n - 2n].flatMap((seed) => [seed, seed + 1n]);
  const floors = seeds.map((seed) => digestBelow(planFloor(CONTENT, `${seed}`, CELLARS).cells));
  assert.equal(new Set(floors).size, seeds.length);
});

function descendUntil(run: Run, world: World, isFarEnough: () => boolean): void {
  for (let ticks = 0; !isFarEnough(); ticks++) {
    assert.ok(ticks < 1000, "the delver is lost");
    if (run.view.ready) run.dispatch(towards(run, world, stairEnd(world)) ?? { verb: "wait" });
    else run.tick();
  }
}

Deno.test("a floor is the same whenever, and by whomever, it is first reached", () => {
  const [first, second] = [{ wait: 0, ancestry: "mudborn" }, { wait: 777, ancestry: "wickkin" }].map(
    ({ wait, ancestry }) => {
      const { run, world } = begin("9", ancestry);
      for (let tick = 0; tick < wait; tick++) run.tick();
      assert.deepEqual(world.state.formed, [0]);
      descendUntil(run, world, () => world.state.formed.includes(1));
      const things = [...world.state.actors, ...world.state.items]
        .filter(({ cell }) => cell !== null && depthOf(cell) === 1).map(({ kind, cell }) => [kind, cell]);
      return { voxels: digestBelow(world.terrain.cells), things };
    },
  );
  assert.deepEqual(second, first);
});

Deno.test("a thing that came to rest on the unformed floor lies on a step once it is formed", () => {
  const { world } = begin("9");
  const { heading } = world.state.connectors[0];
  const cup = addItem(world, "tin_cup", stairEnd(world) + 2 * STRIDE[heading] - LAYER);
  assert.equal(materialAt(world.terrain, cup.cell! - LAYER), undefined);
  applyPlan(world, planFloor(CONTENT, "9", CELLARS));
  assert.equal(materialAt(world.terrain, cup.cell! - LAYER)?.id, CELLARS.stair);
});
