import assert from "node:assert/strict";
import {
  BLOCKS,
  type Cell,
  depthOf,
  digest,
  findRoute,
  floorAt,
  has,
  inReach,
  LAYER,
  planFloor,
  type Run,
  SIDE,
} from "../../core/mod.ts";
import { checkInvariants } from "../../core/run/snapshot.ts";
import type { World } from "../../core/world/world.ts";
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

Deno.test("a thing thrown down the dark stair lies on a step when the floor is formed", () => {
  const { run, world } = begin("9");
  descendUntil(
    run,
    world,
    () => run.view.delver.cell === stairEnd(world) + 3 * (LAYER + SIDE) && run.view.ready,
  );
  const weapon = run.view.weapon!;
  run.dispatch({ verb: "throw", item: weapon.id, cell: run.view.delver.cell - 7 * SIDE - 3 * LAYER });
  assert.deepEqual(world.state.formed, [0]);
  descendUntil(run, world, () => world.state.formed.includes(1));
  assert.ok(has(world.terrain, weapon.cell! - LAYER, BLOCKS));
});
