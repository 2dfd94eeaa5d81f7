import assert from "node:assert/strict";
import { bearing, COMPASS, type Connector, findRoute, STRIDE, turned } from "../../core/mod.ts";
import { playScript, startRun } from "../playthrough.ts";
import { App } from "../../ui/app/app.ts";
import { ribbonOf } from "../../ui/app/draw.ts";
import { Session } from "../../ui/app/session.ts";
import { scene } from "../chains/scene.ts";
import { preferences, press, toldBy } from "./sitting.ts";

/** A new delver, lantern lit, who has walked to the top of a connector in town. */
function atTheTopOf(kind: Connector["kind"]) {
  const app = new App(new Session(startRun({ seed: "3" })), preferences);
  const { view } = app;
  const connector = view.connectors.find((connector) => connector.kind === kind)!;
  press(app, "lantern");
  while (view.delver.cell !== connector.top) {
    const [next] = findRoute(
      view.terrain,
      { height: 2, opensDoors: true },
      view.delver.cell,
      (cell) => cell === connector.top,
    )!;
    assert.equal(press(app, COMPASS[bearing(view.delver.cell, next)!]), "ok");
  }
  return { app, view, ...connector, inwards: COMPASS[connector.heading] };
}

Deno.test("the granary's lift is walked onto and ridden down, and back up, by one key each", () => {
  const { app, view, inwards, top, foot, heading } = atTheTopOf("lift_car");
  press(app, inwards);
  assert.equal(ribbonOf(app), "[Enter] Ride the lift down.");
  press(app, inwards);
  assert.equal(view.depth, 1);
  press(app, inwards);
  assert.equal(view.delver.cell, foot);
  press(app, "ascend");
  assert.equal(view.delver.cell, top + STRIDE[heading]);
  press(app, COMPASS[turned(heading, 4)]);
  assert.equal(view.delver.cell, top);
});

Deno.test("travel takes the well's rope when that is the nearer way", () => {
  const { app, view } = atTheTopOf("well");
  press(app, "descend");
  assert.equal(view.depth, 1);
  const start = view.tick;
  app.engage({ kind: "travel", place: "town" }, true);
  while (app.isPiloted) app.steer();
  assert.equal(view.depth, 0);
  assert.ok(view.tick - start < 200);
});

Deno.test("a script travels down two floors and home again", () => {
  const script = ["travel down", "travel down", "expect depth = 2", "travel town", "expect depth = 0"];
  const { run } = playScript(["HEXWORK-COMMANDS 1", ...script].join("\n"), startRun({ seed: "5" }));
  assert.equal(run.view.outcome, "alive");
});

Deno.test("a script works the room by name, and is told what would be asked about", () => {
  const script = [
    "act light lantern",
    "act pour lamp_oil here",
    "advance 30",
    "observe around",
    "observe actions",
  ];
  const { records } = playScript(["HEXWORK-COMMANDS 1", ...script].join("\n"));
  const [around, { actions }] = records.filter(({ record_kind }) => record_kind === "observation").map((
    { data },
  ) => data);
  assert.ok(around.features.some(({ id }: { id: string }) => id === "oil"));
  const light = actions.find(({ text }: { text: string }) => text.startsWith("Light the oil"));
  assert.deepEqual([light.asks, /will spread to you/.test(light.text)], [true, true]);
});

Deno.test("a lift that will not rise says how much must be dropped", () => {
  const legend = {
    "@": { rise: 1 },
    C: { stack: ["lift_car"], fill: "rope" },
    K: { stack: ["air", "air", "air", "counterweight"], fill: "rope" },
  };
  const shaft = scene("KC@", { lit: true, legend, lift: { car: "C", weight: "K" } });
  shaft.world.state.lifts[0].load = shaft.view.body.mass + shaft.view.burden - 2;
  const app = new App(new Session(shaft.run), preferences);
  assert.equal(press(app, "west", "ascend"), "too-heavy");
  assert.match(
    toldBy(app).at(-1)!,
    /The lift raises \d+ stones, and you weigh \d+ with your pack\. Drop 2\./,
  );
});
