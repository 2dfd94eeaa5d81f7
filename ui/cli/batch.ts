/** The commands that do one job, store nothing and end. */
import { type Content, dayOf, type Demo, Fault, playDemo, Run } from "../../core/mod.ts";
import { plain, widthOf } from "../../render/mod.ts";
import { decodeDemo, exportDemo, LIMITS, listRuns, readLimited, type RunSummary } from "../../save/mod.ts";
import { latchSignals } from "../../term/mod.ts";
import { overWorkLimit } from "../app/session.ts";
import { formatRecord, stateOf } from "../headless/records.ts";
import { type Flags, usage } from "./flags.ts";
import { drive, print } from "./process.ts";
import { contentOf, workLimitOf } from "./setup.ts";

export async function checkContent(flags: Flags): Promise<void> {
  const content = await contentOf(flags);
  print(formatRecord("content", "ok", { content_hash: content.hash, counts: countsOf(content) }));
}

function countsOf(content: Content): object {
  const { law, material, liquid, gas, creature, item, room, floor, contract, townsperson } = content;
  const size = (table: object): number => Object.keys(table).length;
  const townBodies = Object.values(townsperson).map(({ body }) => body);
  return {
    laws: size(law),
    materials: size(material),
    liquids: size(liquid),
    gases: size(gas),
    creatures: Object.keys(creature).filter((id) => !townBodies.includes(id)).length,
    items: Object.values(item).filter(({ fixed }) => !fixed).length,
    anchor_rooms: Object.values(room).filter((def) => floor[def.floor].depth > 0).length,
    floors: Object.values(floor).filter(({ depth }) => depth > 0).length,
    recipes: size(content.recipe),
    contracts: size(contract),
    townsfolk: size(townsperson),
    // The record names every kind of content, also those of which the game has none.
    ...{ hymns: 0, gods: 0, bargains: 0, epitaphs: 0 },
  };
}

/** A table on a terminal, and a record for each run in a pipe. */
export function printRuns(dataRoot: string): void {
  const runs = listRuns(dataRoot);
  if (Deno.stdout.isTerminal()) {
    return print(runs.length > 0 ? tableOf(runs) : `No runs in ${plain(dataRoot)}.\n`);
  }
  for (const { id, ...run } of runs) {
    print(formatRecord("run", "problem" in run ? "corrupt" : "ok", { run_id: id, ...run }));
  }
}

function tableOf(runs: RunSummary[]): string {
  const rows = [
    ["RUN", "NAME", "OUTCOME", "DEPTH", "DAY", "SEED"],
    ...runs.map((run) =>
      "problem" in run
        ? [run.id, "", "damaged", "", "", plain(run.problem)]
        : [run.id, plain(run.name), run.outcome, `${run.depth}`, `${dayOf(run.tick)}`, run.seed]
    ),
  ];
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column])), 0)
  );
  const padded = (cell: string, column: number): string => cell + " ".repeat(widths[column] - widthOf(cell));
  return rows.map((row) => `${row.map(padded).join("  ").trimEnd()}\n`).join("");
}

export async function printDemo(flags: Flags, dataRoot: string): Promise<void> {
  if (Deno.stdout.isTerminal()) throw usage("a demo is not text; add > FILE.hexdemo to send it to a file");
  print(exportDemo(dataRoot, flags.exportDemo!, await contentOf(flags), workLimitOf(flags)));
}

/** Reads the demo of `--replay`, and starts the run that it is to be played into. */
export async function openDemo(flags: Flags): Promise<{ demo: Demo; run: Run }> {
  const path = flags.replay!;
  const demo = decodeDemo(readLimited(path, LIMITS.packedBytes, "demo"), path);
  const content = await contentOf(flags);
  try {
    if (demo.finalTick > workLimitOf(flags)) throw overWorkLimit(workLimitOf(flags));
    return { demo, run: Run.start(content, demo.identity) };
  } catch (error) {
    throw inDemo(path, error);
  }
}

export function inDemo(path: string, error: unknown): unknown {
  if (!(error instanceof Fault) || error.code === "signal") return error;
  return new Fault(error.faultClass, error.code, `${path} cannot be replayed: ${error.message}`);
}

export async function verifyDemo(flags: Flags): Promise<void> {
  const { demo, run } = await openDemo(flags);
  await drive(playDemo(run, demo), latchSignals()).catch((error) => {
    throw inDemo(flags.replay!, error);
  });
  print(formatRecord("end", "ok", stateOf(run)));
}
