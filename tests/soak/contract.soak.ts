import assert from "node:assert/strict";
import { content, FIRST_CONTRACT, playScript, startRun } from "../playthrough.ts";
import { anySeed, soak, verify } from "./soak.ts";

const SEEDS_EACH = 50;

const delvers = Object.keys(content.ancestry).flatMap((ancestry) =>
  Object.keys(content.calling).map((calling) => ({ ancestry, calling }))
);

delvers.forEach((delver, index) =>
  Deno.test(`a ${delver.ancestry} ${delver.calling} does the first contract on any seed`, () =>
    soak(SEEDS_EACH, anySeed, (seed) => {
      const { run, demo } = playScript(FIRST_CONTRACT, startRun({ ...delver, seed }));
      assert.equal(run.view.ledger.copper, 25 - 8);
      verify(demo);
    }, index))
);
