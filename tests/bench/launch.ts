/** The bundle as a player meets it, beside Debian's crawl. Their launches alternate, so both meet one load. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { peer, quoted, type Row } from "./row.ts";
import { median } from "./sample.ts";
import { bundle, HOME, newFolder } from "./scratch.ts";
import { frameWith, launches, NO_TERMINAL, Stopwatch } from "./stopwatch.ts";

const CRAWL = "/usr/games/crawl";
const LAUNCHES = 11;
const FIRST_KEYS = 4;
/** The first half of these warms the compiler, and the second is timed. */
const LATER_KEYS = 40;
const STILL_MS = 5000;

interface Launch {
  firstScreen: number;
  playing: number;
  keys: number[];
}

async function hexwork(keyCount: number): Promise<Launch> {
  await using game = await Stopwatch.launch(bundle(), "--data-dir", newFolder());
  const firstScreen = await game.until(frameWith("delver"));
  game.type("\r\r");
  const playing = await game.until(frameWith("copper"));
  const keys: number[] = [];
  for (const key of "ws".repeat(keyCount / 2)) keys.push(await game.answer(key, frameWith("")));
  return { firstScreen, playing, keys };
}

/** The street, left alone after one step. */
async function stillScene(): Promise<{ bytes: number; cpu: number }> {
  await using game = await Stopwatch.launch(bundle(), "--data-dir", newFolder());
  await game.until(frameWith("delver"));
  game.type("\r\r");
  await game.until(frameWith("copper"));
  await game.answer("w", frameWith(""));
  return await game.idle(STILL_MS);
}

async function crawlTitle(): Promise<number> {
  await using game = await Stopwatch.launch(CRAWL);
  return await game.until(/Enter your name/);
}

async function crawl(): Promise<Launch> {
  const firstScreen = await crawlTitle();
  const delver = ["-name", "bench", "-species", "Human", "-background", "Conjurer"];
  const options = ["no_save=true", "show_more=false"].flatMap((option) => ["-extra-opt-last", option]);
  await using game = await Stopwatch.launch(CRAWL, ...delver, ...options);
  const playing = await game.until(/Health:/);
  const keys: number[] = [];
  // Waiting a turn always draws, where a step may meet a wall. Its frames have no end mark to wait for.
  for (const key of "s".repeat(FIRST_KEYS)) keys.push(await game.answer(key, /./s));
  return { firstScreen, playing, keys };
}

/** What no program in Deno can beat. */
async function emptyDeno(): Promise<number> {
  const script = join(HOME, "empty.js");
  Deno.writeTextFileSync(script, `console.log("ready")`);
  await using deno = await Stopwatch.launch(Deno.execPath(), "run", "--no-config", script);
  return await deno.until(/ready/);
}

export async function* launch(): AsyncIterable<Row> {
  if (NO_TERMINAL) return console.error(`Launches are skipped: ${NO_TERMINAL}.`);
  const hasCrawl = existsSync(CRAWL);
  const rounds = await launches(LAUNCHES, async () => ({
    ours: await hexwork(FIRST_KEYS),
    theirs: hasCrawl ? await crawl() : undefined,
    empty: await emptyDeno(),
  }));
  function row(work: string, key: keyof Launch, earlier: number, target: (crawl: number) => number): Row {
    const value = median(rounds.flatMap(({ ours }) => ours[key]));
    const reference = hasCrawl
      ? peer("crawl", median(rounds.flatMap(({ theirs }) => theirs![key])))
      : quoted("crawl 0.28", earlier);
    return { work, value, unit: "ms", reference, target: target(reference!.value) };
  }
  yield {
    work: "Launch of an empty Deno program",
    value: median(rounds.map(({ empty }) => empty)),
    unit: "ms",
  };
  yield {
    ...row("Launch to first screen", "firstScreen", 106, (crawl) => crawl / 2),
    note: hasCrawl ? undefined : `${CRAWL} is not installed, so it was skipped: apt-get install crawl`,
  };
  yield row("Launch to standing in town", "playing", 142, () => 250);
  const key = row("Key to frame at 80x24, first keys", "keys", 1.2, () => 2);
  yield key;
  const later = (await hexwork(LATER_KEYS)).keys.slice(LATER_KEYS / 2);
  yield { ...key, work: "Key to frame at 80x24, later keys", value: median(later) };
  const { bytes, cpu } = await stillScene();
  yield {
    work: `Output of a still scene in ${STILL_MS / 1000} s`,
    value: bytes / 1000,
    unit: "kB",
    target: 0,
  };
  yield { work: "CPU use of a still scene", value: 100 * cpu, unit: "%", target: 1 };
}
