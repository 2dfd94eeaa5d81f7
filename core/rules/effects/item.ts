import { release } from "../../physics/release.ts";
import { attest } from "../../physics/witness.ts";
import type { Item } from "../../world/state.ts";
import { removeItem, setPlace, type World } from "../../world/world.ts";
import type { Deed } from "../deed.ts";

export function applyToItem(world: World, { effect, cell }: Deed, item: Item, cause: number): void {
  const { state, content } = world;
  const def = content.item[item.kind];
  switch (effect.op) {
    case "take":
      if (item.owner) item.impetus = cause;
      return setPlace(world, item, null);
    case "place":
    case "throw":
      item.impetus = cause;
      if (state.ledger.wielded === item.id) state.ledger.wielded = null;
      return setPlace(world, item, cell);
    case "shatter":
    case "crumble":
      if (def.holds && state.items.includes(item)) {
        const { substance, amount } = def.holds;
        release(
          world,
          cell,
          substance,
          amount,
          attest(world, { law: "vessels_spill", cell, cause, topic: substance }),
        );
      }
      return removeItem(world, item);
    case "consume":
    case "hand_over":
    case "tie":
      return removeItem(world, item);
    case "become": {
      const { fuel = 0, charges = 0, light, fixed } = content.item[effect.into];
      if (state.ledger.wielded === item.id && !content.item[effect.into].blow) state.ledger.wielded = null;
      Object.assign(item, {
        kind: effect.into,
        madeAt: state.tick,
        impetus: cause,
        fuel,
        ...{ charges, worn: false, owner: null, make: null, wear: 0, appraised: true },
        lit: fixed && !!light,
      });
      item.conditions = [];
      if (def.draws) world.air.isStale = true;
      return setPlace(world, item, item.cell);
    }
    case "light":
    case "snuff":
      item.lit = effect.op === "light";
      return setPlace(world, item, item.cell);
    case "refuel":
      item.impetus = cause;
      item.fuel = Math.max(0, Math.min(item.fuel + effect.amount, def.fuel ?? 0));
      item.lit &&= item.fuel > 0;
      world.revision++;
      return;
    case "wield":
      state.ledger.wielded = item.id;
  }
}
