/** The menus for powers and tricks that are aimed, and for putting two things together. */
import { type Action, COMPASS, type Direction, type Item, turned, type View } from "../../core/mod.ts";
import { facedFirst } from "./bearings.ts";
import { actionEntry, listOf, opener } from "./entries.ts";
import { nameOfThing } from "./items.ts";
import type { Entry, Menu } from "./menu.ts";
import { capital, compassTo } from "./words.ts";
import { tellWorking } from "./workings.ts";

/** More aims than this are sorted under the points of the compass. */
const LISTED = 10;

/** The ways to aim one power or trick: at creatures first, and then at places. */
export function aimsMenu(view: View, facing: Direction, id: string, title: string, actions: Action[]): Menu {
  const entriesOf = (some: Action[]): Entry[] => some.map((action) => actionEntry(view, action));
  const isAtCreature = (action: Action): boolean =>
    "cell" in action && view.creatures.some(({ cell }) => cell === action.cell);
  const sorted = facedFirst(view, facing, actions);
  const rest = sorted.filter((action) => !isAtCreature(action));
  const ways = COMPASS.flatMap((_, turn) => {
    const point = COMPASS[turned(facing, turn)];
    const those = rest.filter((action) =>
      "cell" in action && compassTo(view.delver.cell, action.cell) === point
    );
    const name = capital(point) + (turn === 0 ? ", ahead" : "");
    return those.length > 0 ? [opener(point, name, () => listOf(point, title, entriesOf(those)))] : [];
  });
  const places = rest.length > LISTED && ways.length > 0 ? ways : entriesOf(rest);
  return listOf(id, title, [...entriesOf(sorted.filter(isAtCreature)), ...places]);
}

/** An entry for each verb by which an item can be aimed or combined now. */
export function handiworkEntries(view: View, facing: Direction, item: Item, all = view.handiwork()): Entry[] {
  const own = all.filter((action) => "item" in action && action.item === item.id);
  return [...new Set(own.map(({ verb }) => verb))].map((verb) => {
    const power = view.content.item[item.kind].powers.find((power) =>
      power.verb === verb && power.at !== "self"
    );
    const title = `${capital(power?.called ?? verb)} ${nameOfThing(view, item)}`;
    const actions = own.filter((action) => action.verb === verb);
    return opener(`${verb}_${item.kind}`, title, () => aimsMenu(view, facing, verb, title, actions));
  });
}

/** The delver's tricks. One that can do nothing now is listed, and cannot be chosen. */
function trickEntries(view: View, facing: Direction, all = view.handiwork()): Entry[] {
  return view.body.tricks.map((id) => {
    const trick = view.content.trick[id];
    const detail = capital(tellWorking(view.content, trick));
    if (trick.at === "self") return { ...actionEntry(view, { verb: "trick", trick: id }), detail };
    const actions = all.filter((action) => "trick" in action && action.trick === id);
    const entry = opener(`trick_${id}`, trick.name, () => aimsMenu(view, facing, id, trick.name, actions));
    return { ...entry, detail, choice: actions.length > 0 ? entry.choice : null };
  });
}

export const tricksMenu = (view: View, facing: Direction): Menu =>
  listOf("tricks", "Tricks", trickEntries(view, facing), "You have no tricks.");

/** For the action menu: what can be aimed now, and one entry under which all the combining is. */
export function handiworkOnOffer(view: View, facing: Direction): Entry[] {
  const all = view.handiwork();
  const entriesOf = (combines: boolean): Entry[] => {
    const some = all.filter(({ verb }) => (verb === "combine") === combines);
    return view.pack.flatMap((item) => handiworkEntries(view, facing, item, some));
  };
  const pairs = entriesOf(true);
  return [
    ...trickEntries(view, facing, all).filter(({ choice }) => choice),
    ...entriesOf(false),
    ...pairs.length > 0 ? [opener("combine", "Combine", () => listOf("combine", "Combine", pairs))] : [],
  ];
}
