import assert from "node:assert/strict";
import { CHANGED, REFRESH } from "./golden.ts";

Deno.test("the golden hashes are those of the present rules and content", () => {
  assert.equal(CHANGED, null, `${CHANGED} has changed since they were recorded: ${REFRESH}`);
});
