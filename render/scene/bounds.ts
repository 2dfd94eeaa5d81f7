import { type Cell, xOf, yOf, zOf } from "../../core/mod.ts";

/** What stands this many voxels outside may still reach into the picture, or be the shore of a pool in it. */
const MARGIN = 2;

/** A box round all the voxels that the rays of a frame have come to. Indoors, it leaves out most of the world. */
export class Bounds {
  west = 0;
  east = 0;
  north = 0;
  south = 0;
  low = 0;
  high = 0;

  clear(): void {
    this.west = this.north = this.low = 1 << 20;
    this.east = this.south = this.high = -1 << 20;
  }

  addSquare(x: number, y: number): void {
    this.west = Math.min(this.west, x - MARGIN);
    this.east = Math.max(this.east, x + MARGIN);
    this.north = Math.min(this.north, y - MARGIN);
    this.south = Math.max(this.south, y + MARGIN);
  }

  addHeights(low: number, high: number): void {
    this.low = Math.min(this.low, low - MARGIN);
    this.high = Math.max(this.high, high + MARGIN);
  }

  holds(cell: Cell): boolean {
    const x = xOf(cell), y = yOf(cell), z = zOf(cell);
    return z >= this.low && z <= this.high && x >= this.west && x <= this.east && y >= this.north &&
      y <= this.south;
  }
}
