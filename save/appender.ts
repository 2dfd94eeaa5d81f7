import { joinBytes } from "./bytes.ts";
import { type DiskFile, writeAt } from "./disk.ts";
import { attempt } from "./faults.ts";
import type { Folder } from "./folder.ts";
import { encodeRecord, HISTORY, type Passage, type Place } from "./history.ts";

/**
 * The writing end of a history. A record is kept in memory until it is synced, and always goes to its own
 * offset. So after a failure the next call writes the same bytes over whatever part of them landed, and
 * no record can ever follow a hole.
 */
export class Appender {
  readonly #path: string;
  readonly #file: DiskFile;
  #end: Place;
  #unsynced: Uint8Array[] = [];
  /** How many of the unsynced records the operating system has taken. */
  #written = 0;

  constructor(folder: Folder, end: Place) {
    this.#path = folder.pathOf(HISTORY);
    this.#file = folder.open(HISTORY);
    this.#end = end;
  }

  /** The place after the last record, be it written yet or not. */
  get end(): Place {
    return this.#end;
  }

  /** Cuts off what follows the last whole record. Call it before adding any. */
  dropRest(): void {
    attempt("write", this.#path, () => this.#file.truncateSync(this.#end.offset));
  }

  add(passage: Passage): void {
    const { bytes, end } = encodeRecord(this.#end, passage);
    this.#unsynced.push(bytes);
    this.#end = end;
  }

  /** Hands every record to the operating system, after which it outlives the process. */
  flush(): void {
    if (this.#written === this.#unsynced.length) return;
    const bytes = joinBytes(this.#unsynced.slice(this.#written));
    attempt("write", this.#path, () => writeAt(this.#file, this.#end.offset - bytes.length, bytes));
    this.#written = this.#unsynced.length;
  }

  /** Makes every record outlive a power cut. */
  sync(): void {
    this.flush();
    // A failed sync may discard the data and still let the next one succeed, so it would be written again.
    this.#written = 0;
    attempt("write", this.#path, () => this.#file.syncSync());
    this.#unsynced = [];
  }

  close(): void {
    this.#file.close();
  }
}
