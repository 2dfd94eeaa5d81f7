/** Floor 6 as it is generated. */
import assert from "node:assert/strict";
import { depthOf, distance, isRefusal } from "../../core/mod.ts";
import { arriveOn } from "./arrive.ts";

Deno.test("left alone, the foundry keeps its creatures and the means to beat the Clapper", () => {
  for (const seed of [1, 2, 3]) {
    const visit = arriveOn(6, { seed });
    const end = visit.view.tick + 400;
    visit.until(() => visit.view.tick >= end);
    const hurts = visit.facts.filter(({ kind, cell }) => kind === "hurt" && depthOf(cell) === 6);
    assert.deepEqual(hurts.map(({ to, by, law }) => `seed ${seed}: ${to}, ${by}, ${law}`), []);
    for (const kind of ["pitch_pipe", "clacker", "ear_trumpet"]) {
      assert.ok(visit.lying(kind).some(({ cell }) => depthOf(cell!) === 6), kind);
    }
  }
});

Deno.test("the Clapper is cracked on its own floor, with the shop's pitch pipe", () => {
  const visit = arriveOn(6, { with: "ringing_floor", empty: "elsewhere" }).fetch("pitch_pipe");
  const [clapper] = visit.creatures("clapper");
  const item = visit.carried("pitch_pipe");
  const is = (condition: string): boolean => clapper.conditions.some(({ id }) => id === condition);
  for (let turn = 0; clapper.hp > 0 && turn < 900 && visit.view.outcome === "alive"; turn++) {
    const strike = { verb: "strike", cell: clapper.cell } as const;
    const blow = visit.view.forecast(strike);
    const marks = clapper.windUp?.cells ?? [];
    if (is("ringing") && !isRefusal(blow) && blow.harm === 0) visit.act(strike);
    else if (marks.includes(visit.here)) visit.towards((cell) => !marks.includes(cell));
    else if (is("untuned") && !is("ringing")) visit.act({ verb: "wait" });
    else if (!is("untuned") && distance(visit.here, clapper.cell) <= 2) visit.act({ verb: "apply", item });
    else visit.towards((cell) => distance(cell, clapper.cell) === 1);
  }
  assert.deepEqual([visit.view.outcome, Math.max(0, clapper.hp)], ["alive", 0]);
});
