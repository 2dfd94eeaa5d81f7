/** Where the items are. The rules ask at every turn, so each answer is kept until an item moves or changes its kind. */
import { memo } from "../base/memo.ts";
import { type Cell, isWithin, LAYER } from "../base/space.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Item, State } from "./state.ts";

type Holdings = { readonly state: Pick<State, "items"> };
type Stock = Holdings & { readonly content: Content };

const answers = new WeakMap<readonly Item[], Map<unknown, unknown>>();

function answersFor({ state: { items } }: Holdings): Map<unknown, unknown> {
  let known = answers.get(items);
  if (!known) answers.set(items, known = new Map());
  return known;
}

export const forgetPlaces = ({ state }: Holdings): void => void answers.delete(state.items);

/** Keeps the answer to a question that goes only by the items' places, kinds and makes. */
export function whileStill<Of extends Holdings, T extends object | number>(
  ask: (of: Of) => T,
): (of: Of) => T {
  return (of) => {
    const known = answersFor(of);
    let answer = known.get(ask) as T | undefined;
    if (answer === undefined) known.set(ask, answer = ask(of));
    return answer;
  };
}

/** What the delver carries. */
export const packOf = whileStill(({ state }: Holdings): readonly Item[] =>
  state.items.filter(({ cell }) => cell === null)
);

type KindTest = (def: Def<"item">, content: Content) => unknown;

/** Gives the ids of the kinds that pass a test. */
export const kindsThat = (test: KindTest): (content: Content) => ReadonlySet<string> =>
  memo((content: Content) =>
    new Set(Object.keys(content.item).filter((id) => test(content.item[id], content)))
  );

/** Gives the items, carried or not, of the kinds that pass a test. */
export function itemsOfKinds(test: KindTest): (stock: Stock) => readonly Item[] {
  const kindsIn = kindsThat(test);
  return whileStill(({ state, content }: Stock) => {
    const kinds = kindsIn(content);
    return state.items.filter(({ kind }) => kinds.has(kind));
  });
}

/** All that can give light, lit or not. */
export const lampsOf = itemsOfKinds(({ light }) => light);

export const lampsInPack = whileStill((stock: Stock): readonly Item[] =>
  packOf(stock).filter(({ kind }) => stock.content.item[kind].light)
);

/** What lies in the layers from that of one cell to that of another. */
export function itemsBetween(holdings: Holdings, low: Cell, high: Cell): readonly Item[] {
  const lowest = Math.max(0, low / LAYER | 0), highest = high / LAYER | 0;
  const known = answersFor(holdings), key = highest << 8 | lowest;
  let items = known.get(key) as Item[] | undefined;
  if (items) return items;
  const first = lowest * LAYER, end = (highest + 1) * LAYER;
  known.set(
    key,
    items = holdings.state.items.filter(({ cell }) => cell !== null && cell >= first && cell < end),
  );
  return items;
}

export const itemsAt = (holdings: Holdings, cell: Cell): Item[] =>
  itemsBetween(holdings, cell, cell).filter((item) => item.cell === cell);

export const itemsWithin = (holdings: Holdings, cell: Cell, metres: number): Item[] =>
  itemsBetween(holdings, cell - metres * LAYER, cell + metres * LAYER)
    .filter((item) => isWithin(item.cell!, cell, metres));
