/** What the delver carries. The rules ask for it at every turn, so it is picked out only when an item has moved. */
import type { Item, State } from "./state.ts";

type Holdings = { readonly state: Pick<State, "items"> };

const packs = new WeakMap<readonly Item[], readonly Item[]>();

export function packOf({ state: { items } }: Holdings): readonly Item[] {
  let pack = packs.get(items);
  if (!pack) packs.set(items, pack = items.filter((item) => item.cell === null));
  return pack;
}

export const repack = ({ state }: Holdings): void => void packs.delete(state.items);
