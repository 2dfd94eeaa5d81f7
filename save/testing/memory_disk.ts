/** A disk in memory that can fail at any step, and lose what was never synced. */
import { basename, dirname } from "node:path";
import type { Disk, DiskFile, EntryKind } from "../disk.ts";

/** A file, or a folder: what it holds now, and what it would hold after a power cut. */
class Node {
  bytes: Uint8Array = new Uint8Array();
  entries = new Map<string, Node>();
  syncedBytes = this.bytes;
  syncedEntries = new Map<string, Node>();
  isLocked = false;

  constructor(readonly kind: EntryKind) {}

  copy(isSyncedOnly: boolean): Node {
    const node = new Node(this.kind);
    node.bytes = isSyncedOnly ? this.syncedBytes : this.bytes;
    for (const [name, child] of isSyncedOnly ? this.syncedEntries : this.entries) {
      node.entries.set(name, child.copy(isSyncedOnly));
    }
    node.sync();
    return node;
  }

  sync(): void {
    this.syncedBytes = this.bytes;
    this.syncedEntries = new Map(this.entries);
  }
}

export class MemoryDisk implements Disk {
  /** How many operations have changed or synced something, or tried to. */
  steps = 0;
  /** The step that fails, as on a full disk. */
  failingStep = Infinity;
  bytesRead = 0;
  readonly #top: Node;

  constructor(top: Node = new Node("folder")) {
    this.#top = top;
  }

  /** The disk as another process finds it once this one is killed. */
  afterKill(): MemoryDisk {
    return new MemoryDisk(this.#top.copy(false));
  }

  afterPowerCut(): MemoryDisk {
    return new MemoryDisk(this.#top.copy(true));
  }

  bytesOf(path: string): Uint8Array {
    return this.#find(path).bytes;
  }

  overwrite(path: string, bytes: Uint8Array): void {
    this.#find(path).bytes = bytes;
  }

  kindOf(path: string): EntryKind {
    return this.#find(path).kind;
  }

  list(folder: string): string[] {
    return [...this.#find(folder).entries.keys()];
  }

  open(path: string, { create, createNew }: Deno.OpenOptions): DiskFile {
    const { entries } = this.#find(dirname(path));
    if (createNew && entries.has(basename(path))) throw new Deno.errors.AlreadyExists("File exists");
    if ((create || createNew) && !entries.has(basename(path))) this.#add(path, new Node("file"));
    return this.#handle(this.#find(path));
  }

  makeFolder(path: string): void {
    this.#add(path, new Node("folder"));
  }

  rename(from: string, to: string): void {
    this.#add(to, this.#find(from));
    this.#find(dirname(from)).entries.delete(basename(from));
  }

  remove(path: string): void {
    this.#step();
    this.#find(dirname(path)).entries.delete(basename(path));
  }

  #add(path: string, node: Node): void {
    this.#step();
    this.#find(dirname(path)).entries.set(basename(path), node);
  }

  #find(path: string): Node {
    const node = path === "/" ? this.#top : this.#find(dirname(path)).entries.get(basename(path));
    if (!node) throw new Deno.errors.NotFound("No such file or directory");
    return node;
  }

  #step(): void {
    if (++this.steps === this.failingStep) throw new Error("No space left on device (os error 28)");
  }

  #handle(node: Node): DiskFile {
    let offset = 0;
    let holdsLock = false;
    return {
      seekSync: (to) => offset = Number(to),
      readSync: (buffer) => {
        const part = node.bytes.subarray(offset, offset + buffer.length);
        buffer.set(part);
        offset += part.length;
        this.bytesRead += part.length;
        return part.length || null;
      },
      // Every write is short, so a failure can come in the middle of any record or file.
      writeSync: (bytes) => {
        this.#step();
        const part = bytes.subarray(0, Math.max(8, bytes.length >> 1));
        const grown = new Uint8Array(Math.max(node.bytes.length, offset + part.length));
        grown.set(node.bytes);
        grown.set(part, offset);
        node.bytes = grown;
        offset += part.length;
        return part.length;
      },
      truncateSync: (length) => {
        this.#step();
        node.bytes = node.bytes.slice(0, length);
      },
      syncSync: () => {
        this.#step();
        node.sync();
      },
      tryLockSync: () => holdsLock = !node.isLocked && (node.isLocked = true),
      close: () => void (node.isLocked &&= !holdsLock),
    };
  }
}
