import assert from "node:assert/strict";
import { COMPASS } from "../../core/mod.ts";
import { Grid } from "../../render/mod.ts";
import { App } from "../../ui/app/app.ts";
import { Session } from "../../ui/app/session.ts";
import { describeAction } from "../../ui/screens/describe.ts";
import { areasOf } from "../../ui/screens/hud.ts";
import { drawMenu } from "../../ui/screens/menu.ts";
import { appIn, keymap, labelsOf, preferences, press, screenOf, toldBy } from "./sitting.ts";

const resumed = (app: App) => new App(new Session(app.session.run), preferences);

Deno.test("a sleeper left behind stays on the map, and travel leads back to it", () => {
  const app = appIn("z......@\n#######.\n#######.\n#######.");
  press(app, "south", "south", "south");
  assert.equal(app.view.creatures.length, 0);
  for (const sitting of [resumed(app), app]) {
    press(sitting, "map");
    assert.match(screenOf(sitting), /r\? cable-rat, last seen/);
    press(sitting, "map", "travel");
    assert.match(labelsOf(sitting)[0], /cable-rat, as last seen/);
  }
  press(app, "confirm");
  assert.deepEqual([app.view.creatures.length, app.lastSeen.here], [1, []]);
});

Deno.test("a creature that is seen to die leaves no trace", () => {
  const app = appIn("@r\n.#\n.#\n.#");
  press(app, "confirm", "confirm");
  assert.deepEqual(app.lastSeen.here, []);
});

Deno.test("travel goes to a thing that has been seen", () => {
  const app = appIn("@.....%");
  press(app, "travel");
  app.choose("things");
  press(app, "confirm", "take");
  assert.equal(app.view.things.length, 0);
});

Deno.test("a throw that will not arrive says so, and the tip does not urge it", () => {
  const app = appIn("@..|.r", { lit: true, pack: ["scale_weight"] });
  assert.doesNotMatch(screenOf(app), /throws from out of reach/);
  press(app, "throw");
  assert.match(labelsOf(app)[0], /at cable-rat: it will fall 3 m short/);
  const clear = appIn("@....r", { lit: true, pack: ["scale_weight"] });
  press(clear, "throw");
  assert.match(labelsOf(clear)[0], /at cable-rat: deal/);
});

Deno.test("a resumed run faces the way of the last step, and has its log", () => {
  const app = appIn("..%@");
  press(app, "take", "west", "west");
  assert.equal(COMPASS[resumed(app).facing], "west");
  assert.deepEqual(toldBy(resumed(app)), toldBy(app));
});

Deno.test("explore says what it left, and why", () => {
  const app = appIn("@.wwwww.$", { lit: true, legend: { w: { item: "scale_weight" } } });
  press(app, "explore");
  assert.match(toldBy(app).at(-1)!, /Left as dead weight: scale weight/);
});

Deno.test("explore names an inscription that it cannot get to", () => {
  const app = appIn("@.|.i", { legend: { i: { item: "inscription" } } });
  app.session.act({ verb: "light", item: app.view.pack.find(({ kind }) => kind === "lantern")!.id });
  press(app, "explore");
  assert.match(toldBy(app).at(-1)!, /Left for want of a safe way: .*inscription/);
});

Deno.test("explore leaves junk and a second billhook, takes the oil, and says so", () => {
  const legend = { c: { item: "tin_cup" }, s: { item: "scrap" }, b: { item: "billhook" } };
  const app = appIn("@.c.s.b.!", { lit: true, legend });
  press(app, "explore");
  assert.deepEqual(app.view.things.map(({ kind }) => kind).sort(), ["billhook", "scrap", "tin_cup"]);
  assert.match(
    toldBy(app).at(-1)!,
    /Left as junk: tin cup, handful of scrap. Left as you have one: billhook/,
  );
});

Deno.test("explore wades with paper, which stays dry, but does not take it under", () => {
  const wade = { rise: -1, fluid: ["water", 200] };
  const legend = { w: wade, l: { ...wade, stack: ["air"], fill: "brick" } };
  const explored = (drawing: string, pack: string[]) => {
    const app = appIn(drawing, { lit: true, ancestry: "wirewrought", legend, pack });
    press(app, "explore");
    assert.ok(
      app.view.pack.every(({ kind, conditions }) => kind !== "survey_leaf" || conditions.length === 0),
    );
    return toldBy(app).join(" ");
  };
  assert.match(explored("@.www.!", ["survey_leaf"]), /You take the flask/);
  assert.match(explored("@.wlw.!", ["survey_leaf"]), /under water, which would soak the surveyor's leaf/);
  assert.doesNotMatch(explored("@.wlw.!", []), /would soak/);
});

Deno.test("searching and listening say when nothing comes of them", () => {
  const app = appIn("@..");
  press(app, "search");
  assert.ok(toldBy(app).includes("You find nothing hidden."));
  press(app, "listen");
  assert.equal(toldBy(app).at(-1), "You hear nothing new.");
  for (const drawing of ["@m", "@v"]) {
    const lucky = appIn(drawing, { lit: true, legend: { v: { fill: "hidden_vent" } } });
    press(lucky, "search");
    assert.ok(!toldBy(lucky).includes("You find nothing hidden."), drawing);
  }
});

Deno.test("at the bar, its wares and the bed come first and arson last, and the bar has its name", () => {
  const app = appIn("&@.", { lit: true, copper: 20 });
  press(app, "actions");
  assert.match(labelsOf(app).join("\n"), /^The Gilded Whetstone.*\nSleep/);
  assert.match(labelsOf(app).at(-1)!, /^Light/);
  assert.doesNotMatch(labelsOf(app).join(), /furniture/);
  press(app, "escape", "look");
  assert.doesNotMatch(labelsOf(app).join(), /furniture/i);
});

Deno.test("a hand bell is rung from the action menu, and is spoken of only with vermin about", () => {
  const staging = { lit: true, pack: ["hand_bell"] };
  const app = appIn("@..", staging);
  assert.doesNotMatch(screenOf(app), /Rats run/);
  assert.match(screenOf(appIn("@....r", staging)), /Rats run/);
  press(app, "actions");
  assert.match(labelsOf(app).join(), /Ring hand bell/);
});

Deno.test("the flask's tip waits for a pool that would fill it", () => {
  const staging = { lit: true, pack: ["flask"] };
  assert.doesNotMatch(screenOf(appIn("@..", staging)), /empty flask fills/);
  assert.match(screenOf(appIn("@W", staging)), /empty flask fills/);
});

Deno.test("an entry that is too long for its row keeps its last warning", () => {
  const label = `Pour sack north: ${"The dust rises. ".repeat(5)}The blast will catch you.`;
  const entries = [{ id: "a", label: "Wait.", choice: null }, { id: "b", label, choice: null }];
  const grid = new Grid(80, 24);
  const { menus } = appIn("@");
  menus.open({ id: "", title: "", body: [], entries });
  drawMenu(grid, { x: 0, y: 0, cols: 80, rows: 24 }, menus.top!, keymap);
  assert.match(grid.lines().join("\n"), /Pour sack north: The dust rises\.\.\. The blast will catch you\./);
});

Deno.test("many laws at once are summed up, and the death stays in view", () => {
  const app = appIn("@.....tr", { lit: true, pack: ["flour_sack"] });
  const { id } = app.view.pack.find(({ kind }) => kind === "flour_sack")!;
  app.act({ verb: "throw", item: id, cell: app.view.things[0].cell });
  app.choose("yes");
  app.advance(20);
  assert.match(screenOf(app), /The cable-rat dies\.[^]*\d+ laws learnt: see the journal/);
});

Deno.test("the doors that explore opens are not told", () => {
  const app = appIn("@+.+.+.");
  press(app, "explore");
  assert.deepEqual(toldBy(app).filter((text) => text.includes("open the door")), []);
  assert.ok(toldBy(app).at(-1)!.startsWith("You have seen all"));
});
Deno.test("a throw that is too long for its row keeps its figure", () => {
  const app = appIn("@...z", { lit: true, pack: ["rope_coil"] });
  press(app, "throw");
  assert.match(screenOf(app), /[ >][a-f] Throw coil of rope.*deal 2\./);
});

Deno.test("a blow too many does not pick up the carcass", () => {
  const app = appIn("@z");
  const carried = app.view.pack.length;
  press(app, "confirm", "confirm", "confirm");
  assert.deepEqual([app.view.creatures.length, app.view.pack.length], [0, carried]);
  press(app, "take");
  assert.equal(app.view.pack.length, carried + 1);
});

Deno.test("a long line on a threat is broken short of the minimap", () => {
  const app = appIn("@....v", { lit: true, legend: { v: { actor: "sluice_warden" } } });
  const { minimap } = areasOf({ cols: 80, rows: 24 });
  const beside = screenOf(app).split("\n").map((line) => line.slice(0, minimap.x)).join("\n");
  assert.match(beside, /Sluice-warden 36\/36[^]*has not seen you/);
});

Deno.test("the forecast of a blast counts the din that Bellfolk suffer", () => {
  const { view } = appIn("@......t", { lit: true, ancestry: "bellfolk", pack: ["flour_sack"] });
  const told = view.options().map((action) => describeAction(view, action));
  assert.ok(told.some((text) => text.includes("din hurts you for 1")), told.join("\n"));
});

Deno.test("a forecast does not promise at once what takes time", () => {
  const { view } = appIn("@|.", { lit: true, pack: ["brine_flask"] });
  const told = view.options().map((action) => describeAction(view, action));
  assert.match(told.join("\n"), /Pour flask of brine east: in time the .*grate turns to brittle rust/);
});

Deno.test("a law that is only a noise has its line in the log", () => {
  const app = appIn("@o", { lit: true, legend: { o: { actor: "crotal" } } });
  press(app, "confirm");
  assert.match(toldBy(app).join(" "), /The crotal peals\./);
});
