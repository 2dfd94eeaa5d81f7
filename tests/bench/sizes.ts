/** Cost must grow no faster than the job: each row is the time at ten times the usual size, over the usual time. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { bequeath, bequestOf } from "../../core/mod.ts";
import { DataRoot, exportDemo, LIMITS, listRuns, parseRunId } from "../../save/mod.ts";
import { editedJson } from "../../save/testing/forgery.ts";
import { FIRST, KEEPING, liveAndDie, newRun } from "../../save/testing/play.ts";
import { scriptOf } from "../executable.ts";
import { content, playScript } from "../playthrough.ts";
import type { Row } from "./row.ts";
import { freshRun, freshSeed, median, repeat, timed } from "./sample.ts";
import { newFolder, unsyncedDisk } from "./scratch.ts";

const USUAL = { events: 10_000, deaths: 100, lines: 200 };
const TIMES = 10;

/** The median of a few tries, after one that warms the compiler. */
const costOf = (work: () => unknown): number => median(repeat(4, () => timed(work)).slice(1));

/** `grow` makes the job of a size, and returns the work to time on it, by the names of the rows. */
function* growth(
  usual: number,
  unit: string,
  grow: (size: number) => Record<string, () => unknown>,
): Iterable<Row> {
  const [small, large] = [usual, usual * TIMES].map((size) =>
    Object.entries(grow(size)).map(([work, job]) => ({ work, ms: costOf(job) }))
  );
  for (const [index, { work, ms }] of large.entries()) {
    const note = `${small[index].ms.toFixed(1)} ms for ${usual} ${unit}, and ${ms.toFixed(1)} ms for ${
      usual * TIMES
    }.`;
    yield { work, value: ms / small[index].ms, unit: "times", target: TIMES, note };
  }
}

function inRoot<T>(path: string, work: (root: DataRoot) => T): T {
  const root = DataRoot.open(path, KEEPING, unsyncedDisk);
  try {
    return work(root);
  } finally {
    root.close();
  }
}

/** A delver who stands in the street, one recorded tick after another. */
function history(): Iterable<Row> {
  const path = newFolder();
  inRoot(path, (root) => root.create(freshRun()));
  return growth(USUAL.events, "events", (events) => {
    inRoot(path, (root) => {
      const store = root.load(FIRST);
      while (store.run.eventCount < events) {
        const event = store.run.dispatch({ verb: "wait" });
        if (typeof event === "string") throw new Error(`the delver could not wait: ${event}`);
        store.flush();
      }
      store.save();
    });
    return {
      "Ten times the history: resuming and saving": () => inRoot(path, (root) => root.load(FIRST).save()),
      "Ten times the history: exporting its demo":
        () => [...exportDemo(path, FIRST, content, LIMITS.workTicks)],
    };
  });
}

/** One real death, whose grave and bequest stand for all the others. */
function lineage(): Iterable<Row> {
  const first = newFolder();
  const bequest = bequestOf(inRoot(first, (root) => liveAndDie(root, freshSeed())).run.view);
  return growth(USUAL.deaths, "deaths", (deaths) => {
    const [vault, graves] = [newFolder(), newFolder()];
    const ids = repeat(deaths - 1, (index) => parseRunId(`${index + 2}`));
    for (const path of [vault, graves]) cpSync(first, path, { recursive: true });
    for (const id of ids) {
      cpSync(join(first, "runs", FIRST), join(graves, "runs", id), { recursive: true });
      const marker = join(graves, "runs", id, "death.committed");
      Deno.writeFileSync(marker, editedJson(Deno.readFileSync(marker), ({ death }) => death.id = id));
    }
    const file = join(vault, "vault.json");
    Deno.writeFileSync(
      file,
      editedJson(Deno.readFileSync(file), (data) => {
        for (const id of ids) data.receipts[id] = data.receipts[FIRST];
        data.lineage = ids.reduce((lineage) => bequeath(lineage, bequest), data.lineage);
        Object.assign(data, { runCount: deaths, lastRun: ids.at(-1) });
      }),
    );
    return {
      "Ten times the vault: beginning an heir": () =>
        inRoot(vault, (root) => root.create(newRun(freshSeed(), "classic", root.lineage))),
      "Ten times the run folder: opening, listing": () => inRoot(graves, () => listRuns(graves)),
    };
  });
}

/** A walk up and down the street, with a look at the state after each step. */
function script(): Iterable<Row> {
  const round = ["input forward", "observe state", "input back", "expect day >= 1"];
  return growth(USUAL.lines, "lines", (lines) => {
    const text = scriptOf(...repeat(lines, (line) => round[line % round.length]));
    return { "Ten times the script: playing it": () => playScript(text, freshRun()) };
  });
}

export function* sizes(): Iterable<Row> {
  for (const rows of [history, lineage, script]) yield* rows();
}
