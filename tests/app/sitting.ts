/** Scenes played through the controller, for the tests of this folder. */
import { Grid, Picture } from "../../render/mod.ts";
import { scene, type Staging } from "../chains/scene.ts";
import type { Input } from "../../ui/input/inputs.ts";
import { Preferences } from "../../ui/preferences/preferences.ts";
import { App, type Code } from "../../ui/app/app.ts";
import { drawApp } from "../../ui/app/draw.ts";
import { Session } from "../../ui/app/session.ts";

export const preferences = await Preferences.load();
export const { keymap } = preferences;

export function appIn(drawing: string, staging: Staging = { lit: true }, hasClock = false): App {
  return new App(new Session(scene(drawing, staging).run), preferences, hasClock);
}

export function screenOf(app: App, cols = 80, rows = 24): string {
  const grid = new Grid(cols, rows);
  drawApp(grid, app, new Picture(), null);
  return grid.lines().join("\n");
}

/** Sends inputs, and lets whatever each begins run to its end. Returns the code of the last. */
export function press(app: App, ...inputs: Input[]): Code {
  return inputs.map((input) => {
    const code = app.input(input);
    while (app.isPiloted) app.steer();
    return code;
  }).at(-1)!;
}

export const labelsOf = (app: App): string[] => app.menus.top!.menu.entries.map(({ label }) => label);

export const toldBy = (app: App): string[] => app.log.messages.map(({ text }) => text);
