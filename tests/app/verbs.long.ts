import assert from "node:assert/strict";
import { VERBS, zOf } from "../../core/mod.ts";
import type { Staging } from "../chains/scene.ts";
import { actionNamed } from "../../ui/screens/commands.ts";
import { describeAction } from "../../ui/screens/describe.ts";
import type { App } from "../../ui/app/app.ts";
import { ribbonOf } from "../../ui/app/draw.ts";
import { appIn, labelsOf, press, screenOf, toldBy } from "./sitting.ts";

const LEGEND: Staging["legend"] = {
  o: { fluid: ["oil", 2] },
  w: { fluid: ["water", 100], rise: -1 },
  L: { stack: ["lever"] },
  H: { stack: ["ladder", "ladder", "ladder", "ladder"] },
  c: { stack: ["air"], fill: "brick" },
  C: { stack: ["clay", "clay"] },
  S: { stack: ["sacks"] },
  b: { ground: "rotten_boards" },
  Z: { item: "dynamo" },
  i: { ground: "iron_plating" },
};

const cellar = (drawing: string, { legend, ...staging }: Staging = {}) =>
  appIn(drawing, { lit: true, ...staging, legend: { ...LEGEND, ...legend } });
const named = (app: App, words: string) => actionNamed(app.view, words.split(" "))!;
const forecastOf = (app: App, words: string) => describeAction(app.view, named(app, words));
const heightOf = (app: App) => zOf(app.view.delver.cell);

function verbsIn({ entries }: NonNullable<App["menus"]["top"]>["menu"]): string[] {
  return entries.flatMap(({ choice }) =>
    !choice ? [] : "act" in choice ? [choice.act.verb] : "open" in choice ? verbsIn(choice.open()) : []
  );
}

Deno.test("every verb of the cellars is in the action menu, which stays one screen long", () => {
  const pack = ["rope_coil", "plank", "spade", "flask", "loaf", "poultice"];
  const apps = [
    cellar(`#C#\nS@L`, { pack }),
    cellar(`r@+\n'w.`, { pack, hp: 5, legend: { ".": { rise: -3 } } }),
    cellar(`.@%`, { pack, lit: false, oil: 10, legend: { ".": { rise: -3 } } }),
    cellar(`@`, { ancestry: "wickkin", hp: 1, legend: { "@": LEGEND.H } }),
    cellar(`.@*`, { pack: ["jerkin", "caltrops", "tinkers_note"], legend: { "*": { item: "shrine" } } }),
    cellar(`.@.`, { hymns: ["cold_light"] }),
  ];
  const offered = new Set<string>();
  const note = (app: App) => {
    app.input("actions");
    verbsIn(app.menus.top!.menu).forEach((verb) => offered.add(verb));
    app.input("escape");
  };
  apps.forEach(note);
  press(apps[2], "crouch", "actions");
  assert.ok(labelsOf(apps[2]).length <= 16);
  apps[2].input("escape");
  apps[3].act({ verb: "ascend" });
  apps.slice(2).forEach(note);
  assert.deepEqual(VERBS.filter((verb) => !offered.has(verb)).sort(), [
    "abandon",
    "accept",
    "answer",
    "deal",
    "offer",
    "plead",
    "sleep",
    "step",
    "study",
    "talk",
    "turn_in",
  ]);
});

Deno.test("an action is named, and its outcome told, from its deeds", () => {
  assert.equal(
    forecastOf(cellar(`@o.`), "light east"),
    "Light the oil east: it catches fire. The fire will spread to you.",
  );
  assert.equal(forecastOf(cellar(`.\n@`), "pour lamp_oil north"), "Pour flask of oil north.");
  assert.equal(forecastOf(cellar(`@S`), "cut east"), "Cut the grain sacks east: they part.");
  assert.equal(forecastOf(cellar(`@w`, { pack: ["flask"] }), "fill flask"), "Fill empty flask with water.");
  const ledge = cellar(`@r.`, { legend: { "@": { rise: 4 }, r: { actor: "cable_rat", rise: 4 } } });
  assert.equal(forecastOf(ledge, "shove"), "Shove cable-rat: it falls 4 m for 4.");
  press(ledge, "shove");
  ledge.advance(20);
  assert.equal(ledge.session.run.snapshot().state.actors[1].hp, 2);
});

Deno.test("confirm never lights, cuts or shoves, and pulls only a lever that is faced", () => {
  const app = cellar(`.S.\nL@o`);
  for (const _ of "nes") {
    assert.equal(ribbonOf(app), "");
    app.input("turn-right");
  }
  assert.equal(ribbonOf(app), "[Enter] Pull the lever west.");
});

Deno.test("flour is thrown at a torch with arrows and confirm, and the blast is foretold", () => {
  const room = ".........";
  const app = cellar(`${room}\n@.....t..\n${room}`, { pack: ["flour_sack"] });
  press(app, "escape", "confirm");
  for (const label of [/^Throw/, /^Sack of flour/, /^At torch: it bursts\. The flour dust explodes\.$/]) {
    const index = labelsOf(app).findIndex((text) => label.test(text));
    press(app, ...Array(index).fill("back"), "confirm");
  }
  app.advance(40);
  assert.ok(toldBy(app).includes("The flour dust explodes."));
  assert.equal(app.view.delver.hp, 10);
});

Deno.test("walking into a ladder climbs it, both ways, and a held key does not turn back", () => {
  const app = cellar(`@H4`);
  const ground = heightOf(app);
  press(app, "east", "east", "east", "east", "east");
  assert.deepEqual([heightOf(app) - ground, app.view.delver.stance], [4, "stand"]);
  press(app, "west", "west", "west", "west", "west");
  assert.deepEqual([heightOf(app) - ground, app.view.delver.hp], [0, 10]);

  const shaft = cellar(`@H`, { legend: { "@": { rise: 4 } } });
  const top = heightOf(shaft);
  assert.equal(press(shaft, ...Array(8).fill("east")), "blocked");
  assert.equal(top - heightOf(shaft), 4);
});

Deno.test("a rope is tied at an edge, and one key goes all the way down it and one back up", () => {
  const app = cellar(`@..`, { pack: ["rope_coil"], legend: { "@": { rise: 5 } } });
  const top = heightOf(app);
  app.act(named(app, "tie"));
  press(app, "descend");
  assert.deepEqual([top - heightOf(app), app.view.delver.hp], [5, 10]);
  press(app, "ascend", "forward");
  assert.deepEqual([heightOf(app), app.view.delver.stance], [top, "stand"]);
});

Deno.test("walking into a low gap crouches, and walking on stands up again", () => {
  const app = cellar(`@cc..`);
  assert.equal(press(app, "east"), "ok");
  assert.equal(app.view.delver.stance, "crouch");
  press(app, "east", "east", "east");
  assert.equal(app.view.delver.stance, "stand");
  assert.equal(press(app, "east"), "blocked");
});

Deno.test("rest goes on until the delver is whole, the oil is gone, or a rat comes", () => {
  const whole = cellar(`@.`, { hp: 6 });
  press(whole, "rest");
  assert.equal(whole.view.delver.hp, 10);
  assert.ok(toldBy(whole).includes("You recover 1 HP. (x4)"));
  const dry = cellar(`@.`, { hp: 2, oil: 12 });
  assert.equal(press(dry, "rest"), "asked");
  press(dry, "back", "confirm");
  assert.deepEqual([dry.view.delver.hp, toldBy(dry).at(-1)], [4, "There is too little oil to rest on."]);
  const hunted = cellar(`@......r`, { hp: 6 });
  press(hunted, "rest");
  assert.ok(hunted.view.delver.hp <= 7 && hunted.view.tick < 40);
});

Deno.test("a step into fire, foul air, live metal or a weak floor is asked about, and the harm named", () => {
  const fire = cellar(`@"`);
  fire.act(named(fire, "light east"));
  const cases: [App, RegExp][] = [
    [fire, /you catch fire/],
    [cellar(`@v`, { legend: { v: { fluid: ["acid_mist", 900] }, "@": { rise: 1 } } }), /mist sears you/],
    [cellar(`@iZ`, { legend: { Z: { item: "dynamo", ground: "iron_plating" } } }), /current jolts you for 3/],
    [cellar(`@b.`), /rotten boards give way/],
  ];
  cases[2][0].advance(2);
  for (const [app, harm] of cases) {
    const { cell } = app.view.delver;
    assert.equal(press(app, "east"), "asked");
    assert.match(app.menus.top!.menu.body[0].text, harm);
    press(app, "east", "confirm");
    assert.equal(app.view.delver.cell, cell);
  }
});

Deno.test("one who is in a harm already walks on through it unasked", () => {
  const app = cellar(`@aa.`, { legend: { a: { fluid: ["acid", 2] } } });
  assert.equal(press(app, "east"), "asked");
  assert.equal(press(app, "pick2", "east"), "ok");
});

Deno.test("whatever would set off gas or oil round the delver is asked about", () => {
  const damp = cellar(`@..`, { lit: false, legend: { "@": { fluid: ["firedamp", 1200] } } });
  assert.equal(press(damp, "confirm"), "nothing-there");
  assert.equal(press(damp, "lantern"), "asked");
  assert.match(screenOf(damp), /firedamp explodes\. The blast will catch you/);
  const flour = cellar(`@...`, { pack: ["flour_sack"] });
  assert.equal(flour.act(named(flour, "throw flour_sack east")), "asked");
  const oil = cellar(`@o`, { legend: { "@": LEGEND.o } });
  assert.equal(oil.act(named(oil, "light east")), "asked");
});

Deno.test("hold stops when harm comes within a step", () => {
  const drawing = `@......a`;
  const staging: Staging = { legend: { a: { fluid: ["acid", 200] } } };
  const [watched, held] = [cellar(drawing, staging), cellar(drawing, staging)];
  const next = watched.view.delver.cell + 1;
  while (!watched.view.perilAt(next)) watched.advance(1);
  while (!held.view.perilAt(next)) press(held, "hold");
  assert.equal(held.view.tick, watched.view.tick);
});
