/** The game in a terminal: the title, then a run, and after a death the title again. */
import { type Content, dailyIdentityOf, Fault, identityOf, Run } from "../../core/mod.ts";
import { plain } from "../../render/mod.ts";
import {
  type BlackBox,
  type DataRoot,
  type ListedRun,
  listRuns,
  PlayerFiles,
  type RunStore,
} from "../../save/mod.ts";
import type { App } from "../app/app.ts";
import { Lobby, type Offer, type Wish } from "../app/lobby.ts";
import { makingsOf } from "../app/makings.ts";
import type { Stage } from "../app/stage.ts";
import type { Stagehand } from "../arena/stagehand.ts";
import { Preferences } from "../preferences/preferences.ts";
import { Reel } from "../replay/reel.ts";
import { Viewer } from "../replay/viewer.ts";
import { DEFAULT_NAME } from "../screens/title.ts";
import { showArena, stagehandFor } from "./arena.ts";
import { deferredContentOf } from "./content.ts";
import { recorded } from "./crash.ts";
import { delve } from "./delve.ts";
import type { Flags } from "./flags.ts";
import { print } from "./output.ts";
import { Reloader } from "./reload.ts";
import { inDemo, openDemo } from "./replay.ts";
import { askRetelling } from "./retelling.ts";
import { Screen } from "./screen.ts";
import { openRoot, randomSeed, resume } from "./setup.ts";

/** How many of the newest runs are looked through for the list of replays. */
const REPLAYS_LISTED = 100;

interface Sitting {
  flags: Flags;
  /** The title is drawn without it. */
  content: () => Content;
  preferences: Preferences;
  preset: Offer["preset"];
  dataRoot: string;
  root: DataRoot;
  box: BlackBox;
  screen: Screen;
  reloader?: Reloader;
  /** The arena, as the player last left it. */
  stagehand?: Stagehand;
}

export async function play(flags: Flags, dataRoot: string): Promise<void> {
  Screen.assertAvailable();
  const reloader = Reloader.of(flags);
  const content = await deferredContentOf(flags);
  const preset = { ...makingsOf(content, flags), mode: flags.story && "story" as const };
  const preferences = await Preferences.load(new PlayerFiles(dataRoot, true));
  const root = openRoot(dataRoot, content, flags);
  let store = flags.load ? resume(root, flags) : flags.daily ? daily(root, content(), flags) : null;
  const box = root.openBlackBox();
  if (box.filedAt) root.notices.push(`The last sitting did not end cleanly. Its log is ${box.filedAt}`);
  const sitting = {
    flags,
    content,
    preferences,
    preset,
    dataRoot,
    root,
    box,
    reloader,
    screen: new Screen(preferences, flags, box),
  };
  await recorded(box, () => store, async () => {
    while ((store ??= await chooseRun(sitting))) {
      box.set("seed", store.run.view.identity.seed);
      box.set("run", store.id);
      store.notices.unshift(...root.notices.splice(0));
      const leaving = await delve(sitting.screen, preferences, store);
      if (leaving !== "run") return;
      if (preferences.settings.retelling && store.run.view.outcome === "died") {
        const answer = await askRetelling(sitting.screen, preferences.keymap, store);
        if (answer !== undefined) root.noteRetelling(store.id, answer);
      }
      store = null;
    }
  }).finally(() => sitting.screen.close());
  await preferences.settled;
  if (store && !store.run.isOver) {
    print(
      `${plain(store.run.view.identity.name)} is saved as ${store.id}. Start the game again to continue.\n`,
    );
  }
}

const today = (): string => new Date().toISOString().slice(0, 10);

/** Today's run: a new one, or the one that is under way. */
function daily(root: DataRoot, content: Content, { name = DEFAULT_NAME }: Flags): RunStore {
  const date = today();
  const begun = root.living().find(({ id }) => id === root.dailyOf(date));
  return begun ? root.load(begun.id) : root.create(Run.start(content, dailyIdentityOf(content, date, name)));
}

/** The title screen, until a run has been made or resumed. Null if the player quits. */
async function chooseRun(sitting: Sitting): Promise<RunStore | null> {
  const { flags, content, root, box } = sitting;
  // Drawn before the first screen, so that the black box has it from there on.
  const seed = flags.seed ?? randomSeed();
  box.set("seed", seed);
  for (;;) {
    const wish = await askWish(sitting);
    try {
      if (wish === "quit" || wish === "arena" && await visitArena(sitting) === "game") return null;
      if (wish === "arena") continue;
      if (wish === "daily") return daily(root, content(), flags);
      if ("resume" in wish) return root.load(wish.resume);
      if ("watch" in wish) await watch(sitting, wish.watch);
      else {
        const identity = identityOf(content(), { ...wish.begin, seed }, wish.mode, root.lineage);
        return root.create(Run.start(content(), identity));
      }
    } catch (error) {
      if (!(error instanceof Fault) || error.faultClass !== "invalid" && error.code !== "read-failed") {
        throw error;
      }
      root.notices.push(error.message);
    }
  }
}

async function visitArena(sitting: Sitting): Promise<App["leaving"]> {
  const stagehand = sitting.stagehand ??= stagehandFor(
    sitting.flags,
    sitting.content(),
    sitting.preferences,
    "run",
  );
  stagehand.app.leaving = null;
  await showArena(sitting.screen, stagehand, sitting.reloader);
  return stagehand.app.leaving;
}

async function watch({ root, content, flags, preferences, screen }: Sitting, id: string): Promise<void> {
  const path = root.demoPathOf(id);
  const { demo, run } = openDemo(path, content(), flags);
  await screen.show(new Viewer(new Reel(run, demo), preferences)).catch((error) => {
    throw inDemo(path, error);
  });
}

/** One last frame of the title, which stays up while a world is made or read. */
function frameOf(lobby: Lobby): Stage {
  let isShown = false;
  return {
    name: () => lobby.name,
    press() {},
    draw: (grid) => lobby.draw(grid),
    tell: () => lobby.tell(),
    beatMs: () => 1,
    beat: () => void (isShown = true),
    isOver: () => isShown,
  };
}

async function askWish(
  { flags, content, preferences, preset, dataRoot, root, screen }: Sitting,
): Promise<Wish> {
  const suits = (run: ListedRun): boolean =>
    Object.entries({ ...preset, seed: flags.seed }).every(([key, value]) =>
      [undefined, run[key as keyof ListedRun]].includes(value)
    );
  const lobby = new Lobby(content, preferences, {
    living: root.living().filter(suits),
    buried: () =>
      listRuns(dataRoot, undefined, REPLAYS_LISTED).flatMap((run) =>
        "outcome" in run && run.outcome !== "alive"
          ? [{ ...run, isWorthRetelling: root.isWorthRetelling(run.id) }]
          : []
      ),
    hasTriedDaily: root.dailyOf(today()) !== undefined,
    lineage: root.lineage,
    preset,
    notices: root.notices.splice(0),
  });
  await screen.show({
    name: () => lobby.name,
    press: (key) => lobby.press(key),
    point: (grid, at) => lobby.point(grid, at),
    draw: (grid) => lobby.draw(grid),
    tell: () => lobby.tell(),
    isOver: () => lobby.wish !== null,
  });
  if (lobby.wish !== "quit") await screen.show(frameOf(lobby));
  return lobby.wish!;
}
