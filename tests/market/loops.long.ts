/** Whatever is done in town, and however often, nothing lasting is had for nothing. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Action, bequeath, bequestOf, newLineage, priceOf } from "../../core/mod.ts";
import { packOf } from "../../core/world/world.ts";
import { CONTENT } from "../chains/scene.ts";
import { scriptOf } from "../executable.ts";
import { playScript } from "../playthrough.ts";
import { Customer } from "./customer.ts";

const SHOPS = Object.keys(CONTENT.shop).filter((id) => id !== "lampsend_store");
const CALLINGS = Object.keys(CONTENT.calling);

const errand = fc.record({
  place: fc.oneof(
    { weight: 8, arbitrary: fc.constantFrom(...SHOPS) },
    { weight: 2, arbitrary: fc.constantFrom("chapel", "bench") },
  ),
  picks: fc.array(fc.nat(), { minLength: 2, maxLength: 5 }),
});
const errands = (count: number) =>
  fc.noShrink(fc.noBias(fc.array(errand, { minLength: count, maxLength: count })));
type Errand = typeof errand extends fc.Arbitrary<infer T> ? T : never;

/** The most that could be raised by selling up and settling the debt, in hundredths of a copper. */
function fortuneOf({ world, ledger }: Customer): number {
  const goods = packOf(world).reduce((sum, item) => sum + priceOf(CONTENT, item), 0);
  return 100 * (ledger.copper - ledger.debt) + CONTENT.balance.market.most_paid * goods;
}

/** All that would outlast the goods. */
const gainsOf = ({ view }: Customer) => ({
  ...{ pips: { ...view.growth.pips }, upgrades: [...view.growth.upgrades], hp: view.body.hp },
  ...{ recipes: [...view.recipes], kinds: view.knownKinds, hymns: [...view.hymnal.translated] },
  standing: Object.values(view.ledger.standing).filter((amount) => amount > 0),
});

function actionsAt(ada: Customer, place: string): Action[] {
  const { view } = ada;
  if (view.choice) return view.options();
  if (place === "bench") {
    return view.handiwork().filter((action) => {
      const forecast = view.forecast(action);
      return action.verb === "combine" && typeof forecast === "object" &&
        forecast.deeds.some(({ effect }) => effect.op === "make");
    });
  }
  const free = view.options().filter(({ verb }) => verb === "offer" || verb === "sleep");
  const deals = place === "chapel" ? [] : ada.stall.offers.filter(({ refusal }) => !refusal);
  return [...free, ...deals.map(({ action }) => action)];
}

/** Runs errands at random, and hands over each action as it is done. What the View offered must not be refused. */
function* run(ada: Customer, errands: Errand[]): Generator<Action> {
  for (const { place, picks } of errands) {
    if (place !== "bench") ada.at(place);
    for (let turn = 0; turn < picks.length || ada.view.choice; turn++) {
      const actions = actionsAt(ada, place);
      if (actions.length === 0) break;
      const action = actions[picks[turn % picks.length] % actions.length];
      ada.does(action);
      yield action;
    }
  }
}

Deno.test("a rich delver only grows poorer, and pays the marked price for whatever is gained", async () => {
  const sorts = new Set<string>();
  const lineage = bequeath(newLineage(), bequestOf(new Customer({ pack: ["sledge", "petard"] }).dies().view));
  const means = fc.record({
    calling: fc.constantFrom(...CALLINGS),
    deepest: fc.integer({ min: 2, max: 12 }),
  });
  await fc.assert(
    fc.property(means, errands(40), (means, errands) => {
      const ada = new Customer({ ...means, lineage, copper: 1500 });
      const start = fortuneOf(ada);
      let [fortune, gains] = [start, gainsOf(ada)];
      for (const action of run(ada, errands)) {
        const [now, gained] = [fortuneOf(ada), gainsOf(ada)];
        sorts.add(action.verb === "deal" ? action.offer.split("_")[0] : action.verb);
        assert.ok(now <= start, `${JSON.stringify(action)} leaves more than there was at first`);
        if (action.verb === "deal") {
          const isGain = JSON.stringify(gained) !== JSON.stringify(gains);
          assert.ok(now < fortune || now === fortune && !isGain, `${JSON.stringify(action)} costs nothing`);
        }
        [fortune, gains] = [now, gained];
      }
    }),
    { seed: 6, numRuns: 6 },
  );
  const wanted = ["buy", "sell", "lot", "train", "learn", "sleep", "offer", "combine"];
  assert.deepEqual(wanted.filter((sort) => !sorts.has(sort)), []);
});

/** Goes round every counter, and takes each open offer of some sorts. */
function tour(ada: Customer, ...sorts: string[]): void {
  const next = () => ada.stall.offers.find(({ sort, refusal }) => !refusal && sorts.includes(sort));
  for (const shop of SHOPS) for (ada.at(shop); next();) ada.does(next()!.action);
}

Deno.test("a line of delvers who sell up and never earn learns nothing, however many of them die", async () => {
  const life = fc.record({ calling: fc.constantFrom(...CALLINGS), errands: errands(8) });
  await fc.assert(
    fc.property(fc.array(life, { minLength: 4, maxLength: 4 }), (lives) => {
      let lineage = newLineage();
      for (const { calling, errands } of lives) {
        const ada = new Customer({ calling, lineage, deepest: 1 });
        // An advance is as good as a gift to one who will not live to forfeit it.
        const work = () => ada.view.options().find(({ verb }) => verb === "accept");
        for (ada.at("notice_board"); work();) ada.does(work()!);
        const [fortune, gains] = [fortuneOf(ada), gainsOf(ada)];
        for (const _ of run(ada, errands)) assert.ok(fortuneOf(ada) <= fortune);
        tour(ada, "sell");
        tour(ada, "learn", "train", "translate");
        assert.deepEqual(gainsOf(ada), gains);
        lineage = bequeath(lineage, bequestOf(ada.dies().view));
      }
    }),
    { seed: 6, numRuns: 3 },
  );
});

Deno.test("each death in Story costs the fee, and whatever outlasts it has been paid for", () => {
  const ada = new Customer({ mode: "story", copper: 60, deepest: 3 });
  const purse = () => ada.ledger.copper - ada.ledger.debt;
  const rolledBack = () => {
    const { pips, upgrades, hp, standing } = gainsOf(ada);
    return { pips, upgrades, hp, standing, favour: { ...ada.ledger.favour }, pack: ada.view.pack.length };
  };
  const [start, plain] = [purse(), rolledBack()];
  let fees = 0;
  for (const [life, shop] of ["ropewalk", "ironmonger", "chandlery", "ropewalk", "bakehouse"].entries()) {
    playScript(scriptOf(`travel ${shop}`), ada.run);
    const next = (sort: string) =>
      ada.view.stallOf(shop).offers.find((offer) => offer.sort === sort && !offer.refusal);
    for (const sort of ["train", "learn", "buy"]) {
      const offer = next(sort);
      if (offer) ada.does(offer.action);
      if (offer && sort === "learn") fees += offer.price;
    }
    ada.dies().run.resurrect();
    assert.deepEqual([purse(), rolledBack()], [
      start - fees - (life + 1) * CONTENT.balance.chapel.fee,
      plain,
    ]);
  }
  assert.ok(ada.view.recipes.length >= 3);
});
