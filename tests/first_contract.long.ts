import assert from "node:assert/strict";
import { playDemo, Run } from "../core/mod.ts";
import { content, FIRST_CONTRACT, playScript, startRun } from "./playthrough.ts";

Deno.test("the example script passes on seeds 1 to 20, and pays exactly", () => {
  for (let seed = 1; seed <= 20; seed++) {
    const { view } = playScript(FIRST_CONTRACT, startRun({ seed: `${seed}` })).run;
    assert.deepEqual([view.ledger.copper, view.ledger.standing], [25 - 8, { millers: 5 }], `seed ${seed}`);
  }
});

Deno.test("every ancestry and calling can do the first contract, and its demo verifies", () => {
  // The soak tries every pair.
  const [ancestries, callings] = [content.ancestry, content.calling].map(Object.keys);
  for (let index = 0; index < Math.max(ancestries.length, callings.length); index++) {
    const [ancestry, calling] = [ancestries, callings].map((ids) => ids[index % ids.length]);
    const { demo } = playScript(FIRST_CONTRACT, startRun({ seed: `${1000 + index}`, ancestry, calling }));
    const replayed = Run.start(content, demo.identity);
    for (const _tick of playDemo(replayed, demo));
    assert.equal(replayed.view.ledger.copper, 17);
  }
});

Deno.test("twice on one seed gives the same records", () => {
  const play = () => playScript(FIRST_CONTRACT, startRun({ seed: "77" })).records;
  assert.deepEqual(play(), play());
});

Deno.test("the first contract passes where the nests are seated by the stair, or a cure is wanted in a fight", () => {
  for (const seed of ["5068", "6137", "6142"]) {
    assert.equal(playScript(FIRST_CONTRACT, startRun({ seed })).run.view.ledger.copper, 17, seed);
  }
});
