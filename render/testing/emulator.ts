import assert from "node:assert/strict";
import xterm from "@xterm/headless";
import { alike } from "../colour.ts";
import { type Depth, develop, Emphasis, Print } from "../depth.ts";
import { TOLERANCE } from "../encoder.ts";
import { TAIL, textOf } from "../glyph.ts";
import type { Grid } from "../grid.ts";

export function emulator(cols: number, rows: number): xterm.Terminal {
  return new xterm.Terminal({ cols, rows, allowProposedApi: true });
}

export function show(screen: xterm.Terminal, bytes: Uint8Array | string): Promise<void> {
  return new Promise((done) => screen.write(bytes, done));
}

/** Checks every cell of the emulator against the grid's look at a depth. */
export function assertShows(screen: xterm.Terminal, grid: Grid, depth: Depth): void {
  const wanted = new Print(grid.cols * grid.rows);
  develop(grid, depth, wanted);
  const tolerance = depth === "true" ? TOLERANCE : { ink: 0, ground: 0 };
  assert.equal(screen.buffer.active.baseY, 0, "the screen scrolled");

  wanted.glyph.forEach((glyph, i) => {
    if (glyph === TAIL) return;
    const cell = screen.buffer.active.getLine(Math.floor(i / grid.cols))!.getCell(i % grid.cols)!;
    assert.equal(cell.getChars(), textOf(glyph), `glyph of cell ${i}`);
    assert.equal(Boolean(cell.isInverse()), wanted.emphasis[i] === Emphasis.Reverse, `reverse of cell ${i}`);
    if (wanted.isInked(i)) assert.equal(Boolean(cell.isBold()), wanted.emphasis[i] === Emphasis.Bold);
    if (depth === "none") return assert(cell.isFgDefault() && cell.isBgDefault());

    // The terminal's own colours would be wrong under a light theme.
    assert(
      !cell.isBgDefault() && alike(cell.getBgColor(), wanted.ground[i], tolerance.ground),
      `ground ${i}`,
    );
    if (!wanted.isInked(i)) return;
    assert(!cell.isFgDefault() && alike(cell.getFgColor(), wanted.ink[i], tolerance.ink), `ink ${i}`);
  });
}
