/** Floor 5 as it is generated. */
import assert from "node:assert/strict";
import { depthOf, distance, isRefusal, zOf } from "../../core/mod.ts";
import { arriveOn } from "./arrive.ts";

Deno.test("the stopped larder is opened with its iron, and nobody is scalded", () => {
  const visit = arriveOn(5, { empty: "floor" }).fetch("browning_iron");
  const [cell] = visit.drawn("stopped_larder", "W");
  const melt = { verb: "apply", item: visit.carried("browning_iron"), cell } as const;
  visit.walk((here) => distance(here, cell) === 2 && zOf(here) === zOf(cell));
  assert.ok(!isRefusal(visit.view.forecast(melt)));
  visit.act(melt);
  assert.equal(visit.material(cell), "air");
  assert.ok(visit.hasSeen("heat_melts_tallow"));
  assert.equal(visit.view.delver.hp, 10);
});

Deno.test("left alone, the kitchens keep their creatures, their tallow and the means to beat the Chandler", () => {
  for (const seed of [1, 2, 3]) {
    const visit = arriveOn(5, { seed });
    const end = visit.view.tick + 400;
    visit.until(() => visit.view.tick >= end);
    const events = visit.facts.filter(({ kind, law }) => kind === "hurt" || law === "heat_melts_tallow");
    assert.deepEqual(events.map(({ to, by, law }) => `seed ${seed}: ${to}, ${by}, ${law}`), []);
    for (const [kind, least] of [["frost_flask", 2], ["browning_iron", 1]] as const) {
      assert.ok(visit.lying(kind).filter(({ cell }) => depthOf(cell!) === 5).length >= least, kind);
    }
  }
});
