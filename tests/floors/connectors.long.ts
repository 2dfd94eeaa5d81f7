/** Each kind of connector, used and then ruined by the ordinary laws, on generated floors. */
import assert from "node:assert/strict";
import { BLOCKS, depthOf, distance, has, LAYER, liquidAt, STRIDE, turned, zOf } from "../../core/mod.ts";
import { carry } from "../../core/physics/sound.ts";
import { checkInvariants } from "../../core/run/snapshot.ts";
import { spanOf, type Way } from "../../core/worldgen/plan.ts";
import { throughSave } from "../determinism/play.ts";
import { type Delve, delveWith, lawsOf, off } from "./delve.ts";

const stepIn = (delve: Delve, way: Way) => delve.walk(way.top).act({ verb: "step", direction: way.heading });
const isDown = (delve: Delve, way: Way) => zOf(delve.here) <= zOf(way.foot);

/** Goes down a rope or a ladder and back up it, unhurt. */
function climbBothWays(delve: Delve, way: Way): void {
  const { hp } = stepIn(delve, way).view.delver;
  delve.repeat("descend", () => isDown(delve, way));
  assert.equal(delve.view.depth, depthOf(way.foot));
  delve.repeat("ascend", () => zOf(delve.here) === zOf(way.top));
  delve.act({ verb: "step", direction: turned(way.heading, 4) });
  assert.deepEqual([delve.here, delve.view.delver.hp], [way.top, hp]);
}

/** How much of a liquid lies on the ground of the floor below, within a few paces of a connector's foot. */
function lyingAt(delve: Delve, { foot }: Way, id: string): number {
  const { matter } = delve.world;
  let sum = 0;
  for (let cell = spanOf(depthOf(foot))[0]; zOf(cell) <= zOf(foot); cell++) {
    if (matter.depth[cell] > 0 && liquidAt(matter, cell)!.id === id && near(cell, foot)) {
      sum += matter.depth[cell];
    }
  }
  return sum;
}
const near = (a: number, b: number) => distance(a, b) <= 5 && zOf(a) === zOf(b);

Deno.test("the stairs lead to the Grateworks, their door can be jammed, and oil runs down them", () => {
  const [delve, stair] = delveWith(1, { way: "stairwell" });
  delve.descendTo(1).walk(stair.top);
  delve.act({ verb: "pour", item: delve.carried("lamp_oil"), cell: off(stair, 1) });
  delve.until(() => delve.world.matter.depth[off(stair, 3, 0, -3)] > 0);
  assert.ok(delve.hasSeen("liquids_fall"));

  const [other, flight] = delveWith(0, { way: "stairwell" }, "cantor");
  const door = flight.foot + 2 * STRIDE[flight.heading];
  other.descendTo(1).reach(door).act({ verb: "jam", item: other.carried("cudgel"), cell: door });
  assert.equal(other.run.dispatch({ verb: "open", cell: door }), "jammed");
  assert.equal(delve.descendTo(2).view.floor.id, "grateworks");
});

Deno.test("the town well is climbed by its rope, and with that cut its water breaks the fall", () => {
  const [delve, well] = delveWith(0, { way: "well", line: "rope", short: 0 });
  climbBothWays(delve, well);
  delve.act({ verb: "cut", cell: off(well, 1) }).until(() => delve.material(off(well, 1, 0, -18)) === "air");
  delve.act({ verb: "step", direction: well.heading }).until(() =>
    delve.view.depth === 1 && delve.view.ready
  );
  assert.ok(delve.hasSeen("water_breaks_falls"));
  delve.act({ verb: "step", direction: well.heading }).act({ verb: "step", direction: well.heading });
  assert.equal(delve.here, well.foot);
  assert.equal(delve.view.delver.hp, delve.view.body.hp);
});

Deno.test("a rope cut before the floor below is formed is gone when it is", () => {
  const [delve, well] = delveWith(0, { way: "well", short: 0 });
  delve.walk(well.top).act({ verb: "cut", cell: off(well, 1) });
  assert.deepEqual(delve.world.state.formed, [0]);
  assert.equal(delve.descendTo(1).material(off(well, 1, 0, -17)), "air");
});

Deno.test("what is poured down the well reaches a floor that was not formed", () => {
  const [delve, well] = delveWith(0, { way: "well" });
  delve.walk(well.top).act({ verb: "pour", item: delve.carried("lamp_oil"), cell: off(well, 1) });
  assert.deepEqual(delve.world.state.formed, [0]);
  delve.until(() => liquidAt(delve.world.matter, off(well, 1, 0, -19))?.id === "oil");
});

Deno.test("water poured down the shaft in the dark forms the floor below, and all of it arrives", () => {
  const [delve, shaft] = delveWith(1, { way: "shaft" });
  delve.act({ verb: "snuff", item: delve.carried("lantern") }).descendTo(1).fetch("water_flask");
  delve.walk(shaft.top).act({ verb: "pour", item: delve.carried("water_flask"), cell: off(shaft, 1) });
  assert.deepEqual(delve.world.state.formed, [0, 1]);
  delve.until(() => lyingAt(delve, shaft, "water") === 24);
});

Deno.test("the shaft's ladder is climbed, and burns", () => {
  const [delve, shaft] = delveWith(1, { way: "shaft", line: "ladder", anchor: "stone", short: 0 });
  climbBothWays(delve.descendTo(1), shaft);
  delve.act({ verb: "light", cell: off(shaft, 1) }).walk(off(shaft, -1));
  delve.bide(() => delve.material(off(shaft, 1, 0, -1)) === "air");
  assert.ok(delve.hasSeen("fire_consumes"));
});

Deno.test("a death on the second floor is traced to water poured on the first", () => {
  const [delve, shaft] = delveWith(1, { way: "shaft", line: "ladder", short: 0 });
  delve.descendTo(1).fetch("water_flask").walk(shaft.top);
  delve.act({ verb: "pour", item: delve.carried("water_flask"), cell: off(shaft, 1) });
  stepIn(delve, shaft).repeat("descend", () => isDown(delve, shaft)).until(() =>
    delve.view.outcome === "died"
  );
  const [chain] = delve.deathsOf("delver");
  assert.deepEqual([depthOf(chain[0].cell), depthOf(chain.at(-1)!.cell)], [1, 2]);
  assert.match(lawsOf(chain).join(" "), /^liquids_fall .*water_conducts current_shocks$/);
});

Deno.test("a bare anchor takes the delver's own rope, which burns", () => {
  const [delve, anchor] = delveWith(1, { way: "rope_anchor", line: "air", anchor: "timber" });
  delve.descendTo(1).fetch("rope_coil").walk(anchor.top);
  climbBothWays(delve.act({ verb: "tie", item: delve.carried("rope_coil"), cell: off(anchor, 1) }), anchor);
  delve.act({ verb: "light", cell: off(anchor, 1) }).walk(off(anchor, -1));
  delve.bide(() => delve.material(off(anchor, 1, 0, -9)) === "air");
});

Deno.test("a punky anchor bears a light delver, and breaks under a laden one", () => {
  const [delve, anchor] = delveWith(1, {
    way: "rope_anchor",
    line: "rope",
    anchor: "punky_timber",
    short: 0,
  });
  climbBothWays(delve.descendTo(1), anchor);
  delve.fetch("scale_weight").walk((cell) => cell === anchor.top || cell === anchor.top - LAYER);
  assert.ok(delve.hasSeen("overload_breaks"));
  delve.bide(() => delve.material(off(anchor, 1, 0, -9)) === "air");
});

Deno.test("the vent is crawled through once its slats are open, and not walked", () => {
  const [delve, vent] = delveWith(1, { way: "vent", cover: "vent" });
  delve.descendTo(1).walk(vent.top).act({ verb: "pull", cell: off(vent, 1) });
  assert.equal(delve.run.dispatch({ verb: "step", direction: vent.heading }), "blocked");
  delve.act({ verb: "crouch" });
  for (const turn of [0, 0, 0, 0, 2, 2, 4, 4, 6, 6, 0, 0, 0, 0]) {
    delve.act({ verb: "step", direction: turned(vent.heading, turn) });
  }
  assert.equal(delve.here, vent.foot);
});

Deno.test("a hidden vent is not among the known connectors until a search finds it", () => {
  const [delve, vent] = delveWith(1, { way: "vent", cover: "hidden_vent" });
  const isListed = () => delve.view.connectors.some(({ top }) => top === vent.top);
  delve.descendTo(1).walk(vent.top);
  assert.deepEqual([delve.material(off(vent, 1)), isListed()], ["hidden_vent", false]);
  delve.act({ verb: "search" });
  assert.ok(isListed());
});

Deno.test("the vent carries a bell's ring down, and smoke up", () => {
  const [delve, vent] = delveWith(1, { way: "vent", cover: "vent" });
  const mouth = vent.foot - STRIDE[vent.heading];
  delve.descendTo(2).walk(vent.foot);
  const ring = {
    source: undefined,
    tags: undefined,
    draft: { kind: "noise", cell: vent.top, amount: 20 },
  } as const;
  assert.equal(carry(delve.world, ring, [delve.view.delver])[0].through, "pipe");
  delve.act({ verb: "pour", item: delve.carried("lamp_oil"), cell: mouth });
  delve.act({ verb: "light", cell: mouth }).walk(vent.foot + 3 * STRIDE[vent.heading]);
  delve.bide(() => delve.world.matter.density[vent.top] > 0);
});

function ride(delve: Delve, way: "ascend" | "descend"): Delve {
  return delve.act({ verb: way }).until(() => delve.world.state.lifts[0].heading === 0 && delve.view.ready);
}

Deno.test("the granary's lift goes down to a floor not yet formed, comes back, and survives a save", () => {
  const [delve, lift] = delveWith(0, { way: "lift_car" });
  ride(stepIn(delve, lift), "descend");
  assert.deepEqual([delve.here, delve.material(off(lift, 1, 1, -1))], [
    off(lift, 1, 0, -18),
    "counterweight",
  ]);
  checkInvariants(delve.world);
  assert.equal(throughSave(delve.run).hash(), delve.run.hash());
  assert.deepEqual([ride(delve, "ascend").here, delve.view.delver.hp], [off(lift, 1), delve.view.body.hp]);
});

Deno.test("the lift is called from below, and will not raise too great a load", () => {
  const [delve, lift] = delveWith(0, { way: "lift_car", load: 18 });
  const car = off(lift, 1, 0, -18);
  delve.descendTo(1).fetch("scale_weight").fetch("rope_coil").walk(lift.foot).act({
    verb: "pull",
    cell: car,
  });
  delve.until(() => has(delve.world.terrain, car - LAYER, BLOCKS)).walk(car);
  assert.equal(delve.run.dispatch({ verb: "ascend" }), "too-heavy");
  delve.act({ verb: "drop", item: delve.carried("scale_weight") });
  assert.equal(ride(delve, "ascend").view.depth, 0);
});

Deno.test("a wedge holds the lift until it is taken out", () => {
  const [delve, lift] = delveWith(0, { way: "lift_car" }, "cantor");
  delve.walk(lift.top).act({ verb: "jam", item: delve.carried("cudgel"), cell: off(lift, 1) });
  assert.equal(ride(stepIn(delve, lift), "descend").here, off(lift, 1));
  delve.act({ verb: "take", item: delve.lying("cudgel")[0].id });
  assert.equal(ride(delve, "descend").view.depth, 1);
});

Deno.test("the counterweight's rope is climbed, and with it cut the car runs down", () => {
  const [delve, lift] = delveWith(0, { way: "lift_car" });
  climbBothWays(delve, { ...lift, top: off(lift, 0, 1) });
  delve.act({ verb: "cut", cell: off(lift, 1, 1) });
  delve.until(() => delve.material(off(lift, 1, 0, -19)) === "lift_car");
  assert.ok(delve.hasSeen("lifts_balance") && delve.hasSeen("the_unsupported_falls"));
});

Deno.test("the lift's rope burns through, and the car falls as planks", () => {
  const [delve, lift] = delveWith(0, { way: "lift_car" });
  delve.walk(lift.top).act({ verb: "light", cell: off(lift, 1) }).walk(off(lift, -2));
  delve.until(() =>
    delve.lying("plank").some(({ cell }) => depthOf(cell!) === 1 && zOf(cell!) <= zOf(lift.foot))
  );
});
