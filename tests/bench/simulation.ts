/** The game with no picture: ticks, replay, and a night's sleep. */
import { type Demo, playDemo, Run } from "../../core/mod.ts";
import { decodeDemo, encodeDemo } from "../../save/mod.ts";
import { content, FIRST_CONTRACT, playScript } from "../playthrough.ts";
import { quoted, type Row } from "./row.ts";
import { freshRun, median, percentile, repeat, sum, timed } from "./sample.ts";

const GAMES = 30;

/** The time of each waking tick of a demo, and of its whole night. */
function ticksOf(demo: Demo): { awake: number[]; night: number } {
  const run = Run.start(content, demo.identity);
  const ticks = playDemo(run, demo);
  const awake: number[] = [];
  let sleepStart = 0;
  while (run.view.tick < demo.finalTick && !sleepStart) {
    const start = performance.now();
    ticks.next();
    if (run.view.delver.mind.mood === "asleep") sleepStart = start;
    else awake.push(performance.now() - start);
  }
  // A night is thousands of ticks, each cheaper than reading the clock.
  while (run.view.delver.mind.mood === "asleep") ticks.next();
  if (!sleepStart) throw new Error("the demo has no night in it");
  return { awake, night: performance.now() - sleepStart };
}

export function replay(bytes: Uint8Array): void {
  const demo = decodeDemo(bytes, "the demo");
  for (const _tick of playDemo(Run.start(content, demo.identity), demo));
}

export function* simulation(): Iterable<Row> {
  const demos = repeat(GAMES, () => playScript(FIRST_CONTRACT, freshRun()).demo);
  const played = demos.map(ticksOf);
  yield {
    work: "Tick in the first contract, p99",
    value: percentile(played.flatMap(({ awake }) => awake), 99),
    unit: "ms",
    reference: quoted("budget", 8),
    target: 1,
  };
  const seconds = sum(demos.map(encodeDemo).map((bytes) => timed(() => replay(bytes)))) / 1000;
  yield {
    work: "Replay of the first contract",
    value: sum(demos.map(({ events }) => events.length)) / seconds,
    unit: "actions/s",
    reference: quoted("Brogue CE 1.14", 1000),
    target: 4000,
  };
  yield {
    work: "A night at the inn",
    value: median(played.map(({ night }) => night)),
    unit: "ms",
    target: 50,
  };
}
