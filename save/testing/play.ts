/** Runs for the tests to store, whatever the content happens to be. */
import assert from "node:assert/strict";
import { CONTENT_FILES } from "../../assets/mod.ts";
import {
  type Action,
  type Content,
  Fault,
  type FaultClass,
  type Identity,
  identityOf,
  isRefusal,
  type Lineage,
  loadContent,
  playDemo,
  Run,
  type RunEvent,
  stir,
} from "../../core/mod.ts";
import { epitaphOf } from "../../ui/app/epitaph.ts";
import { type Goal, Pilot } from "../../ui/pilot/pilot.ts";
import {
  beginReplay,
  DataRoot,
  decodeDemo,
  exportDemo,
  type Keeping,
  LIMITS,
  type RunStore,
} from "../mod.ts";
import { MemoryDisk } from "./memory_disk.ts";

export const content: Content = await loadContent(CONTENT_FILES);

export const ROOT = "/data";
export const FIRST = "run-00000000000000000001";
export const FOLDER = `${ROOT}/runs/${FIRST}`;

export const VAULT = `${ROOT}/vault.json`;

export const KEEPING: Keeping = { content, workLimit: LIMITS.workTicks, epitaphOf };

export const open = (disk: MemoryDisk, keeping: Partial<Keeping> = {}): DataRoot =>
  DataRoot.open(ROOT, { ...KEEPING, ...keeping }, disk);

function newIdentity(
  seed = "1",
  mode: "classic" | "story" = "classic",
  lineage?: Lineage,
): Identity {
  return identityOf(
    content,
    { seed, name: "Zoë", ancestry: "mudborn", calling: "lampbearer" },
    mode,
    lineage,
  );
}

export const newRun = (...makings: Parameters<typeof newIdentity>): Run =>
  Run.start(content, newIdentity(...makings));

export function settle(run: Run): void {
  while (!run.view.ready && run.isRunning) run.tick();
}

/** Does each action to its end. */
export function perform(run: Run, actions: readonly Action[]): void {
  for (const action of actions) {
    assert(!isRefusal(run.dispatch(action)));
    settle(run);
  }
}

/** Lets the careful pilot meet a goal, and returns what it did. */
export function pursue(run: Run, goal: Goal): Action[] {
  const pilot = new Pilot(run.view, goal, { careful: true, leaves: new Set() });
  const actions: Action[] = [];
  for (let move = pilot.next();; move = pilot.next()) {
    if (!("verb" in move)) return move.met ? actions : assert.fail(move.say);
    perform(run, [move]);
    actions.push(move);
  }
}

const deaths = new Map<string, Action[]>();

/** The actions by which a reckless delver dies in the world of a seed, whatever the mode and the lineage. */
export function wayToDie(seed = "1"): Action[] {
  if (!deaths.has(seed)) deaths.set(seed, pursue(newRun(seed), { kind: "reckless" }));
  return deaths.get(seed)!;
}

/** Plays a new heir to the death, and buries it. */
export function liveAndDie(root: DataRoot, seed = "1"): RunStore {
  const store = root.create(newRun(seed, "classic", root.lineage));
  perform(store.run, wayToDie(seed));
  store.save();
  return store;
}

/** A stored run, saved, and the action that kills its delver. */
export function onTheBrink(disk = new MemoryDisk(), seed = "1") {
  const root = open(disk);
  const actions = wayToDie(seed);
  const store = root.create(newRun(seed, "classic", root.lineage));
  perform(store.run, actions.slice(0, -1));
  store.save();
  root.close();
  return { disk, id: store.id, fatal: actions.at(-1)! };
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
  for (let count = 0; count < actions; count++) {
    act(store.run);
    store.flush();
  }
}

/** A stored run with events before its previous snapshot, between the two, and after the latest. */
export function storedRun(seed = "1"): { disk: MemoryDisk; store: RunStore } {
  const disk = new MemoryDisk();
  const store = open(disk).create(newRun(seed));
  for (let saves = 0; saves < 2; saves++) {
    play(store, 3);
    store.save();
  }
  play(store, 3);
  return { disk, store };
}

export const load = (disk: MemoryDisk, id = FIRST): RunStore => open(disk).load(id);

export function finish<T>(work: Iterator<unknown, T>): T {
  for (let step = work.next();; step = work.next()) if (step.done) return step.value;
}

export const exported = (disk: MemoryDisk, id = FIRST, of = content): Uint8Array =>
  finish(exportDemo(ROOT, id, of, LIMITS.workTicks, disk));

/** Plays a demo to its end, which checks its final hash. */
export function replay(bytes: Uint8Array, under = content): Run {
  const demo = decodeDemo(bytes, "test.hexdemo");
  const run = beginReplay(under, demo, LIMITS.workTicks);
  finish(playDemo(run, demo));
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

/** Asserts that an action is refused as invalid, and that it has changed no file. */
export function assertRefusedUntouched(
  disk: MemoryDisk,
  code: string,
  action: () => unknown,
  message = /./,
): void {
  const before = disk.files();
  assert.throws(action, { constructor: Fault, faultClass: "invalid", code, message });
  assert.deepEqual(disk.files(), before);
}
