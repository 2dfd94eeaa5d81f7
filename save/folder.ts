import { dirname, join } from "node:path";
import { Fault } from "../core/mod.ts";
import { type Disk, type DiskFile, type EntryKind, readUpTo, withFile, writeAt } from "./disk.ts";
import { attempt } from "./faults.ts";

/**
 * The data root or a folder in it, which need not exist yet. Every failure is a `Fault`. The runtime would
 * follow a link out of the root, so each name is checked here before it is used.
 */
export class Folder {
  readonly #disk: Disk;

  constructor(disk: Disk, readonly path: string) {
    this.#disk = disk;
  }

  pathOf(name: string): string {
    return join(this.path, name);
  }

  exists(): boolean {
    return this.#holds(this.path, "folder");
  }

  has(name: string): boolean {
    return this.#holds(this.pathOf(name), "file");
  }

  folder(name: string): Folder {
    this.#holds(this.pathOf(name), "folder");
    return new Folder(this.#disk, this.pathOf(name));
  }

  /** The names in it, in order; none if it is missing. */
  names(): string[] {
    return this.exists() ? attempt("read", this.path, () => this.#disk.list(this.path)).sort() : [];
  }

  /** At most `length` bytes of a file from `offset` on, or null if there is no such file. */
  read(name: string, offset: number, length: number): Uint8Array | null {
    const path = this.pathOf(name);
    const readPart = (file: DiskFile): Uint8Array => {
      file.seekSync(offset, Deno.SeekMode.Start);
      return readUpTo(file, length);
    };
    if (!this.has(name)) return null;
    // A reader without the lock can see the file renamed between the check and the opening.
    return readIfPresent(path, () => withFile(this.#disk.open(path, { read: true }), readPart));
  }

  /** Makes the folder, durably, if it is missing. */
  make(): void {
    if (this.exists()) return;
    attempt("write", this.path, () => this.#disk.makeFolder(this.path));
    new Folder(this.#disk, dirname(this.path)).sync();
  }

  /** Opens a file for writing in place, making it if it is missing. */
  open(name: string): DiskFile {
    const path = this.pathOf(name);
    const create = !this.has(name);
    return attempt("write", path, () => this.#disk.open(path, { write: true, create }));
  }

  /** Writes and syncs a file that must not exist yet. */
  writeNew(name: string, bytes: Uint8Array): void {
    const path = this.pathOf(name);
    const write = (file: DiskFile): void => {
      writeAt(file, 0, bytes);
      file.syncSync();
    };
    attempt("write", path, () => withFile(this.#disk.open(path, { write: true, createNew: true }), write));
  }

  rename(from: string, to: string): void {
    attempt("write", this.pathOf(to), () => this.#disk.rename(this.pathOf(from), this.pathOf(to)));
  }

  remove(name: string): void {
    attempt("write", this.pathOf(name), () => this.#disk.remove(this.pathOf(name)));
  }

  /** Makes the names in it durable. */
  sync(): void {
    const open = (): DiskFile => this.#disk.open(this.path, { read: true });
    attempt("sync", this.path, () => withFile(open(), (folder) => folder.syncSync()));
  }

  /** Whether anything is at `path`. Throws if it is not of the expected kind. */
  #holds(path: string, expected: EntryKind): boolean {
    const kind = readIfPresent(path, () => this.#disk.kindOf(path));
    if (kind === null || kind === expected) return kind !== null;
    throw new Fault(
      "io",
      "unsafe-path",
      `${path} is a ${kind} where a ${expected} belongs; move it away or give another --data-dir`,
    );
  }
}

function readIfPresent<T>(path: string, read: () => T): T | null {
  return attempt("read", path, () => {
    try {
      return read();
    } catch (error) {
      if (error instanceof Deno.errors.NotFound) return null;
      throw error;
    }
  });
}
