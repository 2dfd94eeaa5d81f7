/** Floor 5 as it is generated. */
import assert from "node:assert/strict";
import { type Cell, depthOf, distance, isRefusal } from "../../core/mod.ts";
import { arriveOn } from "./arrive.ts";

Deno.test("left alone, the kitchens keep their creatures, their tallow and the means to beat the Chandler", () => {
  for (const seed of [1, 2, 3]) {
    const visit = arriveOn(5, { seed });
    const end = visit.view.tick + 400;
    visit.until(() => visit.view.tick >= end);
    const events = visit.facts.filter(({ kind, law, cell }) =>
      (kind === "hurt" || law === "heat_melts_tallow") && depthOf(cell) === 5
    );
    assert.deepEqual(events.map(({ to, by, law }) => `seed ${seed}: ${to}, ${by}, ${law}`), []);
    for (const [kind, least] of [["frost_flask", 2], ["browning_iron", 1]] as const) {
      assert.ok(visit.lying(kind).filter(({ cell }) => depthOf(cell!) === 5).length >= least, kind);
    }
  }
});

Deno.test("the Chandler is melted in his own room, with the larder's iron", () => {
  const visit = arriveOn(5, { with: "dipping_room", empty: "elsewhere" }).fetch("browning_iron");
  const [chandler] = visit.creatures("chandler");
  const item = visit.carried("browning_iron");
  for (let turn = 0; chandler.hp > 0 && turn < 900 && visit.view.outcome === "alive"; turn++) {
    const melt = { verb: "apply", item, cell: chandler.cell } as const;
    const away = (cell: Cell): number => distance(cell, chandler.cell);
    const marks = chandler.windUp?.cells ?? [];
    if (marks.includes(visit.here) || away(visit.here) < 2) {
      visit.towards((cell) => !marks.includes(cell) && away(cell) >= 2);
    } else if (!isRefusal(visit.view.forecast(melt))) visit.act(melt);
    else visit.towards((cell) => away(cell) === 2);
  }
  assert.deepEqual([visit.view.outcome, Math.max(0, chandler.hp)], ["alive", 0]);
  assert.equal(visit.lying("keepers_hoard").filter(({ cell }) => depthOf(cell!) === 5).length, 1);
});
