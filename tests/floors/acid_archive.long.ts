/** Floor 9 as it is generated, played with nothing but what lies on it. */
import assert from "node:assert/strict";
import { distance } from "../../core/mod.ts";
import { arriveOn, type Visit } from "./arrive.ts";
import { lawsOf } from "./delve.ts";

const translate = (visit: Visit): Visit =>
  visit.act({ verb: "combine", item: visit.carried("cipher_leaf"), other: visit.carried("lexicon") });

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
