/** `--replay` for those who watch: on a terminal now, or from a cast later. */
import type { PlayerFiles } from "../../save/mod.ts";
import { latchSignals } from "../../term/mod.ts";
import { USUAL_SIZE } from "../headless/observe.ts";
import { Preferences } from "../preferences/preferences.ts";
import { castOf } from "../replay/cast.ts";
import { Reel } from "../replay/reel.ts";
import { Viewer } from "../replay/viewer.ts";
import { contentOf } from "./content.ts";
import { type Flags } from "./flags.ts";
import { breathe } from "./long_work.ts";
import { print } from "./output.ts";
import { inDemo, openDemo } from "./replay.ts";
import { Screen } from "./screen.ts";

async function reelOf(flags: Flags): Promise<Reel> {
  const { demo, run } = openDemo(flags.replay!, await contentOf(flags), flags);
  return new Reel(run, demo);
}

export async function watchDemo(flags: Flags, files?: PlayerFiles): Promise<void> {
  const [reel, preferences] = [await reelOf(flags), await Preferences.load(files)];
  const screen = new Screen(preferences, flags);
  try {
    await screen.show(new Viewer(reel, preferences));
  } catch (error) {
    throw inDemo(flags.replay!, error);
  } finally {
    await screen.close();
  }
}

export async function exportCast(flags: Flags): Promise<void> {
  const [reel, latch] = [await reelOf(flags), latchSignals()];
  try {
    for (const lines of castOf(reel, flags.size ?? USUAL_SIZE)) {
      print(lines);
      await breathe(latch);
    }
  } catch (error) {
    throw inDemo(flags.replay!, error);
  }
}
