import assert from "node:assert/strict";
import { identityOf, keeperAt } from "../../core/mod.ts";
import { newWorld } from "../../core/run/genesis.ts";
import { planFloor } from "../../core/worldgen/generate.ts";
import { loadContent } from "../../core/content/load.ts";
import page from "../../docs/modding/folk.md" with { type: "text" };
import { withMod } from "../content/edits.ts";

const COBBLER = page.match(/```toml\n([^]*?)```/)![1];

Deno.test("the cobbler of the modding page is at her counter on the first morning", async () => {
  const content = await loadContent(withMod(COBBLER));
  const delver = { seed: "1", name: "the delver", ancestry: "mudborn", calling: "lampbearer" };
  assert.equal(keeperAt(newWorld(content, identityOf(content, delver)), "cobbler")?.kind, "awl");
});

const FAULTS: [string, string, string, RegExp][] = [
  ["a lot on another's", "x = 7, y = 30", "x = 3, y = 30", /lot of cobbler overlaps watch_house/],
  ["a home with no bed", "#bk.#", "#.k.#", /cobbler has 0 tiles with spot = "bed" for awl/],
  ["a bed behind a wall", "#bk.#\n#.ct#", "#b#k#\n###c#", /cannot be/],
];

for (const [what, old, changed, complaint] of FAULTS) {
  Deno.test(`${what} is refused`, async () => {
    const content = await loadContent(withMod(COBBLER.replace(old, changed)));
    assert.throws(() => planFloor(content, "1", content.floor.milthollow, undefined, 1), complaint);
  });
}
