/** The parts of a bargain in words, written from the data that enforces them. */
import { type Content, type Def, lastFloorOf } from "../../core/mod.ts";
import { signed } from "./words.ts";
import { tellEffects, tellPerk } from "./workings.ts";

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
export function tellForfeit(content: Content, { forfeit }: Bargain): string {
  return joined(
    `${signed(-content.balance.favour.broken)} favour`,
    ...forfeit.effects.map((effect) => {
      const lends = effect.op === "afflict" && content.condition[effect.condition].lends;
      return tellEffects(content, [effect]) + (lends ? ` (${tellPerk(content, lends, false)})` : "");
    }),
  );
}
