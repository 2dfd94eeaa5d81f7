/** The figures of one item: its kind's, as its make and its wear leave them. */
import { memo } from "../base/memo.ts";
import type { Perk } from "../content/perks.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Light } from "../content/values.ts";
import { packOf } from "./items.ts";
import type { Item, State } from "./state.ts";

type Made = Pick<Item, "kind" | "make">;
export type Worn = Made & Pick<Item, "wear">;

export const makeOf = (content: Content, { kind, make }: Made): Def<"make"> | undefined =>
  content.make[make ?? content.item[kind].makes[0]];

const share = (whole: number, percent = 100): number => Math.ceil(whole * percent / 100);

export const heftOf = (content: Content, item: Made): number =>
  Math.max(0, content.item[item.kind].heft + (makeOf(content, item)?.heft ?? 0));

/** The wear that breaks it; 0 if it takes none. */
export const lastsOf = (content: Content, item: Made): number =>
  share(content.item[item.kind].lasts ?? 0, makeOf(content, item)?.lasts);

export const isFrayed = (content: Content, item: Worn): boolean =>
  item.wear > 0 && item.wear >= share(lastsOf(content, item), content.balance.frays_at);

export function priceOf(content: Content, item: Item): number {
  const price = share(content.item[item.kind].price, makeOf(content, item)?.price);
  const marks = item.conditions.map(({ id }) => content.condition[id])
    .filter(({ seems }) => item.appraised || !seems).reduce((sum, { worth }) => sum + worth, 0);
  return price && Math.max(1, (isFrayed(content, item) ? share(price, 50) : price) + marks);
}

/** Whether one of its conditions has this id, or lends this tag. */
export const isMarked = (content: Content, { conditions }: Item, tag: string): boolean =>
  conditions.some(({ id }) => id === tag || content.condition[id].tags.includes(tag));

export function lightOf(content: Content, item: Item): Light {
  const { light, shuttered } = content.item[item.kind];
  return shuttered && isMarked(content, item, "shuttered") ? shuttered : light!;
}

interface Bearer {
  content: Content;
  state: Pick<State, "items" | "ledger" | "knowledge">;
}

export const isEquipped = ({ state }: Bearer, item: Item): boolean =>
  item.worn || item.id === state.ledger.wielded;

/** What the delver wears and wields. */
export const equipmentOf = (bearer: Bearer): Item[] =>
  packOf(bearer).filter((item) => isEquipped(bearer, item));

/** A cursed thing cannot leave the hand or the body that has taken it up. */
export const isBound = (situation: Bearer, item: Item): boolean =>
  isEquipped(situation, item) && isMarked(situation.content, item, "cursed");

/** The worn or wielded thing that lends the delver one of these tags, if one does. */
export function gearLending(situation: Bearer, tags: readonly string[]): Item | undefined {
  const { content } = situation;
  const lendsOne = ({ lends }: { lends?: Perk }): boolean => !!lends?.tags.some((tag) => tags.includes(tag));
  return equipmentOf(situation).find(({ kind, conditions }) =>
    lendsOne(content.item[kind]) || conditions.some(({ id }) => lendsOne(content.condition[id]))
  );
}

/** Whether the delver cannot yet tell this kind from the rest of its family. */
export const isUnknown = ({ content, state }: Bearer, kind: string): boolean =>
  content.item[kind].family !== undefined && state.knowledge.kinds[kind] !== "known";

/** What a vessel is once it is dipped in a liquid: the cheapest thing that holds it, for no pool makes a cordial. */
export const filledWith = (content: Content, vessel: string, liquid: string): Def<"item"> | undefined =>
  fullVessels(content).find(({ holds }) => holds!.substance === liquid && holds!.empties_to === vessel);

const fullVessels = memo(({ item }: Content) =>
  Object.values(item).filter(({ holds }) => holds).sort((a, b) => a.price - b.price)
);
