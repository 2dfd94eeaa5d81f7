/** A hymn in words, written from the data that the rules run. */
import type { Content, DataEffect, Def, View } from "../../core/mod.ts";
import { capital, clause } from "./words.ts";
import { span, tellArea, tellEffects, tellPerk } from "./workings.ts";

type Hymn = Def<"hymn">;

/** The laws that hang on a force which it brings, or on a condition that it gives. */
export function lawsOfHymn({ law }: Content, { effects, user }: Hymn): string[] {
  const tags = [...effects, ...user].flatMap((effect) =>
    effect.op === "bring" ? effect.force : effect.op === "afflict" ? effect.condition : []
  );
  const laws = Object.values(law);
  return tags.flatMap((tag) => {
    const named = laws.filter(({ reaction, ward }) =>
      [reaction?.subject, reaction?.meets, ward?.tags].some((list) => list?.includes(tag))
    );
    return named.length > LAWS_TOLD ? [] : named.map(({ id }) => id);
  });
}

/** What has more laws than this, as flame has, is the journal's business. */
const LAWS_TOLD = 3;

/** With what each condition lends. */
function tellInFull(content: Content, effects: readonly DataEffect[]): string {
  return effects.map((effect) => {
    const lends = effect.op === "afflict" && content.condition[effect.condition].lends;
    return tellEffects(content, [effect]) + (lends ? ` (${tellPerk(content, lends, false)})` : "");
  }).join(", ");
}

/** Its law, then where it works and what it does there. */
export function tellHymn({ content }: View, hymn: Hymn): string {
  const { at, shape, suits, unless, effects, law } = hymn;
  const tags = (ids: string[]): string => ids.map((id) => content.condition[id]?.name ?? id).join(", ");
  const where = at === "item"
    ? "on a thing in the pack"
    : at === "cell" || shape !== "single"
    ? tellArea(hymn)
    : "";
  const only = suits.length > 0 ? ` (only: ${tags(suits)})` : "";
  const does = `${where && `${where}${only}: `}${tellInFull(content, effects)}`;
  return `${capital(clause(content.law[law].text))}. ${capital(does)}.` +
    (unless.length > 0 ? ` Not while ${tags(unless)}.` : "");
}

/** Its own price and, `inFull`, the time, the noise and the hoarseness that every hymn has. */
export function tellPrice(view: View, hymn: Hymn, inFull = true): string {
  const { content } = view;
  const { oil, takes, user, ticks, loudness } = hymn;
  const tellOne = (effect: DataEffect): string => {
    if (effect.op === "hurt") return `${effect.amount} HP`;
    if (effect.op === "wear") return `${effect.amount} wear on your gear`;
    if (effect.op === "topple") return "your footing";
    if (effect.op === "snuff") return "your light";
    return (inFull ? tellInFull : tellEffects)(content, [effect]);
  };
  const own = [oil > 0 && `${oil} drops`, takes && `a thing from the pack (${takes})`, ...user.map(tellOne)];
  const common = `; ${span(ticks)} to sing, heard for ${loudness} m, hoarse for ${
    span(view.hoarsenessOf(hymn))
  }`;
  return own.filter(Boolean).join(", ") + (inFull ? common : "");
}
