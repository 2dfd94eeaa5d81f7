/** `--autopilot`: one run in view, or a range of seeds as records. */
import type { PlayerFiles } from "../../save/mod.ts";
import { latchSignals, type SignalLatch } from "../../term/mod.ts";
import { Autopilot } from "../app/autopilot.ts";
import { Lives } from "../app/lives.ts";
import { delverOf } from "../app/makings.ts";
import type { Session } from "../app/session.ts";
import { Spectator } from "../app/spectator.ts";
import { formatRecord } from "../headless/records.ts";
import { resultOf, Summary } from "../headless/results.ts";
import { Preferences } from "../preferences/preferences.ts";
import { contentOf } from "./content.ts";
import { type Flags, seedsOf } from "./flags.ts";
import { drive } from "./long_work.ts";
import { print, showProgress, warn } from "./output.ts";
import { repeated } from "./repeat.ts";
import { Screen } from "./screen.ts";
import { openRoot, randomSeed, sessionOf } from "./setup.ts";

const pilotOf = (
  session: Session,
  preferences: Preferences,
  { policy = "careful", maxTicks }: Flags,
): Autopilot => new Autopilot(new Lives(session, preferences), policy, maxTicks);

/** Plays one run to its end and prints its result. */
async function report(pilot: Autopilot, flags: Flags, latch: SignalLatch, summary: Summary): Promise<void> {
  function* moves(): Generator<void> {
    while (!pilot.verdict) {
      for (const _share of pilot.move());
      yield;
    }
  }
  const { session } = pilot.lives;
  await drive(moves(), latch).finally(() => session.run.isMidTick || session.save());
  const result = resultOf(session.run, pilot.verdict!);
  summary.add(result);
  showProgress(null);
  print(formatRecord("result", "ok", result, session.id === null ? undefined : { run_id: session.id }));
  if (result.outcome !== "stalled" || session.id !== null) return;
  const again = repeated(flags, "story", "policy", "maxTicks", "name", "ancestry", "calling", "contentRoot");
  warn(
    `Seed ${result.seed} stalled. For its demo: hexwork --autopilot --seed ${result.seed}${again} --data-dir "$(mktemp -d)"`,
  );
}

export async function pilotSeeds(flags: Flags): Promise<void> {
  const [content, latch, summary] = [await contentOf(flags), latchSignals(), new Summary()];
  const [first, last] = seedsOf(flags.seeds!);
  for (let seed = first; seed <= last; seed++) {
    showProgress(Number(seed - first) / Number(last - first + 1n), `Seed ${seed}`);
    // Only --max-ticks bounds a run of a range.
    const session = sessionOf(
      { ...flags, workLimit: Infinity },
      content,
      delverOf(content, flags, `${seed}`),
      null,
    );
    // The random policy changes settings, so each run has its own.
    await report(pilotOf(session, await Preferences.load(), flags), flags, latch, summary);
  }
  print(formatRecord("summary", "ok", { policy: flags.policy ?? "careful", seeds: flags.seeds, ...summary }));
}

/** `dataRoot` is null for a run in memory. Unwatched, it prints the run's result. */
export async function pilotOne(
  flags: Flags,
  dataRoot: string | null,
  isWatched: boolean,
  files?: PlayerFiles,
): Promise<void> {
  const content = await contentOf(flags);
  if (isWatched) Screen.assertAvailable();
  const root = dataRoot === null ? null : openRoot(dataRoot, () => content, flags);
  const session = sessionOf(
    flags,
    content,
    delverOf(content, flags, isWatched ? flags.seed ?? randomSeed() : flags.seed),
    root,
  );
  const pilot = pilotOf(session, await Preferences.load(isWatched ? files : undefined), flags);
  if (!isWatched) return report(pilot, flags, latchSignals(), new Summary());
  const screen = new Screen(pilot.lives.app.preferences, flags);
  await screen.show(new Spectator(pilot, pilot.lives.app.keymap)).finally(() => {
    if (!session.run.isMidTick) session.save();
  }).finally(() => screen.close());
}
