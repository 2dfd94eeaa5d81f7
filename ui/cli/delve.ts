/** One run on the screen, from its first frame to its last save. */
import { Fault, TICK_MS } from "../../core/mod.ts";
import { Picture } from "../../render/mod.ts";
import type { RunStore } from "../../save/mod.ts";
import { App } from "../app/app.ts";
import { drawApp } from "../app/draw.ts";
import { Session } from "../app/session.ts";
import type { Keymap } from "../input/keymap.ts";
import { drawMenu, type Menu } from "../screens/menu.ts";
import { STYLE } from "../screens/theme.ts";
import type { Screen, Stage } from "./screen.ts";

/** How long travel and explore linger over each step. */
const PILOT_MS = 35;

/** Plays a run until the player leaves it, and saves it however that happens. */
export async function delve(
  screen: Pick<Screen, "show">,
  keymap: Keymap,
  store: RunStore,
): Promise<App["leaving"]> {
  const session = new Session(store.run, store);
  const app = new App(session, keymap, true);
  if (session.view.tick === 0) {
    app.log.say(`Morning in ${session.view.floor.name}. You have a lantern and no copper.`, "notice");
  }
  for (const notice of store.notices) app.log.say(notice, "notice");
  session.onUnsaved = () => app.log.say("A save failed.", "danger");
  try {
    while (!app.leaving) {
      await screen.show(stageOf({ app }));
      if (app.leaving) session.save();
      if (session.unsaved) await screen.show(retryStageOf(app));
    }
  } catch (stopped) {
    // After a fault in the game itself the state may be in mid-tick. The history already holds every key.
    if (!(stopped instanceof Fault)) throw stopped;
    const outcome = session.save() ? "saved" : `not saved: ${session.unsaved!.message}`;
    throw new Fault(stopped.faultClass, stopped.code, `${stopped.message}; ${store.id} is ${outcome}`);
  }
  const { unsaved } = session;
  if (unsaved) {
    throw new Fault(unsaved.faultClass, unsaved.code, `${store.id} is not saved: ${unsaved.message}`);
  }
  return app.leaving;
}

/** An app on the screen. The arena has a new `app` for each scene. */
export function stageOf(host: { readonly app: App }): Stage {
  const picture = new Picture();
  const alarmed = (work: (app: App) => unknown): boolean => {
    const before = host.app.alarms;
    work(host.app);
    return host.app.alarms !== before;
  };
  return {
    press(key) {
      const { keymap, menus, isPiloted } = host.app;
      // Any key stops the pilot, bound or not.
      const input = keymap.inputFor(key, menus.top !== undefined) ?? (isPiloted && "escape");
      return input && alarmed((app) => app.input(input));
    },
    draw(grid, now) {
      // It stays null if the map is drawn in the picture's place.
      picture.flickersIn = null;
      return drawApp(grid, host.app, picture, now);
    },
    stirsIn: () => picture.flickersIn,
    beatMs() {
      const { menus, live, isPiloted } = host.app;
      return menus.top ? null : live ? TICK_MS : isPiloted ? PILOT_MS : null;
    },
    beat: () => alarmed((app) => app.live ? app.tick() : app.steer()),
    isOver: () => host.app.leaving !== null || host.app.session.unsaved !== null,
  };
}

/** Holds the game still, in live time too, until a save succeeds or the player gives up. */
function retryStageOf(app: App): Stage {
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
      drawMenu(grid, { x: 0, y: 1, cols: grid.cols, rows: grid.rows - 3 }, notice(), 0, keymap, false);
    },
    isOver: () => givesUp || session.unsaved === null,
  };
}
