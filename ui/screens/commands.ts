/** Actions by name: the words after `act` in a script, and the ids of the action menu. */
import {
  type Action,
  BOTTOM_Z,
  type Cell,
  cellAt,
  COMPASS,
  distance,
  isRefusal,
  SIDE,
  TOP_Z,
  type View,
  xOf,
  yOf,
  zOf,
} from "../../core/mod.ts";
import { kindOf } from "./describe.ts";
import { thingsInSight } from "./sights.ts";
import { compassTo } from "./words.ts";

export const offsetOf = (from: Cell, to: Cell): string =>
  [xOf, yOf, zOf].map((axis) => axis(to) - axis(from)).join(",");

const isPointed = ({ verb }: Action): boolean => ["trick", "sing", "apply", "set"].includes(verb);

/** Every name for each of an action's arguments, the usual one first. */
function argumentsOf(view: View, action: Action): string[][] {
  const names: string[][] = [];
  if ("direction" in action) names.push([COMPASS[action.direction]]);
  if ("plea" in action) names.push([action.plea]);
  if ("option" in action) names.push([action.option]);
  if ("contract" in action) names.push([action.contract]);
  if ("item" in action) names.push([kindOf(view, action.item), `${action.item}`]);
  if ("trick" in action) names.push([action.trick]);
  if ("hymn" in action) names.push([action.hymn]);
  if ("other" in action) names.push([kindOf(view, action.other), `${action.other}`]);
  if ("cell" in action) {
    const from = view.delver.cell;
    const creature = view.creatures.find(({ cell }) => cell === action.cell);
    const way = [compassTo(from, action.cell), offsetOf(from, action.cell)];
    const there = creature ? [creature] : view.things.filter(({ cell }) => cell === action.cell);
    const being = there.flatMap(({ id, kind }) => [`${id}`, kind]);
    // One point of the compass covers many places that are farther off, or higher.
    const isFar = distance(from, action.cell) > 1 || zOf(from) !== zOf(action.cell) && isPointed(action);
    if (action.verb === "throw") names.push([...being, ...way]);
    else names.push(isFar ? [...being, ...way.toReversed()] : [...way, ...being]);
  }
  return names;
}

/** Such as ["strike", "north"]. */
export function commandOf(view: View, action: Action): string[] {
  return [action.verb, ...argumentsOf(view, action).map(([usual]) => usual)];
}

/** The cells of the threats, and then of the things in sight that a throw would carry to. */
export function targetsOf(view: View): Cell[] {
  const inRange = (cell: Cell): boolean =>
    cell !== view.delver.cell && distance(cell, view.delver.cell) <= view.content.balance.throw_range;
  const things = thingsInSight(view).map(({ cell }) => cell).filter(inRange);
  return [...new Set([...view.threats.map(({ cell }) => cell), ...things])];
}

/** Every option, a step in each direction, and throws at each target and in each direction. */
function candidatesOf(view: View, hymns: readonly string[] = view.hymnal.copied): Action[] {
  const targets = [...targetsOf(view), ...COMPASS.map((_, way) => view.farCell(way))];
  return [
    ...view.options(),
    ...view.handiwork(),
    ...hymns.flatMap((id) => view.songsOf(view.content.hymn[id])),
    ...COMPASS.map((_, direction): Action => ({ verb: "step", direction })),
    ...view.pack.flatMap(({ id }) => targets.map((cell): Action => ({ verb: "throw", item: id, cell }))),
  ];
}

/** All that is legal now, each under its name once. */
export function actionsOnOffer(view: View): Action[] {
  const byName = new Map<string, Action>();
  for (const action of candidatesOf(view)) {
    const name = commandOf(view, action).join(" ");
    if (!byName.has(name) && !isRefusal(view.forecast(action))) byName.set(name, action);
  }
  return [...byName.values()];
}

/** The action on offer that these words name. Arguments that are left out match the first that fits. */
export function actionNamed(view: View, [verb, ...words]: readonly string[]): Action | undefined {
  const hymns = view.hymnal.copied.filter((id) => verb === "sing" && (words[0] ?? id) === id);
  return [...candidatesOf(view, hymns), ...throwsAt(view, words[1])].find((action) => {
    if (action.verb !== verb) return false;
    const names = argumentsOf(view, action);
    return words.every((word, index) => names[index]?.includes(word)) && !isRefusal(view.forecast(action));
  });
}

/** Throws at a cell given as "DX,DY,DZ". */
function throwsAt(view: View, offset = ""): Action[] {
  if (!/^-?\d+,-?\d+,-?\d+$/.test(offset)) return [];
  const [x, y, z] = offset.split(",").map((part, axis) =>
    [xOf, yOf, zOf][axis](view.delver.cell) + Number(part)
  );
  if (Math.min(x, y, z - BOTTOM_Z) < 0 || Math.max(x, y) >= SIDE || z > TOP_Z) return [];
  return view.pack.map(({ id }): Action => ({ verb: "throw", item: id, cell: cellAt(x, y, z) }));
}
