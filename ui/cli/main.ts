import { confineWrites, defaultDataRoot, homeDataRoot, PlayerFiles } from "../../save/mod.ts";
import type { Environment } from "../../term/mod.ts";
import { playArena } from "./arena.ts";
import { pilotOne, pilotSeeds } from "./autopilot.ts";
import { checkContent, printCatalog, printDemo, printRuns, recoverRuns } from "./batch.ts";
import { report } from "./failure.ts";
import { type Invocation, parseFlags } from "./flags.ts";
import { print } from "./output.ts";
import { play } from "./play.ts";
import { printVerdict } from "./replay.ts";
import { runScript } from "./script.ts";
import { exportCast, watchDemo } from "./watch.ts";

const WITH_RECORDS: Invocation["command"][] = [
  "headlessScript",
  "checkContent",
  "catalog",
  "replay",
  "recover",
  "autopilot",
];

/** Runs the command line, and returns the exit code. */
export async function main(args: readonly string[]): Promise<number> {
  const env = Deno.env.toObject();
  let printsRecords = false;
  try {
    const flags = parseFlags(args, env);
    if (typeof flags === "string") print(flags);
    else {
      const watches = isWatched(flags);
      printsRecords = WITH_RECORDS.includes(flags.command) && !watches;
      await dispatch(flags, env, watches);
    }
    return 0;
  } catch (error) {
    return report(error, printsRecords);
  }
}

/** Whether a replay or the autopilot is shown to a person, and so prints no records. */
function isWatched({ command, verify, seeds, screenReader }: Invocation): boolean {
  const canBeShown = command === "replay" && !verify || command === "autopilot" && !seeds;
  return canBeShown && (screenReader ?? Deno.stdout.isTerminal());
}

/** Gives up the right to write, before anything is read, as far as the command allows. Then runs it. */
function dispatch(flags: Invocation, env: Environment, watches: boolean): Promise<void> | void {
  const { command, dataDir, load, arena } = flags;
  const dataRoot = (): string => confineWrites(dataDir ?? defaultDataRoot(env));
  if (command === "play") return play(flags, dataRoot());
  if (command === "recover") return recoverRuns(flags, dataRoot());
  if (command === "headlessScript") {
    return runScript(flags, (dataDir || load) && !arena ? dataRoot() : confineWrites(null));
  }
  const toRead = command === "runs" || command === "exportDemo" ? dataRoot() : "";
  const home = dataDir ?? homeDataRoot(env);
  const files = home === undefined ? undefined : new PlayerFiles(home, false);
  if (command === "autopilot" && !flags.seeds) {
    return pilotOne(flags, dataDir || load ? dataRoot() : confineWrites(null), watches, files);
  }
  confineWrites(null);
  switch (command) {
    case "arena":
      return playArena(flags, files);
    case "autopilot":
      return pilotSeeds(flags);
    case "runs":
      return printRuns(toRead);
    case "exportDemo":
      return printDemo(flags, toRead);
    case "checkContent":
      return checkContent(flags);
    case "catalog":
      return printCatalog(flags);
    case "exportAnsi":
      return exportCast(flags);
    case "replay":
      return watches ? watchDemo(flags, files) : printVerdict(flags);
  }
}
