import type { Direction, View } from "../core/mod.ts";
import { BLACK } from "./colour.ts";
import type { Grid, Rect } from "./grid.ts";
import { drawMap } from "./map.ts";

/** The first-person view. It owns the eased camera and creature positions, and nothing of the run. */
export class Picture {
  /**
   * Draws into `rect`. `now` is wall-clock milliseconds, or null to draw at rest. Returns true while
   * something is still easing, so that the caller asks for another frame.
   */
  draw(grid: Grid, rect: Rect, view: View, facing: Direction, _now: number | null): boolean {
    grid.fill(rect, { ink: BLACK, ground: BLACK });
    drawMap(grid, rect, view, facing);
    return false;
  }
}
