/** The deep lifts: broken until they are mended with what their floors hold, and then a short way to town. */
import assert from "node:assert/strict";
import { depthOf, STRIDE } from "../../core/mod.ts";
import { throughSave } from "../determinism/play.ts";
import { arriveOn, type Visit } from "./arrive.ts";

const MENDS = {
  3: { stripped_winch: ["apply", "cog"] },
  6: { stripped_winch: ["apply", "cog"], seized_winch: ["pour", "lamp_oil"] },
  9: { stripped_winch: ["apply", "cog"], bare_winch: ["apply", "rope_coil"] },
} as const;

function ride(visit: Visit, verb: "ascend" | "descend"): number {
  const { tick } = visit.view;
  visit.act({ verb }).until(() => visit.world.state.lifts.every(({ heading }) => heading === 0));
  return visit.view.tick - tick;
}

for (const [depth, mends] of Object.entries(MENDS)) {
  Deno.test(`the lift of floor ${depth} is mended, and goes to town and back`, () => {
    const visit = arriveOn(Number(depth), { empty: "floor" });
    const lift = visit.plan.ways.find(({ kind, top, foot }) =>
      kind === "lift_car" && depthOf(top) === 0 && depthOf(foot) === Number(depth)
    )!;
    const car = lift.foot - STRIDE[lift.heading];
    for (const [work, [verb, kind]] of Object.entries(mends)) {
      assert.equal(visit.walk(car).run.dispatch({ verb: "ascend" }), "broken");
      const [cell] = visit.made(work);
      visit.fetch(kind).reach(cell).act({ verb, item: visit.carried(kind), cell });
      visit.until(() => visit.material(cell) === "winch");
    }
    const { hp } = visit.walk(car).view.delver;
    assert.ok(ride(visit, "ascend") <= 110, "the ride is over in eleven seconds");
    assert.deepEqual([visit.here, visit.view.depth], [lift.top + STRIDE[lift.heading], 0]);
    assert.deepEqual(visit.facts.filter(({ kind }) => kind === "entered").map(({ amount }) => amount), [0]);
    assert.equal(throughSave(visit.run).hash(), visit.run.hash());
    ride(visit, "descend");
    assert.deepEqual([visit.here, visit.view.delver.hp], [car, hp]);
  });
}

Deno.test("a broken lift cannot be called from town", () => {
  const visit = arriveOn(0);
  const lifts = visit.plan.ways.filter(({ foot }) => depthOf(foot) > 1);
  assert.equal(lifts.length, 3);
  for (const { top, heading } of lifts) {
    const call = { verb: "pull", cell: top + STRIDE[heading] } as const;
    assert.deepEqual([visit.walk(top).view.forecast(call), visit.run.dispatch(call)], ["broken", "broken"]);
  }
});
