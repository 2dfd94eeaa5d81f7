import type { Grid, Picture } from "../../render/mod.ts";
import { areasOf, drawHud } from "../screens/hud.ts";
import { drawMenu } from "../screens/menu.ts";
import { drawTactical } from "../screens/tactical.ts";
import { tipFor } from "../screens/tips.ts";
import type { App } from "./app.ts";

/** The menus from which there is no going back. */
const FINAL = ["choice", "death", "ending"];

/** What the ribbon says that `confirm` will do. */
export function ribbonOf(app: App): string {
  const { view, keymap, isPiloted, menus } = app;
  if (view.outcome !== "alive") {
    const way = view.outcome === "died" && view.identity.mode === "story"
      ? "Wake in the chapel"
      : "Leave this run";
    return `${keymap.label("escape")} ${way}.  ${keymap.label("turn-left")} See the last moments again.`;
  }
  if (isPiloted) return "Any key stops.";
  const obvious = menus.top ? undefined : app.obvious;
  return obvious ? `${keymap.label("confirm")} ${obvious.label}` : "";
}

/** The one thing most worth knowing now, for those who want hints. */
export function tipOf({ view, facing, keymap, tutor, lastSeen, preferences: { settings } }: App): string {
  return view.outcome === "alive" && settings.hints ? tipFor(view, facing, keymap, tutor, lastSeen.here) : "";
}

/** Draws whatever the app is showing. Returns whether the picture is still easing. */
export function drawApp(grid: Grid, app: App, picture: Picture, now: number | null): boolean {
  const { view, facing, keymap, vantage, preferences: { settings }, lens, log, menus: { top } } = app;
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
      fromAbove: vantage.isAbove,
      gaze: vantage.gazeFrom(view.delver.cell, facing, settings),
      caption: settings.sound === "off" ? undefined : app.chime?.caption,
      map: { zoom: lens.zoom, traces },
      log: log.messages,
      fresh: log.fresh,
      pace: app.live ? "LIVE" : "STEP",
      ribbon: ribbonOf(app),
      reminder: isAlive
        ? `${keymap.label("actions")} act  ${keymap.label("escape")} menu  ${keymap.label("help")} help`
        : "",
      tip: tipOf(app),
      journalKey: keymap.label("journal"),
      ...app.overlay?.hud(),
    },
    picture,
    now,
  );
  if (top) drawMenu(grid, panel, top, keymap, !FINAL.includes(top.menu.id));
  return easing;
}
