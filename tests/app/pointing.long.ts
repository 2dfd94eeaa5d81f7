/** The mouse, and the map's cursor. */
import assert from "node:assert/strict";
import { COMPASS, STRIDE } from "../../core/mod.ts";
import { Grid, Picture } from "../../render/mod.ts";
import { App } from "../../ui/app/app.ts";
import { drawApp } from "../../ui/app/draw.ts";
import { point } from "../../ui/app/pointing.ts";
import { Session } from "../../ui/app/session.ts";
import { type Gesture, keyUnder } from "../../ui/input/gesture.ts";
import { startRun } from "../playthrough.ts";
import { appIn, preferences, press, screenOf } from "./sitting.ts";

const HALL = "......\n.@....\n....t.";
const EAST = STRIDE[COMPASS.indexOf("east")];
const SOUTH = STRIDE[COMPASS.indexOf("south")];

/** Does something with the mouse at an offset from the first place where a text is shown. */
function mouse(
  app: App,
  text: string,
  [dx, dy]: readonly number[] = [0, 0],
  gesture: Gesture["gesture"] = "click",
) {
  const grid = new Grid(80, 24);
  drawApp(grid, app, new Picture(), null);
  const lines = grid.lines();
  const y = lines.findIndex((line) => line.includes(text));
  assert.ok(y >= 0, `no ${text} in\n${lines.join("\n")}`);
  const at = { gesture, x: lines[y].indexOf(text) + dx, y: y + dy };
  const key = keyUnder(grid, at);
  if (key) app.press(key);
  else point(app, grid, at);
  while (app.isPiloted) app.steer();
}

Deno.test("a key's label is a button, an entry is picked by a click, and the other button goes back", () => {
  const app = appIn(HALL);
  mouse(app, "[Esc]", [2, 0]);
  mouse(app, "Character");
  assert.equal(app.menus.top?.menu.id, "character");
  mouse(app, "HP", [0, 0], "right-click");
  assert.equal(app.menus.top, undefined);
});

Deno.test("the wheel moves through a menu, and never the delver", () => {
  const app = appIn(HALL);
  mouse(app, "HP", [9, 9], "wheel-down");
  press(app, "escape");
  mouse(app, "HP", [9, 9], "wheel-down");
  assert.deepEqual([app.session.run.eventCount, app.menus.top!.cursor], [0, 1]);
});

for (
  const [where, opening] of [["minimap", []], ["map", ["map"]], ["view from above", ["camera"]]] as const
) {
  Deno.test(`a click on the ${where} walks to that square`, () => {
    const app = appIn(HALL);
    const goal = app.view.delver.cell + 2 * EAST + SOUTH;
    press(app, ...opening);
    mouse(app, ...where === "minimap" ? ["^....#", [2, 1]] as const : ["@^", [4, 1]] as const);
    assert.equal(app.view.delver.cell, goal);
  });
}

Deno.test("the map's cursor names what it is on, and travels there", () => {
  const app = appIn(HALL);
  const goal = app.view.delver.cell + 3 * EAST + SOUTH;
  press(app, "map", "turn-right", "turn-right", "turn-right", "back");
  assert.match(screenOf(app), /at your feet: the torch/);
  press(app, "confirm", "confirm");
  assert.equal(app.view.delver.cell, goal);
});

Deno.test("the map leads to a square of another floor", () => {
  const app = new App(new Session(startRun()), preferences);
  const start = app.view.delver.cell;
  app.engage({ kind: "travel", place: "down" }, true);
  while (app.isPiloted) app.steer();
  const below = app.view.delver.cell;
  press(app, "map", "confirm", "back", "turn-left", "escape");
  assert.match(screenOf(app), /Milthollow, \d+ m above/);
  while (app.lens.cursor !== start) {
    const [east, south] = [start % SOUTH - app.lens.cursor % SOUTH, start - app.lens.cursor];
    press(app, east > 0 ? "east" : east < 0 ? "west" : south > 0 ? "south" : "north");
    assert.ok(Math.abs(start - app.lens.cursor) < SOUTH * SOUTH);
  }
  press(app, "confirm", "confirm");
  assert.ok(app.view.delver.cell !== below && app.view.depth === 0);
});

Deno.test("a click on the list of threats faces the nearest", () => {
  const app = appIn("z.@....z");
  press(app, "turn-right");
  mouse(app, "Cable-rat");
  assert.deepEqual([COMPASS[app.facing], app.view.tick], ["west", 0]);
});

Deno.test("the mouse alone explores and travels", () => {
  const app = appIn("@.+..%..?");
  for (const text of ["[Esc]", "Explore"]) mouse(app, text, [2, 0]);
  assert.ok(app.view.pack.some(({ kind }) => kind === "loaf"));
  for (const text of ["[Esc]", "Travel", "The notice board"]) mouse(app, text, [2, 0]);
  assert.equal(app.obvious?.label, "Read the notice board.");
});

Deno.test("one key faces the nearest threat, and takes no time", () => {
  const app = appIn("z.@....z");
  app.press("tab");
  assert.deepEqual([COMPASS[app.facing], app.view.tick], ["west", 0]);
});
