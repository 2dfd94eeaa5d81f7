/** Travel by lift and over one-way drops, as a player and a script ask for it. */
import assert from "node:assert/strict";
import { type Connector, STRIDE, turned } from "../../core/mod.ts";
import { App } from "../../ui/app/app.ts";
import { Session } from "../../ui/app/session.ts";
import { scene } from "../chains/scene.ts";
import { type Delve, delveWith, off } from "../floors/delve.ts";
import { playScript } from "../playthrough.ts";
import { appIn, labelsOf, preferences, press, screenOf, toldBy } from "./sitting.ts";

const appOf = ({ run }: Delve) => new App(new Session(run), preferences);
const script = (run, ...lines) => playScript(["HEXWORK-COMMANDS 1", ...lines].join("\n"), run);

/** Picks from the travel menu, and again after each stop for something new. */
function travel(app: App, id: string, isThere: () => boolean) {
  for (let tries = 0; tries < 10 && !isThere(); tries++) {
    press(app, "travel");
    assert.equal(app.choose(id), "ok");
    while (app.isPiloted) app.steer();
  }
  assert.ok(isThere(), toldBy(app).slice(-3).join(" "));
}

/** A delver who has come down the stair, and stands at the foot of the granary's lift. */
function belowTheLift(load: number, calling?: string): [Delve, Connector] {
  const [delve, lift] = delveWith(0, { way: "lift_car", load }, calling);
  delve.descendTo(1).walk(lift.foot);
  return [delve, lift];
}

Deno.test("travel calls a lift, waits for it and rides it, from the menu, the map and a script", () => {
  const [delve, lift] = belowTheLift(26);
  const [app, { lifts: [works] }] = [appOf(delve), delve.world.state];
  press(app, "travel");
  assert.ok(labelsOf(app).includes("The lift to Milthollow"), labelsOf(app).join());
  press(app, "escape");
  travel(app, "lift_0", () => delve.here === lift.top);

  press(app, "map");
  app.lens.sliceAt(-10);
  press(app, "confirm", "confirm");
  assert.deepEqual([delve.view.depth, works.car], [1, works.foot]);

  script(delve.run, "travel up", "expect depth = 0");
  assert.deepEqual([delve.here, works.car], [lift.top, works.top]);
});

Deno.test("a lift that will not rise says why, and travel asked again goes another way", () => {
  const [delve, lift] = belowTheLift(18);
  const app = appOf(delve.fetch("scale_weight").fetch("rope_coil").walk(lift.foot));
  const isUp = () => delve.view.depth === 0;
  delve.walk(lift.foot + STRIDE[lift.heading]);
  travel(app, "up", () => /The lift raises 18 stones.*Drop/.test(toldBy(app).at(-1) ?? ""));
  assert.equal(delve.view.depth, 1);
  travel(app, "up", isUp);
  assert.equal(delve.world.state.lifts[0].car, delve.world.state.lifts[0].top, "it was never called");
});

Deno.test("a lift that is wedged is not waited on for ever", () => {
  const [delve, lift] = belowTheLift(26, "cantor");
  const app = appOf(delve);
  travel(app, "lift_0", () => delve.here === lift.top);
  delve.act({ verb: "jam", item: delve.carried("cudgel"), cell: off(lift, 1) });
  travel(app, "lift_1", () => /does not move/.test(toldBy(app).at(-1) ?? ""));
  script(delve.run, "travel down", "expect depth = 1");
});

Deno.test("a deep lift is no way home until it is mended, and then travel takes it", () => {
  const [delve, lift] = delveWith(0, { way: "lift_car", to: 3 });
  const winch = lift.foot - STRIDE[lift.heading] - STRIDE[turned(lift.heading, 2)];
  const app = appOf(delve.descendTo(3).fetch("cog").walk(lift.foot).walk(lift.foot - STRIDE[lift.heading]));
  press(app, "travel");
  assert.ok(!labelsOf(app).some((label) => label.includes("lift to")));
  press(app, "escape");
  delve.act({ verb: "apply", item: delve.carried("cog"), cell: winch }).until(() =>
    delve.material(winch) === "winch"
  );
  const { tick } = delve.walk(lift.foot).view;
  script(delve.run, "travel inn", "expect depth = 0");
  assert.ok(delve.view.tick - tick < 400);
  script(delve.run, "travel lift_3");
  assert.equal(delve.here, lift.foot);
});

const LEDGE = [`@44..?`, { lit: true, legend: { "@": { rise: 4 } } }] as const;

Deno.test("travel asks before a one-way drop, records nothing if refused, and goes on if not", () => {
  const app = appIn(...LEDGE);
  const { session: { run }, view } = app;
  const ask = () => travel(app, "notice_board", () => app.menus.top?.menu.id === "dare");
  ask();
  assert.match(screenOf(app), /You would fall 4 m, for \d+ damage/);
  press(app, "escape");
  const before = [run.hash(), run.eventCount];
  ask();
  press(app, "confirm");
  assert.deepEqual([run.hash(), run.eventCount, app.menus.top], [...before, undefined]);
  ask();
  press(app, "back", "confirm");
  assert.ok(view.delver.hp < view.body.hp);
  travel(app, "notice_board", () => app.obvious?.label === "Read the notice board.");
});

Deno.test("travel offers no drop that would kill", () => {
  const app = appIn(LEDGE[0], { ...LEDGE[1], hp: 1 });
  travel(app, "notice_board", () => /no way/.test(toldBy(app).at(-1) ?? ""));
  assert.equal(app.menus.top, undefined);
});

Deno.test("explore asks before a harmless drop to what it has not seen", () => {
  const app = appIn(`@2..#\n###.#\n###.#\n%...#`, { lit: true, legend: { "@": { rise: 2 } } });
  press(app, "explore");
  assert.match(screenOf(app), /fall 2 m, for no damage/);
  press(app, "back", "confirm");
  assert.ok(app.view.pack.some(({ kind }) => kind === "loaf"));
});

Deno.test("a script's travel is asked too, and has missed its goal if it gives no answer", () => {
  const play = (...lines) => script(scene(...LEDGE).run, "travel notice_board", ...lines);
  const { records, run } = play("choose yes");
  assert.deepEqual(records.filter(({ record_kind }) => record_kind === "ack").map(({ code }) => code), [
    "asked",
    "ok",
  ]);
  assert.ok(run.view.delver.hp < run.view.body.hp);
  assert.equal(play("choose no").run.view.delver.hp, 10);
  for (const lines of [[], ["input wait"]]) assert.throws(() => play(...lines), /one-way drop/);
});
