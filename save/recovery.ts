/** Bringing a stored run up to the end of its history, in memory. Nothing here writes, or needs the lock. */
import {
  type Anchor,
  type AnySnapshot,
  type Content,
  countEvents,
  Fault,
  isAnchor,
  isEditionOf,
  migrate,
  playEvents,
  Run,
  skipTo,
  ticksToPlay,
} from "../core/mod.ts";
import { snapshotAt } from "./anchors.ts";
import { corrupt, overWorkLimit, reading } from "./faults.ts";
import type { Folder } from "./folder.ts";
import { HISTORY, type HistoryRecord, type Place, readTail, type Tail } from "./history.ts";
import { conflict, DEMO, EPITAPH, PENDING } from "./markers.ts";
import { isTerminal, LATEST, readSave, resumed, type SaveHeader, SNAPSHOT_FILES } from "./snapshots.ts";

/** A stored run: the last whole state in its files, and the records after that. */
export interface Stored {
  folder: Folder;
  header: SaveHeader;
  isFromPrevious: boolean;
  snapshot: AnySnapshot;
  place: Place;
  /** The run of `snapshot`; null if that is of other rules or content. */
  run: Run | null;
  tail: Tail;
}

/** How far the records could be played. */
interface Played {
  run: Run;
  reached: Place;
  setback: "crash" | "diverged" | null;
}

export interface Recovery extends Stored {
  run: Run;
  /** Set if the history does not lead to `run`, which must then be anchored. */
  leap: Pick<Anchor["anchor"], "reason" | "skipped"> | null;
}

export function readStored(folder: Folder, id: string, content: Content): Stored {
  const { header, snapshot, run, isPrevious: isFromPrevious } = readSave(folder, id, content);
  const tail = readTail(folder, id, header.place);
  const isMended = isFromPrevious || tail.flaw !== null;
  if (isMended && header.summary.outcome === "alive" && !endsRun(tail)) refuseIfDead(folder, id);
  const saved = { folder, header, isFromPrevious, snapshot, place: header.place, run, tail };
  const at = tail.records.findLastIndex(({ entries }) => entries.some(isAnchor));
  if (at < 0) return saved;
  return reading(folder.pathOf(HISTORY), () => {
    const { entries, end: place } = tail.records[at];
    const anchored = snapshotAt(entries.findLast(isAnchor)!, snapshot.identity);
    const { edition, eventCount, tick } = anchored.state;
    if (eventCount !== place.eventCount || tick !== place.tick) {
      throw corrupt("an anchor in it is out of place");
    }
    const run = isEditionOf(content, edition) ? resumed(content, anchored) : null;
    return {
      ...saved,
      snapshot: anchored,
      place,
      run,
      tail: { ...tail, records: tail.records.slice(at + 1) },
    };
  });
}

/** What was lost to damage may have been the death, so any other trace of one stands against the run. */
function refuseIfDead(folder: Folder, id: string): void {
  const witness = SNAPSHOT_FILES.find((name) => isTerminal(folder, name, id)) ??
    [PENDING.name, DEMO, EPITAPH].find((name) => folder.has(name));
  if (!witness) return;
  throw conflict(
    folder.pathOf(witness),
    "shows a death that the run's history does not reach",
    `restore ${HISTORY} from a copy, or move the run's folder away`,
  );
}

/** The run at the last tick recorded, or as near to it as these rules and this content can come. */
export function recover(stored: Stored, content: Content, workLimit: number): Recovery {
  const { folder, header, snapshot, place, tail } = stored;
  const next = tail.end.eventCount + 1;
  if (stored.run) {
    const { run, reached, setback } = playTail(stored, stored.run, content, workLimit);
    if (!setback) return { ...stored, run, leap: null };
    const leap = { reason: setback, skipped: tail.end.eventCount - reached.eventCount };
    return { ...stored, run: skipTo(content, run.snapshot(), next), leap };
  }
  const run = reading(folder.pathOf(LATEST), () => {
    if (header.summary.outcome === "alive" && !endsRun(tail)) return migrate(content, snapshot, next);
    throw new Fault(
      "invalid",
      "other-rules",
      `the run ended under other rules or content; run --recover with HEXWORK ${header.release} and that ` +
        "content, or move the run's folder away",
    );
  });
  return { ...stored, run, leap: { reason: "rules", skipped: tail.end.eventCount - place.eventCount } };
}

export const endsRun = ({ records }: Tail): boolean => records.some(({ isOver }) => isOver);

/** Plays the records after the snapshot into its run. If one cannot be played, it stops short of that one. */
export function playTail(
  { folder, snapshot, place, tail }: Stored,
  run: Run,
  content: Content,
  workLimit: number,
): Played {
  const { records } = tail;
  return reading(folder.pathOf(HISTORY), () => {
    const ticks = records.reduce(
      (sum, { entries, tick }, index) => sum + ticksToPlay((records[index - 1] ?? place).tick, entries, tick),
      0,
    );
    if (ticks > workLimit) throw overWorkLimit(workLimit);
    let played = 0;
    try {
      for (; played < records.length; played++) playRecord(run, records[played]);
      if (countEvents(records.flatMap(({ entries }) => entries)) > 0) rehearse(content, run);
      return { run, reached: tail.end, setback: null };
    } catch (error) {
      if (endsRun(tail)) throw corrupt("it ends in a death that its events do not lead to");
      const setback = error instanceof Fault && error.code === "diverged" ? "diverged" : "crash";
      const culprit = records.slice(0, played + 1).findLastIndex(({ entries }) => countEvents(entries) > 0);
      const kept = records.slice(0, setback === "crash" && culprit >= 0 ? culprit : played);
      const again = resumed(content, snapshot);
      for (const record of kept) playRecord(again, record);
      return { run: again, reached: kept.at(-1)?.end ?? place, setback };
    }
  });
}

function playRecord(run: Run, { entries, tick, diagnosticHash, isOver }: HistoryRecord): void {
  for (const _tick of playEvents(run, entries, tick));
  if (run.diagnosticHash() !== diagnosticHash || run.isOver !== isOver) {
    throw new Fault("invalid", "diverged", `the state at tick ${tick} is not the recorded one`);
  }
}

/** No action lasts longer than a night's sleep. */
const LONGEST_ACTION = 10_000;

/** Plays an unfinished action to its end on a copy. One that crashes would otherwise do so after every load. */
function rehearse(content: Content, run: Run): void {
  if (run.view.ready || !run.isRunning) return;
  const copy = Run.resume(content, run.snapshot());
  for (let ticks = 0; ticks < LONGEST_ACTION && !copy.view.ready && copy.isRunning; ticks++) copy.tick();
}
