import assert from "node:assert/strict";
import { CONTENT } from "../chains/scene.ts";
import { actionNamed } from "../../ui/screens/commands.ts";
import { withSubject } from "../../ui/screens/words.ts";
import type { App } from "../../ui/app/app.ts";
import { appIn, labelsOf, press, screenOf, toldBy } from "./sitting.ts";

function act(app: App, words: string) {
  if (app.act(actionNamed(app.view, words.split(" "))!) === "asked") app.choose("yes");
}

function burningRoom() {
  const row = `...${'"'.repeat(12)}`;
  const app = appIn([row, row, row.replace("...", "..@"), row, row].join("\n"));
  act(app, "light east");
  press(app, "crouch", "west", "west");
  return app;
}

Deno.test("a burning room is told in a few lines, and each law once", () => {
  const app = burningRoom();
  app.advance(60);
  const told = toldBy(app);
  assert.equal(told.filter((text) => text === "The straw flares up.").length, 1);
  assert.equal(new Set(told).size, told.length);
  assert.equal(told.filter((text) => text.startsWith("Law:")).length, app.view.laws.length);
  assert.ok(told.length - app.view.laws.length < 12, told.join("\n"));
});

Deno.test("look names the fire and the smoke, with the laws learnt of them and no others", () => {
  const app = burningRoom();
  press(app, "look");
  assert.match(labelsOf(app).join("\n"), /^Fire, .*$[^]*smoke, |smoke, [^]*^Fire, /m);
  app.choose("fire");
  assert.match(screenOf(app), /Straw, sacking and rope catch at once/);
  assert.doesNotMatch(screenOf(app), /Heat melts ice/);
});

Deno.test("the journal files each law learnt under a heading", () => {
  const app = burningRoom();
  press(app, "journal");
  app.choose("fire");
  assert.match(screenOf(app), /Fire, heat and cold: \d+ of \d+[^]*Fire gives off smoke/);
});

Deno.test("a death by fire is told from the flame on, and a wound that recurs is counted", () => {
  const app = appIn(`@"`, { lit: true, hp: 3 });
  act(app, "light east");
  act(app, "step east");
  app.advance(60);
  assert.match(
    screenOf(app),
    /You put a flame to it[^]*straw flares up[^]*You catch fire[^]*Burning hurts you for 1/,
  );
  assert.ok(toldBy(app).some((text) => /^Burning hurts you for 1\. \(x\d\)$/.test(text)));
});

Deno.test("a death names the floor on which its cause lay", () => {
  const app = appIn(`@b.`, {
    lit: true,
    hp: 5,
    legend: { "@": { rise: 8 }, b: { rise: 8, ground: "ice" } },
    ancestry: "bellfolk",
  });
  act(app, "step east");
  assert.match(
    screenOf(app),
    /In Milthollow:[^]*You skid and fall[^]*In the Granary Cellars, floor 1:[^]*The fall hurts you/,
  );
});

Deno.test("a sound from under a ledge is captioned as below", () => {
  const app = appIn(`@R..`, { legend: { "@": { rise: 5 } } });
  app.advance(200);
  assert.match(toldBy(app).join("\n"), /You hear scratching below/);
});

Deno.test("every law's line reads for the delver, a creature and a plural", () => {
  for (const { tell = "" } of Object.values(CONTENT.law)) {
    for (const subject of ["you", "the rat", "the boards"]) {
      assert.doesNotMatch(withSubject(tell, subject), /[{}|]/);
    }
    assert.doesNotMatch(withSubject(tell, "you"), /^you (is|\w+[^s]s)\b/);
  }
});

Deno.test("the state of body and threats fits the smallest screen", () => {
  const legend = { "@": { fluid: ["smoke", 2000] as [string, number] } };
  const app = appIn(`@r`, { lit: true, legend, pack: Array(4).fill("scale_weight") });
  app.advance(3);
  const [, body, threat] = screenOf(app).split("\n");
  assert.match(body, /Breath +\d+\/16 +Choking +Standing +Burdened 16\/12 +Lantern lit/);
  assert.match(threat, /Cable-rat 6\/6, .*choking/);
});

Deno.test("tips come one at a time, and once", () => {
  const app = appIn(`@L`, { lit: true, pack: ["flour_sack"], legend: { L: { stack: ["lever"] } } });
  const tips = Array.from({ length: 3 }, () => {
    const tip = screenOf(app).split("\n").at(-1)!;
    app.advance(30);
    return tip;
  });
  assert.match(tips.join("\n"), /^ Flour explodes.*\n A lever.*\n You have no contract/);
});

Deno.test("the map is sliced and zoomed by key, and its legend is of what it shows", () => {
  const app = appIn(`@.o.`, { lit: true, legend: { o: { fluid: ["oil", 2] } } });
  press(app, "map");
  const plain = screenOf(app);
  assert.match(plain, /oil/);
  press(app, "zoom-in");
  assert.notEqual(screenOf(app), plain);
  press(app, "ascend", "ascend");
  assert.match(screenOf(app), /2 m above/);
  assert.equal(app.view.tick, 0);
});
