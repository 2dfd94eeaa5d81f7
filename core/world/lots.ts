/** From a carried thing to a lot, and back. */
import type { Content } from "../content/schema.ts";
import { lastsOf, priceOf } from "./gear.ts";
import type { Lineage } from "./lineage.ts";
import { currentId } from "./names.ts";
import type { Item } from "./state.ts";

type Stored = Lineage["lots"][number];

/** A forebear's belonging, as it would be in this run. `index` is its place in the lineage. */
export interface Lot {
  index: number;
  forebear: string;
  item: Item;
  worth: number;
}

/** All of an item but what ties it to the world that it was in. */
export function attributesOf(item: Item): Stored["attributes"] {
  const { wear, charges, fuel, burnt, appraised, make, conditions } = item;
  return { wear, charges, fuel, burnt, appraised, ...make && { make }, conditions: conditions.map(({ id }) => id) };
}

/** The lots that this content has a kind for. `plain` makes an item with nothing to set it apart. */
export function lotsOf(content: Content, { lots }: Lineage, plain: (kind: string) => Item, forEver: number): Lot[] {
  return lots.flatMap(({ name, kind: stored, price, attributes }, index) => {
    const kind = currentId(content, stored, ["item"]);
    if (!kind || content.item[kind].fixed) return [];
    const def = content.item[kind];
    const figure = (key: string, most = 0): number => Math.max(0, Math.min(Number(attributes[key]) || 0, most));
    const make = currentId(content, `${attributes.make}`, ["make"]);
    const marks = [attributes.conditions].flat().flatMap((id) => currentId(content, `${id}`, ["condition"]) ?? []);
    const item: Item = {
      ...plain(kind),
      make: make && def.makes.includes(make) ? make : null,
      charges: figure("charges", def.charges),
      fuel: figure("fuel", def.fuel),
      burnt: figure("burnt", content.balance.wick_ticks),
      appraised: attributes.appraised !== false,
      // Whatever was wet has long since dried.
      conditions: marks.filter((id) => content.condition[id].lasting)
        .map((id) => ({ id, since: 0, until: forEver, cause: null })),
    };
    item.wear = figure("wear", lastsOf(content, item) - 1);
    return [{ index, forebear: name, item, worth: Math.max(1, price, priceOf(content, item)) }];
  });
}
