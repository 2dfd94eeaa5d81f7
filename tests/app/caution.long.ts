import assert from "node:assert/strict";
import { describeAction } from "../../ui/screens/describe.ts";
import { appIn, labelsOf, press, screenOf, toldBy } from "./sitting.ts";

Deno.test("hold stops short of a killing bite, and whatever would stand still for it asks", () => {
  const app = appIn("@..r", { lit: true, hp: 1 });
  for (let held = 0; held < 30 && !app.menus.top; held++) press(app, "hold");
  assert.match(screenOf(app), /That kills you/);
  for (const input of ["search", "wait", "hold"] as const) {
    app.choose("no");
    assert.equal(press(app, input), "asked");
  }
  assert.equal(app.view.outcome, "alive");
  app.choose("yes");
  assert.equal(app.view.outcome, "died");
});

Deno.test("a cut that bleeds flour by a lit lantern asks", () => {
  // The cloud reaches a corner only when the death bleeds as well as the cut.
  for (const [drawing, way, hp] of [["...\n@d.\n...", 2, 7], ["@..\n.d.\n...", 3, 1]] as const) {
    const legend = { d: { actor: "deathwatch", mood: "asleep" as const, hp } };
    const app = appIn(drawing, { lit: true, legend, pack: ["billhook"] });
    app.act({ verb: "wield", item: app.view.pack.find(({ kind }) => kind === "billhook")!.id });
    assert.match(describeAction(app.view, app.view.bump(way)), /flour.*explode/);
    assert.equal(app.act(app.view.bump(way)), "asked");
  }
});

Deno.test("a poultice beside a foe says that it may be broken off, and the tip does not urge it", () => {
  const staging = { lit: true, hp: 4, pack: ["poultice"] };
  const app = appIn("@r", staging);
  assert.doesNotMatch(screenOf(app), /holds a cure/);
  press(app, "actions");
  assert.match(labelsOf(app).join("\n"), /heal \d\. It takes 1\.5 s, and the cable-rat may break it off/);
  assert.match(screenOf(appIn("@.", staging)), /holds a cure/);
});

Deno.test("a meal-moth does not hold up explore", () => {
  const app = appIn(`y..@${".".repeat(24)}`, { lit: true, legend: { y: { actor: "meal_moth" } } });
  press(app, "hold", "hold");
  const { cell } = app.view.delver;
  assert.equal(app.view.threats[0].mind.mood, "hunting");
  press(app, "explore");
  assert.notEqual(app.view.delver.cell, cell);
  assert.doesNotMatch(toldBy(app).join(), /after you/);
});

Deno.test("explore ducks through a low gap without a word", () => {
  const legend = { n: { stack: ["air"], fill: "brick" } };
  const app = appIn(`@..n${".".repeat(24)}`, { lit: true, legend });
  const { cell } = app.view.delver;
  press(app, "explore");
  assert.ok(app.view.delver.cell > cell + 3);
  assert.doesNotMatch(toldBy(app).join(), /You crouch|You get up/);
});
