/** The View holds all matter and lamplight as they are, so each reader of them is held to what the eye reaches. */
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { ignite } from "../../core/physics/fire.ts";
import { release } from "../../core/physics/release.ts";
import { Grid, Picture } from "../../render/mod.ts";
import { App } from "../../ui/app/app.ts";
import { drawApp } from "../../ui/app/draw.ts";
import { Session } from "../../ui/app/session.ts";
import { scene } from "../chains/scene.ts";
import { preferences, press, toldBy } from "./sitting.ts";

/** Each screen, in its colours, with a remembered room behind a wall that now holds something. */
function screensWith(substance?: string, isLit = false) {
  const cellar = scene("...#.....\n.@.#..x..\n...#.....", { lit: true });
  const { world } = cellar;
  world.fields.memory.paste(0, world.terrain.cells);
  if (substance) release(world, cellar.cellOf("x"), substance, 900, null);
  if (isLit) ignite(world, cellar.cellOf("x"), "liquid", 1);
  cellar.wait(6);
  assert.equal(cellar.view.glow[3 * cellar.cellOf("x")] > 0, isLit);
  const app = new App(new Session(cellar.run), preferences);
  const draw = () => {
    const grid = new Grid(120, 36);
    drawApp(grid, app, new Picture(), null);
    return grid;
  };
  const screens = [];
  for (
    const input of [
      "turn-right",
      "camera",
      "camera",
      "camera",
      "map",
      "look",
      "around",
      "travel",
      "actions",
    ] as const
  ) {
    press(app, input);
    screens.push({ input, grid: draw(), told: toldBy(app) });
    app.menus.closeAll();
  }
  return screens;
}

Deno.test("no screen, tip or narration shows the liquid, gas or firelight of a room that is out of sight", () => {
  const plain = screensWith();
  for (const [substance, isLit] of [["water"], ["smoke"], ["oil", true]] as const) {
    for (const [index, { input, grid, told }] of screensWith(substance, isLit).entries()) {
      assert.deepEqual(
        [grid.lines(), told],
        [plain[index].grid.lines(), plain[index].told],
        `${substance} ${input}`,
      );
      assert.ok(isDeepStrictEqual(grid, plain[index].grid), `the colours of ${input}, with ${substance}`);
    }
  }
});
