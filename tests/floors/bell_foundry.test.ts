/** Floor 6 as it is generated. */
import assert from "node:assert/strict";
import { depthOf, distance, isRefusal } from "../../core/mod.ts";
import { arriveOn } from "./arrive.ts";

Deno.test("the tuning shop's clacker draws its fettler off the pitch pipe", () => {
  const visit = arriveOn(6, { with: "tuning_shop", empty: "elsewhere" }).act({ verb: "crouch" }).fetch("clacker");
  const [pipe] = visit.drawn("tuning_shop", "p");
  const [fettler] = visit.creatures("fettler");
  const item = visit.carried("clacker");
  const [cell] = visit.drawn("tuning_shop", ".")
    .filter((cell) => !isRefusal(visit.view.forecast({ verb: "throw", item, cell })))
    .sort((a, b) => distance(b, pipe) - distance(a, pipe));
  visit.act({ verb: "apply", item }).act({ verb: "throw", item, cell });
  visit.until(() => distance(fettler.cell, pipe) > 4).fetch("pitch_pipe");
  assert.ok(visit.hasSeen("clackers_clack"));
  assert.equal(visit.view.delver.hp, 10);
});

Deno.test("left alone, the foundry keeps its creatures and the means to beat the Clapper", () => {
  for (const seed of [1, 2, 3]) {
    const visit = arriveOn(6, { seed });
    const end = visit.view.tick + 400;
    visit.until(() => visit.view.tick >= end);
    const hurts = visit.facts.filter(({ kind }) => kind === "hurt");
    assert.deepEqual(hurts.map(({ to, by, law }) => `seed ${seed}: ${to}, ${by}, ${law}`), []);
    for (const kind of ["pitch_pipe", "clacker", "ear_trumpet"]) {
      assert.ok(visit.lying(kind).some(({ cell }) => depthOf(cell!) === 6), kind);
    }
  }
});
