/** Draws in the open air, where `Pen` draws on faces: words and bars at points of the world. */
import type { Colour } from "../colour.ts";
import { Role } from "../grid.ts";
import type { Camera } from "./camera.ts";
import type { Canvas } from "./canvas.ts";
import { type Vector, vector } from "./vector.ts";

/** Nothing is drawn nearer to the eye than this. */
const NEAR = 0.3;
/** What lies on a surface shows though the surface is this share of its depth nearer. */
const SLACK = 0.12;
/** Slopes, in rows a column, at which a bar changes its glyph. */
const SLOPE = { level: 0.12, steep: 0.62, upright: 2.6 } as const;
/** A bar that is at least this many columns thick has a ground of its own, and hides what is behind it. */
const SOLID_COLS = 0.75;
const THICKEST_COLS = 4;

const codes = (glyphs: string): number[] => [...glyphs].map((glyph) => glyph.charCodeAt(0));
const [BAR, SLASH, BACKSLASH, DASH, DOUBLE] = codes("|/\\-=");
const SLANTED = codes("'-.");

export class Brush {
  ink: Colour = 0;
  /** The ground of a thick bar. */
  body: Colour = 0;
  role: number = Role.Mark;
  /** If not empty, an upright bar is drawn in these glyphs by turns. */
  strands = "";
  /** Where the brush is: a column, a row and a depth. */
  readonly at: Vector = vector(0, 0, 0);
  readonly #from = vector(0, 0, 0);
  #thickness = 0.5;

  constructor(private readonly camera: Camera, private readonly canvas: Canvas) {}

  /** Goes to a point of the world, and returns whether that is before the eye. */
  moveTo(x: number, y: number, z: number): boolean {
    const at = this.#project(this.at, x, y, z);
    at.x /= at.z;
    at.y /= at.z;
    return at.z >= NEAR;
  }

  /** Writes a few glyphs, centred on the brush. */
  word(text: string): void {
    const { x, y, z } = this.at;
    const col = Math.floor(x - text.length / 2 + 0.5) | 0, row = Math.floor(y) | 0;
    for (let index = 0; index < text.length; index++) this.put(col + index, row, z, text.charCodeAt(index));
  }

  /** Draws a straight bar between two points of the world. `thickness` is in metres. */
  bar(start: Vector, end: Vector, thickness: number): void {
    const from = this.#project(this.#from, start.x, start.y, start.z);
    const to = this.#project(this.at, end.x, end.y, end.z);
    if (from.z < NEAR && to.z < NEAR) return;
    if (from.z < NEAR) clipToDepth(from, to, NEAR);
    else if (to.z < NEAR) clipToDepth(to, from, NEAR);
    flatten(from);
    flatten(to);
    this.#thickness = thickness * this.camera.focalCols;
    if (Math.abs(to.y - from.y) > SLOPE.steep * Math.abs(to.x - from.x)) this.#byRows(from, to);
    else this.#byColumns(from, to);
  }

  /** Puts one glyph unless something nearer hides it. Returns its index in the canvas, or -1. */
  put(col: number, row: number, depth: number, glyph: number): number {
    const { canvas } = this;
    if (col < 0 || row < 0 || col >= canvas.cols || row >= canvas.rows) return -1;
    const at = row * canvas.cols + col;
    if (canvas.depth[at] < depth * (1 - SLACK)) return -1;
    canvas.glyph[at] = glyph;
    canvas.ink[at] = this.ink;
    canvas.role[at] = this.role;
    return at;
  }

  #project(point: Vector, x: number, y: number, z: number): Vector {
    const { eye } = this.camera;
    point.x = x - eye.x;
    point.y = y - eye.y;
    point.z = z - eye.z;
    return this.camera.project(point);
  }

  #byRows(from: Vector, to: Vector): void {
    const { strands } = this;
    const lean = (to.x - from.x) / (to.y - from.y);
    const glyph = Math.abs(lean) < 1 / SLOPE.upright ? BAR : lean > 0 ? BACKSLASH : SLASH;
    const end = Math.min(this.canvas.rows, Math.max(from.y, to.y));
    for (let row = Math.max(0, Math.ceil(Math.min(from.y, to.y) - 0.5)) | 0; row + 0.5 < end; row++) {
      const share = (row + 0.5 - from.y) / (to.y - from.y);
      const nearness = from.z + (to.z - from.z) * share;
      const thickness = Math.min(this.#thickness * nearness, THICKEST_COLS);
      const cols = Math.max(1, Math.round(thickness));
      const left = Math.floor(from.x + (to.x - from.x) * share - (cols - 1) / 2) | 0;
      for (let col = 0; col < cols; col++) {
        const code = strands ? strands.charCodeAt((row + col) % strands.length) : glyph;
        this.#fill(this.put(left + col, row, 1 / nearness, code), 1 / nearness, thickness >= SOLID_COLS);
      }
    }
  }

  #byColumns(from: Vector, to: Vector): void {
    const isLevel = Math.abs(to.y - from.y) < SLOPE.level * Math.abs(to.x - from.x);
    const end = Math.min(this.canvas.cols, Math.max(from.x, to.x));
    for (let col = Math.max(0, Math.ceil(Math.min(from.x, to.x) - 0.5)) | 0; col + 0.5 < end; col++) {
      const share = (col + 0.5 - from.x) / (to.x - from.x);
      const nearness = from.z + (to.z - from.z) * share;
      const y = from.y + (to.y - from.y) * share, row = Math.floor(y) | 0;
      // A row is as thick as two columns.
      const isSolid = isLevel && this.#thickness * nearness >= 2 * SOLID_COLS;
      const glyph = isSolid ? DOUBLE : isLevel ? DASH : SLANTED[(y - row) * SLANTED.length | 0];
      this.#fill(this.put(col, row, 1 / nearness, glyph), 1 / nearness, isSolid);
    }
  }

  #fill(at: number, depth: number, isSolid: boolean): void {
    if (at < 0 || !isSolid) return;
    this.canvas.ground[at] = this.body;
    this.canvas.depth[at] = Math.min(this.canvas.depth[at], depth);
  }
}

/** Turns a projected point into a column, a row and one over its depth, all of which vary evenly along a bar. */
function flatten(point: Vector): void {
  point.z = 1 / point.z;
  point.x *= point.z;
  point.y *= point.z;
}

/** Slides the end of a projected line that is behind the eye along it, to a depth before the eye. */
export function clipToDepth(behind: Vector, before: Vector, depth: number): void {
  const share = (depth - behind.z) / (before.z - behind.z);
  behind.x += (before.x - behind.x) * share;
  behind.y += (before.y - behind.y) * share;
  behind.z = depth;
}
