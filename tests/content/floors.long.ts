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
import { applyPlan } from "../../core/worldgen/apply.ts";
import { spanOf } from "../../core/worldgen/plan.ts";
import { CONTENT } from "../chains/scene.ts";
import { begin, stairEnd, towards } from "../determinism/play.ts";
import { Delve, planOf } from "../floors/delve.ts";

const CELLARS = floorAt(CONTENT, 1)!;
const SEEDS = Array.from({ length: 30 }, (_, index) => `${index + 1}`);

const DEPTHS = [1, 2];

function formed(seed: string, depths = DEPTHS): { run: Run; world: World } {
  const { run, world } = begin(seed);
  for (const depth of depths) applyPlan(world, planOf(seed, depth));
  return { run, world };
}

const digestBelow = (cells: Uint8Array): string => digest(cells.subarray(...spanOf(1))).join();

Deno.test("on any seed, the rats, the supplies and both stairs can be walked to from the street", () => {
  for (const seed of SEEDS) {
    const { world } = formed(seed);
    checkInvariants(world);
    const { actors, connectors } = world.state;
    const rats = actors.filter(({ kind }) => kind === "cable_rat");
    assert.deepEqual(rats.map(({ cell }) => depthOf(cell)), [1, 1, 1], `seed ${seed}`);
    const stairs = connectors.filter(({ kind, foot }) => kind === "stairwell" && depthOf(foot) <= 2);
    let unreached: Cell[] = [
      ...DEPTHS.flatMap((depth) => planOf(seed, depth).objectives).map(({ cell }) => cell),
      ...stairs.map(({ foot }) => foot),
    ];
    findRoute(world.terrain, { height: 2, opensDoors: true }, actors[0].cell, (at) => {
      unreached = unreached.filter((cell) => !inReach(world.terrain, at, cell));
      return unreached.length === 0;
    });
    assert.deepEqual(unreached, [], `seed ${seed}`);
  }
});

Deno.test("every seed has all seven kinds of connector, and oil, rope and healing on each floor", () => {
  for (const seed of SEEDS.slice(0, 8)) {
    const { connectors, items } = formed(seed).world.state;
    assert.equal(new Set(connectors.map(({ kind }) => kind)).size, 7);
    for (const depth of DEPTHS) {
      const kinds = items.filter(({ cell }) => cell !== null && depthOf(cell) === depth).map(({ kind }) =>
        kind
      );
      for (const kind of ["lamp_oil", "rope_coil", "poultice"]) assert.ok(kinds.includes(kind), kind);
    }
  }
});

Deno.test("the world is the same whichever floor is formed first", () => {
  const [first, second] = [DEPTHS, DEPTHS.toReversed()].map((order) => {
    const { fields, state } = formed("4", order).world;
    return [fields.material.digests(), fields.depth.digests(), fields.density.digests(), state.lifts];
  });
  assert.deepEqual(second, first);
});

Deno.test("a new floor's fluids are asleep, and stay put when woken", () => {
  for (const seed of SEEDS.slice(0, 4)) {
    const { run, world } = formed(seed);
    const { queues, fields } = world;
    assert.deepEqual([queues.liquids.length, queues.gases.length], [0, 0]);
    const before = fields.depth.digests();
    for (const depth of DEPTHS) {
      for (const cell of planOf(seed, depth).fluids.keys()) queues.liquids.add(cell);
    }
    for (let tick = 0; tick < 20; tick++) run.tick();
    assert.deepEqual([queues.liquids.length, queues.contacts.length, fields.depth.digests()], [0, 0, before]);
  }
});

Deno.test("left alone, no floor burns, falls or hurts its own creatures", () => {
  for (const seed of SEEDS.slice(0, 5)) {
    const delve = new Delve(seed).descendTo(1);
    applyPlan(delve.world, planOf(seed, 2));
    const end = delve.view.tick + 1500;
    delve.until(() => delve.view.tick === end, 1500);
    const mishaps = delve.facts.filter(({ kind }) => ["hurt", "ignite", "crumble", "swing"].includes(kind));
    assert.deepEqual(mishaps, [], `seed ${seed}`);
  }
});

Deno.test("twelve floors are built on the same connectors, with a stair from the street to the last", () => {
  for (const seed of SEEDS.slice(0, 4)) {
    const world = begin(seed).world;
    for (const depth of [12, 3, 1, 7, 2, 4, 11, 5, 6, 8, 10, 9]) {
      applyPlan(world, planOf(seed, depth));
    }
    const { connectors, actors } = world.state;
    assert.equal(
      connectors.filter(({ foot }) => depthOf(foot) === 12).length,
      CONTENT.floor.unlit_nave.ways_down.length,
    );
    assert.ok(
      findRoute(world.terrain, { height: 2, opensDoors: true }, actors[0].cell, (at) => depthOf(at) === 12),
    );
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

Deno.test("a thing that came to rest on the unformed floor goes on down to a step", () => {
  const { run, world } = begin("9");
  const { heading } = world.state.connectors[0];
  const cup = addItem(world, "tin_cup", stairEnd(world) + 2 * STRIDE[heading] - LAYER);
  assert.equal(materialAt(world.terrain, cup.cell! - LAYER), undefined);
  applyPlan(world, planOf("9", 1));
  for (let tick = 0; tick < 5; tick++) run.tick();
  assert.equal(materialAt(world.terrain, cup.cell! - LAYER)?.id, CELLARS.stair);
});
