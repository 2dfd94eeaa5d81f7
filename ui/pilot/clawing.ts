/** Getting out of a place that has shut the delver in. */
import {
  BLOCKS,
  type Cell,
  CLAW_AIMS,
  depthOf,
  findRoute,
  has,
  isRefusal,
  LAYER,
  squaredDistance,
  type View,
} from "../../core/mod.ts";
import type { Errand } from "./agenda.ts";
import { best } from "./best.ts";
import type { Chart } from "./chart.ts";
import { Leg } from "./leg.ts";

const MOST_CLAWINGS = 40;

/** The known ground of this floor that can be walked to from one of its connectors. */
function groundOutside(
  { connectors, terrain, body: { height }, depth }: View,
  inside: ReadonlySet<Cell>,
): Cell[] {
  const ground = new Set<Cell>();
  for (const end of connectors.flatMap(({ top, foot }) => [top, foot])) {
    if (depthOf(end) !== depth || inside.has(end) || ground.has(end)) continue;
    const walker = { height, opensDoors: true, avoids: (cell: Cell) => depthOf(cell) !== depth };
    findRoute(terrain, walker, end, (cell) => !ground.add(cell));
  }
  return [...ground].filter((cell) => !inside.has(cell));
}

/** Claws towards the nearest ground outside or, if it knows of none, upwards. */
export function clawOut(chart: Chart): Errand {
  const { view, view: { terrain } } = chart;
  const tried = new Set<Cell>();
  let next: { from: Cell; to: Cell } | undefined;

  function choose(): void {
    const inside = new Set<Cell>();
    chart.routeTo((cell) => !inside.add(cell));
    const outside = groundOutside(view, inside);
    const faces = [...inside].flatMap((from) => CLAW_AIMS.map((aim) => ({ from, to: from + aim })))
      .filter(({ to }) => !inside.has(to) && !tried.has(to) && has(terrain, to - LAYER, BLOCKS));
    const gap = (to: Cell): number =>
      outside.reduce((least, cell) => Math.min(least, squaredDistance(cell, to)), Infinity);
    next = best(faces, ({ to }) => outside.length > 0 ? -gap(to) : to);
  }

  return {
    doing: "claw a way out",
    check() {
      if (!view.isShutIn) return { met: true };
      while (tried.size < MOST_CLAWINGS) {
        if (!next) choose();
        if (!next) break;
        if (next.from !== view.delver.cell) return null;
        const action = { verb: "claw", cell: next.to } as const;
        tried.add(next.to);
        next = undefined;
        if (!isRefusal(view.forecast(action))) return action;
      }
      return { met: false };
    },
    plan() {
      const route = chart.routeTo((cell) => cell === next!.from);
      return route ? new Leg(view, route) : { met: false };
    },
  };
}
