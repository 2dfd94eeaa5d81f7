/** The Watch's charge, and the ways of answering it. */
import type { View } from "../../core/mod.ts";
import { actionEntry } from "./entries.ts";
import { nameOfThing } from "./items.ts";
import { BLANK, type Menu } from "./menu.ts";
import { wordsOfTale } from "./regard.ts";
import { STYLE } from "./theme.ts";
import { capital, who } from "./words.ts";

export function chargeMenu(view: View): Menu {
  const { officer, tales, fine, pleas } = view.charge!;
  const { content, pack, ledger } = view;
  const goods = pack.filter((item) => item.owner || view.banOn(item.kind)).map((item) =>
    nameOfThing(view, item)
  );
  return {
    id: "charge",
    title: `${who(view, officer)} brings a charge`,
    body: [
      ...tales.map((tale) => ({
        text: `${capital(content.rumour[tale.rumour].crime!.name)}: ${wordsOfTale(view, tale)}.`,
        style: STYLE.alarm,
      })),
      BLANK,
      { text: `The fine is ${fine} copper, and you have ${ledger.copper}.` },
      ...ledger.repute.challenge ? [{ text: "To give no answer is to resist.", style: STYLE.dim }] : [],
      ...goods.length > 0 ? [{ text: `Stolen or banned, in your pack: ${goods.join(", ")}.` }] : [],
    ],
    entries: pleas.map((plea) => actionEntry(view, { verb: "plead", plea }, plea)),
  };
}
