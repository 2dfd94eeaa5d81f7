/** The set pieces of the generated floors do what they are drawn for. */
import assert from "node:assert/strict";
import { type Cell, depthOf, distance, gasAt, inReach, LAYER, SIDES, STRIDE } from "../../core/mod.ts";
import { spanOf } from "../../core/worldgen/plan.ts";
import { Delve, lawsOf, planOf } from "./delve.ts";

/** The cells of a material on one floor, lowest first. */
function cellsOf({ world: { terrain } }: Delve, depth: number, id: string): Cell[] {
  const [first, end] = spanOf(depth);
  const cells: Cell[] = [];
  for (let cell = first; cell < end; cell++) {
    if (terrain.cells[cell] === terrain.valueOf[id]) cells.push(cell);
  }
  return cells;
}

const sideWith = (delve: Delve, cell: Cell, id: string) =>
  SIDES.find((side) => delve.material(cell + side) === id);
const grateworks = () => new Delve("2").descendTo(2);

Deno.test("oil burnt at the smoke house's door makes the mimic behind the grate cough up its hoard", () => {
  const delve = grateworks();
  const [mimic] = delve.creatures("mimic");
  const outward = sideWith(delve, mimic.cell, "grate")!;
  const door = mimic.cell + 4 * outward;
  delve.walk(door + outward).act({ verb: "pour", item: delve.carried("lamp_oil"), cell: door });
  delve.walk(door + 2 * outward).bide(() => delve.world.matter.depth[door + outward] > 0);
  delve.act({ verb: "light", cell: door + outward }).walk((cell) => distance(cell, door) > 5);
  delve.bide(() => delve.hasSeen("mimics_cough_up"));
  for (const law of ["liquids_seep", "oil_burns", "rooms_breathe", "smoke_chokes"]) {
    assert.ok(delve.hasSeen(law), law);
  }
});

Deno.test("the sluice's lever lets live water in on the sleeping ferret", () => {
  const delve = grateworks();
  const lever = cellsOf(delve, 2, "gate")[0] + LAYER;
  const dry = (cell: Cell) =>
    delve.material(cell - LAYER) === "clinker" && inReach(delve.world.terrain, cell, lever);
  delve.walk((cell) => dry(cell) && SIDES.includes(cell - lever)).act({ verb: "pull", cell: lever });
  delve.bide(() => delve.deathsOf("soot_ferret").length > 0);
  assert.ok(lawsOf(delve.deathsOf("soot_ferret")[0]).includes("water_conducts"));
});

Deno.test("a weight thrown on the plate makes the iron walk live and rings its bell", () => {
  const delve = grateworks().fetch("scale_weight");
  const [plate] = cellsOf(delve, 2, "plate");
  delve.reach(plate + LAYER).act({ verb: "throw", item: delve.carried("scale_weight"), cell: plate + LAYER });
  delve.bide(() => delve.world.matter.charged.has(cellsOf(delve, 2, "bell")[0]));
  assert.ok(delve.hasSeen("things_hold_plates_down"));
});

for (const lit of [true, false]) {
  Deno.test(`the damp gallery ${lit ? "explodes at a lit" : "gives up its poultice to a dark"} lantern`, () => {
    const delve = grateworks();
    const prize = delve.lying("poultice").find(({ cell }) => gasAt(delve.world.matter, cell! + LAYER))!;
    if (!lit) delve.act({ verb: "snuff", item: delve.carried("lantern") });
    delve.walk((cell) => delve.hasSeen("blasts_hurt") || inReach(delve.world.terrain, cell, prize.cell!));
    assert.equal(delve.hasSeen("blasts_hurt"), lit);
  });
}

Deno.test("the choke pit puts out the lantern of whoever its rotten bridge lets fall", () => {
  const delve = grateworks();
  const bridge = cellsOf(delve, 2, "rotten_boards")[0] + LAYER;
  delve.walk((cell) => SIDES.includes(bridge - cell));
  delve.act(delve.view.bump(STRIDE.indexOf(bridge - delve.here))).bide(() => !delve.view.lantern!.lit);
  assert.ok(delve.hasSeen("overload_breaks") && delve.hasSeen("chokedamp_snuffs_lamps"));
});

Deno.test("a spade opens the pickling shop's strongroom, and lets out its cistern", () => {
  const delve = grateworks().fetch("spade");
  for (const cell of cellsOf(delve, 2, "clay")) delve.reach(cell).act({ verb: "dig", cell });
  delve.fetch("cudgel");
  const [plug] = cellsOf(delve, 2, "salt");
  delve.reach(plug).act({ verb: "dig", cell: plug }).bide(() => delve.world.matter.depth[delve.here] > 0);
});

Deno.test("a search of the cooper's wall finds a vent, and a cache behind it", () => {
  const delve = new Delve("2").descendTo(1);
  const [cache] = planOf("2", 1).items.filter(({ kind }) => kind === "spirits_flask");
  const hatch = cache.cell + sideWith(delve, cache.cell, "hidden_vent")!;
  delve.walk(2 * hatch - cache.cell).act({ verb: "search" }).act({ verb: "pull", cell: hatch });
  delve.act({ verb: "crouch" }).act(delve.view.bump(STRIDE.indexOf(hatch - delve.here)));
  delve.act({
    verb: "take",
    item: delve.lying("spirits_flask").find(({ cell }) => depthOf(cell!) === 1)!.id,
  });
  assert.ok(delve.hasSeen("searching_finds_vents"));
});
