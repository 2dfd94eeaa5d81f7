import { TICK_MS } from "../../core/mod.ts";
import { Picture } from "../../render/mod.ts";
import { Narrator } from "../reader/narrator.ts";
import type { App } from "./app.ts";
import { drawApp } from "./draw.ts";
import { point } from "./pointing.ts";
import type { Stage } from "./stage.ts";

/** How long travel and explore linger over each step. */
const PILOT_MS = 35;

/** An app on the screen. The arena has a new `app` for each scene. */
export function stageOf(host: { readonly app: App }): Stage {
  const [picture, narrator] = [new Picture(), new Narrator()];
  const alarmed = (work: (app: App) => unknown): boolean => {
    const before = host.app.alarms;
    work(host.app);
    return host.app.alarms !== before;
  };
  return {
    name: () => host.app.screenName,
    status: () => host.app.session.status,
    startles: true,
    press: (key) => alarmed((app) => app.press(key)),
    point: (grid, at) => alarmed((app) => point(app, grid, at)),
    draw(grid, now) {
      // It stays null if the map is drawn in the picture's place.
      picture.flickersIn = null;
      return host.app.view.steadily(() => drawApp(grid, host.app, picture, now));
    },
    tell: () => narrator.tell(host.app),
    chime: () => host.app.chime,
    stirsIn: () => picture.flickersIn,
    beatMs() {
      const { menus, live, isPiloted } = host.app;
      return menus.top ? null : live ? TICK_MS : isPiloted ? PILOT_MS : null;
    },
    beat: () => alarmed((app) => app.live ? app.tick() : app.steer()),
    isOver: () => host.app.leaving !== null || host.app.session.unsaved !== null,
  };
}
