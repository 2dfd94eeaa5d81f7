import { BLOCKS, cellAt, type Direction, has, SIDE, UNKNOWN, type View, xOf, yOf, zOf } from "../core/mod.ts";
import { BLACK, WHITE } from "./colour.ts";
import type { Grid, Rect } from "./grid.ts";

/** Draws what the delver knows of the present floor from above, north up. */
export function drawMap(
  grid: Grid,
  rect: Rect,
  view: View,
  facing: Direction,
  _options: { whole?: boolean } = {},
): void {
  const { cell } = view.delver;
  for (let row = 0; row < rect.rows; row++) {
    for (let col = 0; col < rect.cols; col++) {
      const x = xOf(cell) + col - (rect.cols >> 1), y = yOf(cell) + row - (rect.rows >> 1);
      const here = cellAt(x, y, zOf(cell));
      const isKnown = x >= 0 && y >= 0 && x < SIDE && y < SIDE && view.terrain.cells[here] !== UNKNOWN;
      const glyph = here === cell
        ? "^>v<"[facing >> 1]
        : !isKnown
        ? " "
        : has(view.terrain, here, BLOCKS)
        ? "#"
        : ".";
      grid.text(rect.x + col, rect.y + row, glyph, { ink: WHITE, ground: BLACK });
    }
  }
}
