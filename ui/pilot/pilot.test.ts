import assert from "node:assert/strict";
import { type Scene, scene } from "../../tests/chains/scene.ts";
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

Deno.test("explore stops at a new thing and says why, and takes it when sent on", () => {
  const cellar = scene(WINDING, { lit: true, legend: { x: { item: "loaf" } } });
  assert.match(fly(cellar, EXPLORE).say!, /loaf/);
  fly(cellar, EXPLORE);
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
