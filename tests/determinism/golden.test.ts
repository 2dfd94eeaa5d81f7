import assert from "node:assert/strict";
import { CHANGED, playAll, REFRESH, strayed } from "./golden.ts";

// Other content has other hashes and says nothing of the rules. golden.proc.ts sees that they are recorded again.
Deno.test("the same rules and content give the golden hashes", { ignore: CHANGED !== null }, () => {
  const games = strayed(playAll());
  assert.deepEqual(games, [], `${games.join(", ")} now end otherwise: raise RULES_VERSION, and ${REFRESH}`);
});
