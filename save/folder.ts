import { dirname, join } from "node:path";
import { Fault } from "../core/mod.ts";
import { sameBytes } from "./bytes.ts";
import { type Disk, type DiskFile, type EntryKind, readUpTo, withFile, writeAt } from "./disk.ts";
import { attempt, reading } from "./faults.ts";

/** The name under which a file or folder is built. These are the only names that the game deletes unread. */
export const temporaryOf = (name: string): string => `${name}.tmp`;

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
    return attempt("write", path, () => {
      if (create || this.#disk.linkCount(path) === 1) return this.#disk.open(path, { write: true, create });
      throw new Fault("io", "unsafe-path", `${path} is a hard link; put a copy of it in its place`);
    });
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

  /**
   * Puts `bytes` in place of a file, if they read back and `parse` takes them, and keeps the old file under
   * the name `keptAs`. It returns once they are durable. A `Fault` with the code `not-synced` means that they
   * are in place but may not survive a power cut; any other, that they are not in place.
   */
  replace(name: string, bytes: Uint8Array, parse?: (written: Uint8Array) => unknown, keptAs?: string): void {
    const temporary = temporaryOf(name);
    const isTaken = this.has(name);
    if (keptAs) this.has(keptAs);
    if (this.has(temporary)) this.remove(temporary);
    this.writeNew(temporary, bytes);
    const path = this.pathOf(temporary);
    const written = this.read(temporary, 0, bytes.length + 1);
    if (!written || !sameBytes(written, bytes)) {
      throw new Fault(
        "io",
        "write-failed",
        `${path} does not read back as written; check the disk, then try again`,
      );
    }
    reading(path, () => parse?.(written));
    if (keptAs && isTaken) this.rename(name, keptAs);
    this.rename(temporary, name);
    this.sync();
  }

  /** Removes those of the files that are there, durably. It fails in the same two ways as `replace`. */
  discard(names: readonly string[]): void {
    for (const name of names) if (this.has(name)) this.remove(name);
    this.sync();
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
