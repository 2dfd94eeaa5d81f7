import { type Cell, stir, xOf, yOf, zOf } from "../../core/mod.ts";
import { type Facet, TOP } from "./shapes.ts";
import { type Radiance, radiance } from "./tone.ts";

/** One facet of one voxel that shows in this frame. What is the same all over it is worked out once. */
export class Face {
  cell: Cell = 0;
  x = 0;
  y = 0;
  z = 0;
  facet: Facet = TOP;
  /** The voxel value that it is drawn as. */
  value = 0;
  /** See `Canvas.plane`. */
  plane = 0;

  /** The light that does not move with the delver, at (u, v) = (0, 0), (1, 0), (0, 1) and (1, 1). */
  readonly corners: readonly Radiance[] = Array.from({ length: 4 }, () => radiance(0, 0, 0));
  /** How much light each corner's neighbours leave it. */
  readonly openness = new Float32Array(4);
  /** The share of the sun, and of the carried light, that it catches. */
  sun = 0;
  lantern = 0;
  /** From 0 indoors or by night to 1 under the noon sky. */
  daylight = 0;
  isOutdoors = false;
  /** Whether it is a window with light behind it. */
  shines = false;
  /** If it is the side of a drop below the delver, the height of the lip; else -Infinity. */
  lip = -Infinity;
}

/** The faces that the rays of a frame have met. The objects are used again in the next frame. */
export class Faces {
  readonly list: Face[] = [];
  count = 0;
  /** An open hash table of indexes into `list`, each plus one. */
  readonly #table: Int32Array;

  constructor(rays: number) {
    this.#table = new Int32Array(1 << 33 - Math.clz32(rays));
  }

  clear(): void {
    this.count = 0;
    this.#table.fill(0);
  }

  /** The index of a face, which is added if it is new. */
  indexOf(cell: Cell, facet: Facet, value: number): number {
    const table = this.#table;
    const mask = table.length - 1;
    let slot = stir(cell, facet.id << 22) & mask;
    for (; table[slot] !== 0; slot = slot + 1 & mask) {
      const face = this.list[table[slot] - 1];
      if (face.cell === cell && face.facet === facet) return table[slot] - 1;
    }
    if (this.count === this.list.length) this.list.push(new Face());
    place(this.list[this.count], cell, facet, value);
    table[slot] = ++this.count;
    return this.count - 1;
  }
}

function place(face: Face, cell: Cell, facet: Facet, value: number): void {
  const { normal } = facet;
  face.cell = cell;
  face.x = xOf(cell);
  face.y = yOf(cell);
  face.z = zOf(cell);
  face.facet = facet;
  face.value = value;
  const level = normal.x * face.x + normal.y * face.y + normal.z * face.z;
  face.plane = value && level << 16 | facet.id << 8 | value;
}
