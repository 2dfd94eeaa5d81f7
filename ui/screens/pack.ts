/** The pack: what is in hand and worn, the load, and all that can be done with each thing. */
import { type Action, type Direction, isRefusal, type Item, SLOTS, type View } from "../../core/mod.ts";
import { aimMenu, verbMenu } from "./actions.ts";
import { actionEntry, distinct, listOf, opener } from "./entries.ts";
import { handiworkEntries } from "./handiwork.ts";
import { aboutItem, figuresOf, labelItem, nameOfThing, usesOf } from "./items.ts";
import { BLANK, type Entry, type Menu } from "./menu.ts";
import { STYLE } from "./theme.ts";
import { capital } from "./words.ts";

export function inventoryMenu(view: View, facing: Direction): Menu {
  const { pack, content, weapon } = view;
  const labels = pack.map((item) => labelItem(view, item));
  const entries = pack.map((item, index): Entry => {
    const count = labels.filter((label) => label === labels[index]).length;
    const isFirst = pack.findIndex(({ kind }) => kind === item.kind) === index;
    return {
      id: isFirst ? item.kind : `${item.id}`,
      label: capital(labels[index]) + (count > 1 ? ` x${count}` : ""),
      detail: aboutItem(view, item),
      // Of like things the last is used, so that the rest keep their place in the list.
      choice: {
        open: () => itemMenu(view, facing, isFirst ? pack[labels.lastIndexOf(labels[index])] : item),
      },
    };
  });
  const slot = (name: string, item?: Item): string =>
    `${capital(name)}: ${item ? nameOfThing(view, item) : "-"}`;
  const slots = [
    slot("in hand", weapon),
    ...SLOTS.map((name) =>
      slot(name, pack.find(({ worn, kind }) => worn && content.item[kind].slot === name))
    ),
  ];
  const width = Math.max(...slots.map(({ length }) => length)) + 2;
  const rows = [0, 2, 4].map((at) => ({
    text: slots[at].padEnd(width) + slots[at + 1],
    spoken: `${slots[at]}. ${slots[at + 1]}.`.replaceAll(": -", ": nothing"),
    style: STYLE.dim,
  }));
  const title = `Pack: ${view.burden} of ${view.body.carry} stones`;
  const menu = listOf("inventory", title, entries, "Your pack is empty.");
  return pack.length > 0 ? { ...menu, body: rows } : menu;
}

/** The ways to fill the lantern from what is at hand. */
export const refillsOf = (view: View): Action[] =>
  view.options(({ verb }) => verb === "fill").filter((action) => {
    const forecast = view.forecast(action);
    return !isRefusal(forecast) && forecast.deeds.some(({ effect }) => effect.op === "refuel");
  });

function itemMenu(view: View, facing: Direction, item: Item): Menu {
  const own = view.options().filter((action) => "item" in action && action.item === item.id);
  const entryOf = (action: Action): Entry =>
    "cell" in action
      ? opener(action.verb, capital(action.verb), () => verbMenu(view, facing, action.verb, item))
      : actionEntry(view, action, action.verb);
  const drop = own.filter(({ verb }) => verb === "drop").map(entryOf);
  const { about } = view.content.item[item.kind];
  return {
    id: item.kind,
    title: capital(labelItem(view, item)),
    body: [
      { text: about },
      ...usesOf(view, item).map((text) => ({ text: `- ${text}` })),
      BLANK,
      ...figuresOf(view, item).map((text) => ({ text, style: STYLE.dim })),
    ],
    entries: distinct([
      ...item.id === view.lantern?.id ? refillsOf(view).slice(0, 1).map(entryOf) : [],
      ...own.filter(({ verb }) => verb !== "drop").map(entryOf),
      ...handiworkEntries(view, facing, item),
      // What cannot be let go of cannot be thrown.
      ...drop.length > 0 ? [opener("throw", "Throw", () => aimMenu(view, facing, item))] : [],
      ...drop,
    ]),
  };
}
