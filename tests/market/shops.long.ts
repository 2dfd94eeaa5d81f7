import assert from "node:assert/strict";
import { Run } from "../../core/mod.ts";
import { deedsOfDealings } from "../../core/rules/terms.ts";
import { enact } from "../../core/rules/effects/enact.ts";
import { App } from "../../ui/app/app.ts";
import { Session } from "../../ui/app/session.ts";
import { preferences, press, screenOf } from "../app/sitting.ts";
import { CONTENT } from "../chains/scene.ts";
import { Customer } from "./customer.ts";

const marksOn = (item?: { conditions: { id: string }[] }) => item!.conditions.map(({ id }) => id);

Deno.test("oil grows dearer as it goes, and is restocked by a new depth and not by a night", () => {
  const ada = new Customer({ copper: 100, deepest: 1 }).at("chandlery");
  const prices = [0, 1].map(() => {
    const { price } = ada.offer("buy_lamp_oil");
    ada.does("buy_lamp_oil");
    return price;
  });
  assert.deepEqual([prices, ada.ledger.copper], [[10, 12], 78]);
  assert.equal(ada.attempt("buy_lamp_oil"), "sold-out");
  ada.at("bakehouse").does("buy_loaf", "buy_loaf", "buy_loaf").sleeps();
  assert.equal(ada.at("bakehouse").offer("buy_loaf").left, 3);
  assert.equal(ada.at("chandlery").attempt("buy_lamp_oil"), "sold-out");
  ada.world.state.ledger.deepest++;
  assert.equal(ada.does("buy_lamp_oil").attempt("buy_lamp_oil"), "sold-out");
});

Deno.test("a shop pays less for each of a kind, runs out of copper, and sells a thing back as it was", () => {
  const cloak = { kind: "wool_cloak", wear: 3, marks: ["blessed"] };
  const ada = new Customer({ pack: ["rope_coil", "rope_coil", "grapnel", cloak] }).at("ropewalk");
  assert.deepEqual([
    ada.offer("sell_rope_coil").price,
    ada.does("sell_rope_coil").offer("sell_rope_coil").price,
  ], [4, 3]);
  ada.does("sell_wool_cloak");
  assert.deepEqual([ada.ledger.copper, ada.stall.till, ada.attempt("sell_grapnel")], [8, 10, "till-empty"]);
  assert.equal(ada.attempt("buy_back_wool_cloak"), "too-poor");
  ada.world.state.ledger.copper = 40;
  const back = ada.does("buy_back_wool_cloak").carried("wool_cloak");
  assert.deepEqual([back!.wear, marksOn(back), ada.has("buy_back_wool_cloak")], [3, ["blessed"], false]);
  assert.equal(Run.resume(CONTENT, structuredClone(ada.run.snapshot())).hash(), ada.run.hash());
});

Deno.test("news and regard move a price, and a keeper who loathes the delver will not serve", () => {
  const ada = new Customer({ copper: 100 });
  const oil = () => ada.at("chandlery").offer("buy_lamp_oil").price;
  const { standing } = ada.world.state.ledger;
  assert.equal(oil(), 10);
  assert.deepEqual([100, -30].map((amount) => (standing.millers = amount, oil())), [8, 12]);
  standing.millers = 0;
  enact(ada.world, deedsOfDealings(ada.world, [{ op: "news", news: "oil_tithed" }]), null);
  assert.equal(oil(), 12);
  const { action } = ada.offer("buy_lamp_oil");
  standing.millers = -50;
  assert.deepEqual([ada.stall.offers, ada.attempt(action)], [[], "unwelcome"]);
});

Deno.test("only the fence buys what is stolen or banned, and nobody buys a kit that is still lent", () => {
  const ada = new Customer({ copper: 10, pack: ["acid_flask", "cheese"] });
  ada.carried("cheese")!.owner = "sib";
  ada.at("auction_house");
  assert.deepEqual(["acid_flask", "cheese", "lantern"].map((kind) => ada.attempt(`sell_${kind}`)), [
    "unlawful",
    "unlawful",
    "lent",
  ]);
  assert.equal(ada.at("fence").does("sell_acid_flask", "sell_cheese").attempt("sell_lantern"), "lent");
  assert.equal(ada.does("buy_back_cheese").carried("cheese")!.owner, null);
  ada.world.state.ledger.deepest = 2;
  ada.does("sell_lantern");
});

Deno.test("no price tells one unknown phial from another, or a blessing from a curse", () => {
  const pack = ["mending_phial", "poppy_phial", { kind: "cudgel", marks: ["blessed"] }, {
    kind: "cudgel",
    marks: ["leaden"],
  }];
  const ada = new Customer({ pack }).at("auction_house");
  const sales = ada.stall.offers.filter(({ sort, refusal }) => sort === "sell" && !refusal);
  assert.deepEqual(sales.map(({ price }) => price), [sales[0].price, sales[0].price, 1, 1]);
  ada.does(...sales.slice(0, 1).map(({ action }) => action));
  assert.deepEqual([ada.ledger.copper, ada.view.knownKinds], [sales[0].price, ["mending_phial"]]);
});

Deno.test("each service does what it says", async (test) => {
  const pack = [
    { kind: "sledge", wear: 9 },
    { kind: "jerkin", wear: 9 },
    { kind: "cudgel", marks: ["leaden"] },
    "ox_phial",
  ];
  const ada = new Customer({ copper: 500, deepest: 1, pack });
  const trials: Record<string, () => void> = {
    mend: () => assert.equal(ada.at("smithy").does("mend_sledge").carried("sledge")!.wear, 0),
    stitch: () => assert.equal(ada.at("ropewalk").does("stitch_jerkin").carried("jerkin")!.wear, 0),
    silver: () =>
      assert.deepEqual(marksOn(ada.at("smithy").does("silver_sledge").carried("sledge")), ["silvered"]),
    bless: () =>
      assert.deepEqual(marksOn(ada.at("vestry").does("bless_jerkin").carried("jerkin")), ["blessed"]),
    unbind: () => assert.deepEqual(marksOn(ada.at("vestry").does("unbind_cudgel").carried("cudgel")), []),
    assay() {
      ada.at("apothecary").does(`assay_${ada.view.pack.at(-1)!.kind}`);
      assert.deepEqual(ada.view.knownKinds, ["ox_phial"]);
    },
    dress_wounds() {
      assert.equal(ada.at("apothecary").has("dress_wounds"), false);
      ada.world.state.actors[0].hp = 2;
      assert.equal(ada.does("dress_wounds").view.delver.hp, 7);
    },
    stand_a_round() {
      const before = ada.at("inn").offer("buy_spirits_flask").price;
      assert.ok(ada.does("stand_a_round").offer("buy_spirits_flask").price < before);
      assert.equal(ada.attempt("stand_a_round"), "sold-out");
    },
    oil_on_credit() {
      assert.equal(ada.at("vestry").has("oil_on_credit"), false);
      ada.world.state.ledger.copper = 0;
      assert.deepEqual([ada.does("oil_on_credit").ledger.debt, ada.view.pack.at(-1)!.kind], [14, "lamp_oil"]);
    },
  };
  assert.deepEqual(Object.keys(trials).sort(), Object.keys(CONTENT.service));
  for (const [id, trial] of Object.entries(trials)) await test.step(id, trial);
});

Deno.test("each skill has a trainer, who gives one lesson for each floor reached and stops short of mastery", () => {
  const trained = Object.values(CONTENT.shop).flatMap(({ trains }) => trains);
  assert.deepEqual(trained.sort(), Object.keys(CONTENT.skill));
  const ada = new Customer({ copper: 1000, deepest: 4 }).at("drill_yard");
  const { throwing } = ada.view.body;
  while (ada.attempt("train_arms") === null);
  assert.deepEqual([ada.view.growth.pips.arms, ada.view.body.throwing], [24, throwing + 1]);
  ada.world.state.ledger.deepest = 12;
  while (ada.has("train_arms")) ada.does("train_arms");
  assert.equal(ada.view.growth.pips.arms, 60);
});

Deno.test("a shut counter can be waited at, which heals nothing and burns no oil", () => {
  const ada = new Customer({ copper: 20 }).at("fence");
  const { action } = ada.offer("buy_felt_slippers");
  ada.world.state.actors[0].hp = 3;
  ada.does({ verb: "light", item: ada.view.lantern!.id });
  while (ada.stall.keeper) ada.run.tick();
  const { fuel } = ada.view.lantern!;
  assert.equal(ada.attempt(action), "shut");
  ada.does("wait", action);
  assert.deepEqual([ada.view.delver.hp, ada.view.lantern!.fuel], [3, fuel]);
});

Deno.test("Lampsend's store sells dear, mends, and has little copper", () => {
  const ada = new Customer({ depth: 6, copper: 100, pack: [{ kind: "sledge", wear: 9 }] }).at(
    "lampsend_store",
  );
  assert.deepEqual([ada.stall.till, ada.offer("buy_lamp_oil").price], [42, 16]);
  ada.does("buy_lamp_oil", "mend_sledge", "sell_sledge", "learn_clacker");
  assert.deepEqual(ada.view.recipes, ["clacker"]);
});

Deno.test("a counter's menu stays open and follows each deal, in live time too", () => {
  const ada = new Customer({ copper: 30, deepest: 1 }).at("chandlery");
  const app = new App(new Session(ada.run), preferences, true);
  app.live = true;
  press(app, "actions");
  app.choose("chandlery");
  app.choose("buy_lamp_oil");
  assert.match(screenOf(app), /You have 20 copper[^]*Buy flask of oil +12 copper +1 left/);
  app.choose("buy_lamp_oil");
  assert.match(screenOf(app), /Buy flask of oil +\d+ copper +none left/);
  assert.equal(app.choose("buy_lamp_oil"), "not-on-offer");
});
