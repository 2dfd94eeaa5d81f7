/** Each contract on one seed. tests/soak/contract.soak.ts tries each on many, with the floors' own creatures. */
import assert from "node:assert/strict";
import { CONTENT } from "../chains/scene.ts";
import { attempt } from "./attempt.ts";

/** A companion may be killed, or goods seized, so a seed can go badly with nothing wrong. */
const TRIES = 3;

Object.values(CONTENT.contract).forEach((contract, index) =>
  Deno.test(`${contract.id} can be done`, () => {
    const misses: (string | null)[] = [];
    while (misses.length < TRIES && misses.at(-1) !== null) {
      misses.push(
        attempt(contract, `${index % 4 + misses.length + 1}`),
      );
    }
    assert.equal(misses.at(-1), null, misses.join("\n"));
  })
);
