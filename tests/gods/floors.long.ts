/** Altars and bargains on generated floors. */
import assert from "node:assert/strict";
import { scriptOf } from "../executable.ts";
import { arriveOn } from "../floors/arrive.ts";
import { playScript } from "../playthrough.ts";

Deno.test("exploring finds the first floor's altar, and its bargain is kept by going down", () => {
  const { run, world } = arriveOn(1, { empty: "floor" });
  const play = (...lines: string[]) => playScript(scriptOf(...lines), run);
  play("pilot explore", "travel altar", "act offer lamp_oil", "choose borrowed_flame", "choose strike");
  for (const is of ["standing", "kept"]) {
    world.state.actors.length = 1;
    play("travel down", "advance 1");
    assert.equal(run.view.ledger.pacts.borrowed_flame.is, is);
  }
});
