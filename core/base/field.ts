import { deflateSync, inflateSync } from "fflate";
import { Fault } from "./fault.ts";
import { digest } from "./hash.ts";
import { type Cell, isOnRim, SIDE, VOLUME } from "./space.ts";

const CHUNK_BITS = 13;
const CHUNK_CELLS = 1 << CHUNK_BITS;
export const CHUNKS = VOLUME / CHUNK_CELLS;

/** A chunk's number with its digest or its packed bytes. */
export type ChunkEntry = [index: number, bytes: Uint8Array];

interface ChunkCache {
  digest?: Uint8Array;
  packed?: Uint8Array;
}

/**
 * One byte for each voxel. The bytes lie in one array, so hot loops cross chunk borders for free.
 * A chunk keeps its digest and packed bytes until it changes, and one that is all zero is left out.
 */
export class Field {
  /** Read freely; write only through `set` and `paste`. */
  readonly cells = new Uint8Array(VOLUME);
  readonly #changed = new Uint8Array(CHUNKS);
  readonly #caches = new Array<ChunkCache | null>(CHUNKS).fill(null);
  #isFenced = false;

  /** From now on, whatever is pasted stops short of the world's outermost cells, which stay zero. */
  fence(): void {
    this.#isFenced = true;
  }

  set(cell: Cell, value: number): void {
    this.cells[cell] = value;
    this.#changed[cell >> CHUNK_BITS] = 1;
  }

  paste(first: Cell, values: Uint8Array): void {
    this.cells.set(values, first);
    this.#changed.fill(1, first >> CHUNK_BITS, ((first + values.length - 1) >> CHUNK_BITS) + 1);
    if (!this.#isFenced) return;
    for (let row = first - first % SIDE; row < first + values.length; row += SIDE) {
      for (let x = 0; x < SIDE; x += rimStride(row)) this.cells[row + x] = 0;
    }
  }

  isWithinFence(): boolean {
    for (let row = 0; row < VOLUME; row += SIDE) {
      for (let x = 0; x < SIDE; x += rimStride(row)) if (this.cells[row + x] !== 0) return false;
    }
    return true;
  }

  /** Whether a test holds for every cell that is not zero. */
  every(holds: (cell: Cell) => boolean): boolean {
    for (let index = 0; index < CHUNKS; index++) {
      if (!this.#changed[index] && !this.#caches[index]) continue;
      for (let cell = index * CHUNK_CELLS; cell < (index + 1) * CHUNK_CELLS; cell++) {
        if (this.cells[cell] !== 0 && !holds(cell)) return false;
      }
    }
    return true;
  }

  replace(value: number, by: number): void {
    const { cells } = this;
    for (let cell = cells.indexOf(value); cell >= 0; cell = cells.indexOf(value, cell + 1)) {
      this.set(cell, by);
    }
  }

  digests(): ChunkEntry[] {
    return this.#entries((cache, bytes) => cache.digest ??= digest(bytes));
  }

  pack(): ChunkEntry[] {
    return this.#entries((cache, bytes) => cache.packed ??= deflateSync(bytes, { level: 1 }));
  }

  /** The field that `pack` gave. Every value must be below `limit`. */
  static unpack(chunks: readonly ChunkEntry[], limit: number): Field {
    const field = new Field();
    for (const [index, packed] of chunks) {
      const bytes = inflateChunk(packed);
      if (bytes?.length !== CHUNK_CELLS || bytes.some((value) => value >= limit)) {
        throw new Fault("invalid", "corrupt", `voxel chunk ${index} is damaged`);
      }
      field.cells.set(bytes, index * CHUNK_CELLS);
      field.#caches[index] = { packed };
    }
    return field;
  }

  #entries(describe: (cache: ChunkCache, bytes: Uint8Array) => Uint8Array): ChunkEntry[] {
    const entries: ChunkEntry[] = [];
    for (let index = 0; index < CHUNKS; index++) {
      const bytes = this.cells.subarray(index * CHUNK_CELLS, (index + 1) * CHUNK_CELLS);
      if (this.#changed[index]) this.#caches[index] = bytes.some((value) => value !== 0) ? {} : null;
      this.#changed[index] = 0;
      const cache = this.#caches[index];
      if (cache) entries.push([index, describe(cache, bytes)]);
    }
    return entries;
  }
}

/** A row lies along the rim, or else has only its two ends on it. */
const rimStride = (row: Cell): number => isOnRim(row + 1) ? 1 : SIDE - 1;

function inflateChunk(packed: Uint8Array): Uint8Array | null {
  try {
    // fflate truncates to its buffer in silence; the spare byte shows up a chunk that is too long.
    return inflateSync(packed, { out: new Uint8Array(CHUNK_CELLS + 1) });
  } catch {
    return null;
  }
}
