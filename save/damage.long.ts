/** What a load makes of files that were damaged while the game was not running. */
import assert from "node:assert/strict";
import * as v from "valibot";
import { Run } from "../core/mod.ts";
import { joinBytes } from "./bytes.ts";
import { unseal } from "./envelope.ts";
import { Folder } from "./folder.ts";
import { FORMATS } from "./formats.ts";
import { readTail } from "./history.ts";
import { decodeDemo, parseRunId } from "./mod.ts";
import { readSaveHeader } from "./snapshots.ts";
import { rewriteHistory } from "./testing/forgery.ts";
import type { MemoryDisk } from "./testing/memory_disk.ts";
import {
  assertFault,
  assertRefusedUntouched as assertRefused,
  damagesOf,
  exported,
  FIRST,
  flipped,
  FOLDER,
  load,
  play,
  replay,
  ROOT,
  settle,
  storedRun,
} from "./testing/play.ts";

const SAVE = `${FOLDER}/run.save`;
const PREVIOUS = `${FOLDER}/run.save.prev`;
const HISTORY = `${FOLDER}/run.history`;

const { disk: stored, store: { run } } = storedRun();

function damaged(disk: MemoryDisk, paths: string[], damage: (bytes: Uint8Array) => Uint8Array): MemoryDisk {
  const copy = disk.afterKill();
  for (const path of paths) copy.overwrite(path, damage(copy.bytesOf(path)));
  return copy;
}

const flipLast = (bytes: Uint8Array): Uint8Array => flipped(bytes, -1);

const assertRefusedUntouched = (disk: MemoryDisk, code: string, id = FIRST): void =>
  assertRefused(disk, code, () => load(disk, id));

Deno.test("every truncation and every flipped byte of a save's frame is noticed", () => {
  const whole = stored.bytesOf(SAVE);
  let count = 0;
  for (const bytes of damagesOf(whole)) {
    // One digest covers all of the body, so a sample of it will do.
    if (count++ > 1500 && count % 101 !== 0) continue;
    assertFault(() => unseal(FORMATS.save, v.unknown(), bytes), "invalid", /^(corrupt|newer-format)$/);
  }
});

Deno.test("a damaged snapshot is set aside, and the run restored in full from the previous one", () => {
  const disk = damaged(stored, [SAVE], flipLast);
  const store = load(disk);
  assert.equal(store.run.hash(), run.hash());
  assert.match(store.notices.join(), /damaged.*run\.save\.damaged-1/);
  assert.deepEqual(load(disk.afterPowerCut()).notices, []);

  const again = damaged(disk, [SAVE], (bytes) => bytes.subarray(0, 9));
  assert.match(load(again).notices.join(), /run\.save\.damaged-2/);
  assert.deepEqual(again.bytesOf(`${SAVE}.damaged-1`), flipLast(stored.bytesOf(SAVE)));
});

Deno.test("with both snapshots damaged nothing is written, not even a lock file", () => {
  const disk = damaged(stored, [SAVE, PREVIOUS], flipLast);
  disk.remove(`${ROOT}/lock`);
  assertRefusedUntouched(disk, "corrupt");
});

Deno.test("a file of a newer format is refused, not replaced", () => {
  for (const path of [SAVE, HISTORY]) {
    assertRefusedUntouched(damaged(stored, [path], (bytes) => bytes.with(11, bytes[11] + 1)), "newer-format");
  }
});

Deno.test("a run in another run's folder is refused", () => {
  const disk = stored.afterKill();
  disk.rename(FOLDER, `${ROOT}/runs/${parseRunId("2")}`);
  assertRefusedUntouched(disk, "corrupt", "2");
});

Deno.test("a torn last record is dropped, and play goes on from the one before", () => {
  const disk = damaged(stored, [HISTORY], (bytes) => joinBytes([bytes.subarray(0, -5), new Uint8Array(99)]));
  const store = load(disk);
  assert.equal(store.run.eventCount, run.eventCount - 1);
  assert.match(store.notices.join(), /dropped/);
  play(store, 1);
  const loaded = load(disk.afterKill());
  assert.equal(loaded.run.hash(), run.hash());
  assert.deepEqual(loaded.notices, []);
});

const { place } = readSaveHeader(new Folder(stored, FOLDER), FIRST);
const tailOf = (disk: MemoryDisk) => readTail(new Folder(disk, FOLDER), FIRST, place);

Deno.test("a flipped byte in a history's tail costs no record before its own", () => {
  const bytes = stored.bytesOf(HISTORY);
  const { records } = tailOf(stored);
  for (let index = place.offset; index < bytes.length; index++) {
    const tail = tailOf(damaged(stored, [HISTORY], () => flipped(bytes, index)));
    assert.deepEqual(tail.records, records.filter(({ end }) => end.offset <= index));
    assert(tail.flaw === "damaged" || tail.flaw === "torn" && index >= records.at(-2)!.end.offset);
  }
});

Deno.test("past a hole in the history, the run resumes at the last good record and a copy is kept", () => {
  const [good, lost] = tailOf(stored).records;
  const holed = stored.bytesOf(HISTORY).slice().fill(0, good.end.offset, lost.end.offset);
  const disk = damaged(stored, [HISTORY], () => holed);
  assertRefused(disk, "corrupt", () => exported(disk), /mend it with --load/);
  const store = load(disk);
  assert.deepEqual([store.run.eventCount, store.run.diagnosticHash()], [
    good.end.eventCount,
    good.diagnosticHash,
  ]);
  assert.match(store.notices.join(), /last good record.*run\.history\.damaged-1/);
  assert.deepEqual(disk.afterPowerCut().bytesOf(`${HISTORY}.damaged-1`), holed);
  play(store, 2);
  assert.equal(replay(exported(disk)).hash(), run.hash());
  assert.deepEqual(load(disk.afterKill()).notices, []);
});

Deno.test("a history that does not reach the snapshot is refused", () => {
  assertRefusedUntouched(damaged(stored, [HISTORY], (bytes) => bytes.subarray(0, -400)), "corrupt");
});

Deno.test("a record that plays out otherwise is passed over, and the run goes on from before it", () => {
  const disk = stored.afterKill();
  rewriteHistory(disk, FIRST, (records) => records.at(-2)!.diagnosticHash = "00000000");
  const store = load(disk);
  assert.match(store.notices.join(), /does not play out as recorded.*last 2 events were not played/);
  assert(store.run.view.tick < run.view.tick);
  play(store, 5);
  assert.equal(replay(exported(disk)).hash(), store.run.hash());
  assert.deepEqual(load(disk.afterKill()).notices, []);
});

Deno.test("an action that crashes the game again on load is left out, and the player is told", () => {
  const disk = stored.afterKill();
  const store = load(disk);
  settle(store.run);
  store.flush();
  const before = store.run.view.tick;
  store.run.dispatch({ verb: "light", item: store.run.view.lantern!.id });
  store.flush();

  const { tick } = Run.prototype;
  Run.prototype.tick = function () {
    return this.view.tick > before ? assert.fail("a bug") : tick.call(this);
  };
  const later = disk.afterKill();
  try {
    const { run, notices } = load(later);
    assert.deepEqual([run.view.tick, run.view.lantern!.lit], [before, false]);
    assert.match(notices.join(), /crashes the game, so the run resumes just before it/);
  } finally {
    Run.prototype.tick = tick;
  }
  assert.partialDeepStrictEqual(decodeDemo(exported(later), "demo").events.at(-1), {
    anchor: { reason: "crash" },
  });
});
