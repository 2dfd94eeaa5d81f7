import { type Action, bearing, type Cell, isRefusal, type View } from "../../core/mod.ts";

/** A route that is kept, with a cursor, until it is walked or fails. */
export class Leg {
  #cursor = 0;

  /** `isWanted` is asked before each step: taking up a route and keeping to it are separate tests. */
  constructor(
    private readonly view: View,
    private readonly cells: readonly Cell[],
    private readonly isWanted: (end: Cell) => boolean = () => true,
  ) {}

  /** The next action along the route, checked by forecast; null if the route is over or no longer holds. */
  next(): Action | null {
    const { view, cells } = this;
    if (view.delver.cell === cells[this.#cursor]) this.#cursor++;
    const to = cells[this.#cursor];
    if (to === undefined || !this.isWanted(cells.at(-1)!)) return null;
    const direction = bearing(view.delver.cell, to);
    if (direction === null) return null;
    const action = view.bump(direction);
    const forecast = view.forecast(action);
    if (isRefusal(forecast) || forecast.harm > 0 || forecast.fall) return null;
    return action.verb === "open" || action.verb === "step" && forecast.deeds[0].cell === to ? action : null;
  }
}
