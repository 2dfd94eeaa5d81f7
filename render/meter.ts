import { type Cell, daylightAt, falloff, squaredDistance, type View, zOf } from "../core/mod.ts";

/** At this level of light, a thing shows in its full colours. */
const WELL_LIT = 44;
/** Moonlight is enough for the rules to see by, but what stands in it should still look dim. */
const SKY_WEIGHT = 1 / 3;

/** Gives how well lit each cell is, from 0 to 1, until the run next changes. */
export function lightMeter(view: View): (cell: Cell) => number {
  const { glow, tick, delver } = view;
  const radius = view.carriedLight?.radius ?? 0;
  return (cell) => {
    const lamps = Math.max(glow[3 * cell], glow[3 * cell + 1], glow[3 * cell + 2]);
    const carried = falloff(radius, squaredDistance(cell, delver.cell));
    return Math.min(1, Math.sqrt((lamps + carried + daylightAt(tick, zOf(cell)) * SKY_WEIGHT) / WELL_LIT));
  };
}
