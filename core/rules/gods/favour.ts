/** Favour, what an offering adds to it, and the bargains that it reveals. It reads only what the delver knows. */
import type { Content, Def } from "../../content/schema.ts";
import { standingBargains, temperAt } from "../../world/favour.ts";
import { priceOf } from "../../world/gear.ts";
import type { Item, Ledger } from "../../world/state.ts";
import { itemIs } from "../../world/tags.ts";
import type { Situation } from "../../world/world.ts";

export const favourOf = ({ state }: Situation, god: string): number => state.ledger.favour[god] ?? 0;

/** The god who takes a thing from the chapel's altar: one who relishes its kind, or else one of its tags. */
export function godFor(situation: Situation, item: Item): Def<"god"> | undefined {
  const gods = Object.values(situation.content.god);
  return gods.find(({ relishes }) => relishes.includes(item.kind)) ??
    gods.find((god) => isRelished(situation, god, item));
}

const isRelished = (situation: Situation, { relishes }: Def<"god">, item: Item): boolean =>
  relishes.some((name) => name === item.kind || itemIs(situation, item, name));

/** The points that a thing is worth to a god. For none, the god takes no notice. */
export function worthTo(situation: Situation, god: Def<"god">, item: Item): number {
  const { content } = situation;
  const copper = priceOf(content, item) * (isRelished(situation, god, item) ? 2 : 1);
  return Math.floor(copper / content.balance.favour.copper);
}

/** The most that offerings can add until a new depth is reached. They can always pay off what is owed. */
export const roomForOfferings = (content: Content, ledger: Ledger, god: string): number =>
  Math.max(content.balance.favour.offerings - (ledger.offered[god] ?? 0), -(ledger.favour[god] ?? 0), 0);

/** The depth at which a bargain would end if it were struck now. */
export const endOf = ({ deepest }: Ledger, { floors }: Def<"bargain">): number =>
  Math.max(1, deepest) + floors;

export const lastFloorOf = (content: Content): number =>
  Math.max(...Object.values(content.floor).map(({ depth }) => depth));

/** Each is struck once, one at a time with each god, and never where what it demands could not fall due. */
export function bargainsOf(content: Content, ledger: Ledger, id: string): Def<"bargain">[] {
  if (temperAt(content.god[id], ledger.favour[id]) === "wrath") return [];
  if (standingBargains(content, ledger).some(({ god }) => god === id)) return [];
  return Object.values(content.bargain).filter((bargain) =>
    bargain.god === id && bargain.from <= ledger.deepest && !Object.hasOwn(ledger.pacts, bargain.id) &&
    !(bargain.demands && endOf(ledger, bargain) > lastFloorOf(content))
  );
}
