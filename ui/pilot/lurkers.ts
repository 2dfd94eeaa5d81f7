/** What cannot leave its pool, and so can be left until last. */
import { type Cell, distance, squaredDistance, type View } from "../../core/mod.ts";
import type { Trace } from "../knowledge/last_seen.ts";
import { isHarmless, isPenned } from "../knowledge/safety.ts";
import type { CellTest } from "./chart.ts";

/** How many metres round a lurker are taken for its pool. */
const POOL = 12;

export interface Lurkers {
  /** Whether a lurker might swim up to a cell. */
  haunts: CellTest;
  /** Whether a cell is within a step of a lurker's reach, and nearer to it than the delver is. */
  threatens: CellTest;
}

export function lurkersAmong(view: View, traces: readonly Trace[]): Lurkers | undefined {
  const lurkers = [...traces, ...view.threats].filter(({ kind }) =>
    isPenned(view, kind) && !isHarmless(view, kind)
  );
  if (lurkers.length === 0) return;
  const berths = lurkers.map(({ kind, cell: lair }) => {
    const { attacks, moves } = view.bodies[kind];
    const berth = Math.max(...attacks.map(({ reach }) => reach)) + 1;
    return { lair, berth, range: moves.swim ? POOL : berth, now: squaredDistance(lair, view.delver.cell) };
  });
  return {
    haunts: (cell: Cell) => berths.some(({ lair, range }) => distance(cell, lair) <= range),
    threatens: (cell: Cell) =>
      berths.some(({ lair, berth, now }) =>
        distance(cell, lair) <= berth && squaredDistance(cell, lair) < now
      ),
  };
}
