/** The rooms of floor 4, played on a generated floor. */
import assert from "node:assert/strict";
import { bearing, distance } from "../../core/mod.ts";
import { arriveOn, type Visit } from "./arrive.ts";
import { lawsOf } from "./delve.ts";

Deno.test("the chapel's tortoise is shoved to the gate, and opens it", () => {
  const visit = arriveOn(4, { with: "battery_chapel", empty: "elsewhere" });
  const [tortoise] = visit.creatures("jar_tortoise");
  const copper = visit.drawn("battery_chapel", "=");
  const step = copper.map((cell) => cell - tortoise.cell).find((_, index) =>
    distance(copper[index], tortoise.cell) === 1
  )!;
  visit.walk(tortoise.cell - step).act({ verb: "shove", cell: tortoise.cell });
  visit.bide(() => visit.hasSeen("current_draws_bolts"));
});

/** A fresh delver, in the pattens that lie by the chancel's door. */
function chancel(): Visit {
  const visit = arriveOn(4, { with: "coil_chancel", empty: "elsewhere" });
  visit.walk(visit.drawn("coil_chancel", "p")[0]).fetch("glass_pattens");
  return visit.act({ verb: "wear", item: visit.carried("glass_pattens") });
}

Deno.test("the Coil is rung to pieces from its own lever, between its arcs", () => {
  const visit = chancel();
  const [[coil], [lever]] = [visit.creatures("descant_coil"), visit.drawn("coil_chancel", "/")];
  for (let turn = 0; coil.hp > 0; turn++) {
    assert.ok(turn < 600 && visit.view.outcome === "alive");
    const marked = coil.windUp?.cells ?? [];
    const isPlace = (cell: number) =>
      distance(cell, lever) === 1 && distance(cell, coil.cell) > 2 && !marked.includes(cell);
    if (!isPlace(visit.here)) visit.towards(isPlace);
    else visit.act(coil.conditions.length > 0 ? { verb: "wait" } : { verb: "pull", cell: lever });
  }
  assert.ok(lawsOf(visit.deathsOf("descant_coil")[0]).includes("current_rings_bells"));
});

Deno.test("the Coil is earthed with the rod by its door, and cut down before that burns through", () => {
  const visit = chancel();
  const [coil] = visit.creatures("descant_coil");
  visit.walk(visit.drawn("coil_chancel", "e")[0]).fetch("earthing_rod");
  visit.walk((cell) => distance(cell, coil.cell) === 6);
  const cell =
    visit.drawn("coil_chancel", "=").sort((a, b) => distance(a, visit.here) - distance(b, visit.here))[0];
  visit.act({ verb: "throw", item: visit.carried("earthing_rod"), cell }).bide(() =>
    visit.hasSeen("rods_earth")
  );
  visit.walk((cell) => distance(cell, coil.cell) === 2 && !visit.world.matter.charged.has(cell));
  while (distance(visit.here, coil.cell) > 1) visit.act(visit.view.bump(bearing(visit.here, coil.cell)!));
  while (coil.hp > 0) visit.act({ verb: "strike", cell: coil.cell });
  assert.equal(visit.view.outcome, "alive");
});

Deno.test("left alone, nothing in the Wire Choir is hurt", () => {
  const visit = arriveOn(4);
  visit.until(() => visit.view.tick >= 400);
  assert.deepEqual(visit.facts.filter(({ kind }) => kind === "hurt"), []);
});
