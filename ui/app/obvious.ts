/** What `confirm` does: the obvious thing, with a fight before all else, and then what is faced. */
import {
  type Action,
  bearing,
  type Cell,
  type Direction,
  distance,
  turned,
  type View,
} from "../../core/mod.ts";
import { describeAction } from "../screens/describe.ts";
import type { Choice } from "../screens/menu.ts";
import { contractsMenu, innMenu } from "../screens/menus.ts";

export interface Obvious {
  /** What it will do and cost, for the ribbon. */
  label: string;
  choice: Choice;
}

/** Lower comes first. By eighths of a turn from straight ahead; what is underfoot comes second. */
const TURN_RANK = [0, 2, 3, 4, 5, 4, 3, 2];
const UNDERFOOT_RANK = 1;
const FIGHT_BONUS = 10;

export function rankOf(view: View, facing: Direction, cell: Cell): number {
  const direction = bearing(view.delver.cell, cell);
  return direction === null ? UNDERFOOT_RANK : TURN_RANK[turned(direction, -facing)];
}

/** The cell that an action is aimed at, if it is aimed at anything outside the pack. */
export function aimOf(view: View, action: Action): Cell | undefined {
  if ("cell" in action) return action.cell;
  return action.verb === "take" ? view.things.find(({ id }) => id === action.item)?.cell : undefined;
}

export function obviousChoice(view: View, facing: Direction): Obvious | undefined {
  const options = view.options();
  const ranked: (Obvious & { rank: number })[] = [];
  for (const { kind, cell } of view.things) {
    const { service, name } = view.content.item[kind];
    if (!service || distance(cell, view.delver.cell) > 1) continue;
    const rank = rankOf(view, facing, cell);
    if (service === "bed") {
      ranked.push({
        rank,
        label: "Ask for a bed.",
        choice: { open: () => innMenu(view) },
      });
    } else {ranked.push({
        rank,
        label: `Read the ${name}.`,
        choice: { open: () => contractsMenu(view, true) },
      });}
  }
  for (const action of options) {
    const cell = aimOf(view, action);
    if (cell === undefined) continue;
    const rank = rankOf(view, facing, cell) - (action.verb === "strike" ? FIGHT_BONUS : 0);
    // A door is shut only on purpose: when it is straight ahead.
    if (action.verb === "close" && rank > 0) continue;
    ranked.push({ rank, label: describeAction(view, action), choice: { act: action } });
  }
  const light = view.isLit ? undefined : options.find(({ verb }) => verb === "light");
  if (light) ranked.push({ rank: -1, label: describeAction(view, light), choice: { act: light } });
  return ranked.sort((a, b) => a.rank - b.rank)[0];
}

/** The way to face after an action: always one of the four axes, and unchanged if that is near enough. */
export function facingAfter(view: View, facing: Direction, action: Action): Direction {
  const aim = aimOf(view, action);
  const direction = action.verb === "step"
    ? action.direction
    : aim === undefined
    ? null
    : bearing(view.delver.cell, aim);
  return direction === null ? facing : nearestAxis(facing, direction);
}

export function nearestAxis(facing: Direction, direction: Direction): Direction {
  if (direction % 2 === 0) return direction;
  return turned(direction, turned(direction, -facing) < 4 ? -1 : 1);
}
