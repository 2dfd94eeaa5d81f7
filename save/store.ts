import { Fault, type Run, type RunEvent } from "../core/mod.ts";
import { Appender } from "./appender.ts";
import { joinBytes } from "./bytes.ts";
import type { Folder } from "./folder.ts";
import { encodeRecord, HISTORY, newHistory, type Place } from "./history.ts";
import { nextRunId, type Recovery } from "./runs.ts";
import { encodeSave, publish, refuseLinks, setLatestAside } from "./snapshots.ts";

/**
 * One run on disk, open for writing. Get it from `DataRoot`, which holds the lock.
 *
 * A call that throws a `Fault` of class "io" forgets nothing: the next call that succeeds makes up for it.
 * So retry with `save`, and never record an event twice.
 */
export class RunStore {
  /** What the player must be told after a load, as sentences. */
  readonly notices: string[] = [];
  readonly #folder: Folder;
  readonly #history: Appender;
  #isOpen = true;

  private constructor(readonly id: string, readonly run: Run, folder: Folder, end: Place) {
    this.#folder = folder;
    this.#history = new Appender(folder, end);
  }

  /** Builds the run's folder under another name, so that it appears whole or not at all. */
  static create(runs: Folder, run: Run): RunStore {
    const id = nextRunId(runs);
    const empty = newHistory(run.view.identity);
    const start = encodeRecord(empty.end, run.view.tick);
    assertRecorded(id, run, start.end);

    const draftName = `${id}.tmp`;
    const draft = runs.folder(draftName);
    if (draft.exists()) runs.remove(draftName);
    draft.make();
    draft.writeNew(HISTORY, joinBytes([empty.bytes, start.bytes]));
    publish(draft, encodeSave(id, run, start.end));
    runs.rename(draftName, id);
    runs.sync();
    return new RunStore(id, run, runs.folder(id), start.end);
  }

  /** Takes over a recovered run, and mends what its recovery found. */
  static resume({ id, run, folder, tail, isFromPrevious }: Recovery): RunStore {
    refuseLinks(folder);
    const store = new RunStore(id, run, folder, tail.end);
    try {
      if (tail.isTorn) store.#dropTornRecord();
      if (isFromPrevious) store.#replaceLatest();
    } catch (error) {
      store.close();
      throw error;
    }
    return store;
  }

  /** Appends what `Run.dispatch` returned, and hands it to the operating system. */
  record(event: RunEvent): void {
    this.#history.add(event);
    this.#history.flush();
  }

  /** Records the tick that the run has reached. It writes nothing if the history already says so. */
  markTick(): void {
    assertRecorded(this.id, this.run, this.#history.end);
    const { tick } = this.run.view;
    if (tick > this.#history.end.tick) this.#history.add(tick);
    this.#history.flush();
  }

  /** Syncs the history and publishes a snapshot, keeping the one before. */
  save(): void {
    this.markTick();
    this.#history.sync();
    const bytes = encodeSave(this.id, this.run, this.#history.end);
    publish(this.#folder, bytes);
    // With the death in both snapshots, there is no living one to fall back on.
    if (this.run.view.outcome !== "alive") publish(this.#folder, bytes);
  }

  /** The paths of the files that hold the run. */
  files(): string[] {
    return this.#folder.names().map((name) => this.#folder.pathOf(name));
  }

  /** Lets go of the files, without saving. Closing twice is harmless. */
  close(): void {
    if (this.#isOpen) this.#history.close();
    this.#isOpen = false;
  }

  #dropTornRecord(): void {
    this.#history.dropTornRecord();
    this.notices.push("The last record of this run was only partly written, and has been dropped.");
  }

  #replaceLatest(): void {
    const keptAt = setLatestAside(this.#folder);
    this.save();
    const restored = "the run was restored from the previous snapshot and its history";
    this.notices.push(
      keptAt
        ? `The latest snapshot was damaged, so ${restored}. The damaged one is kept as ${keptAt}.`
        : `The latest snapshot was missing, so ${restored}.`,
    );
  }
}

/** Refuses to store a state that the history does not lead to. */
function assertRecorded(id: string, run: Run, end: Place): void {
  if (run.eventCount === end.eventCount) return;
  throw new Fault(
    "invalid",
    "unrecorded-events",
    `${id} has played ${run.eventCount} events and recorded ${end.eventCount}; load it again to go on`,
  );
}
