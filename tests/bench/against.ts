/** `deno task bench --against REV`: this checkout's tick under stress, beside that of another commit. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { PROJECT } from "../executable.ts";
import { peer, type Row } from "./row.ts";
import { freshSeed, median, repeat } from "./sample.ts";
import { Mill, MILLS, TICKS, WARM_UP } from "./stress.ts";

const TOLERANCE = 1.1;

type Maker = new (seed: string) => { step(): { ms: number } };

/** The two take turns tick by tick on the same seeds, so whatever else the machine does falls on both. */
export function compare(Ours: Maker, Theirs: Maker, revision: string): Row {
  const [ours, theirs]: number[][] = [[], []];
  for (const seed of repeat(MILLS, freshSeed)) {
    const sides = [{ mill: new Ours(seed), times: ours }, { mill: new Theirs(seed), times: theirs }];
    for (let tick = 0; tick < WARM_UP + TICKS; tick++) {
      for (const { mill, times } of sides.reverse()) {
        const { ms } = mill.step();
        if (tick >= WARM_UP) times.push(ms);
      }
    }
  }
  const reference = peer(revision, median(theirs));
  return {
    work: "Tick under stress",
    value: median(ours),
    unit: "ms",
    reference,
    target: median(theirs) * TOLERANCE,
  };
}

/** The other commit's code and content run on this checkout's packages. */
export async function against(revision: string): Promise<Row> {
  const folder = Deno.makeTempDirSync({ prefix: "hexwork-against-" });
  try {
    const archive = join(folder, "tree.tar");
    execFileSync("git", ["archive", "--output", archive, "--end-of-options", revision], {
      cwd: PROJECT,
      stdio: "pipe",
    });
    execFileSync("tar", ["-xf", archive, "-C", folder]);
    const other = await import(pathToFileURL(join(folder, "tests/bench/stress.ts")).href);
    return compare(Mill, other.Mill, revision);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}
