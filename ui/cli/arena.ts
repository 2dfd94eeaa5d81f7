/** The arena in a terminal: by `--arena`, or from the title. */
import type { Content } from "../../core/mod.ts";
import type { PlayerFiles } from "../../save/mod.ts";
import type { App } from "../app/app.ts";
import { delverOf } from "../app/makings.ts";
import { stageOf } from "../app/play_stage.ts";
import { Stagehand } from "../arena/stagehand.ts";
import { Preferences } from "../preferences/preferences.ts";
import { contentOf } from "./content.ts";
import type { Flags } from "./flags.ts";
import { Reloader } from "./reload.ts";
import { Screen } from "./screen.ts";
import { randomSeed } from "./setup.ts";

/** How often the content root is looked at. */
const POLL_MS = 400;

export async function playArena(flags: Flags, files?: PlayerFiles): Promise<void> {
  Screen.assertAvailable();
  const reloader = Reloader.of(flags);
  const preferences = await Preferences.load(files);
  const stagehand = stagehandFor(flags, await contentOf(flags), preferences, "game");
  const screen = new Screen(preferences, flags);
  await showArena(screen, stagehand, reloader).finally(() => screen.close());
}

export function stagehandFor(
  flags: Flags,
  content: Content,
  preferences: Preferences,
  leaves: NonNullable<App["leaving"]>,
): Stagehand {
  const seed = flags.seed ?? randomSeed();
  return new Stagehand(content, {
    delver: (content) => delverOf(content, flags, seed),
    preferences,
    clock: true,
    leaves,
  });
}

/** Until the player leaves. */
export async function showArena(screen: Screen, stagehand: Stagehand, reloader?: Reloader): Promise<void> {
  const shown = screen.show(stageOf(stagehand));
  if (!reloader) return shown;
  const isOver = shown.then(() => true);
  const pause = (): Promise<false> => new Promise((resolve) => setTimeout(resolve, POLL_MS, false));
  while (!await Promise.race([isOver, pause()])) if (await reloader.poll(stagehand)) screen.refresh();
}
