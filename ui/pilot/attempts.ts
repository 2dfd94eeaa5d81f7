import type { Cell, View } from "../../core/mod.ts";

const MOST_ATTEMPTS = 4;

/** Keeps two goals from taking turns for ever: a place that has been set out for too often is given up. */
export class Attempts {
  readonly #made = new Map<Cell, { count: number; tick: number }>();

  constructor(private readonly view: View) {}

  /** Notes a setting out, and returns its route. Plans that are made in one tick count as one. */
  count<Route extends readonly Cell[]>(route: Route): Route {
    const { tick, delver } = this.view;
    const end = route.at(-1) ?? delver.cell;
    const last = this.#made.get(end);
    if (last?.tick !== tick) this.#made.set(end, { count: (last?.count ?? 0) + 1, tick });
    return route;
  }

  isSpent(cell: Cell): boolean {
    return (this.#made.get(cell)?.count ?? 0) >= MOST_ATTEMPTS;
  }
}
