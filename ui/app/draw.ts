import type { Grid, Picture } from "../../render/mod.ts";
import { areasOf, drawHud } from "../screens/hud.ts";
import { drawMenu } from "../screens/menu.ts";
import { drawTactical } from "../screens/tactical.ts";
import { tipFor } from "../screens/tips.ts";
import type { App } from "./app.ts";

/** What the ribbon says that `confirm` will do. */
export function ribbonOf(app: App): string {
  const { view, keymap, isPiloted, menus } = app;
  if (view.outcome === "died" && view.identity.mode === "story") {
    return `${keymap.label("escape")} Wake in the chapel.`;
  }
  if (view.outcome !== "alive") return `${keymap.label("escape")} Leave this run.`;
  if (isPiloted) return "Any key stops.";
  const obvious = menus.top ? undefined : app.obvious;
  return obvious ? `${keymap.label("confirm")} ${obvious.label}` : "";
}

/** Draws whatever the app is showing. Returns whether the picture is still easing. */
export function drawApp(grid: Grid, app: App, picture: Picture, now: number | null): boolean {
  const { view, facing, keymap, fromAbove, lens, log, menus: { top } } = app;
  const traces = app.lastSeen.here;
  const { panel } = areasOf(grid);
  if (app.menus.holds("map")) {
    drawTactical(grid, view, facing, lens, { traces }, keymap);
    if (top!.menu.id !== "map") drawMenu(grid, panel, top!, keymap);
    return false;
  }
  const isAlive = view.outcome === "alive";
  const easing = drawHud(
    grid,
    {
      view,
      facing,
      fromAbove,
      map: { zoom: lens.zoom, traces },
      log: log.messages,
      fresh: log.fresh,
      pace: app.live ? "LIVE" : "STEP",
      ribbon: ribbonOf(app),
      reminder: isAlive
        ? `${keymap.label("actions")} act  ${keymap.label("escape")} menu  ${keymap.label("help")} help`
        : "",
      tip: isAlive && app.preferences.settings.hints ? tipFor(view, facing, keymap, app.tutor, traces) : "",
      ...app.overlay?.hud(),
    },
    picture,
    now,
  );
  if (top) drawMenu(grid, panel, top, keymap);
  return easing;
}
