import type { Grid, Picture, Rect } from "../../render/mod.ts";
import type { Vantage } from "../app/vantage.ts";
import type { Settings } from "../preferences/settings.ts";
import { areasOf, drawHud, type Hud } from "../screens/hud.ts";
import { STYLE } from "../screens/theme.ts";
import type { Reel } from "./reel.ts";

/** What a frame of a replay is drawn with. */
export interface Projector {
  picture: Picture;
  vantage: Vantage;
  settings: Settings;
}

/** Where the bar that shows the place in the run lies. */
export function timelineOf(size: Pick<Rect, "cols" | "rows">): Rect {
  return { x: 1, y: size.rows - 1, cols: size.cols - 2, rows: 1 };
}

/** The play screen, with the subtitle in the ribbon and a timeline under it. Returns whether it is easing. */
export function drawReel(
  grid: Grid,
  { view, facing, log, subtitle, place, length, hasEnded }: Reel,
  { picture, vantage, settings }: Projector,
  pace: Hud["pace"],
  now: number | null,
): boolean {
  const easing = drawHud(
    grid,
    {
      ...{ view, facing, pace, log: log.messages, fresh: log.fresh, reminder: "", tip: "" },
      fromAbove: vantage.isAbove,
      gaze: vantage.gazeFrom(view.delver.cell, facing, settings),
      ribbon: hasEnded ? "The replay is over, and it matches the recorded run." : subtitle,
    },
    picture,
    now,
  );
  const { x, y, cols } = timelineOf(grid);
  const count = ` ${place} of ${length} `;
  const done = Math.round((cols - 1) * place / Math.max(1, length));
  grid.text(x, y, "-".repeat(cols), STYLE.dim);
  grid.text(x, y, `${"=".repeat(done)}O`, STYLE.key);
  grid.text(done > cols / 2 ? x + 1 : x + cols - count.length - 1, y, count, STYLE.text);
  return easing;
}

/** The row over the log, for the viewer's keys. */
export const legendRowOf = (grid: Grid): number => areasOf(grid).log.y - 1;
