import { type Cell, VOLUME } from "./space.ts";

/** Cells that wait their turn, oldest first, each at most once. What a tick has no time for stays in it. */
export class CellQueue {
  #ring = new Int32Array(1 << 10);
  readonly #isQueued = new Uint8Array(VOLUME);
  #head = 0;
  length = 0;

  constructor(cells: Iterable<Cell> = []) {
    for (const cell of cells) this.add(cell);
  }

  has(cell: Cell): boolean {
    return this.#isQueued[cell] === 1;
  }

  /** Whether a cell is queued already is a toss-up, so it is written in either case, and counted or not. */
  add(cell: Cell): void {
    if (this.length === this.#ring.length) this.#grow();
    const ring = this.#ring;
    ring[this.#head + this.length & ring.length - 1] = cell;
    this.length += this.#isQueued[cell] ^ 1;
    this.#isQueued[cell] = 1;
  }

  /** Takes the oldest cell. The queue must not be empty. */
  take(): Cell {
    const cell = this.#ring[this.#head];
    this.#head = this.#head + 1 & this.#ring.length - 1;
    this.length--;
    this.#isQueued[cell] = 0;
    return cell;
  }

  toArray(): Cell[] {
    const ring = this.#ring;
    const cells: Cell[] = [];
    for (let index = 0; index < this.length; index++) cells.push(ring[this.#head + index & ring.length - 1]);
    return cells;
  }

  #grow(): void {
    const ring = new Int32Array(this.#ring.length * 2);
    ring.set(this.toArray());
    this.#ring = ring;
    this.#head = 0;
  }
}
