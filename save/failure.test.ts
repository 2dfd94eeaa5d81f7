/** The production store on a disk that fails at each step in turn. */
import assert from "node:assert/strict";
import { Fault } from "../core/mod.ts";
import { DataRoot, listRuns } from "./mod.ts";
import { MemoryDisk } from "./testing/memory_disk.ts";
import { act, FIRST, FOLDER, load, newRun, play, ROOT, storedRun } from "./testing/play.ts";

/** Whether an action was stopped by the failure of its `step`th step, which it must report as a `Fault`. */
function failsAt(step: number, disk: MemoryDisk, action: () => unknown): boolean {
  disk.failingStep = disk.steps + step;
  try {
    action();
  } catch (error) {
    assert(error instanceof Fault && error.faultClass === "io", error as Error);
    assert.match(error.message, /^cannot \w+ \/.*: no space left on device; /);
    return true;
  }
  assert(disk.steps < disk.failingStep, "a failure was swallowed");
  assert(step > 1, "nothing was written");
  return false;
}

const { disk: stored, store: { run: { view: { tick: lastTick } } } } = storedRun();

Deno.test("a save that fails at any step loses nothing, and can be tried again", () => {
  for (let step = 1;; step++) {
    const disk = stored.afterKill();
    const store = load(disk);
    play(store, 1);
    const hash = store.run.hash();
    if (!failsAt(step, disk, () => store.save())) break;
    assert.equal(load(disk.afterKill()).run.hash(), hash);
    assert(load(disk.afterPowerCut()).run.view.tick >= lastTick);

    store.save();
    const later = disk.afterPowerCut();
    assert.deepEqual(later.list(FOLDER).sort(), ["run.history", "run.save", "run.save.prev"]);
    assert.partialDeepStrictEqual(listRuns(ROOT, later), [{ tick: store.run.view.tick }]);
    assert.equal(load(later).run.hash(), hash);
  }
});

Deno.test("an append that fails at any step leaves no hole", () => {
  for (let step = 1;; step++) {
    const disk = stored.afterKill();
    const store = load(disk);
    if (!failsAt(step, disk, () => store.record(act(store.run)))) break;
    assert.equal(load(disk.afterKill()).run.view.tick, lastTick);

    play(store, 1);
    const loaded = load(disk.afterKill());
    assert.equal(loaded.run.hash(), store.run.hash());
    assert.deepEqual(loaded.notices, []);
  }
});

Deno.test("records that a failed sync threw away are written again", () => {
  const disk = stored.afterKill();
  const store = load(disk);
  const synced = disk.bytesOf(`${FOLDER}/run.history`);
  play(store, 2);
  assert(failsAt(1, disk, () => store.save()));
  disk.overwrite(`${FOLDER}/run.history`, synced);
  store.save();
  assert.equal(load(disk.afterPowerCut()).run.hash(), store.run.hash());
});

Deno.test("a new run appears whole or not at all", () => {
  const run = newRun();
  for (let step = 1;; step++) {
    const disk = new MemoryDisk();
    if (!failsAt(step, disk, () => DataRoot.open(ROOT, disk).create(run))) {
      assert.equal(load(disk.afterPowerCut()).run.hash(), run.hash());
      break;
    }
    for (const later of [disk.afterKill(), disk.afterPowerCut()]) {
      DataRoot.open(ROOT, later).create(run);
      const runs = listRuns(ROOT, later);
      assert(runs[0].id === FIRST && runs.every((listed) => "seed" in listed));
      assert.deepEqual(later.list(`${ROOT}/runs`).sort(), runs.map(({ id }) => id));
    }
  }
});

Deno.test("a repair that fails at any step can be made by the next load", () => {
  for (let step = 1;; step++) {
    const disk = stored.afterKill();
    disk.overwrite(`${FOLDER}/run.save`, new Uint8Array(3));
    if (!failsAt(step, disk, () => load(disk))) break;
    const later = disk.afterKill();
    assert.equal(load(later).run.view.tick, lastTick);
    assert.deepEqual(later.bytesOf(`${FOLDER}/run.save.damaged-1`), new Uint8Array(3));
  }
});
