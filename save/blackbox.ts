/** The diagnosis of a sitting, kept apart from the game so that it survives whatever ends that. */
import { Fault } from "../core/mod.ts";
import { type DiskFile, writeAt } from "./disk.ts";
import { attempt } from "./faults.ts";
import type { Folder } from "./folder.ts";
import { RELEASE } from "./formats.ts";
import { LIMITS } from "./limits.ts";

const CURRENT = "current.log";
const CRASH_EPITAPH = "crash-epitaph.md";
const FIRST_LINE = `HEXWORK-BLACKBOX 1 ${RELEASE}`;
const END = "end";
const LINES_KEPT = 50;
const LINE_LENGTH = 300;

const bytesOf = (lines: readonly string[]): Uint8Array => new TextEncoder().encode(`${lines.join("\n")}\n`);

/** Each line is handed to the operating system as it is written. A disk that refuses it never stops play. */
export class BlackBox {
  /** Where the log of the last sitting was filed, if that sitting did not end cleanly. */
  filedAt: string | null = null;
  /** The last lines written. */
  readonly recent: string[] = [];
  readonly #folder: Folder;
  /** The lines that say where the sitting is. They outlast the trimming of the log. */
  readonly #standing = new Map<string, string>();
  #file: DiskFile | null = null;
  #size = 0;

  constructor(private readonly root: Folder) {
    this.#folder = root.folder("blackbox");
    for (const check of [() => this.#folder.folder("deaths"), () => this.#folder.has(CURRENT)]) check();
    this.#ifAble(() => {
      this.#folder.make();
      this.#fileLastLog();
      this.#file = this.#folder.open(CURRENT);
    });
    this.note(FIRST_LINE);
  }

  get seed(): string | undefined {
    return this.#standing.get("seed");
  }

  /** Notes where the sitting is, unless the log says so already. */
  set(key: "seed" | "run" | "screen", value: string): void {
    if (this.#standing.get(key) === value) return;
    this.#standing.set(key, value);
    this.note(`${key} ${value}`);
  }

  note(text: string): void {
    const line = text.slice(0, LINE_LENGTH).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "?");
    if (this.recent.push(line) > LINES_KEPT) this.recent.shift();
    if (!this.#file) return;
    const bytes = bytesOf([line]);
    this.#ifAble(() => {
      if (this.#size + bytes.length > LIMITS.blackBoxBytes) return this.#trim();
      attempt("write", CURRENT, () => writeAt(this.#file!, this.#size, bytes));
      this.#size += bytes.length;
    });
  }

  /** Marks a clean exit. */
  end(): void {
    this.note(END);
    this.close();
  }

  /** Writes `crash-epitaph.md`, and leaves the log without its end. Returns the path, or null if that failed. */
  crashed(epitaph: string): string | null {
    this.close();
    const isWritten = this.#ifAble(() => this.root.replace(CRASH_EPITAPH, new TextEncoder().encode(epitaph)));
    return isWritten ? this.root.pathOf(CRASH_EPITAPH) : null;
  }

  close(): void {
    this.#file?.close();
    this.#file = null;
  }

  #fileLastLog(): void {
    const folder = this.#folder;
    const last = folder.read(CURRENT, 0, LIMITS.blackBoxBytes + 1);
    if (!last) return;
    if (new TextDecoder().decode(last).endsWith(`\n${END}\n`)) return folder.remove(CURRENT);
    const deaths = folder.folder("deaths");
    deaths.make();
    const highest = deaths.names().findLast((name) => /^\d{6}\.log$/.test(name)) ?? "0";
    const name = `${`${parseInt(highest) + 1}`.padStart(6, "0")}.log`;
    folder.rename(CURRENT, `deaths/${name}`);
    this.filedAt = deaths.pathOf(name);
  }

  #trim(): void {
    const bytes = bytesOf([
      FIRST_LINE,
      ...Array.from(this.#standing, (pair) => pair.join(" ")),
      "trimmed",
      ...this.recent,
    ]);
    this.close();
    this.#folder.replace(CURRENT, bytes);
    this.#file = this.#folder.open(CURRENT);
    this.#size = bytes.length;
  }

  #ifAble(write: () => void): boolean {
    try {
      write();
      return true;
    } catch (error) {
      if (error instanceof Fault) return false;
      throw error;
    }
  }
}
