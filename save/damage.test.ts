/** What a load makes of files that were damaged while the game was not running. */
import assert from "node:assert/strict";
import * as v from "valibot";
import { joinBytes } from "./bytes.ts";
import { unseal } from "./envelope.ts";
import { Folder } from "./folder.ts";
import { encodeRecord, readHistory } from "./history.ts";
import { DataRoot, decodeDemo, exportDemo, LIMITS, listRuns, parseRunId } from "./mod.ts";
import { MemoryDisk } from "./testing/memory_disk.ts";
import {
  assertFault,
  content,
  damagesOf,
  doomedRun,
  FIRST,
  flipped,
  FOLDER,
  load,
  play,
  ROOT,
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

function assertRefusedUntouched(disk: MemoryDisk, code: string, id = FIRST): void {
  const steps = disk.steps;
  assertFault(() => load(disk, id), "invalid", code);
  assert.equal(disk.steps, steps);
}

Deno.test("every truncation and every flipped byte of a save is noticed", () => {
  for (const bytes of damagesOf(stored.bytesOf(SAVE))) {
    assertFault(() => unseal("save", v.unknown(), bytes), "invalid", /^(corrupt|newer-format)$/);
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

Deno.test("no flipped byte in a history costs more than its last record", () => {
  const bytes = stored.bytesOf(HISTORY);
  const { events, end } = readHistory(new Folder(stored, FOLDER));
  const lastRecordAt = bytes.length - encodeRecord(end, events.at(-1)!).bytes.length;
  for (let index = 0; index < bytes.length; index++) {
    const folder = new Folder(damaged(stored, [HISTORY], () => flipped(bytes, index)), FOLDER);
    // A last record whose length is damaged could be any number of records.
    if (index < lastRecordAt + 4) {
      assertFault(() => readHistory(folder), "invalid", /^(corrupt|newer-format)$/);
    } else {assert.partialDeepStrictEqual(readHistory(folder), {
        isTorn: true,
        end: { offset: lastRecordAt },
      });}
  }
});

Deno.test("a history that does not reach the snapshot is refused", () => {
  assertRefusedUntouched(damaged(stored, [HISTORY], (bytes) => bytes.subarray(0, -200)), "corrupt");
});

Deno.test("a death stands, whichever file is damaged", () => {
  const disk = new MemoryDisk();
  const store = DataRoot.open(ROOT, disk).create(doomedRun());
  const livingHistory = disk.bytesOf(HISTORY);
  for (let count = 0; count < 50; count++) store.run.tick();
  store.markTick();
  assertRefusedUntouched(disk.afterKill(), "dead");

  store.save();
  assertRefusedUntouched(disk.afterKill(), "dead");
  assertRefusedUntouched(damaged(disk, [SAVE], flipLast), "dead");
  assertRefusedUntouched(damaged(damaged(disk, [SAVE], flipLast), [HISTORY], () => livingHistory), "corrupt");
  assert.partialDeepStrictEqual(listRuns(ROOT, disk), [{ outcome: "died" }]);
  const demo = decodeDemo(exportDemo(ROOT, FIRST, content, LIMITS.workTicks, disk), "demo");
  assert.equal(demo.finalHash, store.run.hash());
});
