import assert from "node:assert/strict";
import { footOf } from "../../core/base/fixed.ts";
import { dayOf, hourOf } from "../../core/mod.ts";
import { DAY_TICKS } from "../../core/world/clock.ts";
import { type Scene, scene } from "./scene.ts";

const RATS = "rats_in_granary";
const weakRat = { actor: "cable_rat", mood: "asleep", hp: 1 } as const;

const besideBoard = (): Scene => scene(`.z.\n?@z\n.z.`, { legend: { z: weakRat } });
const contractOf = ({ view }: Scene): [string, number] => {
  const { status, progress } = view.contracts.find(({ def }) => def.id === RATS)!;
  return [status, progress];
};

Deno.test("the contract pays exactly 25 copper and standing, once, and only when it is done", () => {
  const board = besideBoard();
  assert.equal(board.attempt("turn_in", RATS), "not-on-offer");
  assert.equal(board.act("accept", RATS).attempt("accept", RATS), "not-on-offer");
  board.act("strike", "north").act("strike", "east");
  assert.equal(board.attempt("turn_in", RATS), "not-done");
  assert.deepEqual(contractOf(board.act("strike", "south")), ["fulfilled", 0]);
  assert.deepEqual(board.facts("progress").map(({ amount }) => amount), [1, 2, 3]);
  assert.equal(board.view.ledger.copper, 0);
  board.act("turn_in", RATS);
  assert.equal(board.attempt("turn_in", RATS), "not-on-offer");
  assert.equal(board.attempt("accept", RATS), "not-on-offer");
  assert.deepEqual([board.view.ledger.copper, board.view.ledger.standing], [25, { millers: 5 }]);
});

Deno.test("kills made before the contract is accepted count", () => {
  const board = besideBoard().act("strike", "north").act("strike", "east").act("strike", "south");
  assert.equal(board.act("accept", RATS).act("turn_in", RATS).view.ledger.copper, 25);
});

Deno.test("a rat that is lured up out of its floor still counts", () => {
  const legend = { "@": { rise: 9 }, r: { actor: "cable_rat", rise: 6, hp: 3 } };
  const stair = scene(`@87r`, { lit: true, legend });
  stair.waitUntil(() => stair.actor("r").windUp).act("strike", "r");
  assert.equal(stair.view.depth, 0);
  assert.equal(stair.world.state.tallies["died:cable_rat:1"], 1);
});

Deno.test("contracts are taken at the board and beds at the inn, and nowhere else", () => {
  const street = scene(`?.@.&`, { depth: 0, copper: 8 });
  assert.equal(street.attempt("accept", RATS), "no-service");
  assert.equal(street.attempt("sleep"), "no-service");
  assert.equal(street.act("step", "west").attempt("accept", "constructor"), "not-on-offer");
});

Deno.test("a bed costs 8, heals, burns no oil, and ends on the next morning at any hour", () => {
  for (const tick of [0, 1, 5000, DAY_TICKS - 2, DAY_TICKS - 1, DAY_TICKS]) {
    const inn = scene(`.@&`, { depth: 0, copper: 25, hp: 1, lit: true, tick }).act("sleep");
    const { ledger, delver, lantern } = inn.view;
    assert.deepEqual([dayOf(inn.view.tick), hourOf(inn.view.tick)], [dayOf(tick) + 1, 8]);
    assert.deepEqual([ledger.copper, delver.hp, lantern?.fuel], [17, 10, 100]);
    assert.equal(inn.act("step", "west").view.delver.cell, inn.cellOf("."), `to bed at tick ${tick}`);
  }
});

Deno.test("no bed is let for 7", () => {
  assert.equal(scene(`@&`, { depth: 0, copper: 7 }).attempt("sleep"), "too-poor");
});

Deno.test("someone caught in mid-stride by the night finishes the step in the morning", () => {
  const legend = { w: { actor: "stroller", roams: true } };
  const inn = scene(`&@...\n...w.\n.....`, { depth: 0, copper: 8, legend });
  const walker = inn.actor("w");
  inn.waitUntil(() => walker.cell !== inn.cellOf("w"));
  const { cell } = walker;
  inn.act("sleep").wait(1);
  assert.ok(walker.cell === cell, "the walker has not set off again");
  assert.deepEqual(walker.at, footOf(cell));
});
