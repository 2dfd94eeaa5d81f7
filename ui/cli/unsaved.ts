import { Picture } from "../../render/mod.ts";
import type { App } from "../app/app.ts";
import { drawApp } from "../app/draw.ts";
import type { Stage } from "../app/stage.ts";
import { areasOf } from "../screens/hud.ts";
import { drawMenu, type Menu, opened } from "../screens/menu.ts";
import { STYLE } from "../screens/theme.ts";

/** Holds the game still, in live time too, until a save succeeds or the player gives up. */
export function retryStageOf(app: App): Stage {
  const { session, keymap } = app;
  const picture = new Picture();
  const failedBefore = session.saveRefusals - 1;
  let givesUp = false;
  const notice = (): Menu => ({
    id: "unsaved",
    title: "Not saved",
    body: [
      {
        text: `Try ${session.saveRefusals - failedBefore}: ${session.unsaved!.message}.`,
        style: STYLE.alarm,
      },
      { text: "" },
      { text: "No time passes until the run is saved." },
      {
        text: `${keymap.label("confirm")} tries again. ${
          keymap.label("quit")
        } quits, and may lose the last keys.`,
      },
    ],
    entries: [],
  });
  return {
    name: () => "unsaved",
    press(key) {
      const input = keymap.inputFor(key, true);
      if (input !== "confirm" && input !== "quit") return;
      if (session.save()) app.log.say("Saved.", "notice");
      givesUp = input === "quit";
      if (givesUp) app.leaving = "game";
      return true;
    },
    draw(grid) {
      drawApp(grid, app, picture, null);
      drawMenu(grid, areasOf(grid).panel, opened(notice()), keymap, false);
    },
    tell: () => ({ standing: { unsaved: notice().body.map(({ text }) => text).join(" ") } }),
    isOver: () => givesUp || session.unsaved === null,
  };
}
