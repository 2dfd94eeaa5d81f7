/** A flood in a great hall, over a cellar of straw and tar that is on fire. Both go on with no further help. */
import { cellAt, type Content, LAYER, type Run, SIDE } from "../../core/mod.ts";
import type { World } from "../../core/world/world.ts";
import { cellsOf, Vault } from "../properties/vault.ts";

export function deluge(seed: string, content?: Content): { run: Run; world: World } {
  const [hall, cellar] = [cellAt(2, 2, -11), cellAt(2, 2, -21)];
  const gallery = cellar + 20 * SIDE + 36 + 2 * LAYER;
  const vault = new Vault({ content, seed, delver: gallery, ancestry: "wirewrought" });
  vault.carve(cellsOf(hall, [72, 64, 2])).carve(cellsOf(cellar, [34, 24, 4]));
  // The delver looks on from a gallery, and needs no air.
  vault.carve(cellsOf(gallery - 2, [2, 1, 2]));
  vault.pour(cellsOf(hall, [24, 64, 2]), "water", 240).pour(cellsOf(hall + 40, [1, 64, 1]), "oil", 120);
  for (let x = 44; x < 72; x += 8) vault.pour(cellsOf(hall + x, [1, 64, 1]), "brine", 240);
  // A tank drains into a sump by seeping under one door, and so goes on to the end.
  const tank = cellsOf(cellar + 50 * SIDE + 3 * LAYER, [5, 5, 5]);
  vault.carve(tank).pour(tank, "water", 240).carve([tank[4] + 1], "door");
  vault.carve(cellsOf(tank[4] + 2 - 4 * LAYER, [6, 6, 5]));
  // Ropes that hang from nothing all come down at once.
  const ropes = cellsOf(cellar + 9 * SIDE + 12 + LAYER, [20, 15, 2]);
  vault.carve(ropes, "rope").world.queues.shaken.add(ropes[0]);
  const straw = cellsOf(cellar + 10 * SIDE - LAYER, [34, 10, 1]);
  const loft = cellsOf(cellar + 12 * SIDE + 2 * LAYER, [4, 12, 1]);
  vault.carve(straw, "straw").carve(loft, "boards").light(straw.filter((_, index) => index % 17 === 0));
  const pit = cellsOf(cellar + 30 + 2 * SIDE - LAYER, [2, 2, 1]);
  vault.carve(cellsOf(cellar + 29 + SIDE, [4, 4, 1]), "brick").carve(
    pit.flatMap((cell) => [cell, cell + LAYER]),
  );
  vault.pour(pit, "tar", 240).pour(pit.map((cell) => cell + LAYER), "tar", 20).light(
    pit.map((cell) => cell + LAYER),
  );
  vault.put("flue", pit[0] + 3 * LAYER);
  vault.put("dynamo", hall + 60 + 60 * SIDE);
  for (
    const [index, kind] of ["flour_sack", "plank", "lamp_oil", "frost_flask", "loaf", "acid_flask"].entries()
  ) {
    vault.put(kind, loft[index * 8] + LAYER);
    vault.loose(index % 2 ? "cable_rat" : "soot_ferret", cellar + 8 + index * 3 + 5 * SIDE, true);
  }
  vault.world.state.items[0].lit = true;
  return { run: vault.open(), world: vault.world };
}
