import assert from "node:assert/strict";
import { CONTENT, modded, type Scene, scene } from "./scene.ts";

type Proof = (item: string) => void;

const heals = (verb: "eat" | "apply", amount: number): Proof => (item) => {
  const { view } = scene(`@`, { hp: 1, pack: [item] }).act(verb, item);
  assert.equal(view.delver.hp, 1 + amount);
  assert.ok(!view.pack.some(({ kind }) => kind === item));
};

const strikesFor = (damage: number): Proof => (item) => {
  const cellar = scene(`@z`, { calling: "cantor", pack: [item] });
  cellar.act("drop", "cudgel").act("take", "cudgel").act("wield", item).act("strike", "z");
  assert.equal(cellar.actor("z").hp, 6 - damage);
};

const throwsFor = (damage: number): Proof => (item) => {
  assert.equal(scene(`@..z`, { pack: [item] }).act("throw", item, "z").actor("z").hp, 6 - damage);
};

const lures = (law: string): Proof => (item) => {
  const cellar = scene(`@.....x..........r`, { pack: [item], legend: { x: {} } }).act("throw", item, "x");
  cellar.expectChain(law, "noise_draws_hunters");
};

const baits: Proof = (item) => {
  const cellar = scene(`@..x..r`, { pack: [item], legend: { x: {} } }).act("throw", item, "x");
  cellar.waitUntil(() => cellar.actor("r").mind.mood === "eating").walk("east", 3).act("strike", "r");
  assert.equal(cellar.view.delver.hp, 10);
};

const lightsTheWay: Proof = (item) => {
  const cellar = scene(`@.....!`);
  assert.equal(cellar.view.things.length, 0);
  assert.equal(cellar.act("light", item).view.things.length, 1);
};

const lightsARoom: Proof = (item) => {
  const cellar = scene(`..........@..z`, { lit: true }).act("drop", item).walk("west", 10);
  assert.deepEqual([cellar.view.isLit, cellar.view.creatures.length], [false, 1]);
};

const refuels: Proof = (item) => {
  assert.equal(scene(`@`, { oil: 0 }).act("fill", item).view.lantern?.fuel, 40);
};

/** Thrown into the scene at `x`, it sets a law to work. */
const thrown = (drawing: string, law: string, legend = {}): Proof => (item) => {
  scene(drawing, { lit: true, pack: [item], legend }).act("throw", item, "x").await(law);
};

const poured = (drawing: string, law: string, legend = {}): Proof => (item) => {
  scene(drawing, { lit: true, pack: [item], legend }).act("pour", item, "east").await(law, 2000);
};

const kindles: Proof = (item) => {
  const cellar = scene(`@.....`, { lit: true, pack: [item] });
  cellar.act("throw", item, "east").walk("east", 1);
  while (cellar.attempt("light", "east") === "no-use") cellar.act("step", "east");
  assert.ok(cellar.view.laws.some((law) => law === "things_burn" || law === "oil_burns"));
};

const wedges: Proof = (item) => {
  assert.equal(scene(`@+`, { pack: [item] }).act("jam", item, "east").attempt("open", "east"), "jammed");
};

const dips: Proof = (item) => {
  assert.equal(scene(`@W`, { pack: [item] }).act("fill", item).count("water_flask"), 1);
};

const hangs: Proof = (item) => {
  const cellar = scene(`@.`, { pack: [item], legend: { "@": { rise: 5 } } }).act("tie", item, "east");
  assert.equal(cellar.act("step", "east").view.delver.stance, "rope");
};

const digs: Proof = (item) => {
  const legend = { c: { stack: ["clay"] } };
  assert.equal(scene(`@c`, { pack: [item], legend }).act("dig", "east").at("c").material, "air");
};

const feedsTheLamp: Proof = (item) => {
  assert.equal(scene(`@`, { oil: 0, pack: [item] }).act("fill", item).view.lantern?.fuel, 10);
};

const stinks = thrown(`@..x|..f`, "smells_draw_noses", { f: { actor: "soot_ferret", mood: "asleep" } });
const conducts = thrown(`@....xZ`, "water_conducts", { x: { actor: "soot_ferret", mood: "asleep" } });
const sunk = (mark: object) => ({ s: { rise: -1, ...mark } });

const USES: Record<string, [Proof, Proof, ...Proof[]]> = {
  acid_flask: [
    poured(`@s`, "acid_eats_iron", sunk({ ground: "grate" })),
    thrown(`@....xm`, "acid_burns_flesh"),
  ],
  brine_flask: [poured(`@s`, "brine_rusts_iron", sunk({ ground: "iron_plating" })), conducts],
  carrion: [stinks, baits],
  flask: [dips, lures("crockery_shatters")],
  flour_sack: [thrown(`@....xz`, "dust_blinds"), thrown(`@.....xt`, "lamps_set_off_dust")],
  frost_flask: [thrown(`@.xW`, "frost_freezes_water"), thrown(`@.x~`, "frost_glazes_puddles")],
  hand_bell: [strikesFor(2), thrown(`@.x.r`, "bells_rout_vermin")],
  mouldy_loaf: [stinks, baits],
  plank: [strikesFor(2), wedges, kindles],
  quicksilver_flask: [
    conducts,
    thrown(`@....x-Z`, "heat_drives_off_quicksilver", { x: { fluid: ["oil", 9] } }),
  ],
  rope_coil: [hangs, kindles],
  spade: [digs, wedges],
  spirits_flask: [kindles, poured(`@s`, "spirits_evaporate", sunk({}))],
  tallow_lump: [feedsTheLamp, baits],
  tar_flask: [kindles, thrown(`@...x....r`, "tar_holds_feet")],
  water_flask: [conducts, poured(`@s`, "water_softens_clay", sunk({ ground: "clay" }))],
  lantern: [lightsTheWay, lightsARoom],
  lamp_oil: [refuels, lures("crockery_shatters")],
  billhook: [strikesFor(3), lures("metal_clangs")],
  cudgel: [strikesFor(3), throwsFor(2)],
  scale_weight: [strikesFor(2), throwsFor(3)],
  tin_cup: [strikesFor(2), lures("metal_clangs")],
  loaf: [heals("eat", 2), baits],
  poultice: [heals("apply", 4), baits],
  dead_rat: [heals("eat", 1), lures("metal_clangs")],
};

for (const [item, proofs] of Object.entries(USES)) {
  Deno.test(`the ${item} has the two uses that it states`, () => proofs.forEach((proof) => proof(item)));
}

Deno.test("every item that can be carried has its uses proved", () => {
  const carried = Object.values(CONTENT.item).filter(({ fixed }) => !fixed).map(({ id }) => id);
  assert.deepEqual(Object.keys(USES).sort(), carried);
});

Deno.test("a cudgel is quieter than a blade", () => {
  const sleeperAfter = (calling: string): string =>
    scene(`z.....@r`, { calling }).act("strike", "r").actor("z").mind.mood;
  assert.deepEqual([sleeperAfter("tinker"), sleeperAfter("sapper")], ["asleep", "searching"]);
});

Deno.test("a weapon that leaves the pack leaves the hand", () => {
  for (
    const cellar of [scene(`.@z`).act("drop", "billhook"), scene(`"@z`).act("throw", "billhook", "west")]
  ) {
    assert.equal(cellar.view.weapon, undefined);
    assert.equal(cellar.act("strike", "z").actor("z").hp, 5);
  }
});

Deno.test("nothing is spent for nothing, and fixtures stay where they are", () => {
  const cellar = scene(`@t`, { oil: 61, pack: ["loaf"] });
  assert.equal(cellar.attempt("eat", "loaf"), "no-use");
  assert.equal(cellar.attempt("fill", "lamp_oil"), "no-use");
  assert.equal(cellar.attempt("take", "torch"), "no-use");
  assert.equal(cellar.attempt("snuff", "torch"), "no-use");
  assert.equal(scene(`@`, { oil: 0 }).act("drop", "lantern").attempt("fill", "lamp_oil"), "no-use");
});

const fuelOf = ({ view }: Scene): number => view.lantern!.fuel;

Deno.test("a lantern warns, burns out, and lights again only once it is filled", () => {
  const cellar = scene(`@`, { lit: true, oil: 21 });
  cellar.waitUntil(() => !cellar.view.isLit, 21 * 60);
  const told = cellar.view.factsAfter(0).filter(({ thing }) => thing === "lantern");
  assert.deepEqual(told.map(({ kind, tick }) => [kind, tick]), [["burnt_low", 59], ["burnt_out", 1259]]);
  assert.equal(cellar.attempt("light", "lantern"), "no-oil");
  assert.ok(cellar.act("fill", "lamp_oil").act("light", "lantern").view.isLit);
});

Deno.test("oil burns only while lit, and snuffing does not cheat the wick", () => {
  const cellar = scene(`@`).wait(200);
  assert.equal(fuelOf(cellar), 100);
  for (let flicker = 0; flicker < 20; flicker++) cellar.act("light", "lantern").act("snuff", "lantern");
  assert.equal(fuelOf(cellar), 99);
});

Deno.test("a lantern that is set down burns on, and goes out", () => {
  const cellar = scene(`@.....z`, { lit: true, oil: 1 }).act("drop", "lantern");
  assert.equal(cellar.view.creatures.length, 1);
  assert.deepEqual([cellar.wait(60).view.creatures.length, cellar.view.things[0].lit], [0, false]);
});

Deno.test("no use fills a lamp past its brim", async () => {
  const content = await modded(`
    [item.jug]
    name = "jug"
    about = "Two measures."
    letter = "!"
    art = "flask"
    uses = [{ verb = "fill", ticks = 1, effects = [{ op = "refuel", amount = 40 }, { op = "refuel", amount = 40 }] }]`);
  assert.equal(fuelOf(scene(`@`, { content, oil: 50, pack: ["jug"] }).act("fill", "jug")), 100);
});
