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
