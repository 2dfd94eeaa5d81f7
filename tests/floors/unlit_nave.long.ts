/** Floor 11 as it is generated. */
import assert from "node:assert/strict";
import { distance } from "../../core/mod.ts";
import { CONTENT } from "../chains/scene.ts";
import { arriveOn } from "./arrive.ts";

const { hp } = CONTENT.creature.snuffer;

Deno.test("the Judas candle by the door of the high altar goes off under the Snuffer's cone", () => {
  const visit = arriveOn(11, { with: "high_altar", empty: "elsewhere" });
  const [snuffer] = visit.creatures("snuffer");
  visit.act({ verb: "snuff", item: visit.carried("lantern") });
  visit.reach(visit.drawn("high_altar", "y")[0]).fetch("judas_candle");
  const item = visit.carried("judas_candle");
  visit.act({ verb: "light", item }).act({ verb: "drop", item });
  visit.walk((cell) => distance(cell, snuffer.mind.home) > 10).until(() => snuffer.hp < hp);
  assert.deepEqual([visit.hasSeen("judas_candles_go_off"), visit.view.delver.hp], [true, 10]);
});

Deno.test("the flash powder by that door burns the dark off him", () => {
  const visit = arriveOn(11, { with: "high_altar", empty: "elsewhere" });
  const [snuffer] = visit.creatures("snuffer");
  const lantern = visit.carried("lantern");
  visit.act({ verb: "snuff", item: lantern });
  visit.reach(visit.drawn("high_altar", "x")[0]).fetch("flash_powder").act({ verb: "light", item: lantern });
  visit.walk((cell) => distance(cell, snuffer.cell) <= 3);
  visit.act({ verb: "apply", item: visit.carried("flash_powder") }).reach(snuffer.cell);
  assert.equal(visit.act({ verb: "strike", cell: snuffer.cell }).view.delver.hp, 10);
  assert.equal(snuffer.hp, hp - 8 - 3);
});
