/** What the painters of matter share: the tools, the beat, and the place on screen of the cell in hand. */
import { type Cell, stir, xOf, yOf, zOf } from "../../../core/mod.ts";
import { Brush } from "../brush.ts";
import { Glow } from "../glow.ts";
import type { Scene } from "../scene.ts";

/** Rays are followed from this depth on. */
const NEAR = 0.05;

/** A hash of 24 bits that stays with a cell, so that its marks do not swim. */
export const hashOf = (cell: Cell, salt: number): number => stir(stir(cell, 0), salt) & 0xffffff;

/** One of the three bytes of a hash, as a share from 0 to 1. */
export const shareOf = (hash: number, byte: 0 | 1 | 2): number => (hash >> 8 * byte & 255) / 256;

export class Easel {
  readonly brush: Brush;
  readonly glow: Glow;
  /** Counts up with the run and with the wall clock. Only flames and gases may move to it. */
  beat = 0;

  // The cell in hand, and its corner.
  cell: Cell = 0;
  x = 0;
  y = 0;
  z = 0;
  /** The depth of its middle, but never less than a metre, and the cells of a square metre that faces the eye there. */
  depth = 0.5;
  area = 0.5;
  /** The columns that may cross its square. */
  firstCol = 0;
  lastCol = 0;
  /** After `cross`: the depths at which a column enters and leaves the square. */
  near = 0.5;
  far = 0.5;

  constructor(readonly scene: Scene) {
    this.brush = new Brush(scene.camera, scene.canvas);
    this.glow = new Glow(scene);
  }

  /** Takes a cell in hand, and returns whether its square lies in the field of view. */
  take(cell: Cell): boolean {
    const { eye, forward, cols, focalCols, focalRows } = this.scene.camera;
    this.cell = cell;
    this.x = xOf(cell);
    this.y = yOf(cell);
    this.z = zOf(cell);
    const dx = this.x + 0.5 - eye.x, dy = this.y + 0.5 - eye.y;
    const depth = dx * forward.x + dy * forward.y, aside = dy * forward.x - dx * forward.y;
    const reach = (Math.abs(forward.x) + Math.abs(forward.y)) / 2;
    if (depth + reach <= NEAR) return false;
    const nearest = Math.max(depth - reach, NEAR), farthest = depth + reach;
    const left = (aside - reach) / (aside < reach ? nearest : farthest);
    const right = (aside + reach) / (aside > -reach ? nearest : farthest);
    this.firstCol = Math.max(0, Math.floor(cols / 2 + left * focalCols)) | 0;
    this.lastCol = Math.min(cols - 1, Math.ceil(cols / 2 + right * focalCols)) | 0;
    this.depth = Math.max(depth, 1);
    this.area = focalCols * focalRows / (this.depth * this.depth);
    return this.firstCol <= this.lastCol;
  }

  /** Follows a column through the square, and returns whether it crosses it. */
  cross(col: number): boolean {
    const { eye, east, south } = this.scene.camera;
    const perEast = 1 / (east[col] || 1e-6), perSouth = 1 / (south[col] || 1e-6);
    const west = (this.x - eye.x) * perEast, north = (this.y - eye.y) * perSouth;
    this.near = Math.max(NEAR, Math.min(west, west + perEast), Math.min(north, north + perSouth));
    this.far = Math.min(Math.max(west, west + perEast), Math.max(north, north + perSouth));
    return this.near < this.far;
  }

  /** After `cross`: the first row whose ray can pass below a height in the square. */
  firstRowUnder(height: number): number {
    const { eye, horizon, focalRows, rows } = this.scene.camera;
    const up = height - eye.z;
    const row = horizon - 0.5 - focalRows * up / (up > 0 ? this.near : this.far);
    return Math.min(rows, Math.max(0, Math.ceil(row))) | 0;
  }

  /** After `cross`: the last row whose ray can pass above a height in the square. */
  lastRowOver(height: number): number {
    const { eye, horizon, focalRows, rows } = this.scene.camera;
    const up = height - eye.z;
    const row = horizon - 0.5 - focalRows * up / (up < 0 ? this.near : this.far);
    return Math.max(-1, Math.min(rows - 1, Math.floor(row))) | 0;
  }

  /** How many marks make one to about `cells` cells of the screen. */
  countFor(cells: number, most: number): number {
    return Math.min(most, this.area / cells + shareOf(hashOf(this.cell, -1), 0)) | 0;
  }
}
