import assert from "node:assert/strict";
import * as v from "valibot";
import { cellAt, identityOf, LAYER, Run, RunSnapshot, Seed, VOLUME } from "../../core/mod.ts";
import { canonicalHash, checkInvariants, restore, snapshotOf } from "../../core/run/snapshot.ts";
import { FIELDS, State } from "../../core/world/state.ts";
import type { World } from "../../core/world/world.ts";
import { CONTENT, type Scene, scene } from "../chains/scene.ts";
import { begin, throughSave } from "./play.ts";

/** A moment at which a rat is about, a stoker is dead, a contract is open, and a trough of oil is alight. */
function busyScene(): Scene {
  const legend = {
    w: { actor: "stoker", hp: 1, mood: "asleep" as const },
    o: { rise: -1, fluid: ["oil", 30] as [string, number] },
    C: { stack: ["air", "lift_car"], fill: "rope" },
    K: { stack: ["counterweight"], fill: "rope" },
  };
  const drawing = `
    ?LZ.#C#K
    @..r####
    +ow#####`;
  return scene(drawing, { lit: true, legend, lift: { car: "C", weight: "K" } })
    .act("open", "+").act("accept", "rats_in_granary").act("step", "east").act("pull", "L").act("strike", "w")
    .act(
      "light",
      "o",
    );
}

type Tree = Record<string, unknown>;

function* leavesOf(tree: Tree, path: string): Generator<[Tree, string, string]> {
  for (const [key, value] of Object.entries(tree)) {
    if (typeof value === "object" && value !== null) yield* leavesOf(value as Tree, `${path}.${key}`);
    else yield [tree, key, `${path}.${key}`];
  }
}

Deno.test("every value in the state and the identity changes the hash", () => {
  const world = restore(CONTENT, busyScene().run.snapshot());
  const { connectors, town } = begin("1").world.state;
  Object.assign(world.state, { connectors, town });
  world.state.sites = [{ kind: "seep", cell: 0 }];
  const hash = canonicalHash(world);
  const reached = new Set<string>();
  for (const [parent, key, path] of leavesOf({ state: world.state, identity: world.identity }, "")) {
    const value = parent[key];
    parent[key] = typeof value === "number" ? value + 1 : typeof value === "string" ? `${value}x` : !value;
    assert.notEqual(canonicalHash(world), hash, path);
    parent[key] = value;
    if (path.startsWith(".state.")) reached.add(path.split(".")[2]);
  }
  assert.deepEqual([...reached].sort(), Object.keys(State.entries).sort());
});

Deno.test("every voxel field changes the hash, and changing it back restores it", () => {
  const world = restore(CONTENT, busyScene().run.snapshot());
  const hash = canonicalHash(world);
  for (const name of FIELDS) {
    const field = world.fields[name];
    for (const cell of [0, world.state.actors[0].cell, field.cells.length - 1]) {
      const value = field.cells[cell];
      field.set(cell, value + 1);
      assert.notEqual(canonicalHash(world), hash);
      field.set(cell, value);
      assert.equal(canonicalHash(world), hash);
    }
  }
});

Deno.test("a snapshot is untouched by the run that it came from", () => {
  const cellar = busyScene();
  const snapshot = cellar.run.snapshot();
  cellar.wait(20);
  assert.equal(Run.resume(CONTENT, snapshot).hash(), snapshot.hash);
});

Deno.test("a snapshot that was altered is refused", () => {
  const snapshot = busyScene().run.snapshot();
  const state = { ...snapshot.state, ledger: { ...snapshot.state.ledger, copper: 99 } };
  assert.throws(() => Run.resume(CONTENT, { ...snapshot, state }), { code: "corrupt" });
  const fields = { ...snapshot.fields, material: [[0, Uint8Array.of(1, 2, 3)] as [number, Uint8Array]] };
  assert.throws(() => Run.resume(CONTENT, { ...snapshot, fields }), { code: "corrupt" });
  assert.ok(!v.is(RunSnapshot, { ...snapshot, state: { ...snapshot.state, tick: -1 } }));
});

Deno.test("a state that the rules could not have made is refused", () => {
  const snapshot = busyScene().run.snapshot();
  const spoilings: ((state: World["state"]) => unknown)[] = [
    ({ actors }) => actors[1].id = actors[0].id,
    ({ actors }) => actors.reverse(),
    ({ actors }) => actors[1].kind = "dragon",
    ({ actors }) => actors[0].hp = 11,
    ({ actors }) => actors[0].hp = 0,
    ({ actors }) => actors[0].cell = 0,
    ({ actors }) => actors[1].cell = actors[0].cell,
    ({ actors }) => actors[0].windUp = { slot: 0, cells: [], cell: actors[1].cell, landsAt: 99, fact: 1 },
    ({ items }) => items[0].kind = "wand",
    ({ items }) => items[0].fuel = 101,
    ({ items }) => items[1].lit = true,
    ({ ledger }) => ledger.wielded = 999,
    ({ ledger }) => ledger.standing.pirates = 1,
    ({ knowledge }) => knowledge.laws.push("murphy"),
    ({ knowledge }) => knowledge.depth = 13,
    ({ facts }) => facts[0].thing = "wand",
    ({ facts }) => facts[0].by = "dragon",
    ({ facts }) => facts[0].law = "murphy",
  ];
  for (const spoil of spoilings) {
    const world = restore(CONTENT, structuredClone(snapshot));
    spoil(world.state);
    assert.throws(() => checkInvariants(world), { code: "corrupt" }, `${spoil}`);
  }
});

Deno.test("a save with fires, lifts, batches, queues or fluids that could not be is refused, though its hash fits", () => {
  const snapshot = busyScene().run.snapshot();
  const unformed = cellAt(48, 48, -60);
  const batch = { origin: null, cause: null, laws: [], madeAt: 0 };
  const oil = (world: World) => world.state.fires[0].cell;
  const spoilings: [RegExp, (world: World) => unknown][] = [
    [/two fires/, ({ state: { fires } }) => fires.push({ ...fires[0] })],
    [/fire is outside/, ({ state }) => state.fires[0].cell = unformed],
    [/fire is outside/, ({ state }) => state.plumes.push(0)],
    [/not lit yet/, ({ state }) => state.fires[0].litAt = state.tick + 1],
    [/not happened/, ({ state }) => state.fires[0].cause = state.nextFact],
    [/off its run/, ({ state }) => state.lifts[0].car++],
    [/off its run/, ({ state }) => state.lifts[0].car += LAYER],
    [/off its run/, ({ state: { lifts: [lift] } }) => lift.weight = lift.foot],
    [/off its run/, ({ state }) => state.lifts[0].weight = 0],
    [/share a shaft/, ({ state: { lifts } }) => lifts.push({ ...lifts[0] })],
    [/never spilt/, ({ state }) => state.batches.liquid[255] = batch],
    [/never spilt/, ({ state }) => state.batches.gas[3] = batch],
    [/never spilt/, ({ state }) => state.batches.gas.smoke = batch],
    [/never spilt/, ({ state }) => state.batches.gas[9] = { ...batch, madeAt: state.tick + 1 }],
    [/unknown law/, ({ state }) => state.batches.gas[9] = { ...batch, laws: ["murphy"] }],
    [/out of order/, ({ state }) => state.facts.reverse()],
    [/lies outside/, ({ state }) => state.items[0].cell = 0],
    [/current outside/, ({ queues }) => queues.charged.add(unformed)],
    [/no kind/, (world) => world.fields.liquid.set(oil(world), 0)],
    [/no kind/, (world) => world.fields.depth.set(oil(world), 0)],
    [/no kind/, (world) => world.fields.filmDepth.set(oil(world), 5)],
    [/no kind/, (world) => world.fields.gas.set(oil(world) - LAYER, 9)],
    [/no kind/, ({ fields }) => [fields.gas, fields.density].forEach((field) => field.set(unformed, 9))],
    [/no edge/, ({ fields }) => fields.material.set(cellAt(0, 48, 8), 1)],
  ];
  for (const [message, spoil] of spoilings) {
    const world = restore(CONTENT, structuredClone(snapshot));
    spoil(world);
    assert.throws(() => restore(CONTENT, snapshotOf(world)), { code: "corrupt", message }, `${spoil}`);
  }
  const twice = { ...snapshot.queues, gases: [unformed, unformed] };
  assert.throws(() => restore(CONTENT, { ...snapshot, queues: twice }), {
    code: "corrupt",
    message: /twice/,
  });
  assert.ok(!v.is(RunSnapshot, { ...snapshot, queues: { ...snapshot.queues, liquids: [VOLUME] } }));
});

Deno.test("a seed is one seed however many zeros lead it, and ends at 2^64 - 1", () => {
  const delver = { name: "Wen", ancestry: "mudborn", calling: "cantor" };
  assert.equal(identityOf(CONTENT, { ...delver, seed: "007" }).seed, "7");
  assert.equal(v.parse(Seed, "00"), "0");
  for (const seed of [`${2n ** 64n}`, "-1", "1e3", "", " 1"]) assert.ok(!v.is(Seed, seed), seed);
});

Deno.test("any name that is accepted survives a save", () => {
  for (const name of ["\uFEFFWen", "Wen \u{1F56F}", "\uFEFF" + "é".repeat(63), "\uD800 half"]) {
    const identity = identityOf(CONTENT, { seed: "1", name, ancestry: "mudborn", calling: "cantor" });
    if (!v.is(RunSnapshot.entries.identity, identity)) continue;
    assert.equal(throughSave(Run.start(CONTENT, identity)).view.identity.name, name);
  }
});

Deno.test("old facts are forgotten, but not those that would explain a death", () => {
  const cellar = scene(`@.+.R..`, { legend: { "@": { rise: 4 } } }).act("step", "east").wait(6000);
  assert.ok(cellar.world.state.nextFact > cellar.world.state.facts.length);
  assert.deepEqual(cellar.facts("hurt").map(({ id }) => id), [cellar.view.delver.lastWound]);
});
