import assert from "node:assert/strict";
import { sweep } from "../floors/sweep.ts";
import { anySeed, soak } from "./soak.ts";

Deno.test("every floor keeps its routes on any seed", () => {
  // A sweep is too long to end at its first failure. Each message names its seed.
  const failures: string[] = [];
  soak(1000, anySeed, (seed) => {
    try {
      sweep(seed);
    } catch (error) {
      failures.push((error as Error).message);
    }
  });
  assert.deepEqual(failures, []);
});
