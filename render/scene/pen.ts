import { stir } from "../../core/mod.ts";
import { blue, type Colour, green, luminance, red, rgb } from "../colour.ts";
import { Role } from "../grid.ts";
import { clipToDepth } from "./brush.ts";
import type { Camera } from "./camera.ts";
import type { Canvas } from "./canvas.ts";
import { Face } from "./faces.ts";
import { BROAD_DAY, MADE_OUT } from "./tone.ts";
import { type Vector, vector } from "./vector.ts";

/** A weight of line. Its ink is the surface's own colour, times a gain and plus a lift. */
export interface Stroke {
  /** A line never covers one of higher rank. */
  readonly rank: number;
  readonly role: number;
  readonly gain: number;
  readonly lift: number;
  /** The gain in broad daylight. */
  readonly byDay: number;
  /** If given, the line is a solid member, and its cells' grounds are tinted by this colour. */
  readonly stain?: Colour;
  /** If given, its ink by day. */
  readonly dye?: Colour;
}

export const STROKES = {
  faint: { rank: 1, role: Role.Mark, gain: 1.1, lift: 12, byDay: 0.6 },
  glint: { rank: 2, role: Role.Mark, gain: 1.35, lift: 20, byDay: 1.45 },
  seam: { rank: 3, role: Role.Mark, gain: 1.25, lift: 16, byDay: 0.5 },
  beam: { rank: 4, role: Role.Mark, gain: 0.2, lift: 0, byDay: 0.24 },
  post: { rank: 4, role: Role.Mark, gain: 0.2, lift: 0, byDay: 0.24, stain: 0x8c6244 },
  crease: { rank: 5, role: Role.Edge, gain: 1.15, lift: 14, byDay: 0.42 },
  edge: { rank: 6, role: Role.Edge, gain: 1.45, lift: 30, byDay: 0.27 },
  rim: { rank: 7, role: Role.Rim, gain: 1.7, lift: 56, byDay: 0.2 },
} as const satisfies Record<string, Stroke>;

/** Lines are cut off this near to the eye. */
const NEAR = 0.05;
/** Slopes, in rows a column, at which a line changes its glyphs. */
const SLOPE = { level: 0.1, steep: 0.62, upright: 2.6 } as const;
/** An outline may spill into a cell whose surface is at least this share as far off as its own. */
const SPILL_DEPTH = 0.8;

const code = (glyph: string): number => glyph.charCodeAt(0);
const [BAR, SLASH, BACKSLASH, DASH, LOW_LINE] = [..."|/\\-_"].map(code);
/** A gentle line, by how far down its cell it passes. */
const FALLING = [..."``--._"].map(code);
const RISING = [..."''--._"].map(code);

/** Draws on one face at a time, in the face's own u and v, and only where that face's plane shows. */
export class Pen {
  face: Face = new Face();
  stroke: Stroke = STROKES.faint;
  /** How many cells apart lines of whole u are on screen, and lines of whole v; and the face's area. */
  spanU = 0.5;
  spanV = 0.5;
  area = 0.5;

  readonly #camera: Camera;
  readonly #canvas: Canvas;
  // The face's frame and the ends of a line, as `Camera.project` gives them.
  readonly #origin = vector(0, 0, 0);
  readonly #across = vector(0, 0, 0);
  readonly #up = vector(0, 0, 0);
  readonly #from = vector(0, 0, 0);
  readonly #to = vector(0, 0, 0);

  constructor(camera: Camera, canvas: Canvas) {
    this.#camera = camera;
    this.#canvas = canvas;
  }

  /** Moves to a face and measures it. */
  begin(face: Face): void {
    const camera = this.#camera, origin = this.#origin;
    this.face = face;
    origin.x = face.x + face.facet.origin.x - camera.eye.x;
    origin.y = face.y + face.facet.origin.y - camera.eye.y;
    origin.z = face.z + face.facet.origin.z - camera.eye.z;
    camera.project(origin);
    const across = camera.project(this.#across.copy(face.facet.across));
    const up = camera.project(this.#up.copy(face.facet.up));

    const middle = this.#place(this.#from, 0.5, 0.5);
    const depth = Math.max(middle.z, 0.3), col = middle.x / depth, row = middle.y / depth;
    const acrossCols = (across.x - col * across.z) / depth, acrossRows = (across.y - row * across.z) / depth;
    const upCols = (up.x - col * up.z) / depth, upRows = (up.y - row * up.z) / depth;
    this.area = Math.abs(acrossCols * upRows - acrossRows * upCols);
    this.spanU = this.area / Math.max(Math.abs(upCols), Math.abs(upRows));
    this.spanV = this.area / Math.max(Math.abs(acrossCols), Math.abs(acrossRows));
  }

  /** A hash of 24 bits that stays with the face, so that its marks do not swim. */
  hash(salt: number): number {
    return stir(stir(this.face.cell, 0), salt * 64 + this.face.facet.id) & 0xffffff;
  }

  line(u0: number, v0: number, u1: number, v1: number): void {
    this.#place(this.#from, u0, v0);
    this.#place(this.#to, u1, v1);
    this.#join();
  }

  /** Writes a few glyphs, centred on a point. */
  word(u: number, v: number, text: string): void {
    this.#place(this.#from, u, v);
    this.#write(text, 0, text.length);
  }

  /** Strews glyphs, one to about `cells` cells. Coming nearer adds more and moves none. */
  scatter(glyphs: string, cells: number): void {
    const count = Math.min(this.area / cells + (this.hash(0) & 255) / 256 | 0, 48);
    for (let index = 1; index <= count; index++) {
      const hash = this.hash(index);
      this.#place(this.#from, (hash & 255) / 256, (hash >> 8 & 255) / 256);
      this.#write(glyphs, (hash >> 16) % glyphs.length, 1);
    }
  }

  #place(point: Vector, u: number, v: number): Vector {
    const origin = this.#origin, across = this.#across, up = this.#up;
    point.x = origin.x + across.x * u + up.x * v;
    point.y = origin.y + across.y * u + up.y * v;
    point.z = origin.z + across.z * u + up.z * v;
    return point;
  }

  #write(text: string, start: number, length: number): void {
    const { x, y, z } = this.#from;
    if (z < NEAR) return;
    const col = Math.floor(x / z - length / 2 + 0.5) | 0, row = Math.floor(y / z) | 0;
    for (let index = 0; index < length; index++) {
      this.#put(col + index, row, text.charCodeAt(start + index), 1);
    }
  }

  #join(): void {
    const from = this.#from, to = this.#to;
    if (from.z < NEAR && to.z < NEAR) return;
    if (from.z < NEAR) clipToDepth(from, to, NEAR);
    else if (to.z < NEAR) clipToDepth(to, from, NEAR);
    from.x /= from.z;
    from.y /= from.z;
    to.x /= to.z;
    to.y /= to.z;
    if (Math.abs(to.y - from.y) > SLOPE.steep * Math.abs(to.x - from.x)) this.#joinByRows();
    else this.#joinByColumns();
  }

  #joinByRows(): void {
    const from = this.#from, to = this.#to;
    const lean = (to.x - from.x) / (to.y - from.y);
    const glyph = Math.abs(lean) < 1 / SLOPE.upright ? BAR : lean > 0 ? BACKSLASH : SLASH;
    const end = Math.min(this.#canvas.rows, Math.max(from.y, to.y));
    for (let row = Math.max(0, Math.ceil(Math.min(from.y, to.y) - 0.5)) | 0; row + 0.5 < end; row++) {
      this.#put(Math.floor(from.x + (row + 0.5 - from.y) * lean) | 0, row, glyph, 1);
    }
  }

  #joinByColumns(): void {
    const from = this.#from, to = this.#to;
    const { cols } = this.#canvas;
    const slope = (to.y - from.y) / (to.x - from.x);
    const glyphs = slope > 0 ? FALLING : RISING;
    const end = Math.min(cols, Math.max(from.x, to.x));
    for (let col = Math.max(0, Math.ceil(Math.min(from.x, to.x) - 0.5)) | 0; col + 0.5 < end; col++) {
      const y = from.y + (col + 0.5 - from.x) * slope;
      const row = Math.floor(y) | 0, part = y - row;
      if (Math.abs(slope) >= SLOPE.level) this.#put(col, row, glyphs[part * glyphs.length | 0], cols);
      else if (this.stroke.rank < STROKES.seam.rank && Math.abs(part - 0.5) < 0.25) {
        this.#put(col, row, DASH, cols);
      } // A low line joins up with its neighbours, and lies just where the grounds change.
      else this.#put(col, part < 0.5 ? row - 1 : row, LOW_LINE, cols);
    }
  }

  /** `sideways` is the step in cells across the line, by which an outline may lie off its own plane. */
  #put(col: number, row: number, glyph: number, sideways: number): void {
    const canvas = this.#canvas;
    const { stroke, face } = this;
    if (col < 0 || row < 0 || col >= canvas.cols || row >= canvas.rows) return;
    const at = row * canvas.cols + col;
    if (canvas.rank[at] > stroke.rank) return;
    const own = canvas.plane[at] === face.plane ? at : this.#ownCellBeside(at, sideways);
    if (own < 0) return;
    const lit = canvas.lit[own];
    const isDaylit = face.daylight >= BROAD_DAY;
    const isDark = luminance(lit) < MADE_OUT;
    if (isDark && stroke.role === Role.Mark) return;
    canvas.glyph[at] = glyph;
    if (stroke.stain && canvas.rank[at] < stroke.rank) {
      canvas.ground[at] = tinted(canvas.ground[at], stroke.stain);
    }
    canvas.rank[at] = stroke.rank;
    canvas.ink[at] = inkOf(lit, stroke, isDaylit, isDark);
    canvas.role[at] = (isDark ? Role.Mark : stroke.role) | canvas.role[at] & Role.Daylit;
  }

  #ownCellBeside(at: number, sideways: number): number {
    const { plane, depth } = this.#canvas;
    if (this.stroke.role === Role.Mark) return -1;
    const isBefore = at >= sideways && plane[at - sideways] === this.face.plane;
    const own = isBefore ? at - sideways : at + sideways;
    return own < plane.length && plane[own] === this.face.plane && depth[at] >= depth[own] * SPILL_DEPTH
      ? own
      : -1;
  }
}

function inkOf(lit: Colour, stroke: Stroke, isDaylit: boolean, isDark: boolean): Colour {
  if (isDaylit && stroke.dye) return stroke.dye;
  const gain = isDaylit ? stroke.byDay : stroke.gain;
  const lift = isDaylit ? 0 : isDark ? stroke.lift >> 2 : stroke.lift;
  return rgb(red(lit) * gain + lift, green(lit) * gain + lift, blue(lit) * gain + lift);
}

function tinted(colour: Colour, tint: Colour): Colour {
  return rgb(red(colour) * red(tint) >> 8, green(colour) * green(tint) >> 8, blue(colour) * blue(tint) >> 8);
}
