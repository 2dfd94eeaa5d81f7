import { AnsiWriter, KEEP } from "./ansi.ts";
import { alike, type Colour, ColourRange } from "./colour.ts";
import { type Depth, develop, Emphasis, Print } from "./depth.ts";
import { clusterOf, LAST_ASCII, MAX_CLUSTER_BYTES, SPACE, TAIL } from "./glyph.ts";
import { type Grid, Role } from "./grid.ts";

/** How far, in each channel, a true colour on screen may be from the one asked for. */
export const TOLERANCE = { ground: 4, ink: 12 } as const;

const ascii = new TextEncoder();
const BEGIN_UPDATE = ascii.encode("\x1b[?2026h");
const END_UPDATE = ascii.encode("\x1b[?2026l");
const RESET_STYLE = ascii.encode("\x1b[m");
const NOTHING = new Uint8Array(0);

/** A move, a full change of style and the longest cluster, with room left for the frame's wrapping. */
const MAX_CELL_BYTES = 96 + MAX_CLUSTER_BYTES;
/** The shortest move to the right takes three bytes, and any longer one four. */
const MAX_RETYPED_CELLS = 3;
/** A glyph, colour or position that matches no real one. */
const UNKNOWN = -1 << 30;

/**
 * Turns grids into the bytes that bring a terminal up to date. It remembers what the terminal really
 * shows, not what was last asked for, so small errors never add up. All that it returns must therefore
 * reach the terminal, in order: to drop a frame, do not encode it.
 */
export class Encoder {
  readonly #depth: Depth;
  readonly #inkTolerance: number;
  readonly #groundTolerance: number;
  readonly #range = new ColourRange();
  #cols = 0;
  #rows = 0;
  #roles: Uint8Array = NOTHING;
  #wanted = new Print(0);
  #shown = new Print(0);
  #out: AnsiWriter;

  // The terminal's cursor and pen.
  #x = UNKNOWN;
  #y = UNKNOWN;
  #ink = UNKNOWN;
  #ground = UNKNOWN;
  #emphasis: number = UNKNOWN;

  constructor(depth: Depth) {
    this.#depth = depth;
    this.#inkTolerance = depth === "true" ? TOLERANCE.ink : 0;
    this.#groundTolerance = depth === "true" ? TOLERANCE.ground : 0;
    this.#out = new AnsiWriter(depth, 0);
  }

  /** Forgets what the terminal shows, as after a resize or a suspension. The next frame is drawn whole. */
  reset(): void {
    this.#shown.glyph.fill(UNKNOWN);
    this.#emphasis = UNKNOWN;
  }

  /** The bytes that show the grid, or none if it already shows. They are valid until the next call. */
  encode(grid: Grid): Uint8Array {
    if (grid.cols !== this.#cols || grid.rows !== this.#rows) this.#resize(grid.cols, grid.rows);
    develop(grid, this.#depth, this.#wanted);
    this.#roles = grid.role;
    this.#x = this.#y = UNKNOWN;

    this.#out.bytes(BEGIN_UPDATE);
    if (this.#emphasis === UNKNOWN) this.#resetPen();
    for (let y = 0; y < grid.rows; y++) this.#updateRow(y);
    this.#out.bytes(END_UPDATE);

    const frame = this.#out.take();
    return this.#y === UNKNOWN ? NOTHING : frame;
  }

  #resize(cols: number, rows: number): void {
    this.#cols = cols;
    this.#rows = rows;
    this.#wanted = new Print(cols * rows);
    this.#shown = new Print(cols * rows);
    this.#out = new AnsiWriter(this.#depth, (cols * rows + 1) * MAX_CELL_BYTES);
    this.reset();
  }

  #resetPen(): void {
    this.#out.bytes(RESET_STYLE);
    this.#emphasis = Emphasis.Plain;
    // A colourless print holds only zeros, so a pen that starts at zero never changes colour.
    this.#ink = this.#ground = this.#depth === "none" ? 0 : UNKNOWN;
  }

  #updateRow(y: number): void {
    const start = y * this.#cols;
    const end = start + this.#cols;
    const glyphs = this.#wanted.glyph;
    for (let cell = start; cell < end; cell++) {
      if (glyphs[cell] === TAIL || this.#isShown(cell)) continue;
      this.#moveTo(cell - start, y);
      this.#dipPen(cell, end);
      if (glyphs[cell] <= LAST_ASCII) this.#type(cell);
      else this.#typeCluster(cell, end);
    }
  }

  #isShown(cell: number): boolean {
    const shown = this.#shown;
    return shown.glyph[cell] === this.#wanted.glyph[cell] &&
      this.#suits(cell, shown.ink[cell], shown.ground[cell], shown.emphasis[cell]);
  }

  /** Whether a cell looks right in the given style. */
  #suits(cell: number, ink: number, ground: number, emphasis: number): boolean {
    const wanted = this.#wanted;
    if (!alike(wanted.ground[cell], ground, this.#groundToleranceAt(cell))) return false;
    if (!wanted.isInked(cell)) return emphasis !== Emphasis.Reverse;
    return wanted.emphasis[cell] === emphasis && alike(wanted.ink[cell], ink, this.#inkTolerance);
  }

  /** A flat panel would show the ghost of the picture before it, so the interface's grounds are exact. */
  #groundToleranceAt(cell: number): number {
    return (this.#roles[cell] & ~Role.Daylit) >= Role.Text ? 0 : this.#groundTolerance;
  }

  /** Moves on by the shortest way. A new line only ever leads to a row that exists, so nothing scrolls. */
  #moveTo(x: number, y: number): void {
    if (y === this.#y + 1) {
      this.#out.newLine();
      this.#x = 0;
    } else if (y !== this.#y || this.#x === UNKNOWN) {
      this.#out.moveTo(x, y);
      this.#x = x;
    }
    this.#y = y;
    if (x === this.#x) return;

    const target = y * this.#cols + x;
    const cursor = target - (x - this.#x);
    if (this.#canRetype(cursor, target)) {
      for (let cell = cursor; cell < target; cell++) this.#type(cell);
    } else {
      this.#out.moveRight(x - this.#x);
      this.#x = x;
    }
  }

  /** Whether the pen can pass over some cells by typing them again, for less than a move costs. */
  #canRetype(from: number, to: number): boolean {
    if (to - from > MAX_RETYPED_CELLS) return false;
    for (let cell = from; cell < to; cell++) {
      if (this.#wanted.glyph[cell] > LAST_ASCII) return false;
      if (!this.#suits(cell, this.#ink, this.#ground, this.#emphasis)) return false;
    }
    return true;
  }

  /** Changes only as much of the pen as the cell needs. */
  #dipPen(cell: number, rowEnd: number): void {
    const wanted = this.#wanted;
    const inked = wanted.isInked(cell);
    const keepInk = !inked || alike(wanted.ink[cell], this.#ink, this.#inkTolerance);
    const keepGround = alike(wanted.ground[cell], this.#ground, this.#groundToleranceAt(cell));
    const emphasis = inked || this.#emphasis === Emphasis.Reverse ? wanted.emphasis[cell] : this.#emphasis;
    if (keepInk && keepGround && emphasis === this.#emphasis) return;

    if (!keepInk) this.#ink = this.#lastingInk(cell, rowEnd);
    if (!keepGround) this.#ground = this.#lastingGround(cell, rowEnd);
    this.#out.style(keepInk ? KEEP : this.#ink, keepGround ? KEEP : this.#ground, this.#emphasis, emphasis);
    this.#emphasis = emphasis;
  }

  /** The ink that suits this cell and as many as possible of those after it. */
  #lastingInk(cell: number, rowEnd: number): Colour {
    const wanted = this.#wanted;
    if (this.#inkTolerance === 0) return wanted.ink[cell];
    this.#range.start(wanted.ink[cell]);
    for (let next = cell + 1; next < rowEnd; next++) {
      if (wanted.isInked(next) && !this.#range.admit(wanted.ink[next], this.#inkTolerance)) break;
    }
    return this.#range.middle();
  }

  /** The same for the ground. Along a gradient, it lasts twice as far as the cell's own colour would. */
  #lastingGround(cell: number, rowEnd: number): Colour {
    const grounds = this.#wanted.ground;
    if (this.#groundToleranceAt(cell) === 0) return grounds[cell];
    this.#range.start(grounds[cell]);
    for (let next = cell + 1; next < rowEnd; next++) {
      if (!this.#range.admit(grounds[next], this.#groundToleranceAt(next))) break;
    }
    return this.#range.middle();
  }

  #type(cell: number): void {
    this.#out.byte(this.#wanted.glyph[cell]);
    this.#x++;
    this.#record(cell);
  }

  /**
   * Terminals disagree about the width of many characters. In case this one is drawn narrow, its cells
   * are blanked first; in case it is drawn wide, the rest of the row is drawn again from a known column.
   */
  #typeCluster(cell: number, rowEnd: number): void {
    const { bytes, width } = clusterOf(this.#wanted.glyph[cell]);
    for (let i = 0; i < width; i++) this.#out.byte(SPACE);
    this.#out.moveTo(this.#x, this.#y);
    this.#out.bytes(bytes);
    this.#x = UNKNOWN;
    this.#record(cell);
    this.#shown.glyph.fill(UNKNOWN, cell + 1, rowEnd);
  }

  #record(cell: number): void {
    const shown = this.#shown;
    shown.glyph[cell] = this.#wanted.glyph[cell];
    shown.ink[cell] = this.#ink;
    shown.ground[cell] = this.#ground;
    shown.emphasis[cell] = this.#emphasis;
  }
}
