/** A late game: saving it to a real disk, and resuming it in a new process. */
import { cpSync } from "node:fs";
import { LATE, played } from "./played.ts";
import { quoted, type Row } from "./row.ts";
import { median } from "./sample.ts";
import { bundle, newFolder } from "./scratch.ts";
import { frameWith, launches, NO_TERMINAL, Stopwatch } from "./stopwatch.ts";

const RESUMES = 9;

export async function* saves(): AsyncIterable<Row> {
  const { saves, lateRoot } = played();
  yield {
    work: "Autosave of a late game, without the sync",
    value: median(saves),
    unit: "ms",
    target: 16,
    note: `The slowest of ${saves.length} from floor ${LATE} on took ${Math.max(...saves).toFixed(1)} ms.`,
  };
  if (NO_TERMINAL) return console.error(`Resuming is skipped: ${NO_TERMINAL}.`);
  const resumes = await launches(RESUMES, async () => {
    const root = newFolder();
    cpSync(lateRoot!, root, { recursive: true });
    await using game = await Stopwatch.launch(bundle(), "--data-dir", root, "--load", "1");
    return await game.until(frameWith("copper"));
  });
  yield {
    work: "Resuming a late game, whole process",
    value: median(resumes),
    unit: "ms",
    reference: quoted("Brogue CE 1.14", 11_200),
    target: 300,
  };
}
