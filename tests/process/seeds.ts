import assert from "node:assert/strict";
import { hymnsAt } from "../../core/worldgen/inscriptions.ts";
import { CONTENT } from "../chains/scene.ts";

/** The flag for the first seed whose town stone bears a hymn. */
export function seedWith(hymn: string): string[] {
  const seeds = Array.from({ length: 100 }, (_, index) => `${index + 1}`);
  const seed = seeds.find((seed) => hymnsAt(CONTENT, seed, 0).includes(hymn));
  return ["--seed", seed ?? assert.fail(`no town has ${hymn}`)];
}
