/**
 * What a counter asks and pays. Whatever moves them, it never asks less than a thing is worth and never
 * pays more than `most_paid` percent of that, so nothing can be carried to and fro at a profit.
 */
import type { Def } from "../../content/schema.ts";
import { isUnknown, priceOf } from "../../world/gear.ts";
import type { Item } from "../../world/state.ts";
import { type Books, newBooks } from "../../world/state/market.ts";
import type { Situation } from "../../world/world.ts";
import { regardOf } from "../repute/regard.ts";
import { allMet } from "../terms.ts";

/** A shop, with whoever is serving in it. */
export interface Counter {
  situation: Situation;
  shop: Def<"shop">;
  keeper: string;
}

/** One thing that has moved a price, and by how many percent. */
export interface Swing {
  cause: "regard" | "scarcity" | "glut" | "trend";
  percent: number;
  why?: string;
}

export interface Quote {
  price: number;
  swings: Swing[];
}

export const booksOf = ({ situation, shop }: Counter): Books =>
  situation.state.ledger.market.books[shop.id] ?? newBooks();

/** What it has bought from the delver and still has. */
export const shelfOf = (counter: Counter): Item[] =>
  booksOf(counter).shelf.filter(({ deepest }) => deepest === counter.situation.state.ledger.deepest)
    .map(({ item }) => item);

export function tillOf(counter: Counter): number {
  const [first, perFloor] = counter.shop.till;
  return Math.max(0, first + perFloor * counter.situation.state.ledger.deepest + booksOf(counter).takings);
}

/** An unknown kind is dealt in as its family is, so that no price gives it away. */
export const sortOf = ({ content }: Situation, kind: string): string => content.item[kind].family ?? kind;

export function worthOf(situation: Situation, item: Item): number {
  const { content } = situation;
  if (!isUnknown(situation, item.kind)) return priceOf(content, item);
  const { family } = content.item[item.kind];
  return Math.min(
    ...Object.values(content.item).filter((def) => def.family === family).map(({ price }) => price),
  );
}

/** Each point of regard is one percent in the delver's favour, up to `goodwill`. */
const goodwillOf = ({ situation, keeper }: Counter): number =>
  Math.min(regardOf(situation, keeper), situation.content.balance.market.goodwill);

function trendsOf({ situation, shop }: Counter, kind?: string): Swing[] {
  return shop.trends.filter(({ goods, terms }) => goods.includes(kind!) && allMet(situation, terms))
    .map(({ percent, why }) => ({ cause: "trend", percent, why }));
}

const felt = (swings: Swing[]): Swing[] => swings.filter(({ percent }) => percent !== 0);
const factorOf = (swings: readonly Swing[]): number =>
  Math.max(0, swings.reduce((sum, { percent }) => sum + percent, 100));

/** `gone` is the percentage of its stock of the kind that has been sold. */
export function askOf(counter: Counter, worth: number, kind?: string, gone = 0): Quote {
  const swings = felt([
    ...trendsOf(counter, kind),
    {
      cause: "scarcity",
      percent: Math.floor(gone * counter.situation.content.balance.market.scarcity / 100),
    },
    { cause: "regard", percent: -goodwillOf(counter) },
  ]);
  return { price: Math.max(worth, Math.ceil(worth * counter.shop.asks * factorOf(swings) / 10_000)), swings };
}

export function bidOf(counter: Counter, item: Item): Quote {
  const { situation, shop } = counter;
  const { glut, most_paid } = situation.content.balance.market;
  const alike = shelfOf(counter).filter(({ kind }) =>
    sortOf(situation, kind) === sortOf(situation, item.kind)
  );
  const swings = felt([
    ...isUnknown(situation, item.kind) ? [] : trendsOf(counter, item.kind),
    { cause: "glut", percent: -glut * alike.length },
    { cause: "regard", percent: goodwillOf(counter) },
  ]);
  const share = Math.min(most_paid * 100, shop.pays * factorOf(swings));
  return { price: Math.floor(worthOf(situation, item) * share / 10_000), swings };
}
