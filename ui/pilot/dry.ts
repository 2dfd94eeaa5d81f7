/** A wader's pack stays dry, but not a diver's, so explore keeps paper and powder out from under water. */
import { BARS, type Cell, DEEP, has, LAYER, type View } from "../../core/mod.ts";

/** The name of something in the pack that a ducking would spoil. */
export function spoilable({ pack, content }: View): string | undefined {
  const item = pack.find(({ kind, conditions }) =>
    content.item[kind].tags.includes("soaks") && !conditions.some(({ id }) => id === "wet")
  );
  return item && content.item[item.kind].name;
}

/** Finds whether the water that is seen at a cell would close over the delver, upright or stooping. */
export function duckingIn(view: View): (cell: Cell) => boolean {
  const { depth } = view.matterInSight();
  return (cell) =>
    depth[cell] >= DEEP &&
    (depth[cell + LAYER] >= DEEP || has(view.terrain, cell + LAYER, BARS) ||
      view.footingAt(cell) === "slippery");
}
