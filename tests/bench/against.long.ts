import assert from "node:assert/strict";
import { against, compare } from "./against.ts";
import { judged } from "./row.ts";

const taking = (ms: number) =>
  class {
    step = () => ({ ms });
  };

Deno.test("--against passes a tick that is up to 10% slower, and no more", () => {
  const verdicts = [1, 2.19, 2.21].map((ms) => judged(compare(taking(ms), taking(2), "main")).met);
  assert.deepEqual(verdicts, [true, true, false]);
});

Deno.test("--against names a revision that git does not have", () =>
  assert.rejects(against("no-such-commit"), /no-such-commit/));
