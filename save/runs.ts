/** Listing and exporting the runs in a data root. Nothing here writes, or needs the lock or the vault. */
import { type Content, Fault } from "../core/mod.ts";
import { proveCheckpoint } from "./anchors.ts";
import { hexDigest } from "./bytes.ts";
import { encodeDemo } from "./demo.ts";
import { type Disk, realDisk } from "./disk.ts";
import { corrupt, reading, readingSteps } from "./faults.ts";
import { Folder } from "./folder.ts";
import { HISTORY, readEntries } from "./history.ts";
import { folderOf, idsIn, parseRunId, RUNS } from "./ids.ts";
import { LIMITS } from "./limits.ts";
import { COMMITTED, DEMO, type Grave } from "./markers.ts";
import { playTail, readStored } from "./recovery.ts";
import { readSaveHeader, type Summary } from "./snapshots.ts";

/** A run as of its latest snapshot, or its burial. */
export interface ListedRun extends Summary {
  id: string;
}

export interface DamagedRun {
  id: string;
  problem: string;
}

export type RunSummary = ListedRun | DamagedRun;

function graveIn(folder: Folder, id: string): Grave | null {
  const grave = COMMITTED.read(folder);
  return reading(folder.pathOf(COMMITTED.name), () => {
    if (grave && grave.death.id !== id) throw corrupt("it belongs to another run");
    return grave;
  });
}

export function summaryIn(runs: Folder, id: string): RunSummary {
  try {
    const folder = runs.folder(id);
    return { id, ...(graveIn(folder, id) ?? readSaveHeader(folder, id)).summary };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return { id, problem: error.message };
  }
}

/** The runs in a data root, or its `newest` few, oldest first, from their headers alone. */
export function listRuns(path: string, disk: Disk = realDisk, newest = Infinity): RunSummary[] {
  const runs = new Folder(disk, path).folder(RUNS);
  return idsIn(runs).slice(-newest).map((id) => summaryIn(runs, id));
}

/**
 * The `.hexdemo` of a run, living or dead, up to its last recorded tick; under other rules or content, up
 * to its snapshot. While it proves a Story checkpoint, it yields the share that is done.
 */
export function* exportDemo(
  path: string,
  idText: string,
  content: Content,
  workLimit: number,
  disk: Disk = realDisk,
): Generator<number, Uint8Array> {
  const id = parseRunId(idText);
  const folder = folderOf(new Folder(disk, path), id);
  const grave = graveIn(folder, id);
  if (grave) return buriedDemo(folder, grave);
  const stored = readStored(folder, id, content);
  const { identity, hash, state } = stored.snapshot;
  if (stored.tail.flaw === "damaged") {
    throw corrupt(`${folder.pathOf(HISTORY)} is damaged near its end; mend it with --load ${id}`);
  }
  if (!stored.run) {
    const events = readEntries(folder, id, stored.place);
    const demo = { identity, events, finalTick: state.tick, finalHash: hash, outcome: state.outcome };
    return encodeDemo({ ...demo, release: stored.header.release });
  }
  const { run, reached } = playTail(stored, stored.run, content, workLimit);
  const story = { identity, events: readEntries(folder, id, reached), finalTick: reached.tick };
  if (run.checkpoint) {
    yield* readingSteps(folder.pathOf(HISTORY), proveCheckpoint(content, story, run.checkpoint, workLimit));
  }
  return encodeDemo({ ...story, finalHash: run.hash(), outcome: run.view.outcome });
}

function buriedDemo(folder: Folder, { demoDigest }: Grave): Uint8Array {
  const bytes = folder.read(DEMO, 0, LIMITS.packedBytes + 1);
  return reading(folder.pathOf(DEMO), () => {
    if (!bytes) throw corrupt("the file is missing");
    if (hexDigest(bytes) !== demoDigest) throw corrupt("it is not the demo that the run was buried with");
    return bytes;
  });
}
