import assert from "node:assert/strict";
import type { App } from "../../ui/app/app.ts";
import { deathPage } from "../../ui/screens/death.ts";
import { scene } from "../chains/scene.ts";
import { appIn, press, screenOf } from "./sitting.ts";

const tipOf = (app: App) => screenOf(app).split("\n").at(-1)!;

Deno.test("the tip gives the price of a fight, and the fight costs that", () => {
  const app = appIn("@v", { lit: true, legend: { v: { actor: "bolt_weevil", mood: "hunting" } } });
  const price = Number(tipOf(app).match(/answered: (\d+) HP in all/)![1]);
  while (app.view.threats.length > 0) press(app, "confirm");
  assert.equal(app.view.body.hp - app.view.delver.hp, price);
});

Deno.test("a fight that would kill is warned of before its first blow, ahead of any lesson", () => {
  const app = appIn("@v", {
    lit: true,
    hp: 6,
    pack: ["flour_sack"],
    legend: { v: { actor: "bolt_weevil", mood: "hunting" } },
  });
  assert.match(tipOf(app), /Trading blows would kill you/);
});

Deno.test("with a hunter at hand, no lesson is about something else", () => {
  const legend = { v: { actor: "bolt_weevil", mood: "hunting" } };
  const app = appIn("z....@v", { lit: true, pack: ["flour_sack", "hand_bell"], legend });
  assert.match(tipOf(app), /is answered: 6 HP in all/);
});

Deno.test("grain is spoken of only where there is some", () => {
  assert.match(tipOf(appIn("@.:.z")), /It sleeps.*Keep off the spilt grain/);
  assert.match(tipOf(appIn("@...z")), /It sleeps.*first blow\. *$/);
});

Deno.test("the death page names the cures that went unused, an untried phial among them", () => {
  const { view } = scene("@q", {
    lit: true,
    hp: 5,
    known: [],
    pack: ["loaf", "loaf", "mending_phial"],
    legend: { q: { actor: "mimic" } },
  })
    .act("strike", "q").act("strike", "q");
  assert.equal(deathPage(view).body.at(-1)!.text, "Loaf x2, phial of mending.");
});

Deno.test("the lantern that the tip says to fill can be filled from its own page", () => {
  const app = appIn("@.", { lit: true });
  while (!/lantern is low/.test(tipOf(app)) && app.view.lantern!.fuel > 0) app.advance(100);
  const before = app.view.lantern!.fuel;
  press(app, "inventory");
  app.choose("lantern");
  app.choose("fill");
  assert.ok(before > 0 && app.view.lantern!.fuel > before);
});

Deno.test("the cure that the tip names is the strongest", () => {
  assert.match(tipOf(appIn("@.", { lit: true, hp: 2, pack: ["loaf", "poultice"] })), /cure: bran poultice/);
});

Deno.test("a blow is not urged against a wind-up when the fight would be lost", () => {
  const app = appIn("@r", { lit: true, hp: 3 });
  press(app, "hold");
  assert.match(tipOf(app), /bite will hit this spot\. Step away/);
});

Deno.test("at the end of a rope that hangs short, the tip says how to leave it", () => {
  const app = appIn("@h", {
    lit: true,
    legend: { "@": { rise: 4 }, h: { stack: ["air", "air", "air", "rope", "rope"] } },
  });
  press(app, "east", "descend");
  assert.match(tipOf(app), /The rope ends here/);
});

Deno.test("the tip does not say to wait for what will not come", () => {
  const stoker = appIn("@...s", { lit: true, legend: { s: { actor: "stoker", mood: "hunting" } } });
  assert.match(tipOf(stoker), /It keeps off/);
  const conger = appIn("@...e", {
    lit: true,
    legend: { e: { rise: -1, fluid: ["water", 240], actor: "conger", mood: "hunting" } },
  });
  assert.match(tipOf(conger), /cannot follow/);
});

Deno.test("a blow is not urged round a corner", () => {
  const app = appIn("@#\n.r", { lit: true });
  assert.equal(app.view.threats.length, 1);
  assert.doesNotMatch(tipOf(app), /A blow/);
});

Deno.test("the arrows of a draft are explained", () => {
  const app = appIn("..@..F");
  app.advance(10);
  assert.match(tipOf(app), /arrows are a draft/);
});

Deno.test("one who is held is told to shove, and a shove frees them unhurt", () => {
  const legend = { e: { rise: -1, fluid: ["water", 240] as [string, number], actor: "conger" } };
  const app = appIn("@.e", { lit: true, legend });
  const isHeld = () => app.view.delver.conditions.some(({ id }) => id === "held");
  for (let tick = 0; tick < 100 && !isHeld(); tick++) app.advance(1);
  assert.match(tipOf(app), /You are held.*shoves/);
  const { hp } = app.view.delver;
  press(app, "shove");
  assert.deepEqual([isHeld(), app.view.delver.hp], [false, hp]);
});
