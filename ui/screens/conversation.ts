/** The one menu for all that can be done with a person. */
import type { Actor, View } from "../../core/mod.ts";
import { contractsOfPerson } from "./contracts.ts";
import type { Entry, Menu } from "./menu.ts";
import { wordsOfRegard } from "./regard.ts";
import { shopEntries } from "./shop.ts";
import { STYLE } from "./theme.ts";

/** What a person has to offer now, besides talk. Their id is their `kind`. */
type Business = (view: View, person: Readonly<Actor>) => Entry[];

const BUSINESS: Business[] = [
  // Services.
  shopEntries,
  // Contracts.
  contractsOfPerson,
  // The gods and their hymns.
];

export function conversationMenu(view: View, person: Readonly<Actor>): Menu {
  const { name, about } = view.bodies[person.kind];
  return {
    id: "conversation",
    title: name,
    body: [{ text: about, style: STYLE.dim }, ...wordsOfRegard(view, person.kind).map((text) => ({ text }))],
    entries: [
      ...BUSINESS.flatMap((business) => business(view, person)),
      { id: "talk", label: "Talk", choice: { act: { verb: "talk", cell: person.cell } } },
    ],
  };
}
