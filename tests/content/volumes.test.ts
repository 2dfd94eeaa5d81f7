/** The Deep holds as much as it promises. */
import assert from "node:assert/strict";
import { anchorRoomsOf, floorsBelow } from "../../core/mod.ts";
import { KEEPERS } from "../chains/keepers.ts";
import { CONTENT } from "../chains/scene.ts";

Deno.test("there are twelve floors below the town, and twelve keepers", () => {
  assert.deepEqual([floorsBelow(CONTENT).length, KEEPERS.length], [12, 12]);
});

Deno.test("there are four ancestries and six callings", () => {
  assert.deepEqual([CONTENT.ancestry, CONTENT.calling].map((table) => Object.keys(table).length), [4, 6]);
});

const VOLUMES: [string, number, unknown[]][] = [
  ["creatures with uses", 72, Object.values(CONTENT.creature).filter(({ uses }) => uses.length >= 2)],
  ["items that can be carried", 140, Object.values(CONTENT.item).filter(({ fixed }) => !fixed)],
  ["anchor rooms", 84, anchorRoomsOf(CONTENT)],
  ["laws", 100, Object.values(CONTENT.law)],
  ["materials", 24, Object.values(CONTENT.material)],
  ["liquids", 8, Object.values(CONTENT.liquid)],
  ["gases", 10, Object.values(CONTENT.gas)],
  ["recipes", 24, Object.values(CONTENT.recipe)],
];

for (const [what, least, { length }] of VOLUMES) {
  Deno.test(`there are at least ${least} ${what}`, () => assert.ok(length >= least, `only ${length}`));
}
