/** What the soak suites share. `SOAK_SCALE` multiplies their length, and `SOAK_SEED` repeats a failure. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Demo, playDemo, Run } from "../../core/mod.ts";
import { content } from "../playthrough.ts";

const { SOAK_SCALE = "1", SOAK_SEED } = Deno.env.toObject();
export const scale = Number(SOAK_SCALE);
export const seed = SOAK_SEED ? Number(SOAK_SEED) : crypto.getRandomValues(new Int32Array(1))[0];
assert.ok(scale > 0 && Number.isInteger(seed), "SOAK_SCALE is a positive number, and SOAK_SEED a whole one");

/** Unbiased, since small seeds are swept by the quick suite and would only come up again and again. */
export const anySeed = fc.noShrink(fc.noBias(fc.bigInt(0n, 2n ** 64n - 1n))).map(String);

export async function soak<T>(
  runs: number,
  cases: fc.Arbitrary<T>,
  check: (value: T) => void | Promise<void>,
  salt = 0,
) {
  try {
    await fc.assert(fc.asyncProperty(cases, async (value) => await check(value)), {
      seed: seed + salt,
      numRuns: Math.ceil(runs * scale),
    });
  } catch (cause) {
    throw new Error(`To repeat: SOAK_SEED=${seed} SOAK_SCALE=${scale} deno task soak`, { cause });
  }
}

/** Throws unless the demo plays to its own final hash. */
export function verify(demo: Demo) {
  for (const _tick of playDemo(Run.start(content, demo.identity), demo));
}
