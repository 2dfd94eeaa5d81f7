/** The ledgers, offerings, and what no repetition can get out of them. */
import assert from "node:assert/strict";
import { bargainsOf, floorAt, planFloor, Run } from "../../core/mod.ts";
import { App } from "../../ui/app/app.ts";
import { Session } from "../../ui/app/session.ts";
import { appIn, preferences, press, screenOf, toldBy } from "../app/sitting.ts";
import { CONTENT, modded, type Scene, scene, type Staging } from "../chains/scene.ts";
import { throughSave } from "../determinism/play.ts";
import { answer, comeDue, offered, OFFERING, withAltar } from "./altar.ts";

const weak = (actor: string, more = {}) => ({ actor, hp: 1, mood: "asleep" as const, ...more });
const PIT = { rise: -1 };

/** A way of doing each thing that a god likes or hates, with no gift of theirs. */
const WAYS: Record<string, [drawing: string, staging: Staging, plot: (s: Scene) => unknown]> = {
  fire_kill: [
    "@oa",
    { legend: { a: weak("cable_rat", { fluid: ["oil", 12], hp: 2 }) } },
    (s) => s.act("light", "o").wait(20),
  ],
  water_kill: [
    "@a",
    { pack: ["water_flask"], legend: { a: weak("oven_newt") } },
    (s) => s.act("pour", "water_flask", "a").wait(20),
  ],
  air_kill: [
    "@a",
    { legend: { a: { actor: "cable_rat", fluid: ["smoke", 600] } } },
    (s) => s.waitUntil(() => s.is("a", "choking")).act("strike", "a").act("strike", "a"),
  ],
  weight_kill: [
    "@.a",
    { pack: ["scale_weight"], legend: { a: weak("cable_rat") } },
    (s) => s.act("throw", "scale_weight", "a"),
  ],
  spark_kill: [
    "ZL-a\n#@##",
    { legend: { a: weak("cable_rat", { stack: ["wire"] }) } },
    (s) => s.wait(1).act("pull", "L").wait(5),
  ],
  rot_kill: [
    "@a",
    { pack: ["acid_flask"], legend: { a: weak("cable_rat") } },
    (s) => s.act("pour", "acid_flask", "a").wait(10),
  ],
  kindling: ["@o", {}, (s) => s.act("light", "o")],
  quenching: [
    '@"',
    { pack: ["water_flask"] },
    (s) => s.act("light", "east").act("pour", "water_flask", "east"),
  ],
  guttering: ["@", { oil: 1 }, (s) => s.wait(100)],
  diving: ["@W", {}, (s) => s.walk("east", 1).wait(10).act("descend")],
  stilling: [
    "@~",
    { pack: ["frost_flask"], legend: { "~": { ...PIT, fluid: ["water", 200] } } },
    (s) => s.act("pour", "frost_flask", "east").wait(30),
  ],
  routing: ["@..r", { upgrades: ["bulls_throat"] }, (s) => s.act("trick", "bellow")],
  airing: ["@v", { legend: { v: { stack: ["hidden_vent"], fill: "brick" } } }, (s) => s.act("search")],
  jamming: ["@+", { pack: ["plank"] }, (s) => s.act("jam", "plank", "east")],
  shoving: ["@r.", {}, (s) => s.act("shove", "r")],
  felling: [".....\n.@T..\n.....\n....5", {
    calling: "sapper",
    legend: { T: { stack: ["timber", "timber", "timber"] } },
  }, (s) => s.act("trick", "sap", "T").wait(10)],
  leaping: ["@.x", { upgrades: ["hares_spring"] }, (s) => s.act("trick", "vault", "x")],
  switching: ["@L", {}, (s) => s.act("pull", "L")],
  repairing: [
    "@w",
    { pack: ["rope_coil"], legend: { w: { stack: ["bare_winch"] } } },
    (s) => s.act("apply", "rope_coil", "w"),
  ],
  severing: ["@-", {}, (s) => s.act("cut", "-")],
  backstabbing: ["@a", { legend: { a: weak("cable_rat") } }, (s) => s.act("strike", "a")],
  rotting: ["@x|", { pack: ["acid_flask"] }, (s) => s.act("pour", "acid_flask", "x").wait(100)],
  salting: [
    "@a",
    { pack: ["brine_flask"], legend: { a: { actor: "tank_leech" } } },
    (s) => s.act("pour", "brine_flask", "a").wait(10),
  ],
};

for (const { id, favour } of Object.values(CONTENT.conduct)) {
  if (Object.keys(favour).length === 0) continue;
  Deno.test(`${id} is written in the ledgers that heed it`, () => {
    const [drawing, staging, plot] = WAYS[id];
    const s = scene(drawing, { lit: true, ...staging });
    plot(s);
    const lines = s.wait(2).view.reckonings.filter(({ fact }) => fact.topic === id);
    assert.deepEqual(Object.fromEntries(lines.map(({ god, amount }) => [god, amount])), favour);
  });
}

Deno.test("a deed counts once on a floor, and not at all in town", () => {
  const pull = (depth: 0 | 1) => {
    const s = scene("@L", { lit: true, depth });
    for (let times = 0; times < 20; times++) s.act("pull", "L");
    return s.wait(700).act("pull", "L").view.ledger.favour;
  };
  assert.deepEqual([pull(1), pull(0)], [{ filament: 1 }, {}]);
});

Deno.test("what happens by itself is in no ledger", () => {
  const s = scene("@##a", { legend: { a: weak("cable_rat", { fluid: ["acid", 40] }) } }).wait(20);
  assert.deepEqual([s.facts("died").length, s.view.ledger.favour], [1, {}]);
});

Deno.test("the last fact before the facts are pruned is still read", () => {
  const s = scene("@", { lit: true, oil: 1 });
  const dryAt = s.waitUntil(() => s.facts("burnt_out").length > 0).view.tick;
  assert.equal(
    scene("@", { lit: true, oil: 1, tick: 600 - dryAt }).wait(dryAt + 1).view.ledger.favour.wick,
    -2,
  );
});

for (const altar of ["altar", ...Object.values(CONTENT.god).map(({ altar }) => altar.item)]) {
  Deno.test(`burning all that one has and is given on the ${altar} comes to an end, with little favour`, () => {
    const pack = [...Array(4).fill("lamp_oil"), ...Array(4).fill(OFFERING), "rope_coil", "poultice"];
    const s = scene("_@", { pack, depth: altar === "altar" ? 0 : 1, legend: { _: { item: altar } } });
    const burn = () => s.view.pack.some(({ id }) => s.attempt({ verb: "offer", item: id }) === null);
    const { hp, damage, carry } = s.view.body;
    for (let turn = 0; burn(); turn++) {
      assert(turn < 3 * (pack.length + 3));
      const gift = s.view.choice?.options.find((id) => CONTENT.boon[id]?.effects[0].op === "shed");
      if (s.view.choice) s.act("answer", gift ?? "decline");
      for (const { id } of s.view.things) s.attempt({ verb: "take", item: id });
    }
    assert.equal(Math.max(...Object.values(s.view.ledger.favour)), CONTENT.balance.favour.offerings);
    assert.deepEqual([s.view.body.hp, s.view.body.damage, s.view.body.carry], [hp, damage, carry]);
  });
}

Deno.test("a bargain is struck once, one at a time, and not where it could never fall due", () => {
  const s = offered("heavy_hand", "_@");
  const onOffer = (deepest: number) =>
    bargainsOf(CONTENT, { ...s.view.ledger, deepest }, "plumb").map(({ id }) => id);
  assert.deepEqual(onOffer(5), []);
  comeDue(s, "heavy_hand");
  assert.deepEqual([onOffer(1), onOffer(5), onOffer(11)], [[], ["falls_deferred", "millstone_coat"], [
    "millstone_coat",
  ]]);
});

Deno.test("an angry god bargains no more, until offerings have paid off the debt and no further", () => {
  const s = offered("heavy_hand", "_@..", { pack: ["lantern", ...Array(7).fill(OFFERING)] });
  const { carry } = s.view.body;
  s.world.state.ledger.deepest = 2;
  s.act("throw", "billhook", "east");
  assert.deepEqual([s.view.body.carry, bargainsOf(CONTENT, s.view.ledger, "plumb")], [carry - 4 - 6, []]);
  while (s.count(OFFERING) > 0) s.act("offer", OFFERING).act("answer", "decline");
  assert.deepEqual([s.view.ledger.favour.plumb, s.view.body.carry], [0, carry - 6]);
  assert.equal(bargainsOf(CONTENT, s.view.ledger, "plumb").length, 1);
});

Deno.test("a god who is well pleased lends a grace", () => {
  const s = scene("@r.", { lit: true });
  const { carry } = s.view.body;
  s.world.state.ledger.favour.plumb = 9;
  assert.deepEqual([s.act("shove", "r").view.body.carry, s.facts("grace").length], [carry + 4, 1]);
});

Deno.test("a thing too cheap for a god is refused, and not lost", () => {
  const s = scene("_@", withAltar("wick", { pack: ["tin_cup"] }));
  assert.deepEqual([s.attempt("offer", "tin_cup"), s.count("tin_cup")], ["too-mean", 1]);
});

Deno.test("an offering that would bring nothing is refused", () => {
  const s = offered("wire_light", "_@", { pack: [OFFERING] });
  assert.deepEqual([s.attempt("offer", OFFERING), s.count(OFFERING)], ["no-use", 1]);
});

Deno.test("a bargain survives a save, both while it is offered and while it stands", () => {
  const play = (carry: (run: Run) => Run) => {
    let { run } = scene("_@", withAltar("wick"));
    run.dispatch({ verb: "offer", item: run.view.pack.at(-1)!.id });
    const next = () => new App(new Session(run = carry(run)), preferences);
    const asking = next();
    for (const id of ["borrowed_flame", "strike"]) asking.choose(id);
    const bound = next();
    assert.equal(press(bound, "lantern"), "asked");
    bound.choose("yes");
    return [run.view.ledger.pacts.borrowed_flame.is, run.hash()];
  };
  assert.deepEqual(play(throughSave), ["broken", play((run) => run)[1]]);
});

Deno.test("the terms are shown before a bargain is struck, and again before it is broken", () => {
  const app = appIn("_\n@", withAltar("wick"));
  press(app, "confirm");
  app.choose("offer_lamp_oil");
  press(app, "confirm");
  const forfeit = /Broken: -8 favour; burning for 2.5 s/;
  for (const term of [/Gift: \+8 s from each drop/, /Price: no snuffing/, /reach floor 3/, forfeit]) {
    assert.match(screenOf(app), term);
  }
  press(app, "escape");
  assert.deepEqual([press(app, "escape"), app.menus.top!.menu.id], ["busy", "choice"]);
  press(app, "confirm", "confirm", "lantern");
  assert.match(screenOf(app), forfeit);
  app.choose("yes");
  assert(toldBy(app).includes("You have broken Borrowed Flame: -8 with the Wick. The gift is gone."));
  press(app, "gods");
  assert.match(screenOf(app), /The Wick, flame .* -6 {2}angry/);
  app.choose("wick");
  assert.match(
    screenOf(app),
    /-8 {2}Breaking Borrowed Flame, floor 1, day 1[^]*\+2 {2}Offering a flask of oil/,
  );
});

Deno.test("exploring stops short of what would break a bargain", () => {
  const legend = { "~": { ...PIT, fluid: ["water", 60] as [string, number] } };
  const s = answer(scene("_@.~.%", withAltar("wick", { legend })), "salamanders_coat");
  const app = new App(new Session(s.run), preferences);
  press(app, "explore");
  assert.equal(s.view.ledger.pacts.salamanders_coat.is, "standing");
  assert.match(toldBy(app).at(-1)!, /would break The Salamander's Coat/);
});

Deno.test("each floor has one altar, in a place that can be travelled to", () => {
  for (let depth = 1; depth <= 12; depth++) {
    const { items, sites } = planFloor(CONTENT, "5", floorAt(CONTENT, depth)!);
    const altars = items.filter(({ kind }) => CONTENT.item[kind].offering);
    assert.equal(altars.length, 1);
    assert(sites.some(({ kind, cell }) => kind === "place" && cell === altars[0].cell));
  }
});

Deno.test("a bargain with no price, or a conduct that nobody heeds, is refused", async () => {
  const bargain =
    `[bargain.x]\ngod = "wick"\nname = "X"\nabout = "X."\nfloors = 1\nlends = { hp = 1 }\nforfeit = {}`;
  await assert.rejects(modded(bargain), /mod.toml:1: bargain.x: needs something that it forbids or demands/);
  await assert.rejects(
    modded(`[conduct.x]\ntext = "x"\ncue = { facts = ["take"] }`),
    /no god or bargain heeds it/,
  );
});
