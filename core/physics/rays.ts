/** How light and sight cross the voxels. */
import { BOTTOM_Z, type Cell, LAYER, SIDE, TOP_Z, xOf, yOf, zOf } from "../base/space.ts";
import { isMurky, type Matter } from "../world/matter.ts";
import { has, OPAQUE, type Terrain } from "../world/terrain.ts";

/** What rays go through. */
export interface Medium {
  readonly terrain: Terrain;
  readonly matter: Matter;
}

/** The eye gets through this many metres of thick smoke. */
const MURK_REACH = 1;

/** The share of a cell that is in plain view of the origin. */
export const CLEAR_BITS = 12;
const CLEAR = 1 << CLEAR_BITS;
/** Below this share a cell is in shadow. */
const SHADOW = CLEAR >> 6;

/** Offsets from the origin are packed seven bits to an axis, each counted from `MIDDLE`. */
const MIDDLE = 64;
const Y_STEP = 1 << 7;
const Z_STEP = 1 << 14;
const MAX_RISE = 15;
const ORIGIN = MIDDLE + MIDDLE * Y_STEP + (MAX_RISE + 1) * Z_STEP;
const BOX = (2 * MAX_RISE + 2) * Z_STEP;

/**
 * The open cells that can be seen from one point, nearest first, each with the share of it in view.
 * A cell takes its share from the neighbours that lie towards the origin, weighted by the slope of the
 * line between them. That gives soft shadows with no holes, at a cost that follows what is visible.
 */
export class Fan {
  readonly cells = new Int32Array(BOX);
  readonly shares = new Uint16Array(BOX);
  /** Each cell's squared distance from the origin. */
  readonly ranges = new Uint16Array(BOX);
  length = 0;
  readonly #offsets = new Int32Array(BOX);
  readonly #gathered = new Int32Array(BOX);
  /** For each listed cell, its offset; for each offset, the last spread in which it was reached, and traced. */
  readonly #listed = new Int32Array(BOX);
  readonly #reached = new Uint32Array(BOX);
  readonly #traced = new Uint32Array(BOX);
  #queued = 0;
  #spreads = 0;

  /** Spreads as far as `radius`, which is at most 60. */
  spread({ terrain, matter }: Medium, origin: Cell, radius: number): this {
    const { cells: voxels, traits } = terrain;
    const offsets = this.#offsets;
    const gathered = this.#gathered;
    // The outermost voxels are left out, so that every listed cell has six neighbours.
    const west = 1 - xOf(origin), east = SIDE - 2 - xOf(origin);
    const north = 1 - yOf(origin), south = SIDE - 2 - yOf(origin);
    const down = Math.max(-MAX_RISE, BOTTOM_Z + 1 - zOf(origin));
    const up = Math.min(MAX_RISE, TOP_Z - 1 - zOf(origin));
    this.length = this.#queued = 0;
    this.#spreads++;
    this.#pass(ORIGIN, CLEAR);
    for (let next = 0; next < this.#queued; next++) {
      const offset = offsets[next];
      const dx = (offset & 127) - MIDDLE,
        dy = (offset >> 7 & 127) - MIDDLE,
        dz = (offset >> 14) - MAX_RISE - 1;
      const ax = Math.abs(dx), ay = Math.abs(dy), az = Math.abs(dz);
      let share = (gathered[offset] / (ax + ay + az || 1)) | 0;
      gathered[offset] = 0;
      const cell = origin + dx + dy * SIDE + dz * LAYER;
      const range = dx * dx + dy * dy + dz * dz;
      if (share < SHADOW || range > radius * radius || (next > 0 && traits[voxels[cell]] & OPAQUE)) continue;
      this.cells[this.length] = cell;
      this.#listed[this.length] = offset;
      this.#reached[offset] = this.#spreads;
      this.shares[this.length] = share;
      this.ranges[this.length++] = range;
      if (next > 0 && isMurky(matter, cell)) share >>= 2;
      if (dx >= 0 && dx < east) this.#pass(offset + 1, share * (ax + 1));
      if (dx <= 0 && dx > west) this.#pass(offset - 1, share * (ax + 1));
      if (dy >= 0 && dy < south) this.#pass(offset + Y_STEP, share * (ay + 1));
      if (dy <= 0 && dy > north) this.#pass(offset - Y_STEP, share * (ay + 1));
      if (dz >= 0 && dz < up) this.#pass(offset + Z_STEP, share * (az + 1));
      if (dz <= 0 && dz > down) this.#pass(offset - Z_STEP, share * (az + 1));
    }
    return this;
  }

  /** Whether a cell is listed. */
  covers(cell: Cell): boolean {
    const origin = this.cells[0];
    const dx = xOf(cell) - xOf(origin), dy = yOf(cell) - yOf(origin), dz = zOf(cell) - zOf(origin);
    if (Math.max(Math.abs(dx), Math.abs(dy)) >= MIDDLE || Math.abs(dz) > MAX_RISE) return false;
    return this.#reached[ORIGIN + dx + dy * Y_STEP + dz * Z_STEP] === this.#spreads;
  }

  /** Marks the neighbours through which a listed cell is seen. */
  traceBack(index: number): void {
    const offset = this.#listed[index];
    this.#traced[offset - Math.sign((offset & 127) - MIDDLE)] = this.#spreads;
    this.#traced[offset - Math.sign((offset >> 7 & 127) - MIDDLE) * Y_STEP] = this.#spreads;
    this.#traced[offset - Math.sign((offset >> 14) - MAX_RISE - 1) * Z_STEP] = this.#spreads;
  }

  isTraced(index: number): boolean {
    return this.#traced[this.#listed[index]] === this.#spreads;
  }

  #pass(offset: number, weighted: number): void {
    if (this.#gathered[offset] === 0) this.#offsets[this.#queued++] = offset;
    this.#gathered[offset] += weighted;
  }
}

/** The cells on the straight line between two others, the first left out and the last included. */
export function lineBetween(from: Cell, to: Cell): Cell[] {
  const dx = xOf(to) - xOf(from), dy = yOf(to) - yOf(from), dz = zOf(to) - zOf(from);
  const length = Math.max(Math.abs(dx), Math.abs(dy), Math.abs(dz));
  const line: Cell[] = [];
  for (let step = 1; step <= length; step++) {
    line.push(
      from + along(dx, step, length) + along(dy, step, length) * SIDE + along(dz, step, length) * LAYER,
    );
  }
  return line;
}

/** Rounds a half towards the start, alike in every direction. */
const along = (span: number, step: number, length: number): number =>
  ((2 * span * step + Math.sign(span) * (length - 1)) / (2 * length)) | 0;

/** Whether no wall, and at most `murk` metres of smoke, lie between two cells. The answer is the same from either end. */
export function lineIsClear(medium: Medium, a: Cell, b: Cell, murk = MURK_REACH): boolean {
  return clearOneWay(medium, a, b, murk) || clearOneWay(medium, b, a, murk);
}

function clearOneWay({ terrain, matter }: Medium, from: Cell, to: Cell, murk: number): boolean {
  const dx = xOf(to) - xOf(from), dy = yOf(to) - yOf(from), dz = zOf(to) - zOf(from);
  const length = Math.max(Math.abs(dx), Math.abs(dy), Math.abs(dz));
  for (let step = 1; step < length; step++) {
    const offset = along(dx, step, length) + along(dy, step, length) * SIDE + along(dz, step, length) * LAYER;
    if (has(terrain, from + offset, OPAQUE) || isMurky(matter, from + offset) && murk-- === 0) return false;
  }
  return true;
}
