/** The memory of the bundle, while its autopilot plays and stores the campaign again. */
import { setTimeout as sleep } from "node:timers/promises";
import { played } from "./played.ts";
import { quoted, type Row } from "./row.ts";
import { bundle, ENV, newFolder } from "./scratch.ts";

const SAMPLE_MS = 20;
const PATIENCE_MS = 300_000;
/** The most that the peak may rise in the second half, as a percentage, and still count as flat. */
const FLAT = 10;

/** The most that a process has had resident so far, in MiB; NaN once it has ended. */
function peakOf(pid: number): number {
  try {
    return Number(/^VmHWM:\s*(\d+)/m.exec(Deno.readTextFileSync(`/proc/${pid}/status`))?.[1]) / 1024;
  } catch {
    return NaN;
  }
}

export async function* memory(): AsyncIterable<Row> {
  if (Deno.build.os !== "linux") return console.error("Memory is skipped: it needs Linux's /proc.");
  const { identity: { seed, ancestry, calling }, finalTick } = played().demo;
  const flags = { seed, ancestry, calling, "max-ticks": finalTick, "data-dir": newFolder() };
  const options = { env: ENV, clearEnv: true };
  // The first launch after an install, in which Deno analyses the bundle, is left out.
  new Deno.Command(bundle(), { ...options, args: ["--version"] }).outputSync();
  const game = new Deno.Command(bundle(), {
    args: ["--autopilot", ...Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`)],
    ...options,
    stdout: "piped",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).spawn();
  const ended = game.output();
  const peaks: number[] = [];
  for (let peak; (peak = peakOf(game.pid)) >= 0; await sleep(SAMPLE_MS)) peaks.push(peak);
  const { success, stdout } = await ended;
  if (!success) throw new Error(`the bundle did not finish the campaign of seed ${seed}`);
  const { outcome, depth, tick } = JSON.parse(new TextDecoder().decode(stdout)).data;

  const quarters = [1, 2, 3, 4].map((quarter) => peaks[Math.ceil(peaks.length * quarter / 4) - 1]);
  const [, half, , whole] = quarters;
  yield {
    work: "Peak memory over a campaign",
    value: whole,
    unit: "MiB",
    reference: quoted("crawl, on level 1", 42),
    target: 150,
    note: `It ended as ${outcome} on floor ${depth}, at tick ${tick}.`,
  };
  yield {
    work: "Rise of that peak in the second half",
    value: 100 * (whole / half - 1),
    unit: "%",
    target: FLAT,
    note: `By quarters: ${quarters.map(Math.round).join(", ")} MiB.`,
  };
}
