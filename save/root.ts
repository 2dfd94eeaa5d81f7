import { dirname } from "node:path";
import { Fault, type Lineage, type Run } from "../core/mod.ts";
import { BlackBox } from "./blackbox.ts";
import { type Burial, bury, isBeingBuried } from "./burial.ts";
import { type Disk, type DiskFile, realDisk } from "./disk.ts";
import { attempt, unlessDamaged } from "./faults.ts";
import { Folder, temporaryOf } from "./folder.ts";
import { HISTORY, readTail } from "./history.ts";
import { folderOf, idsIn, isRunId, parseRunId, RUNS } from "./ids.ts";
import { COMMITTED, conflict, DEMO, EPITAPH } from "./markers.ts";
import { endsRun, readStored, recover, type Recovery } from "./recovery.ts";
import { type ListedRun, summaryIn } from "./runs.ts";
import { readSave, readSaveHeader, type Summary } from "./snapshots.ts";
import { type Keeping, RunStore } from "./store.ts";
import { Vault } from "./vault.ts";

const LOCK = "lock";
const RETELLING = "retelling.txt";

/** The right to write in a data root. The lock is the operating system's, so a dead process holds nothing. */
export class DataRoot {
  /** What the player must be told of the burials that were finished on entering. */
  readonly notices: string[] = [];
  /** The ids of those burials. */
  readonly buried: string[] = [];
  readonly #folder: Folder;
  readonly #stores = new Map<string, RunStore>();
  /** The runs that were alive on entering, as they then were. */
  readonly #found = new Map<string, ListedRun>();
  #lock: DiskFile | null = null;
  #vault: Vault | null = null;

  private constructor(path: string, private readonly keeping: Keeping, private readonly disk: Disk) {
    this.#folder = new Folder(disk, path);
  }

  /**
   * Takes the lock until `close`, reads the vault and finishes any burials. Where no game has been yet,
   * all that waits for the first call that has to write, which may then find the root in use.
   */
  static open(realPath: string, keeping: Keeping, disk: Disk = realDisk): DataRoot {
    if (Deno.build.os === "windows") {
      throw new Fault(
        "unavailable",
        "unsupported-durable-writes",
        "runs cannot be stored safely on Windows; play under WSL",
      );
    }
    const root = new DataRoot(realPath, keeping, disk);
    if (root.#folder.exists() && root.#folder.has(LOCK)) root.#enter();
    return root;
  }

  /** Finishes any burials, in a root that has lost its lock file too. It creates no root. */
  recover(): void {
    if (this.#folder.exists() && this.#runs.exists()) this.#enter();
  }

  get lineage(): Lineage {
    return this.#enter().lineage;
  }

  /** The runs that can be resumed, oldest first. */
  living(): ListedRun[] {
    const vault = this.#enter();
    const ids = [...new Set([...this.#found.keys(), ...this.#stores.keys()])].filter((id) =>
      !vault.receiptOf(id)
    );
    return ids.map((id) => this.#stores.has(id) ? summaryIn(this.#runs, id) : this.#found.get(id)!)
      .flatMap((run) => "outcome" in run && run.outcome === "alive" ? [run] : []);
  }

  /** The run that was the one try of a day. An id that was given out to no run is no try. */
  dailyOf(date: string): string | undefined {
    const vault = this.#enter();
    const id = vault.dailyOf(date);
    return id && (vault.receiptOf(id) || this.#runs.folder(id).exists()) ? id : undefined;
  }

  /** Stores a run that has dispatched nothing yet, under an id that no run has had. */
  create(run: Run): RunStore {
    const runs = this.#runs;
    const vault = this.#enter();
    const { date } = run.view.identity;
    const tried = date && this.dailyOf(date);
    if (tried) {
      const remedy = vault.receiptOf(tried) ? "come back tomorrow" : `go on with --load ${tried}`;
      throw new Fault("invalid", "daily-played", `the one try of ${date} was ${tried}; ${remedy}`);
    }
    runs.make();
    const highest = idsIn(runs).at(-1);
    // Whoever made the root may have died before it could sync.
    if (!highest) new Folder(this.disk, dirname(this.#folder.path)).sync();
    return this.#keep(RunStore.create(runs, vault.reserve(highest, date), run, vault, this.keeping));
  }

  /**
   * Resumes a living run at the last tick recorded, which may be in the middle of an action. Everything is
   * checked before anything is written, by `vet` too. An earlier store of the same run is closed.
   */
  load(idText: string, vet?: (summary: Summary) => void): RunStore {
    const id = parseRunId(idText);
    // A load that fails must not leave even a lock file, but only what is read under the lock counts.
    if (!this.#lock) this.#recoverLiving(id, vet);
    const vault = this.#enter();
    const recovery = this.#recoverLiving(id, vet);
    if (vault.receiptOf(id)) {
      throw conflict(recovery.folder.path, "holds a living run that the vault has buried", "start a new run");
    }
    // Its last process may have died before it could sync, and what is played now builds on that.
    for (const folder of [this.#runs, recovery.folder]) folder.sync();
    return this.#keep(RunStore.resume(recovery, vault, this.keeping));
  }

  /** Where the demo of a buried run is. */
  demoPathOf(id: string): string {
    return folderOf(this.#folder, id).pathOf(DEMO);
  }

  /** Keeps, beside a buried run's epitaph, whether its player thought the death worth retelling. */
  noteRetelling(id: string, isWorthIt: boolean): void {
    folderOf(this.#folder, id).replace(RETELLING, new TextEncoder().encode(isWorthIt ? "yes\n" : "no\n"));
  }

  isWorthRetelling(id: string): boolean {
    const answer = unlessDamaged(() => folderOf(this.#folder, id).read(RETELLING, 0, 3));
    return !!answer && new TextDecoder().decode(answer) === "yes";
  }

  /** Begins the black box of this sitting. */
  openBlackBox(): BlackBox {
    this.#enter();
    return new BlackBox(this.#folder);
  }

  /** Closes every store and gives up the lock. Closing twice is harmless. */
  close(): void {
    for (const store of this.#stores.values()) store.close();
    this.#stores.clear();
    this.#lock?.close();
    this.#lock = this.#vault = null;
  }

  get #runs(): Folder {
    return this.#folder.folder(RUNS);
  }

  #recoverLiving(id: string, vet?: (summary: Summary) => void): Recovery {
    const { content, workLimit } = this.keeping;
    const folder = folderOf(this.#folder, id);
    const recovery = folder.has(COMMITTED.name)
      ? null
      : recover(readStored(folder, id, content), content, workLimit);
    if (recovery) vet?.(recovery.header.summary);
    if (recovery && !recovery.run.isOver) return recovery;
    const remedy = recovery ? "bury it with --recover" : `start a new run, or read ${folder.pathOf(EPITAPH)}`;
    throw new Fault("invalid", "dead", `${id} has ended and cannot be resumed; ${remedy}`);
  }

  #keep(store: RunStore): RunStore {
    // A store holds a whole world, and one sitting may see any number of deaths.
    for (const [id, { isBuried }] of this.#stores) if (isBuried) this.#stores.delete(id);
    this.#stores.get(store.id)?.close();
    this.#stores.set(store.id, store);
    return store;
  }

  #enter(): Vault {
    if (this.#vault) return this.#vault;
    const folder = this.#folder;
    try {
      // A root whose vault is damaged must not gain even a lock file.
      if (folder.exists() && !folder.has(LOCK)) new Vault(folder, idsIn(this.#runs).length > 0);
      this.#takeLock();
      const runs = this.#runs;
      const names = runs.names();
      const vault = new Vault(folder, names.some(isRunId));
      for (const id of names.filter(isRunId)) this.#look(runs, id, vault);
      const isDraft = (name: string): boolean =>
        isRunId(name.split(".")[0]) && name === temporaryOf(name.split(".")[0]);
      for (const draft of names.filter(isDraft)) runs.remove(draft);
      return this.#vault = vault;
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Buries a run if it is over and not yet buried. Of any other it reads only names and headers. */
  #look(runs: Folder, id: string, vault: Vault): void {
    // A run that cannot be read holds up no other. Loading it says what is wrong.
    const found = unlessDamaged(() => {
      const folder = runs.folder(id);
      const names = folder.names();
      if (isBeingBuried(names)) return { folder, isMarked: true };
      if (names.includes(COMMITTED.name)) return;
      const { summary, place } = readSaveHeader(folder, id);
      this.#found.set(id, { id, ...summary });
      // Only a run that was killed has records after its snapshot.
      const hasTail = (): boolean => !!folder.read(HISTORY, place.offset, 1)?.length;
      if (summary.outcome !== "alive" || hasTail() && endsRun(readTail(folder, id, place))) {
        return { folder, isMarked: false };
      }
    });
    if (!found) return;
    const { content, workLimit, onStep } = this.keeping;
    const { folder, isMarked } = found;
    const tell = (notice: string): number => this.notices.push(notice);
    const burial: Burial = { id, folder, vault, content, tell, done: (step) => onStep?.(id, step) };
    const save = isMarked ? null : readSave(folder, id, content);
    if (!save || save.remains && !save.isPrevious) bury(burial);
    else {
      const recovery = recover(readStored(folder, id, content), content, workLimit);
      const store = this.#keep(RunStore.resume(recovery, vault, this.keeping));
      store.save();
      store.notices.forEach(tell);
    }
    this.buried.push(id);
    tell(`The burial of ${id} was cut short, and has been finished.`);
  }

  #takeLock(): void {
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
