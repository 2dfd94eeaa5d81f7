import assert from "node:assert/strict";
import * as fc from "fast-check";
import { streamFor } from "../../core/base/random.ts";
import { type Action, COMPASS, SIDE, type View } from "../../core/mod.ts";
import { cellars, legalAction } from "../chains/cellars.ts";
import { type Scene, scene } from "../chains/scene.ts";

/** Everything that the View says, with every getter read. */
function readAll(view: View): Record<string, unknown> {
  const getters = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(view)))
    .flatMap(([name, { get }]) => get ? [[name, get.call(view)]] : []);
  const around = Array.from(
    { length: 21 * 5 },
    (_, at) => view.delver.cell + at % 21 - 10 + (at % 5 - 2) * SIDE,
  );
  const actions = COMPASS.flatMap((_, direction): Action[] => [
    view.bump(direction),
    { verb: "throw", item: view.pack[0]?.id ?? 0, cell: view.farCell(direction) },
  ]);
  return {
    ...Object.fromEntries(getters),
    // Ids are dealt from counters that unseen things move too.
    // A tell is meant to give away what is hidden.
    laws: view.laws.filter((law) => law !== "tells_come_first"),
    log: view.factsAfter(0).filter(({ law }) => law !== "tells_come_first").map((
      { id: _id, cause: _cause, ...told },
    ) => told),
    knowledge: around.map((cell) => [view.knowledgeOf(cell), view.terrain.cells[cell]]),
    forecasts: [...actions, ...view.options()].map((action) => view.forecast(action)),
  };
}

Deno.test("reading every part of the View changes nothing, now or later", async () => {
  const property = fc.property(cellars, ([drawing, staging]) => {
    const [read, unread] = [scene(drawing, staging), scene(drawing, staging)];
    const stream = streamFor(staging.seed!, "play");
    for (let turn = 0; turn < 8 && read.view.outcome === "alive"; turn++) {
      readAll(read.view);
      const action = legalAction(read.view, stream);
      assert.equal(read.attempt(action), unread.attempt(action));
    }
    readAll(read.view);
    assert.equal(read.run.hash(), unread.run.hash());
  });
  await fc.assert(property, { seed: 4, numRuns: 20 });
});

function assertAlike(drawings: string[], lit: boolean, play: (cellar: Scene) => unknown): void {
  const [first, ...others] = drawings.map((drawing) => {
    const cellar = scene(drawing, { lit, legend: { d: { rise: -2 } } });
    play(cellar);
    return readAll(cellar.view);
  });
  for (const other of others) assert.deepEqual(other, first);
}

Deno.test("the View is the same whatever lies in the dark", () => {
  const drawings = [`.@.......`, `.@..z....`, `.@..!..%.`, `.@..#....`, `.@..d..+.`];
  assertAlike(drawings, false, (cellar) => cellar.act("step", "west").act("step", "east").wait(5));
});

Deno.test("the View is the same whatever lies behind a wall or a shut door", () => {
  for (const barrier of "#+") {
    const drawings = [`.....`, `z....`, `..!..`, `.#d#.`].map((beyond) => `:@${barrier}${beyond}`);
    assertAlike(drawings, true, (cellar) => cellar.act("step", "west"));
  }
});

Deno.test("a thing is remembered where it was last seen, until that place is seen again", () => {
  const cellar = scene(`@....%.....r`, { lit: true }).act("snuff", "lantern");
  const { things } = structuredClone({ things: cellar.view.things });
  cellar.waitUntil(() => cellar.facts("feed").length > 0);
  assert.deepEqual([things.length, cellar.view.things], [1, things]);
  assert.equal(cellar.view.knowledgeOf(cellar.cellOf("%")), "remembered");
  assert.deepEqual(cellar.act("light", "lantern").view.things, []);
});

Deno.test("the order of remembered things does not tell which have gone", () => {
  const cellar = scene(`r..%....@...!`, { lit: true }).act("snuff", "lantern");
  const kinds = (): string[] => cellar.view.things.map(({ kind }) => kind);
  assert.deepEqual(kinds(), ["loaf", "lamp_oil"]);
  cellar.waitUntil(() => cellar.facts("feed").length > 0);
  assert.deepEqual(kinds(), ["loaf", "lamp_oil"]);
});
