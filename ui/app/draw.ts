import { drawMap, type Grid, type Picture } from "../../render/mod.ts";
import { drawHud, drawKeyed } from "../screens/hud.ts";
import { cursorRange, drawFrame, drawMenu } from "../screens/menu.ts";
import { STYLE } from "../screens/theme.ts";
import { tipFor } from "../screens/tips.ts";
import type { App } from "./app.ts";
import { obviousChoice } from "./obvious.ts";

const MAP_LEGEND = "@ you  # wall  + door  < > stair  letters: creatures  ! % ) * things";

/** What the ribbon says that `confirm` will do. */
export function ribbonOf({ view, facing, keymap, isPiloted, menus }: App): string {
  if (view.outcome !== "alive") return `${keymap.label("escape")} Leave this run.`;
  if (isPiloted) return "On your way. Any key stops.";
  const obvious = menus.top ? undefined : obviousChoice(view, facing);
  return obvious ? `${keymap.label("confirm")} ${obvious.label}` : "";
}

/** Draws whatever the app is showing. Returns whether the picture is still easing. */
export function drawApp(grid: Grid, app: App, picture: Picture, now: number | null): boolean {
  const { view, facing, keymap, fromAbove, log, menus: { top } } = app;
  const { cols, rows } = grid;
  if (top?.menu.id === "map") {
    drawFrame(grid, { x: 0, y: 0, cols, rows: rows - 1 }, top.menu.title, `${keymap.label("escape")} back`);
    drawMap(grid, { x: 1, y: 1, cols: cols - 2, rows: rows - 3 }, view, facing, { whole: true });
    drawKeyed(grid, rows - 1, MAP_LEGEND, STYLE.dim, STYLE.key);
    return false;
  }
  const isAlive = view.outcome === "alive";
  const easing = drawHud(
    grid,
    {
      view,
      facing,
      fromAbove,
      log: log.messages,
      fresh: log.fresh,
      pace: app.live ? "LIVE" : "STEP",
      ribbon: ribbonOf(app),
      reminder: isAlive
        ? `${keymap.label("actions")} act  ${keymap.label("escape")} menu  ${keymap.label("help")} help`
        : "",
      tip: isAlive ? tipFor(view, facing, keymap) : "",
    },
    picture,
    now,
  );
  if (!top) return easing;
  const area = { x: 0, y: 1, cols, rows: rows - 3 };
  top.range = cursorRange(top.menu, area);
  drawMenu(grid, area, top.menu, top.cursor, keymap);
  return easing;
}
