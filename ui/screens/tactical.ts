/** The tactical map: its slice and zoom, and the screen that it fills. */
import type { Direction, View } from "../../core/mod.ts";
import { drawMap, type Grid, type MapOptions, MAX_SLICE, type Zoom, ZOOMS } from "../../render/mod.ts";
import type { Input } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { drawFrame } from "./menu.ts";
import { STYLE } from "./theme.ts";

const LEGEND_ROWS = 2;
const SLICES: Partial<Record<Input, number>> = {
  ascend: 1,
  forward: 1,
  north: 1,
  descend: -1,
  back: -1,
  south: -1,
};
const ZOOM_STEPS: Partial<Record<Input, number>> = {
  "zoom-in": 1,
  "turn-right": 1,
  "zoom-out": -1,
  "turn-left": -1,
};

const within = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** How the map is looked at. */
export class Lens implements MapOptions {
  /** Metres above the delver's feet. */
  slice = 0;
  /** Until it is set, the map picks what fits. */
  zoom?: Zoom;

  /** Returns whether the input was one of the map's own. */
  adjust(input: Input): boolean {
    const [rise, step] = [SLICES[input], ZOOM_STEPS[input]];
    if (rise) this.slice = within(this.slice + rise, -MAX_SLICE, MAX_SLICE);
    if (step) this.zoom = ZOOMS[within(ZOOMS.indexOf(this.zoom ?? 2) + step, 0, ZOOMS.length - 1)];
    return !!(rise || step);
  }
}

export function drawTactical(
  grid: Grid,
  view: View,
  facing: Direction,
  { slice = 0, zoom, traces }: MapOptions,
  keymap: Keymap,
): void {
  const { cols } = grid;
  const rows = grid.rows - LEGEND_ROWS;
  const height = slice === 0 ? "at your feet" : `${Math.abs(slice)} m ${slice > 0 ? "above" : "below"}`;
  const keys = (...inputs: Input[]): string => inputs.map((input) => keymap.label(input)).join("");
  const footer = `${keys("ascend", "descend")} slice  ${keys("zoom-in", "zoom-out")} zoom  ${
    keys("escape")
  } back`;
  drawFrame(grid, { x: 0, y: 0, cols, rows }, `${view.floor.name}, ${height}`, footer);
  const legend = drawMap(grid, { x: 1, y: 1, cols: cols - 2, rows: rows - 2 }, view, facing, {
    whole: true,
    slice,
    zoom,
    traces,
  });
  grid.fill({ x: 0, y: rows, cols, rows: LEGEND_ROWS }, STYLE.dim);
  let [x, y] = [1, rows];
  for (const { symbol, meaning, style } of legend) {
    if (x + symbol.length + meaning.length + 1 > cols) [x, y] = [1, y + 1];
    if (y === grid.rows) break;
    x = grid.text(grid.text(x, y, symbol, style) + 1, y, meaning, STYLE.dim) + 2;
  }
}
