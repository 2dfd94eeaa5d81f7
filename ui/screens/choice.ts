import { DECLINE, type View } from "../../core/mod.ts";
import { summaryOf, termsOf } from "./bargains.ts";
import type { Entry, Menu } from "./menu.ts";
import { capital, itemName } from "./words.ts";
import { tellPerk, tellTrick } from "./workings.ts";

/** The choice that waits. Declining is an answer, so no key leaves the menu by a slip. */
export function choiceMenu(view: View): Menu {
  const { sequence, item, options } = view.choice!;
  const entry = (option: string, label: string): Entry => ({
    id: option,
    label,
    choice: { dare: { verb: "answer", sequence, option } },
  });
  const { content } = view;
  const boons = options.flatMap((id) => content.boon[id] ?? []);
  const bargains = options.flatMap((id) => content.bargain[id] ?? []).map((bargain): Entry => ({
    id: bargain.id,
    label: `A bargain with ${content.god[bargain.god].name}: ${bargain.name}`,
    detail: summaryOf(content, bargain),
    choice: {
      open: () => ({
        id: "bargain",
        title: bargain.name,
        body: termsOf(view, bargain),
        entries: [{ ...entry(bargain.id, "Strike the bargain"), id: "strike" }],
      }),
    },
  }));
  const lasting = `It lasts, and adds ${content.balance.upgrade_hp} HP. Take nothing, and the offer stands.`;
  return {
    id: "choice",
    title: "Take one",
    body: item
      ? [{ text: `The ${itemName(view, item)} is ash. In return, you may have one of these.` }]
      : boons[0].lends
      ? [{ text: lasting }]
      : [],
    entries: [
      ...bargains,
      ...boons.map(({ id, name, about, lends }) => {
        if (!lends) return { ...entry(id, name), detail: about };
        const does = lends.tricks.map((trick) => tellTrick(content, trick)).join(" ") ||
          `${capital(tellPerk(content, lends))}.`;
        return { ...entry(id, `${name}: ${tellPerk(content, lends, false)}`), detail: `${about} ${does}` };
      }),
      entry(DECLINE, "Take nothing"),
    ],
  };
}
