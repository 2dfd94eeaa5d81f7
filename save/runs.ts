/** Finding and reading the runs in a data root. Nothing here writes, or needs the lock. */
import { type Content, Fault, type Identity, playEvents, type Run, type View } from "../core/mod.ts";
import { encodeDemo } from "./demo.ts";
import { type Disk, realDisk } from "./disk.ts";
import { corrupt, reading } from "./faults.ts";
import { Folder } from "./folder.ts";
import { HISTORY, readHistory, type Tail } from "./history.ts";
import { readSave, readSaveHeader } from "./snapshots.ts";

export const RUNS = "runs";

const ID_DIGITS = 20;
const ID_PREFIX = "run-";

/** A run as of its latest snapshot. */
export interface ListedRun extends Pick<Identity, "name" | "seed" | "mode" | "ancestry" | "calling"> {
  id: string;
  outcome: View["outcome"];
  depth: number;
  tick: number;
}

export interface DamagedRun {
  id: string;
  problem: string;
}

export type RunSummary = ListedRun | DamagedRun;

/** A run brought up to the end of its history, in memory, and what must be mended before it is written to. */
export interface Recovery {
  id: string;
  folder: Folder;
  run: Run;
  tail: Tail;
  isFromPrevious: boolean;
}

const idOf = (number: bigint): string => ID_PREFIX + String(number).padStart(ID_DIGITS, "0");

const idsIn = (runs: Folder): string[] => runs.names().filter((name) => /^run-\d{20}$/.test(name));

/** The id that a user means by `run-0…01`, `RUN-1` or `1`. */
export function parseRunId(text: string): string {
  const digits = /^(?:run-)?(\d{1,20})$/i.exec(text)?.[1];
  if (digits) return idOf(BigInt(digits));
  throw new Fault(
    "usage",
    "bad-run-id",
    `${JSON.stringify(text)} is not a run id; give one that --runs lists, or just its number`,
  );
}

export function nextRunId(runs: Folder): string {
  const highest = idsIn(runs).at(-1) ?? idOf(0n);
  const next = idOf(BigInt(highest.slice(ID_PREFIX.length)) + 1n);
  if (next.length === highest.length) return next;
  throw new Fault("limit", "too-large", `no run id comes after ${runs.pathOf(highest)}; move it away`);
}

/** The runs in a data root, oldest first, from their headers alone. A missing root has none. */
export function listRuns(path: string, disk: Disk = realDisk): RunSummary[] {
  const runs = new Folder(disk, path).folder(RUNS);
  return idsIn(runs).map((id) => {
    try {
      const { identity, outcome, depth, place } = readSaveHeader(runs.folder(id), id);
      const { name, seed, mode, ancestry, calling } = identity;
      return { id, name, seed, mode, ancestry, calling, outcome, depth, tick: place.tick };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return { id, problem: error.message };
    }
  });
}

/** Reads a snapshot and plays the history after it, to the last tick recorded and no further. */
export function recover(root: Folder, idText: string, content: Content, workLimit: number): Recovery {
  const id = parseRunId(idText);
  const folder = root.folder(RUNS).folder(id);
  if (!folder.exists()) {
    throw new Fault(
      "invalid",
      "no-such-run",
      `there is no ${id} in ${root.path}; --runs lists what there is`,
    );
  }
  const { value: { run, place }, isPrevious } = readSave(folder, id, content);
  const tail = readHistory(folder, place);
  reading(folder.pathOf(HISTORY), () => {
    const ticks = tail.end.tick - place.tick;
    if (ticks > workLimit) {
      throw new Fault(
        "limit",
        "work-limit",
        `it needs ${ticks} ticks played and the limit is ${workLimit}; raise it with --work-limit`,
      );
    }
    for (const _tick of playEvents(run, tail.events, tail.end.tick));
  });
  return { id, folder, run, tail, isFromPrevious: isPrevious };
}

/** The `.hexdemo` of a run, living or dead, up to its last recorded tick. */
export function exportDemo(
  path: string,
  id: string,
  content: Content,
  workLimit: number,
  disk: Disk = realDisk,
): Uint8Array {
  const { folder, run } = recover(new Folder(disk, path), id, content, workLimit);
  // The run may be in play, and its history longer by now.
  const events = readHistory(folder).events.slice(0, run.eventCount);
  reading(folder.pathOf(HISTORY), () => {
    if (events.length < run.eventCount) throw corrupt("it has lost events that the snapshot has played");
  });
  return encodeDemo({
    identity: run.view.identity,
    events,
    finalTick: run.view.tick,
    finalHash: run.hash(),
    outcome: run.view.outcome,
  });
}
