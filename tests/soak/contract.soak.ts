import assert from "node:assert/strict";
import { attempt } from "../contracts/attempt.ts";
import { content, FIRST_CONTRACT, playScript, startRun } from "../playthrough.ts";
import { anySeed, scale, seed, soak, verify } from "./soak.ts";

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

const SEEDS_A_CONTRACT = 10;

Object.values(content.contract).forEach((contract, index) =>
  Deno.test(`${contract.id} is done on most seeds, among the floor's own creatures`, async () => {
    const misses: string[] = [];
    let tries = 0;
    await soak(SEEDS_A_CONTRACT, anySeed, (world) => {
      tries++;
      const why = attempt(contract, world, true);
      if (why) misses.push(`seed ${world}: ${why}`);
    }, index);
    assert.ok(
      tries > 0 && misses.length * 2 <= tries,
      `${misses.join("\n")}\nTo repeat: SOAK_SEED=${seed} SOAK_SCALE=${scale}`,
    );
  })
);
