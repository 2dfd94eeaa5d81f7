import assert from "node:assert/strict";
import { Customer } from "./customer.ts";

const accountsOf = ({ ledger }: Customer) => [ledger.copper, ledger.debt];

Deno.test("a debt takes half of a lawful sale and none of the fence's, and shuts the chapel until it is paid", () => {
  const ada = new Customer({ debt: 20, pack: ["sledge", "sledge"] });
  assert.deepEqual(accountsOf(ada.at("smithy").does("sell_sledge")), [6, 14]);
  assert.deepEqual(accountsOf(ada.at("fence").does("sell_sledge")), [15, 14]);
  assert.equal(ada.at("vestry").attempt("bless_billhook"), "in-debt");
  assert.deepEqual(accountsOf(ada.does("repay")), [1, 0]);
  assert.deepEqual([ada.has("repay"), ada.attempt("bless_billhook")], [false, "too-poor"]);
});

Deno.test("a debt grows each morning, and a great one is collected: the purse, and then the dearest spare thing", () => {
  const ada = new Customer({ debt: 30, copper: 32, pack: ["sledge"] });
  assert.deepEqual([1, 2].map(() => accountsOf(ada.sleeps())), [[24, 33], [16, 37]]);
  ada.world.state.ledger.debt = 60;
  assert.deepEqual(accountsOf(ada.sleeps()), [0, 56]);
  ada.world.state.ledger.copper = 8;
  assert.deepEqual(accountsOf(ada.sleeps()), [0, 36]);
  assert.deepEqual(ada.view.pack.map(({ kind }) => kind), ["lantern", "billhook", "lamp_oil"]);
  assert.equal(ada.view.factsAfter(0).filter(({ topic }) => topic === "verger").length, 2);
});

Deno.test("a death in Story refunds a flask, but not a recipe, which is kept", () => {
  const ada = new Customer({ mode: "story", copper: 30 }).at("ironmonger").does("learn_snare");
  ada.at("chandlery").does("buy_lamp_oil").dies().run.resurrect();
  assert.deepEqual([accountsOf(ada), ada.view.recipes, ada.view.pack.length], [[17, 12], ["snare"], 3]);
});

Deno.test("a translation is paid for again after a death in Story, and its words are kept", () => {
  const ada = new Customer({ mode: "story", copper: 30 });
  ada.world.state.knowledge.hymnal.copied.push("curfew");
  const { copper } = ada.at("scriptorium").does("translate_curfew").ledger;
  ada.dies().run.resurrect();
  assert.deepEqual([ada.ledger.copper, ada.view.hymnal], [copper, { copied: [], translated: ["curfew"] }]);
});
