import assert from "node:assert/strict";
import { playDemo } from "../core/mod.ts";
import { DataRoot, LIMITS, listRuns, parseRunId } from "./mod.ts";
import { MemoryDisk } from "./testing/memory_disk.ts";
import {
  act,
  assertFault,
  exported,
  FIRST,
  FOLDER,
  KEEPING,
  load,
  newRun,
  open,
  play,
  replay,
  ROOT,
  storedRun,
} from "./testing/play.ts";

for (const seed of [0n, 2n ** 53n + 1n, 2n ** 64n - 1n].map(String)) {
  Deno.test(`seed ${seed} comes through a save, a load and a replay`, () => {
    const { disk, store } = storedRun(seed);
    const later = disk.afterKill();
    const loaded = load(later);
    assert.equal(loaded.run.view.identity.seed, seed);
    assert.equal(loaded.run.hash(), store.run.hash());
    assert.deepEqual(loaded.notices, []);

    play(store, 20);
    play(loaded, 20);
    assert.equal(loaded.run.hash(), store.run.hash());
    const demo = exported(later);
    assert.equal(replay(demo).hash(), store.run.hash());
    assert.deepEqual(demo, exported(disk));
  });
}

Deno.test("idle ticks are kept once they are marked, and a mark is written once", () => {
  const { disk, store } = storedRun();
  const { run } = store;
  const recorded = run.view.tick;
  for (let count = 0; count < 30; count++) run.tick();
  assert.equal(load(disk.afterKill()).run.view.tick, recorded);

  store.flush();
  const steps = disk.steps;
  store.flush();
  assert.equal(disk.steps, steps);
  assert.equal(load(disk.afterKill()).run.hash(), run.hash());
});

Deno.test("a load reads none of the events before the previous snapshot", () => {
  const { disk, store } = storedRun();
  for (const actions of [400, 3]) {
    play(store, actions);
    store.save();
  }
  const later = disk.afterKill();
  load(later);
  assert(disk.bytesOf(`${FOLDER}/run.history`).length > 5 * LIMITS.headerBytes);
  const [latest, previous] = ["run.save", "run.save.prev"].map((name) =>
    disk.bytesOf(`${FOLDER}/${name}`).length
  );
  assert(later.bytesRead < latest + previous + 5 * LIMITS.headerBytes);
});

Deno.test("a state in mid-tick is refused, and the history stays as it was", () => {
  const { disk, store } = storedRun();
  const hash = store.run.hash();
  Object.defineProperty(store.run.view.delver, "readyAt", { get: () => 0, set: () => assert.fail("a bug") });
  assert.throws(() => act(store.run), /a bug/);
  for (const write of [() => store.flush(), () => store.save()]) assertFault(write, "limit", "mid-tick");
  assert.equal(load(disk.afterKill()).run.hash(), hash);
});

Deno.test("the id of a run whose folder was deleted is not given out again", () => {
  const disk = storedRun().disk.afterKill();
  disk.remove(FOLDER);
  assert.equal(open(disk).create(newRun()).id, parseRunId("2"));
});

Deno.test("a run is listed from its header, and a new one follows the highest folder", () => {
  const { disk, store } = storedRun("77");
  store.save();
  disk.makeFolder(`${ROOT}/runs/${parseRunId("41")}`);
  disk.makeFolder(`${ROOT}/runs/notes`);
  const later = disk.afterKill();
  const { identity: { name, seed, mode, ancestry, calling }, depth, tick } = store.run.view;
  const [listed, damaged, ...others] = listRuns(ROOT, later);
  assert.deepEqual(listed, { id: FIRST, name, seed, mode, ancestry, calling, outcome: "alive", depth, tick });
  assert("problem" in damaged && damaged.problem.includes("run.save"));
  assert.deepEqual(others, []);
  assert(later.bytesRead <= LIMITS.headerBytes);
  assert.equal(open(later).create(newRun()).id, parseRunId("42"));
});

Deno.test("a run id may be in any case, or a bare number", () => {
  for (const text of [FIRST, FIRST.toUpperCase(), "run-1", "1"]) assert.equal(parseRunId(text), FIRST);
  for (const text of ["", "run-", "../1", "-1", "1.0", "1\n", "1".repeat(21)]) {
    assertFault(() => parseRunId(text), "usage", "bad-run-id");
  }
});

Deno.test("looking in a missing root creates nothing", () => {
  const disk = new MemoryDisk();
  assert.deepEqual(listRuns(ROOT, disk), []);
  assertFault(() => load(disk), "invalid", "no-such-run");
  assertFault(() => exported(disk), "invalid", "no-such-run");
  assert.equal(disk.steps, 0);
});

Deno.test("one holder at a time has the root, even if both opened it before it was made", () => {
  const disk = new MemoryDisk();
  const [first, second] = [open(disk), open(disk)];
  first.create(newRun());
  assertFault(() => open(disk), "unavailable", "data-root-in-use");
  assertFault(() => second.create(newRun()), "unavailable", "data-root-in-use");
  assertFault(() => second.load(FIRST), "unavailable", "data-root-in-use");
  first.close();
  assert.equal(second.load(FIRST).id, FIRST);
});

Deno.test("a run beyond the work limit is refused untouched", () => {
  const disk = storedRun().disk.afterKill();
  assertFault(() => open(disk, { workLimit: 1 }).load(FIRST), "limit", "work-limit");
  assert.equal(disk.steps, 0);
});

Deno.test("the last moments of a loaded run begin at its previous snapshot, and lead to where it is", () => {
  const loaded = load(storedRun().disk.afterKill());
  play(loaded, 2);
  const [run, demo] = loaded.lastMoments();
  assert.equal(run.eventCount, 3);
  for (const _tick of playDemo(run, demo));
  assert.equal(run.hash(), loaded.run.hash());
});

Deno.test("opening a root and listing its living runs does not ask for the content", () => {
  const keeping = Object.defineProperty({ ...KEEPING }, "content", { get: () => assert.fail("it asked") });
  const root = DataRoot.open(ROOT, keeping, storedRun().disk.afterKill());
  assert.deepEqual(root.living().map(({ id }) => id), [FIRST]);
});
