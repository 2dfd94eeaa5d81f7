import assert from "node:assert/strict";
import {
  type Action,
  type Actor,
  BLOCKS,
  catalogOf,
  cellAt,
  depthOf,
  floorsBelow,
  has,
  LAYER,
} from "../../core/mod.ts";
import { CONTENT } from "../chains/scene.ts";
import { Delve } from "./delve.ts";
import pinned from "./pinned.json" with { type: "json" };
import { catalogHashes } from "./pinned.ts";

const cellOf = ([x, y, z]: number[]) => cellAt(x, y, z);

/** Holds a floor that has just been formed against its record. */
function assertMatches({ state, terrain }: Delve["world"], depth: number): void {
  const record = JSON.parse(JSON.stringify(catalogOf(CONTENT, "7", floorsBelow(CONTENT)[depth - 1])));
  const isHere = ({ cell }: { cell: number | null }) => cell !== null && depthOf(cell) === depth;
  // What hangs from the roof is recorded by the ground under it.
  const placeOf = ({ cell, stance }: Actor) => {
    while (stance === "cling" && !has(terrain, cell - LAYER, BLOCKS)) cell -= LAYER;
    return cell;
  };
  assert.deepEqual(
    state.actors.slice(1).filter(isHere).map((actor) => [actor.kind, placeOf(actor)]),
    record.creatures.map(({ kind, at }) => [kind, cellOf(at)]),
  );
  assert.deepEqual(
    state.items.filter(isHere).map((
      { kind, cell, make, wear, conditions },
    ) => [kind, cell, make, wear, conditions.map(({ id }) => id)]),
    record.items.map(({ kind, at, make, wear, marks }) => [kind, cellOf(at), make, wear, marks]),
  );
  assert.deepEqual(
    state.connectors.filter(({ top, foot }) => [top, foot].map(depthOf).includes(depth))
      .map(({ kind, top, foot }) => [kind, top, foot]),
    record.connectors.map(({ kind, top, foot }) => [kind, cellOf(top), cellOf(foot)]),
  );
  const places = state.sites.filter((site) => site.kind === "place" && isHere(site)).map((site) => site.id);
  assert.deepEqual(places, record.rooms.map(({ id }) => id).filter((id) => CONTENT.room[id].about));
}

Deno.test("the catalog matches each floor as a walk down the stairs forms it", () => {
  const delve = new Delve("7");
  const { run, world } = delve;
  const checked = [0];
  for (const method of ["dispatch", "tick"] as const) {
    const play = run[method].bind(run);
    run[method] = (action?: Action) => {
      const result = play(action!);
      for (const depth of world.state.formed.slice(checked.length)) {
        assertMatches(world, depth);
        checked.push(depth);
      }
      // Nothing that lives there may stop the walk, nor may the beat.
      world.state.chronicle.length = 0;
      world.state.actors.length = 1;
      return result;
    };
  }
  assert.deepEqual([delve.descendTo(12).view.depth, checked.length], [12, 13]);
});

Deno.test("a record's hash follows the seed, and nothing else", () => {
  const hashes = ["1", "1", "2"].map((seed) => catalogOf(CONTENT, seed, floorsBelow(CONTENT)[2]).hash);
  assert.deepEqual([hashes[0] === hashes[1], hashes[0] === hashes[2]], [true, false]);
});

Deno.test("25 seeds give the floors that are pinned", () => {
  const hashes = catalogHashes();
  const strayed = Object.keys({ ...pinned, ...hashes }).filter((seed) => hashes[seed] !== pinned[seed]);
  assert.ok(
    strayed.length === 0,
    `The floors of seeds ${strayed} have changed. If that is meant, run \`deno run -A tests/floors/pinned.ts\`.`,
  );
});
