/** A bargain's terms, as the menus show them. */
import { type Action, COMPASS, type Content, type Def, endOf, isRefusal, type View } from "../../core/mod.ts";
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

/** Whether an action would break a bargain. No tip urges such a one. */
export function isForsworn(view: View, action: Action): boolean {
  const forecast = view.forecast(action);
  return !isRefusal(forecast) && forecast.breaks.length > 0;
}

/** Whether a bargain forbids what the key for throwing, or for the lantern, would do now. */
export function isKeyForsworn(view: View, input: string): boolean {
  const { lantern, pack, ledger } = view;
  if (Object.keys(ledger.pacts).length === 0) return false;
  if (input === "lantern") {
    return !!lantern && isForsworn(view, { verb: lantern.lit ? "snuff" : "light", item: lantern.id });
  }
  return input === "throw" &&
    COMPASS.some((_, way) =>
      pack.some(({ id }) => isForsworn(view, { verb: "throw", item: id, cell: view.farCell(way) }))
    );
}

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
