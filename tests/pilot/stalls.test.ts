/** The known ways in which a pilot stalls, a scene for each. */
import assert from "node:assert/strict";
import { type Action, type Cell, xOf } from "../../core/mod.ts";
import { LastSeen } from "../../ui/knowledge/last_seen.ts";
import type { Errand } from "../../ui/pilot/agenda.ts";
import { BOLDNESS, Chart } from "../../ui/pilot/chart.ts";
import { Porter } from "../../ui/pilot/forage.ts";
import { Leg } from "../../ui/pilot/leg.ts";
import { type Goal, Pilot } from "../../ui/pilot/pilot.ts";
import { openVault } from "../../ui/pilot/vault.ts";
import { CONTENT, type Scene, scene, type Staging } from "../chains/scene.ts";

const EXPLORE: Goal = { kind: "explore" };
const to = (staged: Scene, letter: string): Goal => ({
  kind: "visit",
  place: { id: letter, name: letter, sign: staged.cellOf(letter), isStoodOn: true },
});

/** Flies to a goal, and asks again after each stop for something new. */
function fly(staged: Scene, goal: Goal, careful = false, afterMove = () => {}) {
  const { view } = staged;
  const [moves, path, lastSeen] = [[] as Action[], [] as Cell[], new LastSeen(view)];
  for (;;) {
    const began = view.tick;
    const pilot = new Pilot(view, goal, { careful, leaves: new Set(), traces: () => lastSeen.here });
    let move = pilot.next();
    for (; "verb" in move; move = pilot.next()) {
      assert.ok(moves.push(move) < 1000, "it never ends");
      staged.act(move);
      if (move.verb === "step") path.push(view.delver.cell);
      lastSeen.update([]);
      afterMove();
    }
    if (move.met || move.say || view.tick === began) {
      return { ...move, moves, path, refused: pilot.refusedLeg };
    }
  }
}

Deno.test("a route is judged by the rules that walk it: corners, headroom and stance", () => {
  const legend = { c: { stack: ["air"], fill: "brick" }, h: { stack: ["air", "air"], fill: "brick" } };
  for (const ancestry of Object.keys(CONTENT.ancestry)) {
    // The short ways cut a corner, and climb a step from under a lintel.
    const cellar = scene(`@.h1.x\n.#.##.\n..#.#.\n.cc+..`, { lit: true, ancestry, legend }).act("lie");
    fly(cellar, EXPLORE);
    for (const letter of "@x") {
      const { met, refused } = fly(cellar, to(cellar, letter));
      assert.deepEqual(
        [met, refused, cellar.view.delver.cell],
        [true, null, cellar.cellOf(letter)],
        ancestry,
      );
    }
  }
});

const FOLDED = `
  @........
  ||||||||.
  x........`;

Deno.test("progress is measured along the route, however long that leads away and maps nothing", () => {
  const cellar = scene(FOLDED, { lit: true });
  for (const letter of "x@") fly(cellar, to(cellar, letter));
  const { met, path } = fly(cellar, to(cellar, "x"), true, () => cellar.wait(200));
  assert.deepEqual([met, path.length], [true, 18]);
});

Deno.test("a plan that begins with a wait comes to its end", () => {
  const cellar = scene(`@."..x`, { lit: true });
  fly(cellar, to(cellar, "x"));
  cellar.walk("west", 4).act("light", "east").act("step", "west");
  const { met, moves } = fly(cellar, to(cellar, "x"), true);
  assert.deepEqual([met, moves[0].verb, cellar.view.delver.hp], [true, "wait", 10]);
});

Deno.test("a route is kept through a change in the map that does not matter", () => {
  const cellar = scene(`@.+..x\n.####.\n......`, { lit: true });
  fly(cellar, EXPLORE);
  fly(cellar, to(cellar, "@"));
  const { view } = cellar;
  const chart = new Chart(view);
  const plan = () => chart.routeTo((cell) => cell === cellar.cellOf("x"))!;
  const leg = new Leg(view, plan());
  cellar.act(leg.next()!);
  const { mapRevision } = view;
  cellar.act(cellar.at("+").material === "door" ? "open" : "close", "east");
  assert.ok(view.mapRevision > mapRevision && leg.next());
});

Deno.test("a way that is burnt open is taken", () => {
  const barricade = scene(`..@Bx`, { lit: true });
  assert.equal(fly(barricade, to(barricade, "x")).met, false);
  barricade.act("light", "east").walk("west", 2).waitUntil(() => barricade.at("B").material === "air");
  assert.equal(fly(barricade, to(barricade, "x"), true).met, true);
});

Deno.test("two ways do not take turns, though what closes one is seen only from near it", () => {
  const cellar = scene(`@.........\n.########z\n.########.\n.........x`, { lit: true });
  const { met, path } = fly(cellar, to(cellar, "x"));
  assert.ok(met && path.length < 40, `${path.length} steps`);
});

Deno.test("loot is fetched though the way to it leads out of sight of it", () => {
  const cellar = scene(`@${".".repeat(20)}\n|${"#".repeat(19)}.\n%${".".repeat(20)}`, { lit: true });
  assert.ok(cellar.view.things.some(({ kind }) => kind === "loaf"));
  const { path } = fly(cellar, EXPLORE);
  assert.ok(cellar.view.pack.some(({ kind }) => kind === "loaf"));
  assert.equal(new Set(path).size, path.length);
});

Deno.test("a route does not outlive a fall or a death", () => {
  const staging = { lit: true, legend: { "@": { rise: 4 }, x: { rise: 4 } } };
  for (const [hp, say] of [[10, /no way/], [1, /died/]] as const) {
    const cellar = scene(`@444x\n.....`, { ...staging, hp });
    const pilot = new Pilot(cellar.view, to(cellar, "x"), { careful: hp > 1, leaves: new Set() });
    const leg = new Leg(cellar.view, new Chart(cellar.view).routeTo((cell) => cell === cellar.cellOf("x"))!);
    assert.deepEqual(pilot.next(), leg.next());
    cellar.act("step", "south");
    assert.equal(leg.next(), null);
    let move = pilot.next();
    for (; "verb" in move; move = pilot.next()) cellar.act(move);
    assert.match(move.say!, say);
  }
});

Deno.test("a margin is kept only where there is room for it", () => {
  const legend: Staging["legend"] = {
    _: { ground: "plate" },
    s: { item: CONTENT.creature.mimic.disguise },
    w: { rise: -1, fluid: ["water", 220] },
  };
  for (const awkward of "_sow") {
    for (const [room, isCrossed] of [["\n.....", false], ["", true]]) {
      const cellar = scene(`@.${awkward}.x${room}`, { lit: true, legend });
      const { met, path } = fly(cellar, to(cellar, "x"));
      const crosses = path.includes(cellar.cellOf(awkward));
      assert.deepEqual([met, crosses], [true, isCrossed], awkward);
    }
  }
});

Deno.test("travel wades a pace to save a long way round", () => {
  const legend: Staging["legend"] = { w: { rise: -1, fluid: ["water", 220] } };
  const cellar = scene(`@wx\n${".#.\n".repeat(4)}...`, { lit: true, legend });
  fly(cellar, EXPLORE);
  fly(cellar, to(cellar, "@"));
  assert.equal(fly(cellar, to(cellar, "x")).path.length, 2);
});

Deno.test("a refuge from a fire is not a nook that will burn next", () => {
  const boards = { ground: "boards" };
  const cellar = scene(`x..@n\n###"#`, { lit: true, legend: { "@": boards, n: boards } }).act(
    "light",
    "south",
  );
  cellar.waitUntil(() => cellar.view.perilAt(cellar.view.delver.cell));
  assert.equal(cellar.view.perilAt(cellar.cellOf("n")), null);
  const [next] = new Chart(cellar.view).routeOut()!;
  assert.ok(xOf(next) < xOf(cellar.cellOf("@")));
  cellar.act("step", "west").waitUntil(() => cellar.view.perilAt(cellar.cellOf("n")));
});

Deno.test("rust does not hide the current in the same water", () => {
  const cellar = scene(`@~~Z`, { ancestry: "wirewrought", lit: true }).wait(5).act("step", "east").wait(2);
  assert.equal(cellar.view.perilAt(cellar.view.delver.cell), "current_shocks");
});

Deno.test("whoever bars a step up is felt in the dark, so the step is not sent for ever", () => {
  const legend: Staging["legend"] = {
    b: { rise: 1, stack: ["air", "air"], fill: "brick", actor: "smut_spider", mood: "asleep" },
  };
  const cellar = scene(`@b`, { lit: false, legend }).wait(1);
  assert.equal(cellar.view.forecast({ verb: "step", direction: 2 }), "occupied");
});

Deno.test("at last it turns the Vault's wheel beside a foe that could break in, but does not", () => {
  const legend = { W: { item: "vault_wheel", stack: ["furniture"] }, b: { actor: "comb_mason" } };
  const { view } = scene(`W@|b`, { lit: true, legend });
  const firstMove = (boldness: number) => {
    const chart = Object.assign(new Chart(view), { boldness });
    return (openVault(chart, new Porter(view), true).next().value as Errand).check();
  };
  assert.partialDeepStrictEqual([BOLDNESS.roundAbout, BOLDNESS.desperate].map(firstMove), [{ verb: "wait" }, {
    verb: "invoke",
  }]);
});
