import { type Grid, type Rect, Role } from "../../render/mod.ts";
import { keyOfLabel } from "./keymap.ts";

/** Something done with the mouse, at a cell of the screen. */
export interface Gesture {
  readonly gesture: "click" | "right-click" | "drag" | "wheel-up" | "wheel-down";
  readonly x: number;
  readonly y: number;
  /** How far a drag has come since its last gesture. */
  readonly cols: number;
  readonly rows: number;
}

export const isIn = ({ x, y }: Gesture, rect: Rect): boolean =>
  x >= rect.x && x < rect.x + rect.cols && y >= rect.y && y < rect.y + rect.rows;

/** The key whose label, such as "[Enter]", has been clicked on. So every label on any screen is a button. */
export function keyUnder(grid: Grid, { gesture, x, y }: Gesture): string | undefined {
  const row = y * grid.cols;
  const isText = ([Role.Text, Role.Bold] as number[]).includes(grid.role[row + x]);
  if (gesture !== "click" || x >= grid.cols || !isText) return;
  const glyphs = grid.glyph.subarray(row, row + grid.cols);
  const from = glyphs.lastIndexOf("[".charCodeAt(0), x);
  const to = glyphs.indexOf("]".charCodeAt(0), from + 2);
  if (from < 0 || to < x) return;
  return keyOfLabel(grid.textAt(from + 1, y, to - from - 1));
}
