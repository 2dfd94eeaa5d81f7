/** One run on the screen, from its first frame to its last save. */
import { dirname } from "node:path";
import { Fault, scoreOf, TICK_MS, type View } from "../../core/mod.ts";
import { Picture } from "../../render/mod.ts";
import type { RunStore } from "../../save/mod.ts";
import type { App } from "../app/app.ts";
import { drawApp } from "../app/draw.ts";
import { Lives } from "../app/lives.ts";
import { point } from "../app/pointing.ts";
import { Session } from "../app/session.ts";
import type { Stage } from "../app/stage.ts";
import type { Preferences } from "../preferences/preferences.ts";
import { Narrator } from "../reader/narrator.ts";
import { Reel } from "../replay/reel.ts";
import { Viewer } from "../replay/viewer.ts";
import { revivalOf } from "./revival.ts";
import type { Screen } from "./screen.ts";
import { retryStageOf } from "./unsaved.ts";

/** How long travel and explore linger over each step. */
const PILOT_MS = 35;

/** Plays a run until the player leaves it, and saves it however that happens. */
export async function delve(
  screen: Pick<Screen, "show">,
  preferences: Preferences,
  store: RunStore,
): Promise<App["leaving"]> {
  const session = new Session(store.run, store);
  const lives = new Lives(session, preferences, true);
  const { run } = session;
  const stage = stageOf(lives);
  lives.tell(run.eventCount === 0 && run.view.tick === 0 ? welcomeOf(run.view) : []);
  session.onUnsaved = () => lives.app.log.say("A save failed.", "danger");
  try {
    if (run.awaitsChapel) await screen.show(revivalOf(lives));
    while (!lives.app.leaving) {
      lives.tell(session.notices.splice(0));
      const wasOver = run.isOver;
      await screen.show({
        ...stage,
        isOver: () => stage.isOver() || run.isOver !== wasOver || lives.app.looksBack,
      });
      if (lives.app.looksBack) {
        await screen.show(new Viewer(new Reel(...store.lastMoments()), preferences).toLastMoments());
      }
      lives.app.looksBack = false;
      if (lives.app.leaving === "run" && run.awaitsChapel) await screen.show(revivalOf(lives));
      if (lives.app.leaving) session.save();
      if (session.unsaved) await screen.show(retryStageOf(lives.app));
      if (run.isOver !== wasOver) lives.tell(farewellOf(session));
    }
  } catch (stopped) {
    // After a fault in the game itself the state may be in mid-tick. The history already holds every key.
    if (!(stopped instanceof Fault)) throw stopped;
    const outcome = session.save()
      ? run.isOver ? "buried" : "saved"
      : `not saved: ${session.unsaved!.message}`;
    throw new Fault(stopped.faultClass, stopped.code, `${stopped.message}; ${store.id} is ${outcome}`);
  }
  const { unsaved } = session;
  if (unsaved) {
    throw new Fault(unsaved.faultClass, unsaved.code, `${store.id} is not saved: ${unsaved.message}`);
  }
  return lives.app.leaving;
}

function welcomeOf({ floor, identity: { lineage: { generations, forebears, lore } } }: View): string[] {
  const last = forebears.at(-1)?.name ?? "one who went down";
  const heir = `You come after ${last}${
    generations > 1 ? ` and ${generations - 1} more` : ""
  }. The journal lists what they left.`;
  return [
    `Morning in ${floor.name}. You have a lantern and no copper.`,
    ...generations > 0 ? [heir] : [],
    ...lore.regions.length > 1 ? ["Their charts show the landmarks of the floors that they reached."] : [],
  ];
}

function farewellOf(session: Session): string[] {
  const { view } = session;
  const epitaph = session.files().find((path) => path.endsWith("epitaph.md"));
  return [
    ...view.identity.date ? [`Your score for ${view.identity.date} is ${scoreOf(view)}.`] : [],
    ...epitaph ? [`The epitaph and the replay are in ${dirname(epitaph)}`] : [],
  ];
}

/** An app on the screen. The arena has a new `app` for each scene. */
export function stageOf(host: { readonly app: App }): Stage {
  const [picture, narrator] = [new Picture(), new Narrator()];
  const alarmed = (work: (app: App) => unknown): boolean => {
    const before = host.app.alarms;
    work(host.app);
    return host.app.alarms !== before;
  };
  return {
    name: () => host.app.menus.top?.menu.id ?? "play",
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
