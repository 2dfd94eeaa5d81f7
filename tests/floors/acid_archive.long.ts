/** Floor 9 as it is generated, played with nothing but what lies on it. */
import assert from "node:assert/strict";
import { bearing, distance, SIDES } from "../../core/mod.ts";
import { lineIsClear } from "../../core/physics/rays.ts";
import { arriveOn, type Visit } from "./arrive.ts";
import { lawsOf } from "./delve.ts";

const translate = (visit: Visit): Visit =>
  visit.act({ verb: "combine", item: visit.carried("cipher_leaf"), other: visit.carried("lexicon") });

Deno.test("acid opens the cage of the etching room, and the leaf in it is translated", () => {
  const visit = arriveOn(9, { empty: "floor" });
  const [bars] = visit.drawn("etching_room", "H");
  visit.walk(visit.drawn("etching_room", "k")[0]).fetch("acid_flask").fetch("lexicon");
  visit.walk(visit.drawn("etching_room", "k")[0]).fetch("water_flask").walk((here) =>
    SIDES.includes(bars - here)
  );
  visit.act({ verb: "pour", item: visit.carried("acid_flask"), cell: bars });
  visit.walk((here) => distance(here, bars) > 5).until(() => visit.material(bars) === "air");
  assert.ok(visit.hasSeen("acid_eats_iron"));
  const clear = visit.view.tick + 200;
  visit.until(() => visit.view.tick > clear).walk((here) =>
    distance(here, bars) <= 4 && lineIsClear(visit.world, here, bars)
  );
  visit.act({ verb: "throw", item: visit.carried("water_flask"), cell: bars });
  visit.until(() => visit.hasSeen("water_weakens_acid")).walk((here) => SIDES.includes(bars - here)).act({
    verb: "crouch",
  });
  const direction = bearing(visit.here, bars)!;
  visit.act({ verb: "step", direction }).act({ verb: "step", direction });
  assert.ok(translate(visit.fetch("cipher_leaf")).carried("errata_slip"));
  assert.equal(visit.view.delver.hp, 10);
});

Deno.test("the leaves outside the censor's office, translated, are the end of the Redactor", () => {
  const visit = arriveOn(9, { with: "censors_office", empty: "elsewhere" }).fetch("lexicon");
  const [redactor] = visit.creatures("redactor");
  for (const cell of visit.drawn("censors_office", "c").slice(0, 3)) {
    translate(visit.walk(cell).fetch("cipher_leaf"));
  }
  for (let turn = 0; turn < 200 && redactor.hp > 0; turn++) {
    if (visit.view.strikersAt().length > 0 && redactor.hp === 48) {
      visit.towards((cell) => !redactor.windUp!.cells.includes(cell));
    } else if (distance(visit.here, redactor.cell) > 3) {
      visit.towards((cell) => distance(cell, redactor.cell) <= 3);
    } else visit.act({ verb: "read", item: visit.carried("errata_slip") });
  }
  assert.ok(lawsOf(visit.deathsOf("redactor")[0]).includes("errata_unwrite"));
  assert.equal(visit.view.outcome, "alive");
});
