import assert from "node:assert/strict";
import { LAYER } from "../../core/base/space.ts";
import { type Scene, scene } from "../../tests/chains/scene.ts";
import { preferences, startRun } from "../../tests/playthrough.ts";
import { App } from "../app/app.ts";
import { Session } from "../app/session.ts";
import { placesOf } from "../knowledge/places.ts";
import { type Goal, Pilot, type Stop } from "./pilot.ts";

const EXPLORE: Goal = { kind: "explore" };

function fly(staged: Scene, goal: Goal, careful = false, leaves: number[] = []): Stop {
  const pilot = new Pilot(staged.view, goal, { careful, leaves: new Set(leaves) });
  for (;;) {
    const move = pilot.next();
    if ("met" in move) return move;
    staged.act(move);
  }
}

const WINDING = `
  @.#.........
  #.#.#######.
  #.+.#.......
  #####.######
  #####......x`;

Deno.test("explore opens doors and follows a way that doubles back, to its end", () => {
  const cellar = scene(WINDING, { lit: true, legend: { x: {} } });
  assert.equal(fly(cellar, EXPLORE).met, true);
  assert.notEqual(cellar.view.knowledgeOf(cellar.cellOf("x")), "unknown");
});

Deno.test("explore feels its way in the dark", () => {
  const cellar = scene(WINDING, { legend: { x: {} } });
  assert.equal(fly(cellar, EXPLORE).met, true);
  assert.notEqual(cellar.view.knowledgeOf(cellar.cellOf("x")), "unknown");
});

Deno.test("explore takes a new thing without stopping for it", () => {
  const cellar = scene(WINDING, { lit: true, legend: { x: { item: "loaf" } } });
  assert.equal(fly(cellar, EXPLORE).met, true);
  assert.ok(cellar.view.pack.some(({ kind }) => kind === "loaf"));
});

Deno.test("explore leaves what was dropped on purpose", () => {
  const cellar = scene("@..", { lit: true }).act("drop", "lamp_oil");
  fly(cellar, EXPLORE, false, [cellar.view.things[0].id]);
  assert.equal(cellar.view.things.length, 1);
});

Deno.test("explore stops at the sight of a rat, and will not go on while it hunts", () => {
  const cellar = scene("@......................r", { lit: true });
  assert.equal(fly(cellar, EXPLORE).met, false);
  assert.equal(cellar.view.delver.hp, 10);
  cellar.waitUntil(() => cellar.view.threats[0]?.mind.mood === "hunting");
  const { tick } = cellar.view;
  assert.match(fly(cellar, EXPLORE).say!, /cable-rat after you/);
  assert.equal(cellar.view.tick, tick);
});

Deno.test("travel takes the long way round a drop, and ends facing the place", () => {
  const cellar = scene(
    `
    @.?
    4#.
    321`,
    { lit: true, legend: { "@": { rise: 4 } } },
  );
  assert.deepEqual(fly(cellar, { kind: "travel", place: "notice_board" }), { met: true, face: 0 });
  assert.equal(cellar.view.delver.hp, 10);
});

Deno.test("travel to a place that is not known gives a reason", () => {
  assert.match(fly(scene("@."), { kind: "travel", place: "inn" }).say!, /no way/);
});

Deno.test("the careful pilot lives through three rats at once", () => {
  const cellar = scene(
    `
    r......#####
    ...@...+...?
    r.....r#####`,
    { lit: true },
  );
  fly(cellar, EXPLORE, true);
  assert.equal(cellar.view.outcome, "alive");
  assert.equal(cellar.facts("died").length, 3);
});

const BOARD: Goal = { kind: "travel", place: "notice_board" };
const HAZARDS = {
  o: { fluid: ["oil", 2] as [string, number] },
  a: { fluid: ["acid", 2] as [string, number] },
  b: { ground: "rotten_boards" },
  c: { stack: ["air"], fill: "brick" },
  H: { stack: ["ladder", "ladder", "ladder", "ladder"] },
};

Deno.test("travel goes round acid, rotten boards and oil", () => {
  for (const hazard of "abo") {
    const cellar = scene(`@.${hazard}..?\n......\n......`, {
      lit: true,
      ancestry: "bellfolk",
      legend: HAZARDS,
    });
    assert.equal(fly(cellar, BOARD).met, true);
    assert.ok(!cellar.view.delver.trail.some(({ cell }) => cell === cellar.cellOf(hazard)));
  }
});

Deno.test("with no way round, travel crosses oil and a low gap in a crouch, but never acid", () => {
  const staging = { lit: true, ancestry: "bellfolk", legend: HAZARDS };
  const cellar = scene(`@.oo.c..?`, staging).act("crouch").act("lie");
  assert.equal(fly(cellar, BOARD, true).met, true);
  assert.deepEqual([cellar.view.delver.stance, cellar.view.laws.includes("grease_is_slippery")], [
    "stand",
    false,
  ]);
  assert.equal(fly(scene(`@.a.?`, staging), BOARD).met, false);
});

Deno.test("explore climbs a ladder to what lies above", () => {
  const cellar = scene(`@.H444x`, { lit: true, legend: { ...HAZARDS, x: { rise: 4, item: "loaf" } } });
  fly(cellar, EXPLORE, true);
  assert.ok(cellar.view.pack.some(({ kind }) => kind === "loaf"));
});

Deno.test("the careful pilot steps out of a fire and rolls the flames out", () => {
  const cellar = scene(`?...@"`, { lit: true }).act("light", "east").act("step", "east");
  assert.equal(fly(cellar, BOARD, true).met, true);
  assert.ok(cellar.view.laws.includes("rolling_smothers") && cellar.view.delver.hp >= 8);
});

Deno.test("explore stops short of a burden, and leaves a sack alone", () => {
  const legend = { w: { item: "scale_weight" }, m: { actor: "mimic" } };
  const cellar = scene(`@.wwwww.\n...m....`, { lit: true, legend });
  assert.equal(fly(cellar, EXPLORE, true).met, true);
  assert.deepEqual([cellar.view.burden, cellar.actor("m").mind.mood], [10, "lurking"]);
});

Deno.test("from halfway down the first stair, the tip points down and explore goes on", () => {
  const app = new App(new Session(startRun()), preferences);
  const go = (goal: Goal): void => {
    app.engage(goal);
    while (!app.steer());
  };
  go({ kind: "travel", place: "down" });
  assert.deepEqual([app.view.depth, app.view.isLit], [0, false]);
  assert.ok(placesOf(app.view).find(({ id }) => id === "down")!.sign < app.view.delver.cell);
  app.input("lantern");
  go(EXPLORE);
  assert.equal(app.view.depth, 1);
});

Deno.test("explore keeps off a plate", () => {
  const cellar = scene(`@._.......#.\n#...........`, { legend: { _: { ground: "plate" } } });
  fly(cellar, EXPLORE);
  assert.ok(cellar.view.delver.cell % LAYER > cellar.cellOf("_") % LAYER + 1, "it has gone past the plate");
  assert.deepEqual(cellar.view.laws.filter((law) => law.includes("plate")), []);
});
