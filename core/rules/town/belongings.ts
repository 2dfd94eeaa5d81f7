/** What the folk leave lying by their counters. None of it is ever replaced. */
import { type Cell, LAYER, squaredDistance, STRIDE } from "../../base/space.ts";
import { hauntKey, type Item } from "../../world/state.ts";
import { BLOCKS, FOOTING, has } from "../../world/terrain.ts";
import { addItem, type World } from "../../world/world.ts";

/** Lays out the things of those whose posts are on a floor that has just been formed. */
export function layBelongings(world: World, haunts: Record<string, Cell[]>): Item[] {
  const { terrain, content, state } = world;
  return Object.values(content.townsperson).flatMap(({ id, post, owns }) => {
    const [stand] = haunts[hauntKey("post", post!)] ?? [];
    if (stand === undefined) return [];
    const counter = state.items.find(({ kind }) => content.item[kind].landmark === post)!.cell!;
    const places = STRIDE.map((step) => counter + step)
      .filter((cell) => cell !== stand && !has(terrain, cell, BLOCKS) && has(terrain, cell - LAYER, FOOTING))
      .sort((a, b) => squaredDistance(a, stand) - squaredDistance(b, stand));
    return owns.map((kind, index) =>
      Object.assign(addItem(world, kind, places[index] ?? stand), { owner: id })
    );
  });
}
