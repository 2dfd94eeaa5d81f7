/** Whether the delver can get at a creature, and by what means. */
import {
  type Actor,
  BLOCKS,
  type Cell,
  type Def,
  has,
  inReach,
  isRefusal,
  LAYER,
  materialAt,
  STRIDE,
  type View,
  zOf,
} from "../../core/mod.ts";

export const canStrike = (view: View, { cell }: Actor): boolean =>
  !isRefusal(view.forecast({ verb: "strike", cell }));

export const canPelt = (view: View, target: Actor): boolean =>
  view.pack.some(({ id }) => {
    const forecast = view.forecast({ verb: "throw", item: id, cell: target.cell });
    return !isRefusal(forecast) && forecast.hit?.target.id === target.id;
  });

/** What bars a cell but can be seen through, and so does not look like a wall. */
export function barAt({ terrain }: View, cell: Cell): Def<"material"> | undefined {
  const material = materialAt(terrain, cell);
  return material?.shape === "grate" && has(terrain, cell, BLOCKS) ? material : undefined;
}

/** Whether a creature is above the delver, with no known footing from which to reach it. */
export function isOverhead(view: View, creature: Actor): boolean {
  const { terrain, delver } = view;
  const { cell } = creature;
  const perches = [0, ...STRIDE].flatMap((stride) => [-LAYER, 0].map((rise) => cell + stride + rise));
  return zOf(cell) > zOf(delver.cell) && !canStrike(view, creature) &&
    !perches.some((feet) =>
      !has(terrain, feet, BLOCKS) && has(terrain, feet - LAYER, BLOCKS) && inReach(terrain, feet, cell)
    );
}
