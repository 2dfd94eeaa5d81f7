/** The pieces that menus of actions are made of. */
import { type Action, isRefusal, type View } from "../../core/mod.ts";
import { commandOf } from "./commands.ts";
import { describeAction } from "./describe.ts";
import { type Entry, type Menu, orElse } from "./menu.ts";

export function actionEntry(view: View, action: Action, id = commandOf(view, action).join("_")): Entry {
  const choice = isRefusal(view.forecast(action)) ? null : { act: action };
  return { id, label: describeAction(view, action), choice };
}

/** Drops entries that read like an earlier one, such as the second leaf of a door or a second loaf. */
export const distinct = (entries: Entry[]): Entry[] =>
  entries.filter(({ label }, index) => entries.findIndex((entry) => entry.label === label) === index);

export const listOf = (id: string, title: string, entries: Entry[], ifNone = ""): Menu => ({
  id,
  title,
  body: orElse(entries, ifNone),
  entries: distinct(entries),
});

export const opener = (id: string, name: string, open: () => Menu): Entry => ({
  id,
  label: `${name}...`,
  choice: { open },
});

/** A menu that is made again whenever time has passed. */
export function following(
  view: View,
  id: string,
  title: string,
  make: () => Pick<Menu, "body" | "entries">,
): Menu {
  let made = { tick: view.tick, ...make() };
  const now = (): typeof made => made.tick === view.tick ? made : made = { tick: view.tick, ...make() };
  return {
    id,
    title,
    isWide: true,
    get body() {
      return now().body;
    },
    get entries() {
      return now().entries;
    },
  };
}
