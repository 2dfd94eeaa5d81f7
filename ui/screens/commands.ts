/** Actions by name: the words after `act` in a script, and the ids of the action menu. */
import {
  type Action,
  BOTTOM_Z,
  type Cell,
  cellAt,
  COMPASS,
  isRefusal,
  SIDE,
  TOP_Z,
  type View,
  xOf,
  yOf,
  zOf,
} from "../../core/mod.ts";
import { kindOf } from "./describe.ts";
import { compassTo } from "./words.ts";

export const offsetOf = (from: Cell, to: Cell): string =>
  [xOf, yOf, zOf].map((axis) => axis(to) - axis(from)).join(",");

/** Every name for each of an action's arguments, the usual one first. */
function argumentsOf(view: View, action: Action): string[][] {
  const names: string[][] = [];
  if ("direction" in action) names.push([COMPASS[action.direction]]);
  if ("contract" in action) names.push([action.contract]);
  if ("item" in action) names.push([kindOf(view, action.item), `${action.item}`]);
  if ("cell" in action) {
    const from = view.delver.cell;
    const creature = view.creatures.find(({ cell }) => cell === action.cell);
    const way = [compassTo(from, action.cell), offsetOf(from, action.cell)];
    const being = creature ? [`${creature.id}`, creature.kind] : [];
    names.push(action.verb === "throw" ? [...being, ...way] : [...way, ...being]);
  }
  return names;
}

/** Such as ["strike", "north"]. */
export function commandOf(view: View, action: Action): string[] {
  return [action.verb, ...argumentsOf(view, action).map(([usual]) => usual)];
}

/** All that is legal now, with a step in each direction, and throws at each threat and in each direction. */
export function actionsOnOffer(view: View): Action[] {
  const targets = [...view.threats.map(({ cell }) => cell), ...COMPASS.map((_, way) => view.farCell(way))];
  const aimed: Action[] = [
    ...COMPASS.map((_, direction): Action => ({ verb: "step", direction })),
    ...view.pack.flatMap(({ id }) => targets.map((cell): Action => ({ verb: "throw", item: id, cell }))),
  ];
  return [...view.options(), ...aimed.filter((action) => !isRefusal(view.forecast(action)))];
}

/** The action on offer that these words name. Arguments that are left out match the first that fits. */
export function actionNamed(view: View, [verb, ...words]: readonly string[]): Action | undefined {
  return [...actionsOnOffer(view), ...throwsAt(view, words[1])].find((action) => {
    const names = argumentsOf(view, action);
    return action.verb === verb && words.every((word, index) => names[index]?.includes(word));
  });
}

/** Throws at a cell given as "DX,DY,DZ". */
function throwsAt(view: View, offset = ""): Action[] {
  if (!/^-?\d+,-?\d+,-?\d+$/.test(offset)) return [];
  const [x, y, z] = offset.split(",").map((part, axis) =>
    [xOf, yOf, zOf][axis](view.delver.cell) + Number(part)
  );
  if (Math.min(x, y, z - BOTTOM_Z) < 0 || Math.max(x, y) >= SIDE || z > TOP_Z) return [];
  return view.pack.map(({ id }): Action => ({ verb: "throw", item: id, cell: cellAt(x, y, z) }))
    .filter((action) => !isRefusal(view.forecast(action)));
}
