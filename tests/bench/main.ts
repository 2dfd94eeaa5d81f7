/**
 * `deno task bench [--json] [GROUP... | --against REV]`. The method is in docs/performance.md.
 * A missed target is an error only with `--against`.
 */
import { Argument, Command } from "commander";
import { cpus, loadavg } from "node:os";
import { against } from "./against.ts";
import { campaign } from "./campaign.ts";
import { encoding } from "./encoding.ts";
import { floors } from "./floors.ts";
import { frames } from "./frames.ts";
import { launch } from "./launch.ts";
import { lights } from "./lights.ts";
import { memory } from "./memory.ts";
import { type Group, HEADING, judged, lineOf } from "./row.ts";
import { saves } from "./saves.ts";
import { simulation } from "./simulation.ts";
import { sizes } from "./sizes.ts";
import { stress } from "./stress.ts";

// Launches come first: the larger this process has grown, the longer it takes to start another.
const GROUPS: Record<string, Group> = {
  launch,
  saves,
  simulation,
  campaign,
  memory,
  stress,
  lights,
  floors,
  frames,
  encoding,
  sizes,
};

const command = new Command("deno task bench")
  .addArgument(new Argument("[groups...]", "the groups to run; all if none").choices(Object.keys(GROUPS)))
  .option("--json", "print one JSON object")
  .option("--against <rev>", "time only the tick, beside that of a commit; fail if it is over 10% slower")
  .parse(Deno.args, { from: "user" });
const { json, against: revision } = command.opts();
if (revision !== undefined) {
  if (command.args.length > 0) command.error("error: --against takes no groups", { exitCode: 2 });
  const failed = ({ message }: Error): never =>
    command.error(`error: cannot run ${revision}: ${message}`, { exitCode: 2 });
  GROUPS.against = async function* () {
    yield await against(revision).catch(failed);
  };
  command.args.push("against");
}

const machine = {
  deno: Deno.version.deno,
  target: Deno.build.target,
  cores: cpus().length,
  load: loadavg()[0],
};
if (!json) {
  const { deno, target, cores, load } = machine;
  console.log(`Deno ${deno}, ${target}, ${cores} cores, load ${load.toFixed(2)}.`);
  console.log(`Medians unless named. A ratio over 1 is better than the reference.\n\n${HEADING}`);
}

const rows = [];
for (const group of command.args.length > 0 ? command.args : Object.keys(GROUPS)) {
  for await (const row of GROUPS[group]()) {
    rows.push({ group, ...judged(row) });
    if (!json) console.log(lineOf(row));
  }
}
if (json) console.log(JSON.stringify({ machine, rows }, null, 2));
if (revision !== undefined && !rows[0].met) Deno.exit(1);
