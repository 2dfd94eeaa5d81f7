import { type Cell, cellAt, LAYER, levelOf, SIDE, TOP_Z, zOf } from "../../core/mod.ts";
import { PATTERN_BOOK } from "./patterns.ts";
import { times, type Vector, vector } from "./vector.ts";
import { Form, type Voxels } from "./voxels.ts";

/** How far a sunbeam falls while it goes a metre north and a metre west. */
const SUN_PITCH = 1.8;
/** The sun stays in the south-east, behind the shoulder of one who walks up the street. */
export const TOWARDS_SUN: Vector = times(vector(1, 1, SUN_PITCH), 1 / Math.hypot(1, 1, SUN_PITCH));

const STREET = levelOf(0);

/**
 * The town's heights, which tell where the sky is and where the sun falls.
 *
 * The sun shines along the diagonal, which cuts each square of the plan into two triangles. Every beam
 * in one triangle has crossed the same squares, so two heights for each triangle give exact shadows.
 */
export class Skyline {
  /** For each square, the height above which nothing is drawn. */
  readonly tops = new Int8Array(LAYER);
  /** The same without leaves and fittings: what lies under this is indoors. */
  readonly #lids = new Int8Array(LAYER);
  /** For the north-east triangle and then the south-west, the shadow of west walls and of north walls. */
  readonly #shadows = new Float32Array(4 * LAYER).fill(-Infinity);

  /** Measures the town afresh. */
  survey(voxels: Voxels): void {
    const { cells, forms, fitted, finishes } = voxels;
    this.tops.fill(STREET);
    this.#lids.fill(STREET);
    for (let z = STREET; z <= TOP_Z; z++) {
      const first = cellAt(0, 0, z);
      for (let square = 0; square < LAYER; square++) {
        const value = cells[first + square];
        if (forms[value] === Form.Empty && !fitted[value]) continue;
        this.tops[square] = z + 1;
        if (!fitted[value] && finishes[value].pattern !== PATTERN_BOOK.leaves) this.#lids[square] = z + 1;
      }
    }
    this.#castShadows();
  }

  isOutdoors(cell: Cell): boolean {
    return zOf(cell) >= this.#lids[cell % LAYER];
  }

  /** Whether the sun reaches a point, which must not lie exactly on a wall. */
  isSunlit({ x, y, z }: Vector): boolean {
    const square = (x | 0) + (y | 0) * SIDE;
    const east = x - (x | 0), south = y - (y | 0);
    const triangle = 4 * square + (east > south ? 0 : 2);
    return z >= this.#shadows[triangle] + east * SUN_PITCH &&
      z >= this.#shadows[triangle + 1] + south * SUN_PITCH;
  }

  #castShadows(): void {
    const shadows = this.#shadows;
    for (let y = SIDE - 2; y >= 0; y--) {
      for (let x = SIDE - 2; x >= 0; x--) {
        const square = x + y * SIDE, east = square + 1, south = square + SIDE;
        shadows[4 * square] = Math.max(this.tops[east], shadows[4 * east + 2]) - SUN_PITCH;
        shadows[4 * square + 1] = shadows[4 * east + 3];
        shadows[4 * square + 2] = shadows[4 * south];
        shadows[4 * square + 3] = Math.max(this.tops[south], shadows[4 * south + 1]) - SUN_PITCH;
      }
    }
  }
}
