/** A chain of causes names only what had a part in it. */
import assert from "node:assert/strict";
import { chainTo } from "../../core/world/facts.ts";
import { causeOf } from "../../core/world/matter.ts";
import { deathPage } from "../../ui/screens/death.ts";
import { scene } from "./scene.ts";

Deno.test("a shock is blamed on its own lever, not on the last one pulled", () => {
  const legend = { K: { stack: ["lever"] }, Y: { item: "dynamo" } };
  const cellar = scene(`ZL-..KY\n.@.....`, { legend, lit: true }).wait(1).act("pull", "L").walk("east", 4)
    .act(
      "pull",
      "K",
    );
  cellar.walk("west", 3).act("step", "north");
  const pulls = chainTo(cellar.world.state.facts, cellar.view.delver.lastWound).filter(({ kind }) =>
    kind === "swing"
  );
  assert.deepEqual(pulls.map(({ cell }) => cell), [cellar.cellOf("L")]);
});

Deno.test("an old puddle is not blamed on a later spill", () => {
  const legend = { x: { rise: -1 }, y: { rise: -1 } };
  const cellar = scene(`x@y`, { legend, pack: Array(9).fill("water_flask") }).act("pour", "water_flask", "x");
  for (let spill = 0; spill < 8; spill++) cellar.act("pour", "water_flask", "y");
  const { state, matter } = cellar.world;
  assert.equal(causeOf(state, "liquid", matter.liquid[cellar.cellOf("x")]), null);
});

Deno.test("a sealed pool has no part in the story of one that leaks", () => {
  const cellar = scene(`@.+~#W`).await("liquids_seep");
  const { state, matter } = cellar.world;
  assert.equal(causeOf(state, "liquid", matter.liquid[cellar.cellOf("W")]), null);
});

Deno.test("of blows that are alike, the death's story tells the last, which drew the fatal answer", () => {
  const { view } = scene(`@q`, { lit: true, hp: 5, legend: { q: { actor: "mimic" } } })
    .act("strike", "q").act("strike", "q");
  const strikes = deathPage(view).body.map(({ text }) => text.trim()).filter((text) =>
    /You strike/.test(text)
  );
  assert.deepEqual(strikes, ["at the end  You strike the mimic for 3."]);
});
