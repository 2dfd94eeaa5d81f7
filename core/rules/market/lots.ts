/** From a carried thing to a lot, and back. */
import { lastsOf, priceOf } from "../../world/gear.ts";
import type { Lot } from "../../world/lineage.ts";
import { currentId } from "../../world/names.ts";
import type { Item } from "../../world/state.ts";
import { FOR_EVER, newItem, type Situation } from "../../world/world.ts";

/** A forebear's belonging, as it would be in this run. `index` is its place in the lineage. */
interface Heirloom {
  index: number;
  forebear: string;
  item: Item;
  worth: number;
}

/** All of an item but what ties it to the world that it was in. */
export function attributesOf(item: Item): Lot["attributes"] {
  const { wear, charges, fuel, burnt, appraised, make, conditions } = item;
  return {
    wear,
    charges,
    fuel,
    burnt,
    appraised,
    ...make && { make },
    conditions: conditions.map(({ id }) => id),
  };
}

/** The lots that this content has a kind for. A lot outlives the rules that it was made under, so each figure is trimmed. */
export function heirloomsOf({ content, lots }: Situation): Heirloom[] {
  return lots.flatMap(({ name, kind: stored, price, attributes }, index) => {
    const kind = currentId(content, stored, ["item"]);
    if (!kind || content.item[kind].fixed) return [];
    const def = content.item[kind];
    const figure = (key: string, most = 0): number =>
      Math.max(0, Math.min(Number(attributes[key]) || 0, most));
    const make = currentId(content, `${attributes.make}`, ["make"]);
    const marks = [attributes.conditions].flat().flatMap((id) =>
      currentId(content, `${id}`, ["condition"]) ?? []
    );
    const item: Item = {
      ...newItem(0, kind, 0),
      make: make && def.makes.includes(make) ? make : null,
      charges: figure("charges", def.charges),
      fuel: figure("fuel", def.fuel),
      burnt: figure("burnt", content.balance.wick_ticks),
      appraised: attributes.appraised !== false,
      // Whatever was wet has long since dried.
      conditions: marks.filter((id) => content.condition[id].lasting)
        .map((id) => ({ id, since: 0, until: FOR_EVER, cause: null })),
    };
    item.wear = figure("wear", lastsOf(content, item) - 1);
    return [{ index, forebear: name, item, worth: Math.max(1, price, priceOf(content, item)) }];
  });
}
