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
  /** The same bytes, for skipping what is empty. */
  readonly #fours = new Int32Array(this.cells.buffer);
  readonly #changed = new Uint8Array(CHUNKS);
  readonly #caches = new Array<ChunkCache | null>(CHUNKS).fill(null);
  /** For each chunk and value, 0 if the value is surely not in it. It spares `replace` a search of the world. */
  readonly #mayHold = new Uint8Array(CHUNKS << 8);
  #isFenced = false;

  /** From now on, whatever is pasted stops short of the world's outermost cells, which stay zero. */
  fence(): void {
    this.#isFenced = true;
  }

  set(cell: Cell, value: number): void {
    this.cells[cell] = value;
    this.#changed[cell >> CHUNK_BITS] = 1;
    this.#mayHold[cell >> CHUNK_BITS << 8 | value] = 1;
  }

  paste(first: Cell, values: Uint8Array): void {
    this.cells.set(values, first);
    const [from, to] = [first >> CHUNK_BITS, (first + values.length - 1 >> CHUNK_BITS) + 1];
    this.#changed.fill(1, from, to);
    this.#mayHold.fill(1, from << 8, to << 8);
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

  /** Puts another value in place of one that is not zero. */
  replace(value: number, by: number): void {
    const { cells } = this;
    for (let index = 0; index < CHUNKS; index++) {
      if (!this.#mayHold[index << 8 | value]) continue;
      this.#mayHold[index << 8 | value] = 0;
      for (let cell = index * CHUNK_CELLS; cell < (index + 1) * CHUNK_CELLS; cell += 4) {
        if (this.#fours[cell >> 2] === 0) continue;
        for (let at = cell; at < cell + 4; at++) if (cells[at] === value) this.set(at, by);
      }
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
      if (bytes?.length !== CHUNK_CELLS || !isBelow(bytes, limit)) {
        throw new Fault("invalid", "corrupt", `voxel chunk ${index} is damaged`);
      }
      field.cells.set(bytes, index * CHUNK_CELLS);
      field.#mayHold.fill(1, index << 8, index + 1 << 8);
      field.#caches[index] = { packed };
    }
    return field;
  }

  #entries(describe: (cache: ChunkCache, bytes: Uint8Array) => Uint8Array): ChunkEntry[] {
    const entries: ChunkEntry[] = [];
    for (let index = 0; index < CHUNKS; index++) {
      if (this.#changed[index]) this.#caches[index] = this.#isEmpty(index) ? null : {};
      this.#changed[index] = 0;
      const cache = this.#caches[index];
      if (!cache) continue;
      entries.push([
        index,
        describe(cache, this.cells.subarray(index * CHUNK_CELLS, (index + 1) * CHUNK_CELLS)),
      ]);
    }
    return entries;
  }

  #isEmpty(index: number): boolean {
    for (let four = index * CHUNK_CELLS >> 2; four < (index + 1) * CHUNK_CELLS >> 2; four++) {
      if (this.#fours[four] !== 0) return false;
    }
    return true;
  }
}

function isBelow(bytes: Uint8Array, limit: number): boolean {
  for (let index = 0; index < bytes.length; index++) if (bytes[index] >= limit) return false;
  return true;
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
