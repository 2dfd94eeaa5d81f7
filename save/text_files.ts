/** Text that people edit: content packs, and the settings and keymap in a data root. */
import { isUtf8 } from "node:buffer";
import { Fault, type TextFile } from "../core/mod.ts";
import { type Disk, readLimited, realDisk } from "./disk.ts";
import { Folder } from "./folder.ts";
import { LIMITS } from "./limits.ts";

/** TOML is UTF-8. Any other encoding would put wrong letters into names, and into the content's hash. */
export function textFile(name: string, bytes: Uint8Array): TextFile {
  const text = new TextDecoder().decode(bytes);
  if (isUtf8(bytes)) return { name, text };
  const line = text.slice(0, text.indexOf("\uFFFD")).split("\n").length;
  throw new Fault(
    "invalid",
    "bad-content",
    `${name}:${line}: this is not UTF-8; save the file as UTF-8`,
    line,
  );
}

/** The player's own files in a data root. One may be a link, which is read but never written through. */
export class PlayerFiles {
  readonly #folder: Folder;

  constructor(root: string, readonly isWritable: boolean, private readonly disk: Disk = realDisk) {
    this.#folder = new Folder(disk, root);
  }

  /** A file that is not there, in any letter case, reads as empty. */
  read(name: string): TextFile {
    const found = this.#find(name);
    const path = this.#folder.pathOf(found ?? name);
    if (!found) return { name: path, text: "" };
    return textFile(path, readLimited(path, LIMITS.playerFileBytes, "file", this.disk));
  }

  write(name: string, text: string): void {
    this.#folder.replace(this.#find(name) ?? name, new TextEncoder().encode(text));
  }

  #find(name: string): string | undefined {
    const names = this.#folder.names();
    return names.includes(name) ? name : names.find((other) => other.toLowerCase() === name);
  }
}
