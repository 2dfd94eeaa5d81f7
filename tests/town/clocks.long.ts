/** What each faction's clock does to the town when it strikes, after nights slept at the inn. */
import assert from "node:assert/strict";
import { dayOf, Run } from "../../core/mod.ts";
import { enact } from "../../core/rules/effects/enact.ts";
import { deedsOfDealings } from "../../core/rules/terms.ts";
import { App } from "../../ui/app/app.ts";
import { Session } from "../../ui/app/session.ts";
import { preferences, press, screenOf } from "../app/sitting.ts";
import { CONTENT, scene } from "../chains/scene.ts";
import { street } from "../chains/street.ts";
import { Customer } from "../market/customer.ts";

const hasStruck = ({ ledger }: Customer, clock: string) => ledger.repute.struck.includes(clock);

/** A figure on the eve of a clock's striking and on the day, and which day that is. */
function across<T>(ada: Customer, clock: string, read: (ada: Customer) => T): [T, T, number] {
  for (let night = 0; night < 20; night++) {
    const eve = read(ada);
    if (hasStruck(ada.sleeps(), clock)) return [eve, read(ada), dayOf(ada.view.tick)];
  }
  assert.fail(`${clock} never strikes`);
}

/** Which way a ware's price moves as a clock strikes, and on which day. */
function swing(ada: Customer, clock: string, shop: string, kind: string): [string, number] {
  const [eve, after, day] = across(ada, clock, () => ada.at(shop).offer(`buy_${kind}`).price);
  return [["cheaper", "the same", "dearer"][Math.sign(after - eve) + 1], day];
}

const lodger = (deepest = 1) => new Customer({ copper: 1000, deepest });
const ONE_WHO_WAITS = lodger();

/** In the order in which they strike for one who only waits. */
const TRIALS: Record<string, () => void> = {
  short_ration() {
    assert.deepEqual(swing(ONE_WHO_WAITS, "short_ration", "bakehouse", "loaf"), ["dearer", 7]);
  },
  oil_tithe() {
    assert.deepEqual(swing(ONE_WHO_WAITS, "oil_tithe", "chandlery", "lamp_oil"), ["dearer", 10]);
  },
  tunnel() {
    assert.deepEqual(swing(ONE_WHO_WAITS, "tunnel", "fence", "petard"), ["cheaper", 11]);
  },
  curfew() {
    assert.deepEqual(across(ONE_WHO_WAITS, "curfew", ({ view }) => !!view.banOn("petard")), [
      false,
      true,
      13,
    ]);
  },
  raid() {
    const refusal = (ada: Customer) => ada.at("fence").stall.refusal;
    assert.deepEqual(across(ONE_WHO_WAITS, "raid", refusal), [null, "shut", 14]);
  },
  vigil() {
    ONE_WHO_WAITS.world.state.ledger.debt = 25;
    assert.deepEqual(across(ONE_WHO_WAITS, "vigil", ({ ledger }) => ledger.debt), [25, 0, 15]);
  },
  second_wheel() {
    assert.ok(!hasStruck(ONE_WHO_WAITS, "second_wheel"));
    const ada = lodger(3);
    assert.deepEqual(swing(ada, "second_wheel", "smithy", "sledge"), ["cheaper", 9]);
    assert.equal(ada.ledger.repute.clocks.vigil, 8 - 3);
  },
  bought_watch() {
    const caught = scene(`%@b`, street({ copper: 20, standing: { undermarket: 10 } })).act("take", "loaf");
    assert.equal(
      caught.wait(3).act({ verb: "plead", plea: "bribe" }).view.ledger.repute.clocks.bought_watch,
      4,
    );
    const ada = lodger();
    const { dealings } = CONTENT.plea.bribe;
    enact(ada.world, deedsOfDealings(ada.world, [...dealings, ...dealings]), null);
    const isSearched = ({ view }: Customer) => view.meets(CONTENT.bylaw.search.terms);
    assert.deepEqual(across(ada, "bought_watch", isSearched), [true, false, 10]);
    while (dayOf(ada.view.tick) < 16) ada.sleeps();
    assert.ok(!hasStruck(ada, "raid"));
  },
};

Deno.test("each clock strikes, and does what its faction meant", async (test) => {
  assert.deepEqual(Object.keys(TRIALS).sort(), Object.keys(CONTENT.clock).sort());
  for (const [clock, trial] of Object.entries(TRIALS)) await test.step(clock, trial);
  const reopened = [1, 2].map(() => ONE_WHO_WAITS.sleeps().at("fence").stall.refusal);
  assert.deepEqual(reopened, ["shut", null]);
});

Deno.test("a clock that is put off on the first day strikes so much the later, and then moves no more", () => {
  const ada = lodger();
  const delay = () => deedsOfDealings(ada.world, [{ op: "clock", clock: "short_ration", amount: -3 }]);
  enact(ada.world, delay(), null);
  const app = new App(new Session(Run.resume(CONTENT, structuredClone(ada.run.snapshot()))), preferences);
  press(app, "repute");
  app.choose("millers");
  assert.match(screenOf(app, 100, 40), /The short ration \[\.{6}\] in 9 days/);
  assert.deepEqual([swing(ada, "short_ration", "bakehouse", "loaf"), delay()], [["dearer", 10], []]);
});
