/** The production store on a disk that fails at each step in turn. The quick suite and the soak share it. */
import assert from "node:assert/strict";
import { Fault, playDemo } from "../../core/mod.ts";
import { hexDigest } from "../bytes.ts";
import { beginReplay, decodeDemo, listRuns } from "../mod.ts";
import { MemoryDisk } from "./memory_disk.ts";
import { content, finish, newRun, onTheBrink, open, perform, ROOT } from "./play.ts";

/** Whether an action was stopped by the failure of its `step`th step, which it must report as a `Fault`. */
export function failsAt(step: number, disk: MemoryDisk, action: () => unknown): boolean {
  disk.failingStep = disk.steps + step;
  try {
    action();
  } catch (error) {
    assert(error instanceof Fault && error.faultClass === "io", error as Error);
    assert.match(error.message, /^cannot \w+ \/.*: no space left on device; /);
    return true;
  }
  assert(disk.steps < disk.failingStep, "a failure was swallowed");
  disk.failingStep = Infinity;
  return false;
}

/** The ways for a process to end. In a power cut, the system may have written back any part of what was not synced. */
const ENDINGS: Record<string, (disk: MemoryDisk) => MemoryDisk> = {
  "a kill": (disk) => disk.afterKill(),
  "a cut": (disk) => disk.afterPowerCut(),
  "a cut that keeps names but no data": (disk) => disk.afterPowerCut((_, kind) => kind === "folder"),
  "a cut that keeps the runs": (disk) => disk.afterPowerCut((path) => path.includes("/runs")),
  "a cut that keeps the vault": (disk) => disk.afterPowerCut((path) => !path.includes("/runs")),
};

const digests = new WeakMap<Uint8Array, string>();

/** Equal for two disks that hold the same files. */
function printOf(disk: MemoryDisk): string {
  return Object.entries(disk.files()).map(([path, bytes]) => {
    if (!digests.has(bytes)) digests.set(bytes, hexDigest(bytes));
    return `${path} ${digests.get(bytes)}`;
  }).sort().join();
}

/** Every way of ending, but for those that leave the same files as an earlier one. */
function* aftermaths(disk: MemoryDisk): Generator<[string, MemoryDisk]> {
  const seen = new Set<string>();
  for (const [name, end] of Object.entries(ENDINGS)) {
    const later = end(disk);
    const print = printOf(later);
    if (!seen.has(print)) yield [name, later];
    seen.add(print);
  }
}

function explained(story: string, check: () => void): void {
  try {
    check();
  } catch (cause) {
    throw new Error(`after ${story}`, { cause });
  }
}

/** Fails each step of storing a root's first run, and then each step of storing its second. */
export function sweepAllocation(): void {
  const run = newRun();
  let before = new MemoryDisk();
  for (const earlier of [0, 1]) {
    for (let step = 1;; step++) {
      const disk = before.afterKill();
      const hasFailed = failsAt(step, disk, () => open(disk).create(run));
      for (const [ending, later] of aftermaths(disk)) {
        explained(`step ${step} and ${ending}`, () => {
          const found = listRuns(ROOT, later);
          assert(found.every((listed) => "seed" in listed), "a run is there in part");
          assert(hasFailed ? found.length >= earlier : found.length === earlier + 1, "a run is lost");
          // With the newest folder gone, only the vault knows that its id was used.
          const newest = found.at(-1)?.id ?? "";
          if (newest) later.remove(`${ROOT}/runs/${newest}`);
          const { id } = open(later).create(run);
          assert(id > newest, "an id is used twice");
          assert.deepEqual(later.list(`${ROOT}/runs`).sort(), listRuns(ROOT, later).map(({ id }) => id));
        });
      }
      if (hasFailed) continue;
      before = disk;
      break;
    }
  }
}

/**
 * Fails each step from the fatal key to the end of the burial, and then steps of the recovery: `every` one,
 * or a `sample` that moves on each time. Returns how many histories were checked.
 */
export function sweepBurial(recoveries: "every" | "sample"): number {
  const { disk: brink, id, fatal } = onTheBrink();
  const folder = `${ROOT}/runs/${id}`;
  const alive = open(brink.afterKill()).load(id).run.hash();
  const whole = brink.afterKill();
  const dying = open(whole).load(id);
  perform(dying.run, [fatal]);
  dying.save();
  const buried = printOf(whole);
  const demo = decodeDemo(whole.bytesOf(`${folder}/replay.hexdemo`), "demo");
  finish(playDemo(beginReplay(content, demo, Infinity), demo));
  let histories = 0;
  /** Whether the run lives, by the files that a start finds. Many histories leave the same ones. */
  const lives = new Map<string, boolean>();
  /** A power cut leaves nothing but its files, so the recoveries from those are swept once. */
  const swept = new Set<string>();

  /** The next start finds the very files of a burial that never failed, or the run just before its death. */
  function check(story: string, disk: MemoryDisk, mayLive: boolean): void {
    histories++;
    explained(story, () => {
      const print = printOf(disk);
      if (!lives.has(print)) {
        const root = open(disk);
        lives.set(print, root.living().length > 0);
        if (!lives.get(print)) assert.equal(printOf(disk), buried);
        else assert.deepEqual([root.load(id).run.hash(), root.lineage.generations], [alive, 0]);
      }
      assert(mayLive || !lives.get(print), "a dead run is alive");
    });
  }

  for (let step = 1, hasFailed = true; hasFailed; step++) {
    const disk = brink.afterKill();
    const steps: string[] = [];
    const store = open(disk, { onStep: (_, done) => steps.push(done) }).load(id);
    perform(store.run, [fatal]);
    let isShown = false;
    hasFailed = failsAt(step, disk, () => {
      store.flush();
      isShown = true;
      store.save();
    });
    for (const [ending, later] of aftermaths(disk)) {
      const story = `step ${step} and ${ending}`;
      const isDurable = steps.length > 0;
      check(story, later.afterKill(), ending === "a kill" ? !isShown : !isDurable);
      const start = ending === "a kill" ? story : `${isDurable} ${printOf(later)}`;
      if (swept.has(start) || recoveries === "sample" && ending !== "a kill") continue;
      swept.add(start);
      for (let again = recoveries === "every" ? 1 : 1 + step * 7 % 23;; again++) {
        const second = later.afterKill();
        const hasFailedAgain = failsAt(again, second, () => open(second));
        for (const [last, after] of aftermaths(second)) {
          check(`${story}, then step ${again} and ${last}`, after, !isDurable);
        }
        if (!hasFailedAgain || recoveries === "sample") break;
      }
    }
    if (!hasFailed) assert.equal(printOf(disk.afterPowerCut()), buried);
    // The process that met the failure can try again too.
    store.save();
    assert.equal(printOf(disk.afterPowerCut()), buried, `a retry after step ${step}`);
  }
  return histories;
}
