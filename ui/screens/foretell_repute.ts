/** What a forecast says of crimes, and of answering for them. */
import { type Deed, DELVER, type View } from "../../core/mod.ts";
import { itemName, signed, who } from "./words.ts";

const NAMED = 2;

function tellOnlookers(view: View): string {
  const names = view.onlookers.map(({ kind }) => who(view, kind));
  if (names.length === 0) return "Nobody that you can see is watching";
  const more = names.length - NAMED;
  return `${
    more > 0 ? `${names.slice(0, NAMED).join(", ")} and ${more} more` : names.join(" and ")
  } will see`;
}

const isAssault = (view: View, { effect: { op }, by, to }: Deed): boolean =>
  (op === "hurt" || op === "shove") && by?.kind === DELVER && !!to && view.bodies[to.kind].person &&
  to.kind !== DELVER;

/** Whether a deed is a crime that is worth a second thought: violence, or a theft that will be seen. */
export const isRash = (view: View, deed: Deed): boolean =>
  isAssault(view, deed) && deed.to!.mind.quarry !== view.delver.id ||
  deed.law === "taking_is_theft" && view.onlookers.length > 0;

export function tellReputeDeed(view: View, deed: Deed): string | undefined {
  const { effect, item, law } = deed;
  if (law === "taking_is_theft") return `theft from ${who(view, item!.owner!)}. ${tellOnlookers(view)}`;
  if (isAssault(view, deed)) return `a crime. ${tellOnlookers(view)}`;
  switch (effect.op) {
    case "seize":
      return `lose the ${itemName(view, item!.kind)}`;
    case "jail":
      return effect.amount === 1 ? "one night, no healing" : `${effect.amount} nights, no healing`;
    case "plead":
      return view.content.plea[effect.topic].outcome === "defiance" ? "the Watch will set on you" : undefined;
  }
}

/** What a plea costs besides copper. */
export const tellStanding = (view: View, { effect }: Deed): string[] =>
  effect.op === "standing"
    ? [`${signed(effect.amount)} with ${view.content.faction[effect.topic].name}`]
    : [];
