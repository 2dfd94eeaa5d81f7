import { type Cell, VOLUME } from "./space.ts";

/**
 * Cells in the order in which they were added, each at most once, with a small mark for each.
 * It is the queue of a flood fill and the list of what a phase has to wake. Clearing it costs only as
 * much as it held.
 */
export class WorkList {
  readonly cells = new Int32Array(VOLUME);
  /** Zero for a cell that is not listed. */
  readonly marks = new Uint8Array(VOLUME);
  length = 0;

  add(cell: Cell, mark = 1): void {
    if (this.marks[cell] !== 0) return;
    this.marks[cell] = mark;
    this.cells[this.length++] = cell;
  }

  some(test: (cell: Cell) => boolean): boolean {
    return this.cells.subarray(0, this.length).some(test);
  }

  clear(): void {
    for (let index = 0; index < this.length; index++) this.marks[this.cells[index]] = 0;
    this.length = 0;
  }
}
