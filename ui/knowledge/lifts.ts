/** The lifts that the delver knows from end to end, and which of them have failed. */
import {
  type Cell,
  type Direction,
  LAYER,
  materialAt,
  memo,
  STRIDE,
  turned,
  UNKNOWN,
  type View,
} from "../../core/mod.ts";
import { isOnCar } from "./safety.ts";

/** One way of a lift's run, from landing to landing. */
export interface Lift {
  near: Cell;
  far: Cell;
  /** Where a rider stands when the car is at the near landing. */
  berth: Cell;
  /** The way that one steps on, and off. */
  heading: Direction;
  verb: "ascend" | "descend";
}

/** Why a ride could not be made, and whether that is still to be believed. */
export interface Snag {
  far: Cell;
  why: string;
  holds(): boolean;
}

/** They outlast a journey, or each new one would go back to the same dead lift. The latest comes last. */
export const snagsOf = memo((_view: View): Snag[] => []);

/** Both ways of each lift whose landings have both been seen, unless a winch has been seen broken. */
export function liftsOf({ connectors, terrain }: View): Lift[] {
  return connectors.flatMap(({ kind, top, foot, heading }): Lift[] => {
    if (kind !== "lift_car" || terrain.cells[top] === UNKNOWN || terrain.cells[foot] === UNKNOWN) return [];
    const pit = foot - STRIDE[heading];
    const winches = [-1, 2].map((right) => materialAt(terrain, pit + right * STRIDE[turned(heading, 2)]));
    return winches.some((winch) => winch?.tags.includes("broken")) ? [] : [
      { near: top, far: foot, berth: top + STRIDE[heading], heading, verb: "descend" },
      { near: foot, far: top, berth: pit, heading: turned(heading, 4), verb: "ascend" },
    ];
  });
}

/** Whether the delver is on the car, anywhere short of the far landing. */
export function isAboard(view: View, { berth, far, heading }: Lift): boolean {
  const { cell } = view.delver;
  return cell % LAYER === berth % LAYER && cell !== far - STRIDE[heading] && isOnCar(view, cell);
}
