/** A disk in memory that can fail at any step, and lose what was never synced. */
import { basename, dirname, join } from "node:path";
import type { Disk, DiskFile, EntryKind } from "../disk.ts";

/** Which files and folders the system had written back unasked, when the power went. */
export type Writeback = (path: string, kind: EntryKind) => boolean;

/** A file, or a folder: what it holds now, and what it would hold after a power cut. */
class Node {
  bytes: Uint8Array = new Uint8Array();
  entries = new Map<string, Node>();
  syncedBytes = this.bytes;
  syncedEntries = new Map<string, Node>();
  isLocked = false;

  constructor(readonly kind: EntryKind) {}

  /** With `isWritten`, as a power cut leaves it: only what that names has more than was synced. */
  copy(copies: Map<Node, Node>, path: string, isWritten?: Writeback): Node {
    if (copies.has(this)) return copies.get(this)!;
    const node = new Node(this.kind);
    copies.set(this, node);
    const copied = (entries: Map<string, Node>) =>
      new Map([...entries].map(([name, child]) => [name, child.copy(copies, join(path, name), isWritten)]));
    const isWhole = isWritten?.(path, this.kind) ?? true;
    node.bytes = isWhole ? this.bytes : this.syncedBytes;
    node.entries = copied(isWhole ? this.entries : this.syncedEntries);
    node.syncedBytes = isWritten ? node.bytes : this.syncedBytes;
    node.syncedEntries = isWritten ? new Map(node.entries) : copied(this.syncedEntries);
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

  /** The disk as another process finds it once this one is killed. What was not synced still is not. */
  afterKill(): MemoryDisk {
    return new MemoryDisk(this.#top.copy(new Map(), "/"));
  }

  afterPowerCut(isWritten: Writeback = () => false): MemoryDisk {
    return new MemoryDisk(this.#top.copy(new Map(), "/", isWritten));
  }

  bytesOf(path: string): Uint8Array {
    return this.#find(path).bytes;
  }

  overwrite(path: string, bytes: Uint8Array): void {
    this.#find(path).bytes = bytes;
  }

  /** Puts a file in place, durably, as a person might between two sittings. */
  put(path: string, bytes: Uint8Array): void {
    const [folder, node] = [this.#find(dirname(path)), new Node("file")];
    node.bytes = node.syncedBytes = bytes;
    for (const entries of [folder.entries, folder.syncedEntries]) entries.set(basename(path), node);
  }

  /** Every file under a folder, by its path. */
  files(folder = "/"): Record<string, Uint8Array> {
    return Object.assign(
      {},
      ...this.list(folder).map((name) => join(folder, name)).map((path) =>
        this.kindOf(path) === "folder" ? this.files(path) : { [path]: this.bytesOf(path) }
      ),
    );
  }

  linkCount(): number {
    return 1;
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
    let isShort = false;
    return {
      seekSync: (to) => offset = Number(to),
      readSync: (buffer) => {
        const part = node.bytes.subarray(offset, offset + buffer.length);
        buffer.set(part);
        offset += part.length;
        this.bytesRead += part.length;
        return part.length || null;
      },
      // Every other write is short, so a failure can come in the middle of any record or file.
      writeSync: (bytes) => {
        this.#step();
        isShort = !isShort;
        const part = isShort ? bytes.subarray(0, bytes.length + 1 >> 1) : bytes;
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
