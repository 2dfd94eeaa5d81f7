import type { Colour } from "./colour.ts";
import { glyphOf, mend, SPACE, TAIL, textOf } from "./glyph.ts";
import { graphemes, isAscii, widthOf } from "./text.ts";

/** What a cell depicts. With few colours or none, this decides its look more than its colours do. */
export const Role = {
  /** A wall, a ceiling or darkness. */
  Surface: 0,
  /** Something to stand on. Line art dots it where it is blank and lit, so that pits show. */
  Floor: 1,
  /** Water, oil and the like. It keeps its hue among grey grounds, and line art ripples it. */
  Liquid: 2,
  /** Texture: mortar, grain, a floor's grid, smoke. */
  Mark: 3,
  /** The outline or crease of a solid. */
  Edge: 4,
  /** The lip of a drop. */
  Rim: 5,
  /** A creature or thing, in bold. */
  Sprite: 6,
  /** Interface text, and the panels behind it. */
  Text: 7,
  /** Interface text in bold. */
  Bold: 8,
  /** A selected row, or the full part of a bar. Reverse video where there are no grounds. */
  Highlight: 9,
  /** A surface under the sky. It is also a flag for the other roles: `Role.Edge | Role.Daylit`. */
  Daylit: 16,
} as const;

/** How to draw a cell. */
export interface Style {
  readonly ink: Colour;
  /** When left out, the cell keeps its ground, and stays daylit or highlighted if it was. */
  readonly ground?: Colour;
  /** One of `Role`; `Role.Text` when left out. */
  readonly role?: number;
}

/** A block of cells, by its top left corner and size. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly cols: number;
  readonly rows: number;
}

/**
 * A screenful of cells, blank and black at first. The methods clip to the grid. Hot loops may write to
 * the arrays instead, at `y * cols + x`.
 */
export class Grid {
  readonly glyph: Int32Array;
  readonly ink: Int32Array;
  readonly ground: Int32Array;
  readonly role: Uint8Array;

  constructor(readonly cols: number, readonly rows: number) {
    this.glyph = new Int32Array(cols * rows).fill(SPACE);
    this.ink = new Int32Array(cols * rows);
    this.ground = new Int32Array(cols * rows);
    this.role = new Uint8Array(cols * rows);
  }

  /** Draws one character by its ASCII code. A code that is not printable shows as `?`. */
  put(x: number, y: number, code: number, style: Style): void {
    if (x < 0 || x >= this.cols || y < 0 || y >= this.rows) return;
    const cell = y * this.cols + x;
    const role = style.role ?? Role.Text;
    this.glyph[cell] = code;
    this.ink[cell] = style.ink;
    if (style.ground !== undefined) {
      this.ground[cell] = style.ground;
      this.role[cell] = role;
    } else if (this.role[cell] !== Role.Highlight) {
      this.role[cell] = role | this.role[cell] & Role.Daylit;
    }
  }

  /**
   * Draws any text on one row, as `plain` would print it, and returns the column after it. It stops
   * before the first character that would pass the right edge or take it beyond `maxWidth` columns.
   */
  text(x: number, y: number, text: string, style: Style, maxWidth: number = Infinity): number {
    const limit = Math.min(x + maxWidth, this.cols);
    if (isAscii(text)) {
      for (let i = 0; i < text.length && x < limit; i++) this.put(x++, y, text.charCodeAt(i), style);
      return x;
    }
    for (const grapheme of graphemes(text)) {
      const width = widthOf(grapheme);
      if (x + width > limit) break;
      for (let i = 0; i < width; i++) this.put(x++, y, i === 0 ? glyphOf(grapheme) : TAIL, style);
    }
    return x;
  }

  /** Blanks a block of cells. */
  fill(rect: Rect, style: Style): void {
    const right = Math.min(rect.x + rect.cols, this.cols);
    const bottom = Math.min(rect.y + rect.rows, this.rows);
    for (let y = Math.max(rect.y, 0); y < bottom; y++) {
      for (let x = Math.max(rect.x, 0); x < right; x++) this.put(x, y, SPACE, style);
    }
  }

  /** Copies itself to a rectangle of its own size, as far as that lies in the grid. */
  copyTo(grid: Grid, { x, y }: Rect): void {
    const right = Math.min(this.cols, grid.cols - x);
    const bottom = Math.min(this.rows, grid.rows - y);
    for (let row = Math.max(0, -y); row < bottom; row++) {
      for (let col = Math.max(0, -x); col < right; col++) {
        const from = row * this.cols + col;
        const to = (y + row) * grid.cols + x + col;
        grid.glyph[to] = this.glyph[from];
        grid.ink[to] = this.ink[from];
        grid.ground[to] = this.ground[from];
        grid.role[to] = this.role[from];
      }
    }
  }

  /** The text of each row, exactly `cols` columns wide. */
  lines(): string[] {
    return Array.from({ length: this.rows }, (_, y) => this.textAt(0, y, this.cols));
  }

  textAt(x: number, y: number, cols: number): string {
    const run = this.glyph.slice(y * this.cols + x, y * this.cols + x + cols);
    mend(run);
    return Array.from(run, textOf).join("");
  }
}
