/** Long lineages and long runs on a real disk. The times are printed, and only the results are asserted. */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { DataRoot, parseRunId } from "../../save/mod.ts";
import { editedJson } from "../../save/testing/forgery.ts";
import { KEEPING, liveAndDie, newRun } from "../../save/testing/play.ts";
import { median, repeat, timed } from "../bench/sample.ts";
import { RUN_1, Sandbox, scriptOf } from "../executable.ts";
import { scale } from "./soak.ts";

const DEATHS = Math.ceil(1000 * scale);
const TRIES = 5;

/** The median time of a whole process that runs a script, and the last one's records. */
async function launched(box: Sandbox, args: string[], ...lines: string[]) {
  const times: number[] = [];
  for (;;) {
    const began = performance.now();
    const { records } = await box.succeed(["--headless-script", "-", ...args], { stdin: scriptOf(...lines) });
    times.push(performance.now() - began);
    if (times.length === TRIES) return { records, ms: median(times).toFixed(0) };
  }
}

const sizeOf = (path: string) => `${Math.round(Deno.statSync(path).size / 1024)} KiB`;

Deno.test("a thousand deaths in one lineage, and ten times as many graves, leave a game that starts", async () => {
  await using box = new Sandbox();
  const report = async (name: string, generations: number) => {
    const { records, ms } = await launched(box, ["--data-dir", "data"], "observe knowledge");
    const { lineage } = records[1].data;
    assert.equal(lineage.generations, generations);
    console.log(`${name}: a new run in ${ms} ms; vault ${sizeOf(box.at("data/vault.json"))}`);
    return lineage;
  };
  await report("no deaths", 0);
  Deno.removeSync(box.at("data"), { recursive: true });
  const root = DataRoot.open(box.at("data"), KEEPING);
  for (let death = 0; death < DEATHS; death++) liveAndDie(root);
  root.close();
  console.log(`after them this process holds ${Math.round(Deno.memoryUsage().rss / 2 ** 20)} MiB`);
  const { ghosts, lots } = await report(`${DEATHS} deaths`, DEATHS);
  assert.equal(ghosts.length, Math.min(DEATHS, 128));
  assert(lots.length === 256 || DEATHS < 256);

  // The further graves are copies of the first.
  const ids = Array.from({ length: 9 * DEATHS }, (_, index) => parseRunId(`${2 * DEATHS + TRIES + index}`));
  for (const id of ids) cpSync(box.at("data/runs", RUN_1), box.at("data/runs", id), { recursive: true });
  box.write(
    "data/vault.json",
    editedJson(Deno.readFileSync(box.at("data/vault.json")), ({ receipts }) => {
      for (const id of ids) receipts[id] = receipts[RUN_1];
    }),
  );
  await report(`${10 * DEATHS} graves`, DEATHS);
});

Deno.test("saving and resuming cost the same with a history ten times as long", async () => {
  for (const events of [20_000, 200_000].map((count) => Math.ceil(count * scale))) {
    await using box = new Sandbox();
    const root = DataRoot.open(box.at("data"), KEEPING);
    const store = root.create(newRun());
    while (store.run.eventCount < events) {
      assert.notEqual(typeof store.run.dispatch({ verb: "wait" }), "string");
      // In time a curfew is rung, and one who stands in the street is taken to the cells.
      while (!store.run.view.ready && store.run.isRunning) store.run.tick();
      store.flush();
    }
    store.save();
    const save = median(repeat(TRIES, () => timed(() => store.save())));
    root.close();
    const { records, ms } = await launched(box, ["--data-dir", "data", "--load", "1"]);
    assert.equal(records.at(-1).data.canonical_hash, store.run.hash());
    const history = sizeOf(box.at("data/runs", RUN_1, "run.history"));
    console.log(`${events} events, ${history}: a save in ${save.toFixed(1)} ms, a resume in ${ms} ms`);
  }
});
