/** The game in a terminal: the title, then a run, and after a death the title again. */
import { type Content, Fault, identityOf, Run } from "../../core/mod.ts";
import { plain } from "../../render/mod.ts";
import { DataRoot, type ListedRun, listRuns, type RunStore } from "../../save/mod.ts";
import { Keymap } from "../input/keymap.ts";
import type { App } from "../app/app.ts";
import { Lobby, type Makings, type Wish } from "../app/lobby.ts";
import type { Stagehand } from "../arena/stagehand.ts";
import { showArena, stagehandFor } from "./arena.ts";
import { delve } from "./delve.ts";
import type { Flags } from "./flags.ts";
import { print } from "./process.ts";
import { Reloader } from "./reload.ts";
import { Screen } from "./screen.ts";
import { contentOf, makingsOf, randomSeed, resume, workLimitOf } from "./setup.ts";

interface Game {
  flags: Flags;
  content: Content;
  keymap: Keymap;
  dataRoot: string;
  root: DataRoot;
  screen: Screen;
  reloader?: Reloader;
  /** The arena, as the player last left it. */
  stagehand?: Stagehand;
}

export async function play(flags: Flags, dataRoot: string): Promise<void> {
  Screen.assertAvailable();
  const reloader = Reloader.of(flags);
  const content = await contentOf(flags);
  const preset = makingsOf(content, flags);
  const keymap = await Keymap.load();
  const root = DataRoot.open(dataRoot);
  let store = flags.load ? resume(root, dataRoot, content, flags) : null;
  const game = { flags, content, keymap, dataRoot, root, reloader, screen: new Screen() };
  try {
    while ((store ??= await chooseRun(game, preset)) && await delve(game.screen, keymap, store) === "run") {
      store = null;
    }
  } finally {
    game.screen.close();
  }
  if (store?.run.view.outcome === "alive") {
    print(
      `${plain(store.run.view.identity.name)} is saved as ${store.id}. Start the game again to continue.\n`,
    );
  }
}

/** The title screen, until a run has been made or resumed. Null if the player quits. */
async function chooseRun(game: Game, preset: Partial<Makings>, notice?: string): Promise<RunStore | null> {
  const { flags, content, root } = game;
  const wish = await askWish(game, preset, notice);
  if (wish === "quit") return null;
  try {
    if (wish === "arena") return await visitArena(game) === "game" ? null : chooseRun(game, preset);
    if ("resume" in wish) return root.load(wish.resume, content, workLimitOf(flags));
    return root.create(
      Run.start(content, identityOf(content, { ...wish.begin, seed: flags.seed ?? randomSeed() })),
    );
  } catch (error) {
    if (!(error instanceof Fault) || error.faultClass !== "invalid") throw error;
    return chooseRun(game, preset, error.message);
  }
}

async function visitArena(game: Game): Promise<App["leaving"]> {
  const stagehand = game.stagehand ??= stagehandFor(game.flags, game.content, game.keymap, "run");
  stagehand.app.leaving = null;
  await showArena(game.screen, stagehand, game.reloader);
  return stagehand.app.leaving;
}

async function askWish(
  { flags, content, keymap, dataRoot, screen }: Game,
  preset: Partial<Makings>,
  notice?: string,
): Promise<Wish> {
  const suits = (run: ListedRun): boolean =>
    Object.entries({ ...preset, seed: flags.seed }).every(([key, value]) =>
      [undefined, run[key as keyof ListedRun]].includes(value)
    );
  const living = listRuns(dataRoot).flatMap((run) =>
    "outcome" in run && run.outcome === "alive" && suits(run) ? [run] : []
  );
  const lobby = new Lobby(content, keymap, living, preset, notice);
  await screen.show({
    press: (key) => lobby.press(key),
    draw: (grid) => lobby.draw(grid),
    isOver: () => lobby.wish !== null,
  });
  return lobby.wish!;
}
