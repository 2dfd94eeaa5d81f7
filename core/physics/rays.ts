/** How light and sight cross the voxels. */
import { type Cell, LAYER, SIDE, xOf, yOf, zOf } from "../base/space.ts";
import { isMurky, type Matter } from "../world/matter.ts";
import { OPAQUE, type Terrain } from "../world/terrain.ts";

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
  /** The least and the greatest of the cells. */
  lowest: Cell = 0;
  highest: Cell = 0;
  readonly #offsets = new Int32Array(BOX);
  readonly #gathered = new Int32Array(BOX);
  /** For each listed cell, its offset; for each offset, the last spread in which it was reached, and traced. */
  readonly #listed = new Int32Array(BOX);
  readonly #reached = new Uint32Array(BOX);
  readonly #traced = new Uint32Array(BOX);
  #spreads = 0;

  /** Spreads as far as `radius`, which is at most 60. The world's rim is opaque, and so stops it. */
  spread({ terrain, matter }: Medium, origin: Cell, radius: number): this {
    const { cells: voxels, traits } = terrain;
    const { density } = matter;
    const { cells, shares, ranges } = this;
    const offsets = this.#offsets, gathered = this.#gathered, listed = this.#listed, reached = this.#reached;
    const spread = ++this.#spreads;
    // V8 would fetch an imported constant anew at each use.
    const side = SIDE, layer = LAYER, opaque = OPAQUE;
    const edge = radius * radius;
    let length = 0, lowest = origin, highest = origin;
    let queued = pass(offsets, gathered, 0, ORIGIN, CLEAR);
    for (let next = 0; next < queued; next++) {
      const offset = offsets[next];
      const dx = (offset & 127) - MIDDLE;
      const dy = (offset >> 7 & 127) - MIDDLE;
      const dz = (offset >> 14) - MAX_RISE - 1;
      const cell = origin + dx + Math.imul(dy, side) + Math.imul(dz, layer) | 0;
      const range = dx * dx + dy * dy + dz * dz | 0;
      const weighted = gathered[offset];
      gathered[offset] = 0;
      if (range > edge || traits[voxels[cell]] & opaque && next > 0) continue;
      const ax = Math.abs(dx), ay = Math.abs(dy), az = Math.abs(dz);
      let share = (weighted / (ax + ay + az || 1)) | 0;
      if (share < SHADOW) continue;
      lowest = Math.min(lowest, cell);
      highest = Math.max(highest, cell);
      cells[length] = cell;
      listed[length] = offset;
      reached[offset] = spread;
      shares[length] = share;
      ranges[length++] = range;
      if (density[cell] !== 0 && next > 0 && isMurky(matter, cell)) share >>= 2;
      if (dx >= 0) queued = pass(offsets, gathered, queued, offset + 1, share * (ax + 1));
      if (dx <= 0) queued = pass(offsets, gathered, queued, offset - 1, share * (ax + 1));
      if (dy >= 0) queued = pass(offsets, gathered, queued, offset + Y_STEP, share * (ay + 1));
      if (dy <= 0) queued = pass(offsets, gathered, queued, offset - Y_STEP, share * (ay + 1));
      if (dz >= 0 && dz < MAX_RISE) {
        queued = pass(offsets, gathered, queued, offset + Z_STEP, share * (az + 1));
      }
      if (dz <= 0 && dz > -MAX_RISE) {
        queued = pass(offsets, gathered, queued, offset - Z_STEP, share * (az + 1));
      }
    }
    this.length = length;
    this.lowest = lowest;
    this.highest = highest;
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
}

/** Hands light on to an offset, and queues that if it had none. Returns the queue's new length. */
function pass(
  offsets: Int32Array,
  gathered: Int32Array,
  queued: number,
  offset: number,
  weighted: number,
): number {
  const had = gathered[offset];
  gathered[offset] = had + weighted | 0;
  offsets[queued] = offset;
  // One if it had none, with no branch to mispredict.
  return queued + (had - 1 >>> 31) | 0;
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

/** Walks the cells of `lineBetween`, keeping the remainders of `along` so as not to divide. */
function clearOneWay(
  { terrain: { cells, traits }, matter }: Medium,
  from: Cell,
  to: Cell,
  murk: number,
): boolean {
  const dx = xOf(to) - xOf(from), dy = yOf(to) - yOf(from), dz = zOf(to) - zOf(from);
  const ax = Math.abs(dx), ay = Math.abs(dy), az = Math.abs(dz);
  const length = Math.max(ax, ay, az);
  const east = dx < 0 ? -1 : 1, south = dy < 0 ? -SIDE : SIDE, up = dz < 0 ? -LAYER : LAYER;
  let x = length - 1 >> 1, y = x, z = x;
  for (let step = 1, cell = from | 0; step < length; step++) {
    if ((x += ax) >= length) x -= length, cell += east;
    if ((y += ay) >= length) y -= length, cell += south;
    if ((z += az) >= length) z -= length, cell += up;
    if (traits[cells[cell]] & OPAQUE || matter.density[cell] !== 0 && isMurky(matter, cell) && murk-- === 0) {
      return false;
    }
  }
  return true;
}
