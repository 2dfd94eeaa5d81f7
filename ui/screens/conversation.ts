/** The one menu for all that can be done with a person. */
import type { Actor, View } from "../../core/mod.ts";
import { contractsOfPerson } from "./contracts.ts";
import { chargeMenu } from "./charge.ts";
import { opener } from "./entries.ts";
import { BLANK, type Entry, type Menu } from "./menu.ts";
import { wordsOfRegard } from "./regard.ts";
import { shopEntries } from "./shop.ts";
import { speechOf, talkEntries } from "./talking.ts";
import { STYLE } from "./theme.ts";

/** What a person has to offer now, besides talk. Their id is their `kind`. */
type Business = (view: View, person: Readonly<Actor>) => Entry[];

const BUSINESS: Business[] = [shopEntries, contractsOfPerson];

/** How many of the reasons for their opinion are given. */
const REASONS = 3;

export function conversationMenu(view: View, person: Readonly<Actor>): Menu {
  const { kind } = person;
  const { name, about } = view.bodies[kind];
  return {
    id: "conversation",
    title: name,
    isWide: true,
    get body() {
      const regard = wordsOfRegard(view, kind).slice(0, 1 + REASONS).map((text) => ({
        text,
        style: STYLE.dim,
      }));
      return [{ text: about, style: STYLE.dim }, BLANK, ...speechOf(view, kind), BLANK, ...regard];
    },
    get entries() {
      const charge = view.charge?.officer === kind
        ? [opener("charge", "Answer the charge", () => chargeMenu(view))]
        : [];
      return [
        ...charge,
        ...talkEntries(view, kind),
        ...BUSINESS.flatMap((business) => business(view, person)),
      ];
    },
  };
}
