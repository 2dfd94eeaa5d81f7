/**
 * What 25 seeds put on their floors, kept in pinned.json as one hash for each seed.
 * `deno run -A tests/floors/pinned.ts` records them afresh.
 */
import { hashOf } from "../../core/base/hash.ts";
import { catalogOf, floorsBelow } from "../../core/mod.ts";
import { CONTENT } from "../chains/scene.ts";

const SEEDS = Array.from({ length: 25 }, (_, index) => `${index + 1}`);

const hashOfSeed = (seed: string): string =>
  hashOf(floorsBelow(CONTENT).map((floor) => catalogOf(CONTENT, seed, floor).hash));

export const catalogHashes = (): Record<string, string> =>
  Object.fromEntries(SEEDS.map((seed) => [seed, hashOfSeed(seed)]));

if (import.meta.main) {
  const text = `${JSON.stringify(catalogHashes(), null, 2)}\n`;
  Deno.writeTextFileSync(new URL("pinned.json", import.meta.url), text);
}
