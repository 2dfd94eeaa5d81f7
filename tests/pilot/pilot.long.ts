import assert from "node:assert/strict";
import { distance, LAYER, UNKNOWN } from "../../core/mod.ts";
import { type Goal, Pilot } from "../../ui/pilot/pilot.ts";
import { arriveOn } from "../floors/arrive.ts";
import { cross } from "./crossing.ts";

Deno.test("explore crosses a floor unhurt, and travel comes back within 1.5 times the shortest known route", () => {
  for (const depth of [1, 5, 9]) {
    const { harms, walked, detour } = cross(depth, 1);
    assert.deepEqual(harms, []);
    assert.ok(walked > 150 && detour! <= 1.5, `floor ${depth}: ${walked} steps, and a detour of ${detour}`);
  }
});

/** Flies two like runs, one of which is tampered with at each decision. Gives the verbs that were used. */
function flyTampered(goal: Goal, careful: boolean, moves: number) {
  const [plain, tampered] = [arriveOn(4), arriveOn(4)];
  const engage = () =>
    [plain, tampered].map(({ view }) => new Pilot(view, goal, { careful, leaves: new Set() }));
  let pilots = engage();
  const { view, world: { state, terrain, matter } } = tampered;
  /** Changes all that is unseen, and returns the way to put it back, so that the two runs stay in step. */
  function tamper() {
    const undo: (() => void)[] = [];
    function set(owner, key, value) {
      const old = owner[key];
      undo.push(() => owner[key] = old);
      owner[key] = value;
    }
    const isFar = (cell) =>
      cell !== null && distance(cell, view.delver.cell) > 2 && view.knowledgeOf(cell) !== "seen";
    for (const actor of state.actors) {
      if (isFar(actor.cell) && !view.creatures.includes(actor)) set(actor, "hp", 1);
    }
    const isKnown = (actor) =>
      !isFar(actor.cell) || view.creatures.includes(actor) || view.bodies[actor.kind].keeper;
    set(state, "actors", state.actors.filter(isKnown));
    for (const item of state.items) if (isFar(item.cell) && !item.lit) set(item, "kind", "lamp_oil");
    const level = view.delver.cell - view.delver.cell % LAYER;
    for (let cell = level; cell < level + LAYER; cell++) {
      if (view.terrain.cells[cell] !== UNKNOWN || !isFar(cell)) continue;
      set(terrain.cells, cell - LAYER, terrain.valueOf.air);
      set(matter.warmth, cell, 1);
      set(matter.depth, cell, 240);
      set(matter.density, cell, 240);
    }
    return () => undo.reverse().forEach((step) => step());
  }
  const verbs = new Set();
  while (moves-- > 0) {
    const restore = tamper();
    const [expected, actual] = pilots.map((pilot) => pilot.next());
    restore();
    assert.deepEqual(actual, expected);
    if (!("verb" in expected)) {
      pilots = engage();
      continue;
    }
    verbs.add(expected.verb);
    for (const { run } of [plain, tampered]) {
      run.dispatch(expected);
      while (!run.view.ready && run.isRunning) run.tick();
    }
  }
  return verbs;
}

Deno.test("changing what the delver cannot perceive changes no decision", () => {
  assert.ok(flyTampered({ kind: "explore" }, false, 80).has("step"));
  const verbs = flyTampered({ kind: "win" }, true, 250);
  assert.ok(verbs.has("take") && (verbs.has("throw") || verbs.has("strike")), "it has fetched and fought");
});

Deno.test("explore gives up a place that it cannot settle, and does not go to and fro between two", () => {
  assert.ok(cross(3, 70003).walked < 2000);
});
