/** Safe repetition never pays: what can be built over and over cannot be taken apart at a profit. */
import assert from "node:assert/strict";
import type { DataEffect } from "../../core/content/physics.ts";
import { rulesFor } from "../../core/rules/reactions.ts";
import { CONTENT } from "../chains/scene.ts";

function builtIn(data: unknown): string[] {
  if (typeof data !== "object" || data === null) return [];
  return "op" in data && data.op === "build" ? [Object(data).material] : Object.values(data).flatMap(builtIn);
}

Deno.test("nothing that is built leaves an item or a liquid when it falls, melts or is eaten away", () => {
  const { item, trick, creature, law, boon, material, liquid } = CONTENT;
  const agents = Object.values(law).flatMap(({ reaction }) => reaction ? [reaction.meets] : []);
  const yields = (effect: DataEffect): boolean =>
    effect.op === "shed" || effect.op === "release" && effect.substance in liquid;
  const built = new Set(builtIn([item, trick, creature, law, boon]));
  assert.ok(built.size > 0);
  for (const id of built) {
    const { tags, debris } = material[id];
    const paying = agents.flatMap((meets) => rulesFor(CONTENT, ["voxel", ...tags], meets))
      .filter(({ effects }) => effects.some(yields)).map(({ law }) => law);
    assert.deepEqual([id, debris, paying], [id, undefined, []]);
  }
});
