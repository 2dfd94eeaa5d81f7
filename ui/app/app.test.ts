import assert from "node:assert/strict";
import { INPUTS, SCREENS } from "../input/inputs.ts";
import { ribbonOf } from "./draw.ts";
import { appIn, keymap, screenOf } from "../../tests/app/sitting.ts";

Deno.test("the ribbon says what confirm will do, and that is what happens", () => {
  const app = appIn("@r");
  assert.equal(ribbonOf(app), "[Enter] Strike cable-rat: deal 3. It survives and answers for 3.");
  app.input("confirm");
  assert.deepEqual([app.view.delver.hp, app.view.threats[0].hp], [7, 3]);
  assert.equal(ribbonOf(app), "[Enter] Strike cable-rat: deal 3. It dies.");
  app.input("confirm");
  assert.deepEqual([app.view.delver.hp, app.view.threats.length], [7, 0]);
});

Deno.test("a ribbon that is too long for the screen keeps its cost", () => {
  const app = appIn("@w", { lit: true, legend: { w: { actor: "bolt_weevil" } } });
  assert.match(screenOf(app), /\[Enter\] Strike bolt-weevil.* answers for \d\./);
});

Deno.test("confirm prefers what is faced", () => {
  const app = appIn("!@%");
  app.input("turn-right");
  assert.match(ribbonOf(app), /Take loaf/);
  app.input("turn-left");
  app.input("turn-left");
  assert.match(ribbonOf(app), /Take flask of oil/);
});

Deno.test("in the dark, confirm lights the lantern", () => {
  const app = appIn("@..", { lit: false });
  assert.match(screenOf(app), /It is dark/);
  app.input("confirm");
  assert.ok(app.view.lantern!.lit);
});

Deno.test("turning, cameras and every screen take no time and change no hash", () => {
  const app = appIn("@..r");
  const before = app.session.run.hash();
  for (const input of ["turn-left", "turn-right", "camera", "camera", ...SCREENS, "escape"] as const) {
    app.input(input);
    screenOf(app);
    app.menus.closeAll();
  }
  assert.equal(app.session.run.hash(), before);
});

Deno.test("a refused step is counted, explained and changes nothing", () => {
  const app = appIn("@.");
  const before = app.session.run.hash();
  assert.equal(app.input("west"), "blocked");
  assert.equal(app.refusedInputs, 1);
  assert.match(screenOf(app), /The way is blocked/);
  assert.equal(app.session.run.hash(), before);
});

Deno.test("a hurtful drop is asked about, and neither the same key nor confirm takes it", () => {
  const app = appIn("@..", { lit: true, legend: { "@": { rise: 4 } } });
  const before = app.session.run.hash();
  assert.equal(app.input("east"), "asked");
  assert.match(screenOf(app), /fall 4 m, for 4 damage/);
  app.input("east");
  app.input("confirm");
  assert.equal(app.session.run.hash(), before);
  app.input("east");
  app.input("pick2");
  assert.equal(app.view.delver.hp, 6);
});

Deno.test("a blow whose answer would kill is asked about, and the death is explained", () => {
  const app = appIn("@r", { lit: true, hp: 3 });
  assert.equal(app.input("confirm"), "asked");
  app.choose("yes");
  const screen = screenOf(app);
  assert.match(screen, /You are dead/);
  assert.match(screen, /You strike the cable-rat for 3\.[^]*The cable-rat answers for 3\./);
  assert.match(screen, /A blow that does not kill is answered at once/);
});

Deno.test("live time passes by the clock, stops for a menu, and plays an action like step time", () => {
  const [live, step] = [appIn("@...", { lit: true }, true), appIn("@...")];
  live.input("pause-step");
  live.input("east");
  assert.equal(live.view.tick, 0);
  for (let beat = 0; beat < 3; beat++) live.tick();
  step.input("east");
  assert.equal(live.session.run.hash(), step.session.run.hash());
  live.input("inventory");
  live.tick();
  assert.equal(live.view.tick, 3);
});

Deno.test("hold waits a second, or less when a rat comes close", () => {
  const quiet = appIn("@..");
  quiet.input("hold");
  assert.equal(quiet.view.tick, 10);
  const app = appIn("@......r");
  while (!app.view.threats[0].windUp) app.input("hold");
  assert.equal(app.view.delver.hp, 10);
});

Deno.test("the pack is worked with arrows and confirm alone", () => {
  const app = appIn("@..");
  const pick = (id: string) => {
    while (app.menus.top!.menu.entries[app.menus.top!.cursor].id !== id) app.input("back");
    app.input("confirm");
  };
  app.input("escape");
  for (const id of ["inventory", "lamp_oil", "drop"]) pick(id);
  assert.deepEqual(app.view.things.map(({ kind }) => kind), ["lamp_oil"]);
  app.input("confirm");
  assert.ok(app.view.pack.some(({ kind }) => kind === "lamp_oil"));
});

Deno.test("every input but the compass points has a key", () => {
  const unbound = INPUTS.filter((input) => keymap.labels(input, true).length === 0);
  assert.deepEqual(unbound, [
    "north",
    "northeast",
    "east",
    "southeast",
    "south",
    "southwest",
    "west",
    "northwest",
  ]);
});
