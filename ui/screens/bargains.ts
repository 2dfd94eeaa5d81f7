/** A bargain's terms, as the menus show them. */
import { type Content, type Def, endOf, type View } from "../../core/mod.ts";
import { BLANK, type Paragraph } from "./menu.ts";
import { STYLE, TONES } from "./theme.ts";
import { capital, signed } from "./words.ts";
import { tellEnd, tellForfeit, tellGift, tellPrice } from "./words_bargains.ts";
import { tellWorking } from "./workings.ts";

type Bargain = Def<"bargain">;

export const breachOf = (content: Content, bargain: Bargain): Paragraph => ({
  text: `Broken: ${tellForfeit(content, bargain)}.`,
  style: STYLE.alarm,
});

/** As it stands, or as it would if it were struck now. */
export function termsOf({ content, ledger }: View, bargain: Bargain): Paragraph[] {
  const { kept } = content.balance.favour;
  const pact = ledger.pacts[bargain.id];
  const tricks =
    bargain.lends?.tricks.map((id) => ` ${capital(tellWorking(content, content.trick[id]))}`).join("") ?? "";
  const done = pact && bargain.demands ? ` Done: ${pact.done}.` : "";
  return [
    { text: `"${bargain.about}"`, style: TONES.speech },
    BLANK,
    { text: `Gift: ${tellGift(content, bargain)}.${tricks}`, style: TONES.good },
    { text: `Price: ${tellPrice(content, bargain)}.${done}`, style: STYLE.key },
    { text: `Gift and price last ${tellEnd(content, pact?.until ?? endOf(ledger, bargain))}.` },
    { text: `Kept: ${signed(kept)} favour with ${content.god[bargain.god].name}.` },
    breachOf(content, bargain),
  ];
}

export const summaryOf = (content: Content, bargain: Bargain): string =>
  `${capital(tellGift(content, bargain, false))}. The price: ${tellPrice(content, bargain)}.`;
