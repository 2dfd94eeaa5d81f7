/** What `--check-content` makes of shops that cannot be reached, or that would pay for a round of the counters. */
import assert from "node:assert/strict";
import { loadContent } from "../../core/mod.ts";
import { withValues } from "./edits.ts";

const wares = (...list: object[]) => ({ "shop.granary.wares": list });

const BAD: [what: string, values: Record<string, unknown>, complaint: RegExp][] = [
  ["a shop with no counter", { "shop.nowhere": { name: "A", greeting: "B", asks: 100 } }, /has no counter/],
  ["a shop that pays too well", { "shop.smithy.pays": 90 }, /may pay over 60%/],
  ["a shop that buys with no till", { "shop.smithy.till": undefined }, /pays and a till/],
  ["a ware under its worth", wares({ item: "sledge", price: 3 }), /at least 24/],
  ["oil that comes by waiting", wares({ item: "lamp_oil", daily: true }), /may not be daily/],
  [
    "parts that sell for more when combined",
    wares({ item: "brine_flask" }),
    /recipe.spark_jar: makes for 6 .* 18/,
  ],
  ["a blessing under its worth", { "service.bless.price": 5 }, /15 copper's worth for 5/],
  ["endless credit", { "service.oil_on_credit.limit": undefined }, /needs a limit/],
  ["a service that nobody offers", { "shop.inn.services": [] }, /no shop offers it/],
];

for (const [what, values, complaint] of BAD) {
  Deno.test(`${what} is rejected`, () => assert.rejects(loadContent(withValues(values)), complaint));
}
