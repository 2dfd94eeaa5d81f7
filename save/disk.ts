/** The seam between the store and the file system. Tests put a disk in memory behind it. */
import { Fault } from "../core/mod.ts";
import { joinBytes } from "./bytes.ts";
import { attempt } from "./faults.ts";

export type DiskFile = Pick<
  Deno.FsFile,
  "readSync" | "writeSync" | "seekSync" | "truncateSync" | "syncSync" | "tryLockSync" | "close"
>;

export type EntryKind = "file" | "folder" | "link" | "device";

/** Every operation throws as Deno's own does: `NotFound` if the path is missing. */
export interface Disk {
  /** Does not follow a link. */
  kindOf(path: string): EntryKind;
  /** How many names a file has. */
  linkCount(path: string): number;
  list(folder: string): string[];
  /** A folder can be opened for reading, to sync it. */
  open(path: string, options: Deno.OpenOptions): DiskFile;
  /** Makes the folders above it too. */
  makeFolder(path: string): void;
  rename(from: string, to: string): void;
  /** Removes a folder with all that is in it. */
  remove(path: string): void;
}

export const realDisk: Disk = {
  kindOf(path) {
    const { isFile, isDirectory, isSymlink } = Deno.lstatSync(path);
    return isFile ? "file" : isDirectory ? "folder" : isSymlink ? "link" : "device";
  },
  linkCount: (path) => Deno.lstatSync(path).nlink ?? 1,
  list: (folder) => Array.from(Deno.readDirSync(folder), ({ name }) => name),
  open: (path, options) => Deno.openSync(path, options),
  makeFolder: (path) => Deno.mkdirSync(path, { recursive: true }),
  rename: (from, to) => Deno.renameSync(from, to),
  remove: (path) => Deno.removeSync(path, { recursive: true }),
};

export function withFile<T>(file: DiskFile, use: (file: DiskFile) => T): T {
  try {
    return use(file);
  } finally {
    file.close();
  }
}

const READ_BYTES = 64 * 1024;

/** Reads to the end or to `length` bytes, allocating only as the bytes arrive. */
export function readUpTo(source: Pick<DiskFile, "readSync">, length: number): Uint8Array {
  const buffer = new Uint8Array(Math.min(length, READ_BYTES));
  const parts: Uint8Array[] = [];
  for (let left = length; left > 0;) {
    const count = source.readSync(buffer.subarray(0, left));
    if (count === null) break;
    parts.push(buffer.slice(0, count));
    left -= count;
  }
  return joinBytes(parts);
}

export function writeAt(file: DiskFile, offset: number, bytes: Uint8Array): void {
  file.seekSync(offset, Deno.SeekMode.Start);
  for (let done = 0; done < bytes.length;) done += file.writeSync(bytes.subarray(done));
}

/**
 * Reads a file that the user named, stopping one byte past `limit`. "-" and /dev/stdin are standard input.
 * `what` is a bare noun for the messages, such as "script".
 */
export function readLimited(path: string, limit: number, what: string, disk: Disk = realDisk): Uint8Array {
  const isStdin = path === "-" || path === "/dev/stdin";
  const name = isStdin ? `the ${what} on standard input` : `the ${what} ${path}`;
  const read = (source: Pick<DiskFile, "readSync">): Uint8Array => readUpTo(source, limit + 1);
  const bytes = attempt(
    "read",
    name,
    () => isStdin ? read(Deno.stdin) : withFile(disk.open(path, { read: true }), read),
  );
  if (bytes.length <= limit) return bytes;
  throw new Fault("limit", "too-large", `${name} is over the limit of ${limit} bytes; give a smaller one`);
}
