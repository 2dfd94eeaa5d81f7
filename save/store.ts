import {
  type AnySnapshot,
  bequestOf,
  type Content,
  type Demo,
  type Entry,
  Fault,
  isAnchor,
  isEditionOf,
  type Run,
} from "../core/mod.ts";
import { anchorOf, proveCheckpoint } from "./anchors.ts";
import { Appender } from "./appender.ts";
import { bury, type Step } from "./burial.ts";
import { joinBytes } from "./bytes.ts";
import { readingSteps, unlessDamaged } from "./faults.ts";
import { type Folder, temporaryOf } from "./folder.ts";
import {
  encodeRecord,
  HISTORY,
  newHistory,
  passageOf,
  type Place,
  readEntries,
  readTail,
} from "./history.ts";
import type { Recovery } from "./recovery.ts";
import {
  copyHistoryAside,
  encodeSave,
  LATEST,
  publish,
  readPrevious,
  resumed,
  setAside,
  SNAPSHOT_FILES,
} from "./snapshots.ts";
import type { Vault } from "./vault.ts";

/** What the runs of a data root are played and buried with. */
export interface Keeping {
  content: Content;
  /** The most ticks that one load or one proof may play. */
  workLimit: number;
  /** The text of `epitaph.md` for a run that is over. */
  epitaphOf(run: Run): string;
  /** Hears of each file step once it is durable. */
  onStep?(id: string, step: Step): void;
}

/** A snapshot, and the entries that came after it. */
interface Stretch {
  snapshot: AnySnapshot;
  entries: Entry[];
}

/**
 * What led from the previous snapshot to the one that a run resumes from, unless that is missing, damaged or cut
 * by a leap. The files are read now, since a burial removes them, but few sittings need the snapshot decoded.
 */
function stretchBefore({ folder, header: { id }, place, run }: Recovery): () => Stretch[] {
  const previous = readPrevious(folder, id);
  const tail = previous && previous.place.offset < place.offset &&
    unlessDamaged(() => readTail(folder, id, previous.place));
  if (!tail) return () => [];
  const entries = tail.records.filter(({ end }) => end.offset <= place.offset).flatMap(({ entries }) =>
    entries
  );
  return () => {
    const snapshot = previous.snapshot();
    const isOfUse = snapshot && isEditionOf(run.view.content, snapshot.state.edition) &&
      !entries.some(isAnchor);
    return isOfUse ? [{ snapshot, entries }] : [];
  };
}

const LEAPS = {
  rules: "The run was saved by another release or with another --content-root, and goes on under this one.",
  crash: "The last action crashes the game, so the run resumes just before it.",
  diverged: "The end of the run's history does not play out as recorded, so the run resumes before that.",
};

/**
 * One run on disk, open for writing. Get it from `DataRoot`, which holds the lock. It hears of every event
 * from the run itself. A call that throws a `Fault` of class "io" forgets nothing: retry with `save`.
 */
export class RunStore {
  /** What the player must be told, as sentences. Whoever tells them takes them out. */
  readonly notices: string[] = [];
  readonly #history: Appender;
  #unwritten: Entry[] = [];
  /** A checkpoint that came from the disk, until it has been proved. */
  #unproved: Run["checkpoint"] = null;
  #phase: "living" | "terminal" | "buried" = "living";
  #isOpen = true;
  /** From the last two living snapshots on, the older first. */
  #recent: Stretch[];
  /** The older of the two, from a load until the next snapshot. */
  #earlier = (): Stretch[] => [];

  private constructor(
    readonly id: string,
    readonly run: Run,
    private readonly folder: Folder,
    end: Place,
    private readonly vault: Vault,
    private readonly keeping: Keeping,
    latest: Stretch,
  ) {
    this.#history = new Appender(folder, end);
    this.#recent = [latest];
    run.onEntry = (entry) => {
      this.#unwritten.push(entry);
      this.#recent.at(-1)!.entries.push(entry);
    };
  }

  /** Builds the run's folder under another name, so that it appears whole or not at all. */
  static create(runs: Folder, id: string, run: Run, vault: Vault, keeping: Keeping): RunStore {
    const empty = newHistory(id, run.view.identity);
    const start = encodeRecord(empty.end, passageOf(run, []));
    const draft = runs.folder(temporaryOf(id));
    draft.make();
    draft.writeNew(HISTORY, joinBytes([empty.bytes, start.bytes]));
    const snapshot = run.snapshot();
    publish(draft, encodeSave({ id, lineageId: vault.lineageId }, run, start.end, null, snapshot));
    runs.rename(temporaryOf(id), id);
    runs.sync();
    return new RunStore(id, run, runs.folder(id), start.end, vault, keeping, { snapshot, entries: [] });
  }

  /** Takes over a recovered run, and mends what its recovery found. */
  static resume(recovery: Recovery, vault: Vault, keeping: Keeping): RunStore {
    const { header, run, folder, tail, snapshot, leap } = recovery;
    for (const name of SNAPSHOT_FILES) folder.has(name);
    // Across a leap, the stored snapshot does not lead to the run.
    const latest = leap
      ? { snapshot: run.snapshot(), entries: [] }
      : { snapshot, entries: tail.records.flatMap(({ entries }) => entries) };
    const store = new RunStore(header.id, run, folder, tail.end, vault, keeping, latest);
    store.#unproved = run.checkpoint;
    if (!leap) store.#earlier = stretchBefore(recovery);
    try {
      store.#mend(recovery);
    } catch (error) {
      store.close();
      throw error;
    }
    return store;
  }

  get isBuried(): boolean {
    return this.#phase === "buried";
  }

  /** Hands all that has happened to the operating system, after which it outlives the process. */
  flush(): void {
    const { run } = this;
    if (run.isMidTick) {
      throw new Fault("limit", "mid-tick", `${this.id} is in the middle of a tick; load it again to go on`);
    }
    if (this.#phase !== "living") return;
    if (this.#unwritten.length > 0 || run.view.tick !== this.#history.end.tick) {
      this.#history.add(passageOf(run, this.#unwritten));
      this.#unwritten = [];
    }
    this.#history.flush();
  }

  /** Syncs the history and publishes a snapshot, keeping the one before. A run that is over is then buried. */
  save(): void {
    const { id, run, folder, vault, keeping } = this;
    const done = (step: Step): void => keeping.onStep?.(id, step);
    this.flush();
    if (this.#phase === "living") {
      this.#history.sync();
      const remains = run.isOver ? { bequest: bequestOf(run.view), epitaph: keeping.epitaphOf(run) } : null;
      const snapshot = run.snapshot();
      const bytes = encodeSave({ id, lineageId: vault.lineageId }, run, this.#history.end, remains, snapshot);
      if (run.isRunning) this.#recent = [this.#recent.at(-1)!, { snapshot, entries: [] }];
      publish(folder, bytes);
      if (remains) {
        // With the death in both snapshots, there is no living one to fall back on.
        publish(folder, bytes);
        this.#phase = "terminal";
      }
      done("snapshot");
    }
    if (this.#phase !== "terminal") return;
    this.close();
    bury({ id, folder, vault, content: keeping.content, done, tell: (notice) => this.notices.push(notice) });
    this.#phase = "buried";
  }

  /** Proves a checkpoint that came from the disk, yielding the share that is done. It changes nothing. */
  *proveCheckpoint(): Generator<number> {
    const { run, folder, keeping: { content, workLimit } } = this;
    if (!this.#unproved || this.#unproved !== run.checkpoint) return;
    this.flush();
    const { end } = this.#history;
    const story = {
      identity: run.view.identity,
      events: readEntries(folder, this.id, end),
      finalTick: end.tick,
    };
    yield* readingSteps(folder.pathOf(HISTORY), proveCheckpoint(content, story, this.#unproved, workLimit));
    this.#unproved = null;
  }

  /** The run as it was a little while ago, and a demo of what has happened since. It reads no file. */
  lastMoments(): [Run, Demo] {
    const stretches = this.#recent.length > 1 ? this.#recent : [...this.#earlier(), ...this.#recent];
    const [{ snapshot }] = stretches;
    const { content, identity, tick, outcome } = this.run.view;
    const events = stretches.flatMap(({ entries }) => entries);
    return [
      resumed(content, snapshot),
      { identity, events, finalTick: tick, finalHash: this.run.hash(), outcome },
    ];
  }

  /** The paths of the files that hold the run. */
  files(): string[] {
    return this.folder.names().map((name) => this.folder.pathOf(name));
  }

  /** Lets go of the files, without saving. Closing twice is harmless. */
  close(): void {
    if (this.#isOpen) this.#history.close();
    this.#isOpen = false;
  }

  #mend({ header, tail, isFromPrevious, leap }: Recovery): void {
    const { notices } = this;
    if (tail.flaw) {
      const keptAt = tail.flaw === "damaged" && copyHistoryAside(this.folder);
      this.#history.dropRest();
      notices.push(
        keptAt
          ? `The end of the run's history was damaged, so the run resumes at its last good record, at tick ` +
            `${tail.end.tick}. The damaged history is kept as ${keptAt}.`
          : "The last record of this run was only partly written, and has been dropped.",
      );
    }
    if (isFromPrevious) {
      const keptAt = setAside(this.folder, LATEST);
      const restored = "the run was restored from the previous snapshot and its history";
      notices.push(
        keptAt
          ? `The latest snapshot was damaged, so ${restored}. The damaged one is kept as ${keptAt}.`
          : `The latest snapshot was missing, so ${restored}.`,
      );
    }
    if (leap) {
      this.#unwritten.push(anchorOf(this.run, leap.reason, leap.skipped));
      const count = leap.skipped === 1 ? "event was" : `${leap.skipped} events were`;
      notices.push(LEAPS[leap.reason] + (leap.skipped > 0 ? ` Its last ${count} not played.` : ""));
    }
    const isForeign = header.lineageId !== this.vault.lineageId;
    if (isForeign) notices.push("This run was begun with another vault. What it leaves will go to this one.");
    if (tail.flaw === "damaged" || isFromPrevious || leap || isForeign) this.save();
  }
}
