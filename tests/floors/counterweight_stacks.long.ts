/** Floor 8 as it is generated. */
import assert from "node:assert/strict";
import { distance } from "../../core/mod.ts";
import { meeting } from "../chains/keepers.ts";
import { scene } from "../chains/scene.ts";
import { arriveOn } from "./arrive.ts";

Deno.test("a makeweight lies on the floor, and one buys the hoard in the Widow's loft", () => {
  const visit = arriveOn(8, { with: "widows_loft", empty: "elsewhere", pack: ["makeweight"] });
  assert.equal(visit.lying("makeweight").length, 1);
  const [widow] = visit.creatures("plumb_widow");
  const [door] = visit.drawn("widows_loft", "+");
  visit.walk((cell) => distance(cell, door) <= 1 || widow.windUp !== null);
  visit.act({ verb: "drop", item: visit.carried("makeweight") }).bide(() => !widow.hoards);
  visit.until(() => visit.lying("keepers_hoard").length > 0);
  assert.equal(visit.view.delver.hp, 10);
});

Deno.test("a weight that lies in her loft brings the Widow down", () => {
  const visit = arriveOn(8, { with: "widows_loft", empty: "elsewhere", pack: ["scale_weight"] });
  const [widow] = visit.creatures("plumb_widow");
  const weights = visit.lying("scale_weight").map(({ cell }) => cell);
  assert.ok(visit.drawn("widows_loft", "w").every((cell) => weights.includes(cell)));
  visit.walk((cell) => distance(cell, widow.cell) <= 5 || widow.windUp !== null);
  visit.act({ verb: "throw", item: visit.carried("scale_weight"), cell: widow.cell });
  visit.until(() => visit.hasSeen("falls_crack_shells"), 30);
});

Deno.test("one blow of a tare or of the Widow kills a delver with no upgrades, and not one with them all", () => {
  for (const actor of ["tare", "plumb_widow"]) {
    const outcomes = [{ lit: true }, meeting("plumb_widow")].map((staging) => {
      const hall = scene(`..@..q`, { ...staging, legend: { q: { actor } } });
      return hall.waitUntil(() => hall.facts("hurt").length > 0).wait(1).view.outcome;
    });
    assert.deepEqual(outcomes, ["died", "alive"]);
  }
});
