/** The commands that do one job and end. */
import { anchorRoomsOf, catalogOf, type Content, dayOf, floorsBelow } from "../../core/mod.ts";
import { plain, widthOf } from "../../render/mod.ts";
import { exportDemo, listRuns, type RunSummary } from "../../save/mod.ts";
import { latchSignals } from "../../term/mod.ts";
import { formatRecord } from "../headless/records.ts";
import { contentOf } from "./content.ts";
import { type Flags, seedsOf, usage } from "./flags.ts";
import { breathe, drive } from "./long_work.ts";
import { print } from "./output.ts";
import { openRoot, workLimitOf } from "./setup.ts";

export async function checkContent(flags: Flags): Promise<void> {
  const content = await contentOf(flags);
  print(formatRecord("content", "ok", { content_hash: content.hash, counts: countsOf(content) }));
}

export async function printCatalog(flags: Flags): Promise<void> {
  const { seed, seeds } = flags;
  if (!seed === !seeds) throw usage("--catalog needs either --seed or --seeds");
  const [first, last] = seedsOf(seeds ?? `${seed}..${seed}`);
  const [content, latch] = [await contentOf(flags), latchSignals()];
  for (let each = first; each <= last; each++) {
    for (const floor of floorsBelow(content)) {
      print(formatRecord("floor", "ok", catalogOf(content, `${each}`, floor)));
    }
    await breathe(latch);
  }
}

function countsOf(content: Content): object {
  const { law, material, liquid, gas, creature, item, floor, contract, townsperson } = content;
  const size = (table: object): number => Object.keys(table).length;
  const townBodies = Object.values(townsperson).map(({ body }) => body);
  return {
    laws: size(law),
    materials: size(material),
    liquids: size(liquid),
    gases: size(gas),
    creatures: Object.keys(creature).filter((id) => !townBodies.includes(id)).length,
    items: Object.values(item).filter(({ fixed }) => !fixed).length,
    anchor_rooms: anchorRoomsOf(content).length,
    floors: Object.values(floor).filter(({ depth }) => depth > 0).length,
    recipes: size(content.recipe),
    hymns: size(content.hymn),
    contracts: size(contract),
    townsfolk: size(townsperson),
    epitaphs: Object.values(content.epitaph).reduce((sum, { lines }) => sum + lines.length, 0),
    gods: size(content.god),
    bargains: size(content.bargain),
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
  const work = exportDemo(dataRoot, flags.exportDemo!, await contentOf(flags), workLimitOf(flags));
  print(await drive(work, latchSignals()));
}

export async function recoverRuns(flags: Flags, dataRoot: string): Promise<void> {
  const content = await contentOf(flags);
  latchSignals();
  const onStep = (id: string, step: string): void =>
    print(formatRecord("milestone", "ok", { step }, { run_id: id }));
  const root = openRoot(dataRoot, () => content, flags, onStep);
  root.recover();
  print(formatRecord("recovery", "ok", { buried: root.buried, messages: root.notices }));
}
