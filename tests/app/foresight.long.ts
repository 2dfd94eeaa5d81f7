/** What a player is told, or spared, before it is too late. */
import assert from "node:assert/strict";
import { distance, materialAt } from "../../core/mod.ts";
import { describeAction } from "../../ui/screens/describe.ts";
import { appIn, press, screenOf, toldBy } from "./sitting.ts";

Deno.test("hold does not stop at each step of a hunter, but when it is in reach", () => {
  const app = appIn("@...v", { lit: true, legend: { v: { actor: "bolt_weevil", mood: "hunting" } } });
  const { view } = app;
  const isDue = () => view.threats[0].windUp || distance(view.threats[0].cell, view.delver.cell) <= 1;
  let presses = 0;
  for (; !isDue(); presses++) press(app, "hold");
  assert.equal(presses, Math.ceil(view.tick / 10));
  assert.equal(view.delver.hp, view.body.hp);
});

Deno.test("the cost of a rest is on show, and one that would leave the lantern low asks", () => {
  const app = appIn("@.", { lit: true, hp: 4 });
  const { fuel } = app.view.lantern!;
  const cost = Number(screenOf(app).match(/Rest costs (\d+) oil/)![1]);
  assert.equal(press(app, "rest"), "ok");
  assert.ok([cost - 1, cost].includes(fuel - app.view.lantern!.fuel));
  const low = appIn("@.", { lit: true, hp: 4, oil: cost + 5 });
  assert.equal(press(low, "rest"), "asked");
  assert.match(screenOf(low), new RegExp(`about ${cost} in all, which leaves 5`));
  press(low, "back", "confirm");
  assert.equal(low.view.delver.hp, low.view.body.hp);
});

Deno.test("explore crosses oil for want of another way, but not with a flame near it", () => {
  const exploreTo = (beyond: string) => {
    const legend = {
      o: { fluid: ["oil", 1] as [string, number] },
      s: { actor: "stoker", mood: "asleep" as const },
    };
    const app = appIn(`@.oo${".".repeat(24)}\n${beyond}${"#".repeat(27)}`, {
      lit: true,
      ancestry: "wickkin",
      legend,
    });
    const { cell } = app.view.delver;
    press(app, "explore", "explore", "explore");
    return { gone: app.view.delver.cell - cell, told: toldBy(app).join() };
  };
  assert.ok(exploreTo(".").gone > 3);
  const { gone, told } = exploreTo("s");
  assert.ok(gone < 2, told);
  assert.match(told, /lies through .*oil, and there is a flame near it/);
});

Deno.test("a wind-up from the dark at a place in sight has its mark and its line", () => {
  const app = appIn("@........s", {
    lit: true,
    pack: ["hand_bell"],
    legend: { s: { actor: "smut_spider" } },
  });
  press(app, "shutter");
  const item = app.view.pack.find(({ kind }) => kind === "hand_bell")!.id;
  app.act({ verb: "throw", item, cell: app.view.delver.cell + 2 });
  for (let tick = 0; tick < 100 && !/is about to/.test(toldBy(app).join()); tick++) app.advance(1);
  assert.equal(app.view.strikersAt().length, 0);
  assert.equal(app.view.marks.length, 1);
  assert.match(screenOf(app), /Smut-spider 4\/4, \d m /);
});

Deno.test("no first blow is offered at what hangs out of reach", () => {
  const app = appIn("@...s", { lit: true, legend: { s: { actor: "smut_spider" } } });
  app.advance(1);
  assert.match(screenOf(app), /overhead, out of reach/);
});

Deno.test("a hunter that keeps off stops explore once", () => {
  const app = appIn(`s...@${".".repeat(24)}`, {
    lit: true,
    legend: { s: { actor: "stoker", mood: "hunting" } },
  });
  const { cell } = app.view.delver;
  press(app, "wait", "explore");
  assert.match(toldBy(app).at(-1)!, /after you. Ask again/);
  assert.equal(app.view.delver.cell, cell);
  press(app, "explore");
  assert.notEqual(app.view.delver.cell, cell);
});

Deno.test("a pour says what it will do to a lock that it runs to, and does it", () => {
  for (
    const [flask, gate, said, left] of [
      ["brine_flask", "iron_gate", /gate turns to brittle rust. No key will open it then/, "rust"],
      ["acid_flask", "iron_gate", /acid eats into the locked iron gate/, "air"],
      ["acid_flask", "rust", /acid eats the rusted iron away/, "air"],
      ["brine_flask", "rust", /does nothing to the rusted iron/, "rust"],
    ] as const
  ) {
    const app = appIn("@.g.", { lit: true, pack: [flask], legend: { g: { stack: [gate, gate] } } });
    const { view } = app;
    const { cell } = view.delver;
    const pour = {
      verb: "pour",
      item: view.pack.find(({ kind }) => kind === flask)!.id,
      cell: cell + 1,
    } as const;
    assert.match(describeAction(view, pour), said);
    app.take({ dare: pour });
    for (let tick = 0; tick < 600 && materialAt(view.terrain, cell + 2)!.id === gate; tick++) {
      app.advance(1);
    }
    assert.equal(materialAt(view.terrain, cell + 2)!.id, left);
  }
});

Deno.test("a menu with more entries than letters says how to reach the rest", () => {
  const app = appIn("@.");
  press(app, "escape");
  assert.match(screenOf(app), /\[Up\] \[Down\] reach all \d+ rows {2}\[Enter\] choose/);
});
