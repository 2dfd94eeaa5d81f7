/** Floor 12 as it is generated. */
import assert from "node:assert/strict";
import { distance } from "../../core/mod.ts";
import { CONTENT } from "../chains/scene.ts";
import { arriveOn } from "./arrive.ts";

Deno.test("a peg by the way in stops the Hexwright with his casing open", () => {
  const visit = arriveOn(12, { with: "vault_door", empty: "elsewhere" });
  const [wright] = visit.creatures("hexwright");
  visit.reach(visit.drawn("vault_door", "s")[0]).fetch("sprag");
  visit.walk((cell) => distance(cell, wright.cell) <= 4);
  visit.act({ verb: "throw", item: visit.carried("sprag"), cell: wright.cell }).reach(wright.cell);
  const { hp } = wright;
  visit.act({ verb: "strike", cell: wright.cell });
  assert.deepEqual([hp - wright.hp, visit.view.delver.hp], [3, 10]);
});

Deno.test("a flask by the way in cracks him once he has scorched", () => {
  const visit = arriveOn(12, { with: "vault_door", empty: "elsewhere" });
  const [wright] = visit.creatures("hexwright");
  visit.reach(visit.drawn("vault_door", "w")[0]).fetch("water_flask");
  visit.walk((cell) => distance(cell, wright.cell) <= 4);
  visit.bide(() => wright.conditions.some(({ id }) => id === "red_hot"));
  visit.act({ verb: "throw", item: visit.carried("water_flask"), cell: wright.cell });
  visit.until(() => visit.hasSeen("quenching_cracks"), 10);
  assert.ok(wright.hp <= CONTENT.creature.hexwright.hp - 14);
});
