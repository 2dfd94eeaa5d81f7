import assert from "node:assert/strict";
import { DataRoot, exportDemo, LIMITS, listRuns, parseRunId } from "./mod.ts";
import { MemoryDisk } from "./testing/memory_disk.ts";
import {
  act,
  assertFault,
  content,
  FIRST,
  FOLDER,
  load,
  newRun,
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
    const demo = exportDemo(ROOT, FIRST, content, LIMITS.workTicks, later);
    assert.equal(replay(demo).hash(), store.run.hash());
    assert.deepEqual(demo, exportDemo(ROOT, FIRST, content, LIMITS.workTicks, disk));
  });
}

Deno.test("idle ticks are kept once they are marked, and a mark is written once", () => {
  const { disk, store } = storedRun();
  const { run } = store;
  const recorded = run.view.tick;
  for (let count = 0; count < 30; count++) run.tick();
  assert.equal(load(disk.afterKill()).run.view.tick, recorded);

  store.markTick();
  const steps = disk.steps;
  store.markTick();
  assert.equal(disk.steps, steps);
  assert.equal(load(disk.afterKill()).run.hash(), run.hash());
});

Deno.test("a load reads none of the events before the snapshot", () => {
  const { disk, store } = storedRun();
  play(store, 300);
  store.save();
  const later = disk.afterKill();
  load(later);
  assert(disk.bytesOf(`${FOLDER}/run.history`).length > 2 * LIMITS.headerBytes);
  assert(later.bytesRead < disk.bytesOf(`${FOLDER}/run.save`).length + LIMITS.headerBytes + 100);
});

Deno.test("a state that the history does not lead to is not saved", () => {
  const { store } = storedRun();
  act(store.run);
  assertFault(() => store.save(), "invalid", "unrecorded-events");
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
  assert.equal(DataRoot.open(ROOT, later).create(newRun()).id, parseRunId("42"));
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
  assertFault(() => exportDemo(ROOT, "1", content, LIMITS.workTicks, disk), "invalid", "no-such-run");
  assert.equal(disk.steps, 0);
});

Deno.test("one holder at a time has the root, even if both opened it before it was made", () => {
  const disk = new MemoryDisk();
  const [first, second] = [DataRoot.open(ROOT, disk), DataRoot.open(ROOT, disk)];
  first.create(newRun());
  assertFault(() => DataRoot.open(ROOT, disk), "unavailable", "data-root-in-use");
  assertFault(() => second.create(newRun()), "unavailable", "data-root-in-use");
  assertFault(() => second.load(FIRST, content, 0), "unavailable", "data-root-in-use");
  first.close();
  assert.equal(second.load(FIRST, content, 0).id, FIRST);
});

Deno.test("a run of other content, or beyond the work limit, is refused untouched", () => {
  const disk = storedRun().disk.afterKill();
  const root = DataRoot.open(ROOT, disk);
  const other = { ...content, hash: "0".repeat(64) };
  assertFault(() => root.load(FIRST, other, LIMITS.workTicks), "invalid", "other-rules");
  assertFault(() => root.load(FIRST, content, 1), "limit", "work-limit");
  assert.equal(disk.steps, 0);
});
