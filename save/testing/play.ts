/** Runs for the tests to store, whatever the content happens to be. */
import assert from "node:assert/strict";
import { CONTENT_FILES } from "../../assets/mod.ts";
import {
  type Action,
  type Content,
  Fault,
  type FaultClass,
  identityOf,
  isRefusal,
  LAYER,
  loadContent,
  playDemo,
  Run,
  type RunEvent,
  stir,
} from "../../core/mod.ts";
import { DataRoot, decodeDemo, LIMITS, type RunStore } from "../mod.ts";
import { MemoryDisk } from "./memory_disk.ts";

export const content: Content = await loadContent(CONTENT_FILES);

export const ROOT = "/data";
export const FIRST = "run-00000000000000000001";
export const FOLDER = `${ROOT}/runs/${FIRST}`;

export function newRun(seed = "1"): Run {
  const [ancestry] = Object.keys(content.ancestry);
  const [calling] = Object.keys(content.calling);
  return Run.start(content, identityOf(content, { seed, name: "Zoë", ancestry, calling }));
}

/** A run whose delver is about to land from a fatal height. */
export function doomedRun(): Run {
  const snapshot = newRun().snapshot();
  // The run takes the snapshot over, so what is changed in it afterwards is changed in the run.
  const run = Run.resume(content, snapshot);
  const [delver] = snapshot.state.actors;
  delver.hp = 1;
  delver.fall = { from: delver.cell + 20 * LAYER, speed: 0 };
  return run;
}

/** Steps in a direction that the run so far decides, or waits if that is refused. */
export function act(run: Run): RunEvent {
  while (!run.view.ready) run.tick();
  const step: Action = { verb: "step", direction: stir(run.eventCount, run.view.tick) % 8 };
  const stepped = run.dispatch(step);
  const event = isRefusal(stepped) ? run.dispatch({ verb: "wait" }) : stepped;
  assert(!isRefusal(event));
  return event;
}

export function play(store: RunStore, actions: number): void {
  for (let count = 0; count < actions; count++) store.record(act(store.run));
}

/** A stored run with events before its previous snapshot, between the two, and after the latest. */
export function storedRun(seed = "1"): { disk: MemoryDisk; store: RunStore } {
  const disk = new MemoryDisk();
  const store = DataRoot.open(ROOT, disk).create(newRun(seed));
  for (let saves = 0; saves < 2; saves++) {
    play(store, 3);
    store.save();
  }
  play(store, 3);
  return { disk, store };
}

export function load(disk: MemoryDisk, id = FIRST): RunStore {
  return DataRoot.open(ROOT, disk).load(id, content, LIMITS.workTicks);
}

/** Plays a demo to its end, which checks its final hash. */
export function replay(bytes: Uint8Array): Run {
  const demo = decodeDemo(bytes, "test.hexdemo");
  const run = Run.start(content, demo.identity);
  for (const _tick of playDemo(run, demo));
  return run;
}

export function flipped(bytes: Uint8Array, index: number): Uint8Array {
  return bytes.with(index, bytes.at(index)! ^ 0x10);
}

/** Every truncation of some bytes, and every way to damage one of them. */
export function* damagesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let index = 0; index < bytes.length; index++) yield* [bytes.subarray(0, index), flipped(bytes, index)];
}

export function assertFault(action: () => unknown, faultClass: FaultClass, code: string | RegExp): void {
  assert.throws(action, { constructor: Fault, faultClass, code });
}
