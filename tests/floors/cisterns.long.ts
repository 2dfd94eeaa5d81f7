/** The rooms of floor 3, played on a generated floor. */
import assert from "node:assert/strict";
import { type Cell, distance, LAYER } from "../../core/mod.ts";
import { arriveOn, type Visit } from "./arrive.ts";
import { lawsOf } from "./delve.ts";

const wind = (visit: Visit, cell: Cell) =>
  visit.act({ verb: "apply", item: visit.carried("sluice_key"), cell });

const lock = () => arriveOn(3, { with: "wardens_lock", empty: "elsewhere" });

/** Waits by the door for the Warden to die, and returns the laws that killed him. */
function outlast(visit: Visit): string[] {
  visit.walk(visit.drawn("wardens_lock", "y")[0]).bide(() => visit.deathsOf("sluice_warden").length > 0);
  assert.equal(visit.view.outcome, "alive");
  return lawsOf(visit.deathsOf("sluice_warden")[0]);
}

Deno.test("the Warden's lock is drained with its own key and plank", () => {
  const visit = lock();
  const [[key], [plank], [paddle]] = ["y", "k", "S"].map((letter) => visit.drawn("wardens_lock", letter));
  visit.walk(key).fetch("sluice_key").reach(plank).fetch("plank");
  const grating = visit.drawn("wardens_lock", "g").find((cell) => distance(cell, paddle) === 1)!;
  wind(visit.walk(grating), paddle).act({ verb: "jam", item: visit.carried("plank"), cell: paddle });
  assert.ok(outlast(visit).includes("gills_need_water"));
  const [hoard] = visit.lying("keepers_hoard");
  visit.reach(hoard.cell!).act({ verb: "invoke", item: hoard.id });
  assert.ok(visit.view.choice);
});

Deno.test("the Warden's lock is made live with its own key", () => {
  const visit = lock();
  const [[key], [gap]] = ["y", "x"].map((letter) => visit.drawn("wardens_lock", letter));
  visit.walk(key).fetch("sluice_key").walk((cell) =>
    distance(cell, gap) === 1 && visit.material(cell - LAYER) === "wet_flags"
  );
  visit.act({ verb: "throw", item: visit.carried("sluice_key"), cell: gap });
  assert.ok(outlast(visit).includes("current_shocks"));
});

Deno.test("left alone, nothing in the Cisterns is hurt", () => {
  const visit = arriveOn(3);
  visit.until(() => visit.view.tick >= 400);
  assert.deepEqual(visit.facts.filter(({ kind }) => kind === "hurt"), []);
});
