/** Shrines, hoards, attributes and skills, and the pilot's use of them. */
import assert from "node:assert/strict";
import { streamFor } from "../../core/base/random.ts";
import { blowWith, delverBody, FIGURES, loadContent } from "../../core/mod.ts";
import { drawLoot, lootAt, rollsOf } from "../../core/worldgen/loot.ts";
import { Pilot } from "../../ui/pilot/pilot.ts";
import { appIn } from "../app/sitting.ts";
import { withValues } from "../content/edits.ts";
import { throughSave } from "../determinism/play.ts";
import { CONTENT, type Scene, scene, type Staging } from "./scene.ts";

const SHRINE = { S: { item: "shrine" }, H: { item: "keepers_hoard" } };
const atShrine = (staging: Staging = {}) => scene(`@S\nH.`, { legend: SHRINE, ...staging });
const offerOf = (s: Scene) => s.act("invoke", "shrine").view.choice!.options;
const UPGRADES = Object.values(CONTENT.boon).filter(({ lends }) => lends);

Deno.test("a shrine offers three by the seed, the same however often it is asked, and gives one", () => {
  const s = atShrine();
  const offer = offerOf(s);
  assert.equal(offer.length, 3);
  assert.deepEqual(throughSave(s.run).view.choice, s.view.choice);
  assert.deepEqual(offerOf(s.act("answer", "decline").wait(50)), offer);
  assert.notDeepEqual(offerOf(atShrine({ seed: "2" })), offer);
  s.act("answer", offer[1]);
  assert.deepEqual([s.view.growth.upgrades, s.view.delver.hp], [[offer[1]], s.view.body.hp]);
  assert.ok(s.view.body.hp > 10);
  assert.equal(s.attempt("invoke", "spent_shrine"), "no-use");
  assert.ok(!offerOf(atShrine({ upgrades: [offer[1]] })).includes(offer[1]));
});

Deno.test("a hoard gives another, and is gone", () => {
  const s = atShrine().act("invoke", "keepers_hoard");
  s.act("answer", s.view.choice!.options[0]);
  assert.deepEqual([s.view.body.attributes.brawn, s.count("keepers_hoard")], [11, 0]);
});

Deno.test("each upgrade changes a figure, a tag, a trick or the light, and no two do the same", () => {
  const bodies = [undefined, ...UPGRADES].map((boon) => {
    const { body } = scene(`@`, { upgrades: boon ? [boon.id] : [] }).view;
    const figures = FIGURES.filter((figure) => figure !== "hp").map((figure) => body[figure]);
    return JSON.stringify([figures, body.tags, body.tricks, body.glow]);
  });
  assert.ok(UPGRADES.length >= 30);
  assert.equal(new Set(bodies).size, bodies.length);
});

Deno.test("one who takes every upgrade keeps to the curve, and each pool lasts to floor 12", () => {
  for (const pool of ["shrine", "keeper"]) {
    for (let depth = 1; depth <= 12; depth++) {
      const left = UPGRADES.filter(({ pools, from }) => pools.includes(pool) && from <= depth).length -
        depth + 1;
      assert.ok(left >= (pool === "shrine" ? 3 : 1), `${pool} on floor ${depth}`);
    }
  }
  const after = (floors: number) => {
    const taken = ["shrine", "keeper"].flatMap((pool) =>
      UPGRADES.filter(({ pools }) => pools[0] === pool).slice(0, floors)
    );
    const delver = delverBody(
      CONTENT,
      scene(`@`).view.identity,
      taken.map(({ lends }) => lends!),
      taken.length,
    );
    return [
      delver.hp,
      blowWith({ content: CONTENT, bodies: { delver } }, { kind: "cleaver", make: null, wear: 0 }).damage,
    ];
  };
  const [[hp6, blow6], [hp12, blow12]] = [after(5), after(11)];
  assert.deepEqual([blow6, blow12], [5, 6]);
  assert.ok(hp6 >= 20 && hp6 <= 22 && hp12 >= 30 && hp12 <= 34, `${hp6} and ${hp12} HP`);
});

Deno.test("a skill gains nothing by repeating a use, in town, or past the floor's cap", () => {
  const rats = scene(`z@z`).act("strike", "east").act("strike", "east").act("strike", "west");
  assert.deepEqual(rats.view.growth.pips, { arms: 3 });
  assert.deepEqual(scene(`@z`, { depth: 0 }).act("strike", "z").view.growth.pips, {});
  const legend = { f: { actor: "soot_ferret", mood: "asleep" as const } };
  const mixed = scene(`f@z`, { legend, pack: ["tin_cup", "tin_cup"], hp: 10 });
  mixed.act("throw", "tin_cup", "z").act("strike", "z").act("throw", "tin_cup", "f");
  assert.equal(mixed.view.growth.pips.arms, 9);
  assert.equal(mixed.act("strike", "f").view.growth.pips.arms, 9);
});

Deno.test("guile comes of what the delver set going, and craft of a new obstacle", () => {
  const greased = scene(`@...x....r`, { lit: true }).act("throw", "lamp_oil", "x");
  assert.equal(greased.await("grease_is_slippery").view.growth.pips.guile, 3);
  const byItself = scene(`@..o..r`, { lit: true, legend: { o: { fluid: ["oil", 1] } } });
  assert.deepEqual(byItself.await("grease_is_slippery").view.growth.pips, {});
  const sacks = scene(`s@s`, { legend: { s: { stack: ["sacks"] } } });
  assert.deepEqual(sacks.act("cut", "east").act("cut", "west").view.growth.pips, { craft: 3 });
});

Deno.test("a rank that is reached changes the figures", async () => {
  const content = await loadContent(withValues({ "balance.practice.pips": 24 }));
  const s = scene(`@z`, { content });
  assert.deepEqual([s.view.body.throwing, s.act("strike", "z").view.body.throwing], [0, 1]);
});

Deno.test("loot keeps to its depths, all of it is drawn, and every state of a thing is rolled", () => {
  const states = new Set<string>();
  for (const depth of [1, 4, 12]) {
    const stream = streamFor("1", "loot");
    const kinds = Array.from({ length: 3000 }, () => drawLoot(CONTENT, depth, stream));
    assert.deepEqual([...new Set(kinds)].sort(), lootAt(CONTENT, depth).map(({ id }) => id));
    for (
      const [index, { make, wear, fuel, charges, marks }] of rollsOf(CONTENT, "1", depth, kinds).entries()
    ) {
      const def = CONTENT.item[kinds[index]];
      const hidden = marks.filter((id) => CONTENT.condition[id].seems);
      assert.ok(hidden.length <= (depth > 1 && (def.slot || def.blow) ? 1 : 0));
      const used = [
        wear > 0 && "wear",
        fuel < (def.fuel ?? 0) && "fuel",
        charges < (def.charges ?? 0) && "charges",
      ];
      for (const state of [make, ...used, ...marks]) if (state) states.add(state);
    }
  }
  const rolled = Object.values(CONTENT.condition).filter(({ rolled }) => rolled).map(({ id }) => id);
  const odd = Object.values(CONTENT.item).flatMap(({ makes, found }) => found ? makes.slice(1) : []);
  assert.deepEqual([...states].sort(), [...new Set(["charges", "fuel", "wear", ...rolled, ...odd])].sort());
});

Deno.test("the careful pilot takes a shrine's offer and what is plainly better, and leaves what may bind", () => {
  const app = appIn(`@.....S`, {
    lit: true,
    legend: SHRINE,
    pack: ["cleaver", "sledge", "jerkin", "mail_shirt", "felt_slippers", "plumb_bob"],
    rolls: { plumb_bob: { marks: ["blessed"] } },
  });
  app.engage({ kind: "explore" }, true);
  while (app.isPiloted) app.steer();
  const { weapon, pack, growth } = app.view;
  assert.deepEqual([weapon!.kind, growth.upgrades.length, app.menus.top], ["cleaver", 1, undefined]);
  assert.deepEqual(pack.filter(({ worn }) => worn).map(({ kind }) => kind), ["mail_shirt", "felt_slippers"]);
});

Deno.test("a player's explore chooses nothing", () => {
  const s = scene(`@.....S`, { lit: true, legend: SHRINE, pack: ["jerkin"] });
  const pilot = new Pilot(s.view, { kind: "explore" }, { careful: false, leaves: new Set() });
  for (let move = pilot.next(); !("met" in move); move = pilot.next()) s.act(move);
  assert.deepEqual([s.view.growth.upgrades, s.view.body.armour], [[], 0]);
});

Deno.test("the careful pilot dresses its wounds between fights", () => {
  const app = appIn(`@...`, { lit: true, hp: 4, pack: ["poultice", "poultice"] });
  app.engage({ kind: "explore" }, true);
  while (app.isPiloted) app.steer();
  const left = app.view.pack.filter(({ kind }) => kind === "poultice").length;
  assert.ok(app.view.delver.hp >= 8 && left < 2, `${app.view.delver.hp} HP, and ${left} poultices`);
});
