/** What leads a player to a contract's work, in a generated game. */
import assert from "node:assert/strict";
import { distance, Run } from "../../core/mod.ts";
import { content, playScript, startRun } from "../playthrough.ts";
import { attempt } from "./attempt.ts";

const taking = (id: string): string =>
  `HEXWORK-COMMANDS 1\ntravel notice_board\ninput confirm\nchoose ${id}\nchoose accept\n`;

Deno.test("the map marks an objective on its floor, and travel goes there", () => {
  const script = `${taking("untaxed_bales")}travel down\ninput map\nobserve screen\ntravel objective`;
  const { records, run: { view } } = playScript(script, startRun());
  assert.match(records.find(({ data }) => data.lines).data.lines.join("\n"), /!!? Destroy the bales/);
  assert.equal(distance(view.delver.cell, view.objectives[0].cell!), 1);
});

Deno.test("travel waits for a slow companion, who is still there after a save", () => {
  const { run } = playScript(`${taking("the_assessor")}travel down\nobserve actions\ninput look`, startRun());
  const { view } = Run.resume(content, run.snapshot());
  assert.ok(distance(view.objectives[0].companion!.cell, view.delver.cell) <= 6);
});

Deno.test("a companion is not led into a crawl when the way back is blocked for a while", () => {
  assert.deepEqual(["11", "9003"].map((seed) => attempt(content.contract.the_buried_sweep, seed, true)), [
    null,
    null,
  ]);
});

Deno.test("the pilot keeps the rope for a repair, and goes through spilt acid to make it", () => {
  for (const seed of ["6170698446345427321", "9147750262849727110", "17965880354079765521"]) {
    assert.equal(attempt(content.contract.the_archive_lift, seed, true), null, seed);
  }
});
