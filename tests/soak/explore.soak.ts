/** A player's explore and travel over many floors. */
import assert from "node:assert/strict";
import { cross } from "../pilot/crossing.ts";
import { scale, seed } from "./soak.ts";

const FIRST_SEED = seed >>> 0;

Deno.test("explore crosses emptied floors with no harm from a known hazard, and travel goes straight", () => {
  const crossings = Array.from(
    { length: Math.ceil(200 * scale) },
    (_, index) => ({ index, ...cross(1 + index % 12, FIRST_SEED + index) }),
  );
  const detours = crossings.flatMap(({ detour }) => detour ?? []);
  const harms = crossings.flatMap(({ harms }) => [...new Set(harms)]);
  console.log(
    `${crossings.length} floors from seed ${FIRST_SEED}: ${
      crossings.filter(({ isWhole }) => isWhole).length
    } explored to the end, ` +
      `${detours.length} ways back, the longest ${
        Math.max(...detours).toFixed(2)
      } times the shortest. Harms: ${harms.join(", ") || "none"}`,
  );
  assert.deepEqual(
    crossings.filter(({ detour = 1, excuses, harms }) => detour > 1.5 || excuses.length + harms.length > 0),
    [],
  );
});
