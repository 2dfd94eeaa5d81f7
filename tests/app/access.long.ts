/** The game for those who have only part of it: its words, or a few of its keys. */
import assert from "node:assert/strict";
import { startRun } from "../playthrough.ts";
import { doFirstContract, Listener, Looker } from "./newcomers.ts";

const WAYS = {
  "from the screen reader's sentences alone": Listener,
  "with only arrows, Enter and Escape, from the screen alone": Looker,
};

for (const [way, Newcomer] of Object.entries(WAYS)) {
  Deno.test(`the first contract is done ${way}`, () => {
    for (const seed of ["1", "2", "3"]) {
      const run = startRun({ seed });
      doFirstContract(new Newcomer(run));
      assert.equal(run.view.ledger.standing.millers, 5, `seed ${seed}`);
    }
  });
}
