/** The set pieces of the generated floors do what they are drawn for. */
import assert from "node:assert/strict";
import { type Cell, gasAt, inReach, LAYER, SIDES, STRIDE } from "../../core/mod.ts";
import { chainTo } from "../../core/world/facts.ts";
import { arriveOn } from "./arrive.ts";
import { type Delve, lawsOf } from "./delve.ts";

const sideWith = (delve: Delve, cell: Cell, id: string) =>
  SIDES.find((side) => delve.material(cell + side) === id);
const grateworks = (room: string) => arriveOn(2, { with: room, empty: "elsewhere" });

Deno.test("the sluice's lever lets live water in on the sleeping ferret", () => {
  const delve = grateworks("sluice_room");
  const lever = delve.made("gate")[0] + LAYER;
  const dry = (cell: Cell) =>
    delve.material(cell - LAYER) === "clinker" && inReach(delve.world.terrain, cell, lever);
  delve.walk((cell) => dry(cell) && SIDES.includes(cell - lever)).act({ verb: "pull", cell: lever });
  const jolt = () => delve.facts.find(({ kind, to }) => kind === "hurt" && to === "soot_ferret");
  assert.ok(lawsOf(chainTo(delve.bide(jolt).facts, jolt()!.id)).includes("water_conducts"));
});

Deno.test("a weight thrown on the plate makes the iron walk live and rings its bell", () => {
  const delve = grateworks("iron_walk").fetch("scale_weight");
  const [plate] = delve.made("plate");
  delve.reach(plate + LAYER).act({ verb: "throw", item: delve.carried("scale_weight"), cell: plate + LAYER });
  delve.bide(() => delve.world.matter.charged.has(delve.made("bell")[0]));
  assert.ok(delve.hasSeen("things_hold_plates_down"));
});

for (const lit of [true, false]) {
  Deno.test(`the damp gallery ${lit ? "explodes at a lit" : "gives up its poultice to a dark"} lantern`, () => {
    const delve = grateworks("damp_gallery");
    const prize = delve.lying("poultice").find(({ cell }) => gasAt(delve.world.matter, cell! + LAYER))!;
    if (!lit) delve.act({ verb: "snuff", item: delve.carried("lantern") });
    delve.walk((cell) => delve.hasSeen("blasts_hurt") || inReach(delve.world.terrain, cell, prize.cell!));
    assert.equal(delve.hasSeen("blasts_hurt"), lit);
  });
}

Deno.test("the choke pit puts out the lantern of whoever its rotten bridge lets fall", () => {
  const delve = grateworks("choke_pit");
  const bridge = delve.made("rotten_boards")[0] + LAYER;
  delve.walk((cell) => SIDES.includes(bridge - cell));
  delve.act(delve.view.bump(STRIDE.indexOf(bridge - delve.here))).bide(() => !delve.view.lantern!.lit);
  assert.ok(delve.hasSeen("overload_breaks") && delve.hasSeen("chokedamp_snuffs_lamps"));
});

Deno.test("a spade opens the pickling shop's strongroom, and lets out its cistern", () => {
  const delve = grateworks("pickling_shop").fetch("spade");
  for (const cell of delve.made("clay")) delve.reach(cell).act({ verb: "dig", cell });
  delve.fetch("cudgel");
  const [plug] = delve.made("salt");
  delve.reach(plug).act({ verb: "dig", cell: plug }).bide(() => delve.world.matter.depth[delve.here] > 0);
});

Deno.test("a search of the cooper's wall finds a vent, and a cache behind it", () => {
  const delve = arriveOn(1, { empty: "floor" });
  const [cache] = delve.drawn("coopers_store", ",");
  const hatch = cache + sideWith(delve, cache, "hidden_vent")!;
  delve.walk(2 * hatch - cache).act({ verb: "search" }).act({ verb: "pull", cell: hatch });
  delve.act({ verb: "crouch" }).act(delve.view.bump(STRIDE.indexOf(hatch - delve.here)));
  delve.act({
    verb: "take",
    item: delve.lying("spirits_flask").find(({ cell }) => cell === cache)!.id,
  });
  assert.ok(delve.hasSeen("searching_finds_vents"));
});
