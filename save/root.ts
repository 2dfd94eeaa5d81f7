import { type Content, Fault, type Run } from "../core/mod.ts";
import { type Disk, type DiskFile, realDisk } from "./disk.ts";
import { attempt } from "./faults.ts";
import { Folder } from "./folder.ts";
import { recover, type Recovery, RUNS } from "./runs.ts";
import { RunStore } from "./store.ts";

const LOCK = "lock";

/** The right to write in a data root. The lock is the operating system's, so a dead process holds nothing. */
export class DataRoot {
  readonly #folder: Folder;
  readonly #stores = new Map<string, RunStore>();
  #lock: DiskFile | null = null;

  private constructor(folder: Folder) {
    this.#folder = folder;
  }

  /**
   * Takes the lock until `close`, and creates nothing. Where there is no lock file yet, the root and the
   * lock are made by the first `create` or successful `load`, which may then find the root in use.
   */
  static open(realPath: string, disk: Disk = realDisk): DataRoot {
    if (Deno.build.os === "windows") {
      throw new Fault(
        "unavailable",
        "unsupported-durable-writes",
        "runs cannot be stored safely on Windows; play under WSL",
      );
    }
    const root = new DataRoot(new Folder(disk, realPath));
    if (root.#folder.exists() && root.#folder.has(LOCK)) root.#takeLock();
    return root;
  }

  /** Stores a run that has dispatched nothing yet, under the next id. */
  create(run: Run): RunStore {
    const runs = this.#folder.folder(RUNS);
    this.#takeLock();
    runs.make();
    return this.#keep(RunStore.create(runs, run));
  }

  /**
   * Resumes a living run at the last tick recorded, which may be in the middle of an action. Everything is
   * checked before anything is written. An earlier store of the same run is closed.
   */
  load(id: string, content: Content, workLimit: number): RunStore {
    const read = (): Recovery => living(recover(this.#folder, id, content, workLimit));
    if (!this.#lock) {
      // A load that fails must not leave even a lock file, but only what is read under the lock counts.
      read();
      this.#takeLock();
    }
    return this.#keep(RunStore.resume(read()));
  }

  /** Closes every store and gives up the lock. Closing twice is harmless. */
  close(): void {
    for (const store of this.#stores.values()) store.close();
    this.#stores.clear();
    this.#lock?.close();
    this.#lock = null;
  }

  #keep(store: RunStore): RunStore {
    this.#stores.get(store.id)?.close();
    this.#stores.set(store.id, store);
    return store;
  }

  #takeLock(): void {
    if (this.#lock) return;
    const folder = this.#folder;
    folder.make();
    const file = folder.open(LOCK);
    try {
      if (attempt("write", folder.pathOf(LOCK), () => file.tryLockSync(true))) this.#lock = file;
    } finally {
      if (!this.#lock) file.close();
    }
    if (this.#lock) return;
    throw new Fault(
      "unavailable",
      "data-root-in-use",
      `another HEXWORK is using ${folder.path}; leave that game or give another --data-dir`,
    );
  }
}

function living(recovery: Recovery): Recovery {
  const { id, run } = recovery;
  if (run.view.outcome === "alive") return recovery;
  throw new Fault(
    "invalid",
    "dead",
    `${id} ended in death and cannot be resumed; start a new run, or keep this one with --export-demo`,
  );
}
