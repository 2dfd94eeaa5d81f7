import { type Cell, FACES, VOLUME } from "./space.ts";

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

  /** One step of a flood fill: adds each cell on a face of this one, unless its voxel has one of some traits. */
  addAround(
    cell: Cell,
    voxels: { cells: Uint8Array; traits: Uint8Array },
    stoppedBy: number,
    mark = 1,
  ): void {
    const { cells, traits } = voxels;
    for (let face = 0; face < FACES.length; face++) {
      const next = cell + FACES[face];
      if (this.marks[next] === 0 && (traits[cells[next]] & stoppedBy) === 0) this.add(next, mark);
    }
  }

  clear(): void {
    for (let index = 0; index < this.length; index++) this.marks[this.cells[index]] = 0;
    this.length = 0;
  }
}
