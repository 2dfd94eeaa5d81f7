import {
  type Action,
  BARS,
  bearing,
  type Cell,
  type Direction,
  distance,
  isRefusal,
  stepTo,
  type View,
} from "../../core/mod.ts";
import { dropOn } from "../knowledge/drops.ts";
import { isAboard, liftsOf } from "../knowledge/lifts.ts";
import { ifSafe, isGrave, isSafe } from "../knowledge/safety.ts";
import { Ride } from "./ride.ts";

/** A route that is kept, with a cursor, until it is walked or fails. */
export class Leg {
  #cursor = 0;
  /** A cell that turned out slippery only when it was in reach. */
  #slick: Cell | null = null;
  #ride?: Ride;

  /** `isWanted` is asked before each step: taking up a route and keeping to it are separate tests. */
  constructor(
    private readonly view: View,
    readonly cells: readonly Cell[],
    private readonly isWanted: (end: Cell) => boolean = () => true,
  ) {}

  /** The cell that the last action was making for. */
  get ahead(): Cell {
    return this.cells[this.#cursor];
  }

  /** The next action along the route, checked by forecast; null if the route is over or no longer holds. */
  next(daresHarm = false): Action | null {
    const { view, cells } = this;
    const from = view.delver.cell;
    if (from === cells[this.#cursor]) this.#cursor++;
    const to = cells[this.#cursor];
    if (to === undefined || !this.isWanted(cells.at(-1)!)) return null;
    return distance(from, to) > 1 ? this.#cross(to, daresHarm) : this.#move(to, daresHarm);
  }

  /** Two cells of a route that are not neighbours have a lift or a drop between them. */
  #cross(to: Cell, daresHarm: boolean): Action | null {
    const { view } = this;
    const from = view.delver.cell;
    if (this.#ride?.lift.far !== to) {
      const lift = liftsOf(view).find((lift) =>
        lift.far === to && (lift.near === from || isAboard(view, lift))
      );
      this.#ride = lift && new Ride(view, lift);
    }
    if (!this.#ride) return dropOn(view, [to]) ? this.#drop(to) : null;
    const next = this.#ride.next();
    return typeof next === "number" ? this.#move(next, daresHarm) : next;
  }

  /** Steps over the edge, if the fall is all that comes of it. */
  #drop(to: Cell): Action | null {
    const { view } = this;
    if (view.delver.stance === "prone") return ifSafe(view, { verb: "crouch" }) ?? null;
    const action: Action = { verb: "step", direction: bearing(view.delver.cell, to)! };
    const forecast = view.forecast(action);
    if (isRefusal(forecast) || !forecast.fall || isGrave(view, view.perilAt(to))) return null;
    const { harm, fall } = forecast;
    return isSafe(view, { ...forecast, harm: harm - fall.damage, fall: null }) ? action : null;
  }

  #move(to: Cell, daresHarm: boolean): Action | null {
    const { view } = this;
    const from = view.delver.cell;
    const direction = bearing(from, to);
    if (direction !== null) return this.#posture(direction, to) ?? this.#step(direction, to, daresHarm);
    return ifSafe(view, { verb: to > from ? "ascend" : "descend" }) ?? null;
  }

  /** Crouches for a low gap or slippery ground, and otherwise stands. */
  #posture(direction: Direction, to: Cell): Action | undefined {
    const { view } = this;
    const { cell, stance } = view.delver;
    const crouches = to === this.#slick || view.footingAt(to) === "slippery" ||
      stepTo(view.terrain, cell, direction, view.body.height, BARS) !== to;
    const verb = crouches ? "crouch" : "stand";
    if (stance === verb) return;
    return ifSafe(view, { verb }) ?? (stance === "prone" ? ifSafe(view, { verb: "crouch" }) : undefined);
  }

  #step(direction: Direction, to: Cell, daresHarm: boolean): Action | null {
    const { view } = this;
    const action = view.bump(direction);
    const forecast = view.forecast(action);
    if (isRefusal(forecast)) return null;
    if (forecast.deeds.some(({ effect }) => effect.op === "slip")) {
      this.#slick = to;
      return ifSafe(view, { verb: "crouch" }) ?? null;
    }
    const arrives = action.verb === "open" || action.verb === "step" && forecast.deeds[0].cell === to;
    // A harm that the delver is in already is not in the forecast.
    if (!daresHarm && isGrave(view, view.perilAt(to)) && !isGrave(view, view.perilAt(view.delver.cell))) {
      return null;
    }
    return arrives && isSafe(view, daresHarm ? { ...forecast, peril: null } : forecast) ? action : null;
  }
}
