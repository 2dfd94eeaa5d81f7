/** Floor 7 as it is generated. */
import assert from "node:assert/strict";
import { distance, inReach } from "../../core/mod.ts";
import { appIn, press } from "../app/sitting.ts";
import { arriveOn } from "./arrive.ts";

Deno.test("the potting shed holds enough to beat the Gardener either way", () => {
  for (const seed of [1, 2, 3]) {
    const visit = arriveOn(7, { seed });
    assert.ok(visit.lying("weeding_salt").length >= 3 && visit.lying("quickthorn").length >= 3);
  }
});

Deno.test("one who smells dead walks up to the Gardener in its court, and salts it to death", () => {
  const pack = ["grave_wax", ...Array(3).fill("weeding_salt")];
  const visit = arriveOn(7, { with: "topiary_court", empty: "elsewhere", pack });
  const { view, world } = visit;
  const [gardener] = visit.creatures("gardener");
  visit.walk((cell) => distance(cell, gardener.cell) <= 11);
  visit.act({ verb: "apply", item: visit.carried("grave_wax") }).reach(gardener.cell);
  assert.ok(!visit.hasSeen("wind_ups_mark_a_place"));
  for (let turn = 0; gardener.hp > 0 && turn < 300; turn++) {
    const strike = { verb: "strike", cell: gardener.cell } as const;
    const blow = view.forecast(strike);
    const salt = view.pack.find(({ kind }) => kind === "weeding_salt");
    if (typeof blow !== "string" && blow.harm === 0) visit.act(strike);
    else if (salt && inReach(world.terrain, visit.here, gardener.cell)) {
      visit.act({ verb: "apply", item: salt.id, cell: gardener.cell });
    } else break;
  }
  assert.ok(gardener.hp <= 0, `it has ${gardener.hp} HP`);
  assert.equal(visit.until(() => visit.lying("keepers_hoard").length > 0).view.outcome, "alive");
});

Deno.test("explore crosses a bed of puffs in a crouch, if there is no way round", () => {
  const app = appIn(`@..b..*`, { lit: true, legend: { b: { ground: "puffs" }, "*": { item: "poultice" } } });
  press(app, "explore");
  assert.ok(app.view.pack.some(({ kind }) => kind === "poultice"));
  assert.ok(!app.view.laws.includes("puffs_burst"));
});
