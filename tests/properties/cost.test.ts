/** What is kept, queued or skipped to make a tick cheap must come to what looking at everything would. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { cellAt, distance, LAYER, levelOf } from "../../core/mod.ts";
import { itemsAt, itemsWithin, lampsOf, packOf } from "../../core/world/items.ts";
import { removeItem, setPlace, setVoxel } from "../../core/world/world.ts";
import { cellsOf, Vault } from "./vault.ts";

const CORNER = cellAt(10, 10, levelOf(2));
const ROOM = cellsOf(CORNER, [3, 3, 3]);

Deno.test("what is kept about the items is what a search finds, however they have moved", () => {
  const cells = fc.constantFrom(...ROOM);
  const changes = fc.array(
    fc.tuple(fc.constantFrom("add", "move", "remove"), fc.option(cells), fc.nat(), cells),
  );
  const vault = new Vault().carve(ROOM);
  const { world } = vault;
  const property = fc.property(changes, (changes) => {
    for (const [change, place, lot, asked] of changes) {
      const item = world.state.items[lot % world.state.items.length];
      if (change === "add" || !item) vault.put(lot % 2 ? "torch" : "plank", asked);
      else if (change === "move") setPlace(world, item, place);
      else removeItem(world, item);
      const { items } = world.state;
      const here = items.filter(({ cell }) => cell === asked);
      assert.deepEqual([itemsAt(world, asked), world.heaps[asked]], [here, here.length]);
      assert.deepEqual(
        itemsWithin(world, asked, 1),
        items.filter(({ cell }) => cell && distance(cell, asked) <= 1),
      );
      assert.deepEqual(packOf(world), items.filter(({ cell }) => cell === null));
      assert.deepEqual(lampsOf(world), items.filter(({ kind }) => world.content.item[kind].light));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

Deno.test("a thing that has long lain still, far from the delver, falls as soon as its ground goes", () => {
  const shelf = cellAt(10, 10, levelOf(5));
  const vault = new Vault({ layers: [levelOf(6), levelOf(1) + 6] }).carve([shelf, shelf - 2 * LAYER]);
  const plank = vault.put("plank", shelf);
  const run = vault.open();
  for (let tick = 0; tick < 23; tick++) run.tick();
  assert.equal(vault.world.queues.loose.length + vault.world.queues.exposed.length, 0);
  setVoxel(vault.world, shelf - LAYER, "air", null);
  run.tick();
  run.tick();
  assert.equal(plank.cell, shelf - 2 * LAYER);
});

Deno.test("idle creatures roam all over the delver's floor, but on the next only near the delver", () => {
  const vault = new Vault({ delver: cellAt(10, 10, levelOf(1)) });
  const homes = [cellAt(70, 70, levelOf(1)), cellAt(10, 10, levelOf(2)), cellAt(70, 70, levelOf(2))];
  const rats = homes.map((home) => vault.carve(cellsOf(home, [4, 4, 2])).loose("cable_rat", home, true));
  const run = vault.open();
  for (let tick = 0; tick < 300; tick++) run.tick();
  assert.deepEqual(rats.map(({ arrivesAt }) => arrivesAt > 0), [true, true, false]);
});
