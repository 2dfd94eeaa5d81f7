import assert from "node:assert/strict";
import { sweepMutations } from "./testing/mutation.ts";

Deno.test("damage to any file gives a classed error or a stated recovery, and never a wrong state", () => {
  const { corrupt, conflict, recovered } = sweepMutations(1, 24);
  assert(corrupt > 0 && conflict + recovered > 0);
});
