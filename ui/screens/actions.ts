/** The menus through which the delver acts. Each is made afresh from the View. */
import {
  type Action,
  COMPASS,
  type Direction,
  heftOf,
  type Item,
  turned,
  type View,
} from "../../core/mod.ts";
import { facedFirst, rankOf } from "./bearings.ts";
import { targetsOf } from "./commands.ts";
import { actionEntry, listOf, opener } from "./entries.ts";
import { handiworkOnOffer } from "./handiwork.ts";
import { hymnsOnOffer } from "./hymns.ts";
import { nameOfThing } from "./items.ts";
import type { Entry, Menu } from "./menu.ts";
import { shopMenu } from "./shop.ts";
import { capital, itemName } from "./words.ts";

type Verb = Action["verb"];

/** The order of the action menu: a fight, services, the way on, the pack, the body. Any other verb follows. */
const ORDER: readonly Verb[] = [
  ...["plead", "strike", "shove", "turn_in", "accept", "sleep", "invoke", "talk", "offer"] as const,
  ...["take", "open", "close", "pull", "ascend", "descend"] as const,
  ...["snuff", "shutter", "fill", "throw", "trick", "sing", "eat", "drink", "apply", "read"] as const,
  ...["wield", "wear", "remove", "drop", "stand", "crouch", "lie", "search", "listen", "rest"] as const,
];
/** What spoils the room comes last of all, so that it is never chosen by a slip. */
const LAST: readonly Verb[] = ["tie", "jam", "pour", "cut", "dig", "claw", "light"];
/** These go in many directions or take any item. The menu lists the one that is faced, and groups them all. */
const GROUPED: readonly Verb[] = [
  "light",
  "cut",
  "dig",
  "claw",
  "tie",
  "jam",
  "pour",
  "wield",
  "wear",
  "remove",
  "drop",
  "offer",
];

/** Whether a blow or a shove is aimed at a townsperson who has no quarrel with the delver. */
export const isBystander = (view: View, action: Action): boolean =>
  (action.verb === "strike" || action.verb === "shove") &&
  view.creatures.some(({ kind, cell, mind }) =>
    cell === action.cell && view.bodies[kind].person && mind.quarry !== view.delver.id
  );

/** Whether a tool is put to the very thing that a contract wants wrecked. */
export const isWrecking = (view: View, action: Action): boolean =>
  ["cut", "dig", "light"].includes(action.verb) && "cell" in action &&
  view.objectives.some(({ goal, cell }) => goal.do === "wreck" && cell === action.cell);

export function actionsMenu(view: View, facing: Direction): Menu {
  const all = facedFirst(view, facing, view.options());
  const work = all.filter((action) => isWrecking(view, action))
    .sort((a, b) => LAST.indexOf(a.verb) - LAST.indexOf(b.verb));
  const options = all.filter((action) => !isBystander(view, action) && !work.includes(action));
  const others = options.map(({ verb }) => verb).filter((verb) => !LAST.includes(verb));
  // Lighting one's own lamp is no arson, and is listed where snuffing it would be.
  const isLamp = (action: Action): boolean => action.verb === "light" && "item" in action;
  const entries = [...new Set([...ORDER, ...others, ...LAST])].flatMap((verb) => {
    if (verb === "trick") return handiworkOnOffer(view, facing);
    if (verb === "sing") return hymnsOnOffer(view, facing);
    if (verb === "throw") {
      return view.pack.length > 0 ? [opener(verb, "Throw", () => throwMenu(view, facing))] : [];
    }
    const actions = options.filter((action) => (isLamp(action) ? "snuff" : action.verb) === verb);
    // With a weapon in hand, a change of it is seldom what is wanted.
    const isListed = actions.length === 0 || actions.length === 1 && !(verb === "wield" && view.weapon);
    if (!GROUPED.includes(verb) || isListed) {
      return actions.map((action) => actionEntry(view, action));
    }
    // A flask pours in every direction, so only straight ahead is worth a line.
    const faced = actions.find((action) =>
      "cell" in action && (verb !== "pour" || rankOf(view, facing, action.cell) === 0)
    );
    const listed = faced ? [actionEntry(view, faced)] : [];
    return [...listed, opener(verb, capital(verb), () => verbMenu(view, facing, verb))];
  });
  const assaults = all.filter((action) => isBystander(view, action)).map((action) =>
    actionEntry(view, action)
  );
  const counters = Object.values(view.content.shop).filter(({ id }) =>
    view.stallOf(id).refusal !== "no-service"
  )
    .map(({ id, name }) => opener(id, name, () => shopMenu(view, id)));
  return listOf("actions", "What can be done here", [
    ...counters,
    ...work.map((action) => actionEntry(view, action)),
    ...entries,
    ...assaults,
  ]);
}

/** Every way to do one verb. Where several items each go several ways, the item is chosen first. */
export function verbMenu(view: View, facing: Direction, verb: Verb, only?: Item): Menu {
  const uses = (action: Action, { id }: Item): boolean =>
    "item" in action && "cell" in action && action.item === id;
  const actions = facedFirst(view, facing, view.options())
    .filter((action) => action.verb === verb && (!only || uses(action, only)));
  const items = view.pack.filter((item) => actions.some((action) => uses(action, item)));
  const entries = new Set(items.map(({ kind }) => kind)).size > 1
    ? items.map((item) =>
      opener(item.kind, capital(itemName(view, item.kind)), () => verbMenu(view, facing, verb, item))
    )
    : actions.map((action) => actionEntry(view, action));
  return listOf(verb, capital(verb), entries, `You have nothing to ${verb}.`);
}

/** With a threat in sight, each item is a throw at the nearest. Otherwise the target is chosen next. */
export function throwMenu(view: View, facing: Direction, threat = view.threats.at(0)?.cell ?? null): Menu {
  const isNeeded = (item: Item): number => Number(item === view.weapon || item === view.lantern);
  const heft = (item: Item): number => heftOf(view.content, item);
  const items = view.pack.filter(({ worn }) => !worn).toSorted((a, b) =>
    isNeeded(a) - isNeeded(b) || heft(b) - heft(a)
  );
  const entries = items.map((item) =>
    threat === null
      ? opener(item.kind, capital(itemName(view, item.kind)), () => aimMenu(view, facing, item))
      : actionEntry(view, { verb: "throw", item: item.id, cell: threat }, item.kind)
  );
  if (threat !== null && items.length > 0) {
    entries.push(opener("aim", "At something else", () => throwMenu(view, facing, null)));
  }
  return listOf("throw", "Throw", entries, "Your pack is empty.");
}

/** The creatures and things that an item can be thrown at, and then any spot. */
export function aimMenu(view: View, facing: Direction, item: Item): Menu {
  const at = (cell: number, id?: string): Entry =>
    actionEntry(view, { verb: "throw", item: item.id, cell }, id);
  const spots = (direction: Direction): Entry[] =>
    Array.from(
      { length: view.content.balance.throw_range },
      (_, out) => at(view.farCell(direction, out + 1), `${out + 1}`),
    );
  const title = `Throw ${nameOfThing(view, item)}`;
  const ways = COMPASS.map((_, turn) => turned(facing, turn))
    .filter((way) => at(view.farCell(way)).choice)
    .map((way) =>
      opener(
        COMPASS[way],
        capital(COMPASS[way]) + (way === facing ? ", ahead" : ""),
        () => listOf(COMPASS[way], title, spots(way)),
      )
    );
  const entries = [...targetsOf(view), view.farCell(facing)].map((cell) => at(cell)).filter(({ choice }) =>
    choice
  ).map((entry) => ({ ...entry, label: capital(entry.label.replace(`${title} `, "")) }));
  return listOf("aim", title, [
    ...entries,
    opener("spot", "At a spot", () => listOf("spot", title, ways, "There is no room to throw.")),
  ]);
}
