/** How a run is looked at changes nothing in it, and the terminal always shows what was drawn. */
import assert from "node:assert/strict";
import { between, pick, streamFor } from "../../core/base/random.ts";
import { assertShows, emulator, show } from "../../render/testing/emulator.ts";
import { App } from "../../ui/app/app.ts";
import { stageOf } from "../../ui/app/play_stage.ts";
import { Session } from "../../ui/app/session.ts";
import { Painter } from "../../ui/cli/painter.ts";
import { type Input, SCREENS } from "../../ui/input/inputs.ts";
import { Preferences } from "../../ui/preferences/preferences.ts";
import { SETTING_NAMES, SETTINGS } from "../../ui/preferences/settings.ts";
import { Reader } from "../../ui/reader/reader.ts";
import { arriveOn } from "../floors/arrive.ts";
import { preferences } from "./sitting.ts";

const GLANCES: Input[] = ["camera", "look-up", "look-left", "turn-left", "zoom-in", "zoom-out", "face"];

Deno.test("no camera, setting, menu, window size or screen reader changes a hash as play goes on", async () => {
  const stream = streamFor("1", "glances");
  const own = await Preferences.load();
  const [plain, app] = [preferences, own].map((prefer) => new App(new Session(arriveOn(1).run), prefer));
  const [stage, painter, reader] = [stageOf({ app }), new Painter("true"), new Reader()];
  for (const one of [plain, app]) one.input("lantern");
  for (let turn = 0; turn < 2 * SCREENS.length; turn++) {
    const name = SETTING_NAMES[turn % SETTING_NAMES.length];
    own.set(name, pick<never>(stream, SETTINGS[name].values as never));
    for (const input of [pick(stream, GLANCES), SCREENS[turn % SCREENS.length]]) {
      app.input(input);
      painter.paint(stage, { cols: between(stream, 70, 130), rows: between(stream, 22, 40) }, own.settings);
      reader.read(stage.tell());
    }
    app.menus.closeAll();
    for (const one of [plain, app]) {
      one.engage({ kind: "explore" }, true);
      for (let steps = 0; steps < 2 && one.isPiloted; steps++) one.steer();
      if (one.isPiloted) one.input("escape");
    }
  }
  assert.ok(plain.session.run.eventCount > 2 * SCREENS.length);
  assert.equal(app.session.run.hash(), plain.session.run.hash());
});

Deno.test("through eased steps and turns, and a link that goes slow and recovers, the terminal matches each frame", async () => {
  const app = new App(new Session(arriveOn(1).run), preferences);
  const [stage, painter, screen] = [stageOf({ app }), new Painter("true"), emulator(80, 24)];
  app.input("lantern");
  for (const [ms, depth] of [[1, "true"], [500, "256"], [1, "true"]] as const) {
    for (let frames = 0; frames < 10; frames++) painter.shown(10_000, ms);
    for (const input of ["turn-left", "forward", "inventory", "inventory"] as const) {
      app.input(input);
      for (let frames = 0; frames < 3; frames++) {
        await show(screen, painter.paint(stage, screen, preferences.settings));
        assertShows(screen, painter.grid, depth);
      }
    }
  }
  screen.dispose();
});
