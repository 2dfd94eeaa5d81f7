import assert from "node:assert/strict";
import { everythingIsOfUse, loadContent } from "../../core/mod.ts";
import { withValues } from "./edits.ts";

const FAULTS: [what: string, values: Record<string, unknown>, complaint: RegExp][] = [
  [
    "that is never placed",
    { "hymn.ebb.depths": [12, 12] },
    /undertow\.toml:\d+: hymn\.ebb\.depths: .*never placed/,
  ],
  ["with no price", { "hymn.ebb.oil": 0 }, /hymn\.ebb: has no price/],
  ["of no god", { "hymn.ebb.god": "tide" }, /there is no god "tide"/],
];

for (const [what, values, complaint] of FAULTS) {
  Deno.test(`a hymn ${what} is rejected`, () =>
    assert.rejects(loadContent(withValues(values), everythingIsOfUse), complaint));
}
