/** Saving to a real disk, and resuming in a new process. */
import { Run } from "../../core/mod.ts";
import { type Disk, realDisk } from "../../save/disk.ts";
import { DataRoot } from "../../save/mod.ts";
import { KEEPING } from "../../save/testing/play.ts";
import { Session } from "../../ui/app/session.ts";
import { content, FIRST_CONTRACT, playScript } from "../playthrough.ts";
import { quoted, type Row } from "./row.ts";
import { freshRun, median, percentile, repeat, timed } from "./sample.ts";
import { BUNDLE, newFolder } from "./scratch.ts";
import { frameWith, launches, NO_TERMINAL, Stopwatch } from "./stopwatch.ts";

const GAMES = 9;

/** A sync takes what the device takes, so it is left out. */
const unsyncedDisk: Disk = {
  ...realDisk,
  open: (path, options) => Object.assign(realDisk.open(path, options), { syncSync() {} }),
};

/** Plays the first contract into a new data root, and times each save that the game makes on the way. */
function storedGame(): { args: string[]; saves: number[] } {
  const { identity, events } = playScript(FIRST_CONTRACT, freshRun()).demo;
  const path = newFolder();
  const root = DataRoot.open(path, KEEPING, unsyncedDisk);
  const store = root.create(Run.start(content, identity));
  const saves: number[] = [];
  const save = store.save.bind(store);
  store.save = () => void saves.push(timed(save));
  const session = new Session(store.run, store);
  for (const { action } of events) {
    if (session.act(action)) throw new Error(`seed ${identity.seed} did not play the same twice`);
    session.settle();
    session.commit();
  }
  root.close();
  return { args: ["--data-dir", path, "--load", store.id], saves };
}

export async function* saves(): AsyncIterable<Row> {
  const games = repeat(GAMES + 1, storedGame);
  yield {
    work: "Autosave without the sync, p90",
    value: percentile(games.flatMap(({ saves }) => saves), 90),
    unit: "ms",
    target: 16,
  };
  if (NO_TERMINAL) return console.error(`Resuming is skipped: ${NO_TERMINAL}.`);
  const resumes = await launches(GAMES, async () => {
    await using game = await Stopwatch.launch(BUNDLE, ...games.pop()!.args);
    return await game.until(frameWith("copper"));
  });
  yield {
    work: "Resume on day 2, whole process",
    value: median(resumes),
    unit: "ms",
    reference: quoted("Brogue, a late game", 11_200),
    target: 300,
  };
}
