/** What the screens of the town, the contracts and the gods say to one who is new to them. */
import assert from "node:assert/strict";
import { App } from "../../ui/app/app.ts";
import { SCREEN_OF } from "../../ui/app/screens.ts";
import { Session } from "../../ui/app/session.ts";
import { placesOf } from "../../ui/knowledge/places.ts";
import { gameMenu } from "../../ui/screens/game_menu.ts";
import { Delve } from "../floors/delve.ts";
import { offered } from "../gods/altar.ts";
import { content, playScript, startRun } from "../playthrough.ts";
import { appIn, keymap, labelsOf, preferences, press, screenOf, toldBy } from "./sitting.ts";

const appOf = (run: Delve["run"]) => new App(new Session(run), preferences);
const play = (run: Delve["run"], ...lines: string[]) =>
  playScript(["HEXWORK-COMMANDS 1", ...lines, ""].join("\n"), run);
const accept = (id: string) => ["travel notice_board", "input confirm", `choose ${id}`, "choose accept"];
const forbidding = (conduct: string) =>
  Object.values(content.bargain).find(({ forbids }) => forbids === conduct)!.id;

Deno.test("the game's menu leads to every screen but those of single acts, and calls each record by its title", () => {
  const app = appOf(startRun());
  const entries = gameMenu(keymap).entries.flatMap((entry) => entry.choice.open?.().entries ?? entry);
  const missing = Object.keys(SCREEN_OF).filter((name) => !entries.some(({ id }) => id === name));
  assert.deepEqual(missing, ["throw", "pour"]);
  for (const id of ["contracts", "chapel", "repute", "gods", "hymns", "tricks", "journal"] as const) {
    press(app, id);
    const [name] = entries.find((entry) => entry.id === id)!.label.split("  ");
    assert.ok(app.menus.top!.menu.title.startsWith(name), id);
    press(app, "escape");
  }
});

Deno.test("with pay due and other work in hand, the first place to travel to is the one in the tip", () => {
  const run = startRun();
  play(run, ...accept("rats_in_granary"), "pilot objective", "travel notice_board", "input confirm");
  const app = appOf(run);
  press(app, "confirm");
  app.choose(app.menus.top!.menu.entries.find(({ label }) => / survey /.test(label))!.id);
  app.choose("accept");
  assert.equal(app.view.objectives.length, 1);
  assert.match(screenOf(app), /Be paid at the notice board/);
  press(app, "travel");
  assert.match(labelsOf(app)[0], /^The notice board, to be paid/);
});

Deno.test("a thief overhears the tale once, is told of the night inside, and wakes in the cell", () => {
  const { run, world } = new Delve("7");
  play(run, "travel bakehouse", "input right", "input forward", "act take loaf", "choose yes");
  play(run, "travel notice_board");
  const app = appOf(run);
  while (!app.view.charge) app.advance(10);
  app.advance(10);
  assert.ok(toldBy(app).filter((text) => text.startsWith("You overhear")).length <= 1);
  assert.match(screenOf(app), /To give no answer is to resist/);
  assert.equal(app.choose("cells"), "ok");
  assert.match(screenOf(app), /You are locked up for the night/);
  assert.deepEqual([app.view.delver.cell], world.state.town.haunts["cell watch_house"]);
  play(run, "travel notice_board");
});

Deno.test("no tip urges what a bargain forbids", () => {
  const cases = [
    ["throwing", "_\n@....r", { pack: ["scale_weight"] }, /throws from out of reach|Throw it/],
    ["backstabbing", "_\n@....z", {}, /will not answer a first blow/],
    ["lighting", "_\n@..............", { lit: false }, /lights your lantern/],
  ] as const;
  for (const [conduct, drawing, staging, advice] of cases) {
    const id = forbidding(conduct);
    const screen = (option: string) => {
      const app = appOf(offered(id, drawing, structuredClone(staging) as object, option).run);
      if (conduct === "lighting") { for (let step = 0; step < 14; step++) press(app, "east"); }
      return screenOf(app, 120, 36);
    };
    assert.match(screen("decline"), advice);
    assert.doesNotMatch(screen(id), advice);
  }
});

Deno.test("a full lantern that is out is not called dry", () => {
  const app = appIn("@", { lit: false });
  press(app, "tricks");
  assert.match(labelsOf(app)[0], /Flare: It needs 12 drops in a lit lamp/);
});

Deno.test("the inn names the contract that a night would fail, on its last day only", () => {
  const { run, world } = new Delve("7");
  world.state.ledger.copper = 100;
  const { def } = run.view.contracts.find(({ def }) => def.days === 2 && def.from === "notice_board")!;
  play(run, ...accept(def.id), "travel inn");
  const app = appOf(run);
  for (const isLastDay of [false, true]) {
    press(app, "confirm");
    assert.equal(screenOf(app).includes(`failed by morning: ${def.name}`), isLastDay);
    app.choose("sleep");
  }
  assert.equal(run.view.contracts.find((one) => one.def === def)!.status, "failed");
});

Deno.test("travel to one who is abed ends with the reason that there is no talk", () => {
  const app = appOf(startRun());
  press(app, "travel");
  app.choose("folk");
  app.choose("ulric");
  while (app.isPiloted) app.steer();
  assert.match(screenOf(app), /(Ulric Dray|Maud Garrity) is asleep\./);
  press(app, "confirm");
  assert.equal(toldBy(app).at(-1), "They are in no state to talk.");
});

Deno.test("the whole of the game's menu shows at 80x24", () => {
  const app = appOf(startRun());
  press(app, "escape");
  assert.match(screenOf(app), /Act[^]*Help[^]*Save and quit/);
});

Deno.test("the clock never shows a day's small hours under that day's name", () => {
  const clocks = [13, 19, 22, 24].map((hours) =>
    /\w+ \d \d\d:00/.exec(screenOf(appIn("@", { tick: hours * 360 })))![0]
  );
  assert.deepEqual(clocks, ["Day 1 21:00", "Night 1 03:00", "Dawn 2 06:00", "Day 2 08:00"]);
});

Deno.test("one who has been paid and has slept is told of the shops and the inscription", () => {
  const run = startRun();
  play(
    run,
    ...accept("rats_in_granary"),
    "pilot objective",
    "travel notice_board",
    "act turn_in rats_in_granary",
  );
  play(run, "travel inn", "act sleep");
  assert.match(
    screenOf(appOf(run)).split("\n").at(-1)!,
    /visit a shop, or copy the inscription\. \[t\] travels\./,
  );
});

Deno.test("on no step of the stair does travel offer to go to the floor that the header names", () => {
  const app = appOf(startRun());
  const names = new Set();
  for (app.engage({ kind: "travel", place: "down" }, true); app.isPiloted; app.steer()) {
    for (const { id, name } of placesOf(app.view)) {
      if (id === "up" || id === "down") names.add(`${app.view.depth} ${name}`);
    }
  }
  assert.ok(names.has("1 down to the foot of the stair"));
  assert.ok(!names.has("1 down to the Granary Cellars") && !names.has("0 up to Milthollow"));
});
