/** A bargain's terms in words, written from the data that enforces them. */
import { type Content, type Def, endOf, lastFloorOf, type View } from "../../core/mod.ts";
import { BLANK, type Paragraph } from "./menu.ts";
import { STYLE, TONES } from "./theme.ts";
import { capital, signed } from "./words.ts";
import { tellEffects, tellPerk, tellTrick } from "./workings.ts";

type Bargain = Def<"bargain">;

const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join("; ");

export const tellEnd = (content: Content, depth: number): string =>
  depth > lastFloorOf(content) ? "to the end" : `until you reach floor ${depth}`;

export const tellGift = (content: Content, { effects, lends }: Bargain, inFull = true): string =>
  joined(
    effects.length > 0 && `at once, ${tellEffects(content, effects)}`,
    lends && tellPerk(content, lends, inFull),
  );

export function tellPrice(content: Content, { takes, forbids, demands }: Bargain): string {
  return joined(
    forbids && `no ${content.conduct[forbids].text}`,
    demands && `${content.conduct[demands.conduct].text}, ${demands.count} times`,
    takes && tellPerk(content, takes),
  );
}

/** What a condition lends is part of a forfeit, and is told with it. */
function tellForfeit(content: Content, { forfeit }: Bargain): string {
  return joined(...forfeit.effects.map((effect) => {
    const lends = effect.op === "afflict" && content.condition[effect.condition].lends;
    return tellEffects(content, [effect]) + (lends ? ` (${tellPerk(content, lends, false)})` : "");
  }));
}

export const breachOf = (content: Content, bargain: Bargain): Paragraph => ({
  text: `Broken: ${
    joined(`${signed(-content.balance.favour.broken)} favour`, tellForfeit(content, bargain))
  }.`,
  style: STYLE.alarm,
});

/** As it stands, or as it would if it were struck now. */
export function termsOf({ content, ledger }: View, bargain: Bargain): Paragraph[] {
  const { kept } = content.balance.favour;
  const pact = ledger.pacts[bargain.id];
  const tricks = bargain.lends?.tricks.map((id) => ` ${tellTrick(content, id)}`).join("") ?? "";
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
