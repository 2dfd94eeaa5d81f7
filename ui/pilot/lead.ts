import { type Cell, inReach } from "../../core/mod.ts";
import type { Chart } from "./chart.ts";
import { Leg } from "./leg.ts";

/** Where a quarry was last seen. It is followed even when the way there leads out of sight of it. */
export class Lead {
  cell: Cell | null = null;

  constructor(private readonly chart: Chart) {}

  /** A leg to within reach of it, which holds until it moves. With no way there, or none to go, it is dropped. */
  follow(): Leg | null {
    const { cell: seenAt, chart, chart: { view } } = this;
    const route = seenAt !== null && chart.routeTo((cell) => inReach(view.terrain, cell, seenAt));
    return route && route.length > 0 ? new Leg(view, route, () => this.cell === seenAt) : this.cell = null;
  }
}
