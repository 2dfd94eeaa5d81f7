/** Spilt oil, and the flames that might get to it. */
import { type Cell, distance, LAYER, STRIDE, type View } from "../../core/mod.ts";
import type { Trace } from "../knowledge/last_seen.ts";

/** A flame within so many metres of a spill is near it. */
const NEAR = 3;
const FIERY = ["heat", "firebrand"];
const AROUND = [0, ...STRIDE].flatMap((stride) => [stride - LAYER, stride, stride + LAYER]);

/** The name of the liquid last seen at a cell, if it burns. */
export function fuelAt({ matter, puddles }: View, cell: Cell): string | undefined {
  const liquid = matter.liquids[puddles[cell]];
  return liquid?.tags.includes("flammable") ? liquid.name : undefined;
}

function flamesAmong(view: View, traces: readonly Trace[]): Cell[] {
  const lamps = view.things.filter(({ kind, lit }) => {
    const { fixed, tags } = view.content.item[kind];
    return lit && !fixed && !tags.includes("electric");
  });
  const bodies = [
    ...[...view.creatures, ...traces].filter(({ kind }) =>
      view.bodies[kind].tags.some((tag) => FIERY.includes(tag))
    ),
    ...view.creatures.filter(({ conditions }) => conditions.some(({ id }) => id === "burning")),
  ];
  return [
    ...view.matterInSight().fires.keys(),
    ...view.burningCells,
    ...[...lamps, ...bodies].map(({ cell }) => cell),
  ];
}

/** Finds whether a cell is part of a spill that has a flame near it. The spill underfoot has to be walked out of. */
export function tinderIn(view: View, traces: readonly Trace[]): (cell: Cell) => boolean {
  const verdicts = new Map<Cell, boolean>();
  let flames: Cell[] | undefined;
  return (from) => {
    if (!fuelAt(view, from)) return false;
    if (!verdicts.has(from)) {
      const spill = new Set([from]);
      for (const cell of spill) {
        for (const way of AROUND) if (fuelAt(view, cell + way)) spill.add(cell + way);
      }
      flames ??= flamesAmong(view, traces);
      const isTinder = !spill.has(view.delver.cell) &&
        flames.some((flame) => [...spill].some((cell) => distance(cell, flame) <= NEAR));
      for (const cell of spill) verdicts.set(cell, isTinder);
    }
    return verdicts.get(from)!;
  };
}
