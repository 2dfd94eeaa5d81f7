/** One run on the screen, from its first frame to its last save. */
import { dirname } from "node:path";
import { Fault, scoreOf, type View } from "../../core/mod.ts";
import type { RunStore } from "../../save/mod.ts";
import type { App } from "../app/app.ts";
import { Lives } from "../app/lives.ts";
import { stageOf } from "../app/play_stage.ts";
import { Session } from "../app/session.ts";
import type { Preferences } from "../preferences/preferences.ts";
import { Reel } from "../replay/reel.ts";
import { Viewer } from "../replay/viewer.ts";
import { revivalOf } from "./revival.ts";
import type { Screen } from "./screen.ts";
import { retryStageOf } from "./unsaved.ts";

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
