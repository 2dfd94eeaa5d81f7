/** Which of several actions is the one in front of the delver. */
import { type Action, bearing, type Cell, type Direction, turned, type View } from "../../core/mod.ts";

/** Lower comes first. By eighths of a turn from straight ahead; what is underfoot comes second. */
const TURN_RANK = [0, 2, 3, 4, 5, 4, 3, 2];
export const UNDERFOOT_RANK = 1;

export function rankOf(view: View, facing: Direction, cell = view.delver.cell): number {
  const direction = bearing(view.delver.cell, cell);
  return direction === null ? UNDERFOOT_RANK : TURN_RANK[turned(direction, -facing)];
}

/** The cell that an action is aimed at, if it is aimed at anything outside the pack. */
export function aimOf(view: View, action: Action): Cell | undefined {
  if ("cell" in action) return action.cell;
  if (action.verb !== "take" && action.verb !== "invoke" && action.verb !== "read") return;
  const isIt = ({ id }: { id: number }): boolean => id === action.item;
  return view.pack.some(isIt) ? undefined : view.things.find(isIt)?.cell;
}

/** The actions, those aimed most nearly ahead first. */
export function facedFirst(view: View, facing: Direction, actions: readonly Action[]): Action[] {
  const rank = (action: Action): number => rankOf(view, facing, aimOf(view, action));
  return actions.toSorted((a, b) => rank(a) - rank(b));
}
