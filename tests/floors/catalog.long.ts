import assert from "node:assert/strict";
import { type Action, catalogOf, floorsBelow } from "../../core/mod.ts";
import { CONTENT } from "../chains/scene.ts";
import { Delve, planOf } from "./delve.ts";
import { assertCatalogued } from "./catalogued.ts";
import pinned from "./pinned.json" with { type: "json" };
import { catalogHashes } from "./pinned.ts";

Deno.test("the catalog matches each floor as a walk down the stairs forms it", () => {
  const delve = new Delve("7");
  const { run, world } = delve;
  const checked = [0];
  for (const method of ["dispatch", "tick"] as const) {
    const play = run[method].bind(run);
    run[method] = (action?: Action) => {
      const result = play(action!);
      for (const depth of world.state.formed.slice(checked.length)) {
        assertCatalogued(world, planOf("7", depth));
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
