import { DECLINE, type View } from "../../core/mod.ts";
import type { Entry, Menu } from "./menu.ts";
import { itemName } from "./words.ts";

/** The choice that waits. Declining is an answer, so no key leaves the menu by a slip. */
export function choiceMenu(view: View): Menu {
  const { sequence, item, options } = view.choice!;
  const entry = (option: string, label: string): Entry => ({
    id: option,
    label,
    choice: { dare: { verb: "answer", sequence, option } },
  });
  const boons = options.map((id) => view.content.boon[id]);
  return {
    id: "choice",
    title: "Take one",
    body: item ? [{ text: `This is what you get for the ${itemName(view, item)}.` }] : [],
    entries: [
      ...boons.map(({ id, name, about }) => ({ ...entry(id, name), detail: about })),
      entry(DECLINE, "Take nothing"),
    ],
  };
}
