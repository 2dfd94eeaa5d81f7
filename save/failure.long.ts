/** The production store on a disk that fails at each step in turn. */
import assert from "node:assert/strict";
import { listRuns } from "./mod.ts";
import { failsAt, sweepAllocation, sweepBurial } from "./testing/faulty.ts";
import { flipped, FOLDER, load, play, ROOT, storedRun } from "./testing/play.ts";

const { disk: played, store: { run: { view: { tick: lastTick } } } } = storedRun();
const stored = played.afterPowerCut(() => true);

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
    if (!failsAt(step, disk, () => play(store, 1))) break;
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

Deno.test("a new run appears whole or not at all, and its id is never given out again", () => {
  sweepAllocation();
});

Deno.test("a burial that fails at any step, and again in its recovery, is done exactly once", () => {
  sweepBurial("sample");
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

Deno.test("whichever step fails in mending a damaged history, a copy of it is kept", () => {
  const holed = flipped(stored.bytesOf(`${FOLDER}/run.history`), -20);
  for (let step = 1;; step++) {
    const disk = stored.afterKill();
    disk.put(`${FOLDER}/run.history`, holed);
    if (!failsAt(step, disk, () => load(disk))) break;
    for (const later of [disk.afterKill(), disk.afterPowerCut()]) {
      assert.equal(load(later).run.eventCount, 8);
      assert.deepEqual(later.bytesOf(`${FOLDER}/run.history.damaged-1`), holed);
    }
  }
});
