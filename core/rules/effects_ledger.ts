/** The effects that change the delver's accounts. */
import { addItem, type World } from "../world/world.ts";
import type { Deed } from "./deed.ts";

export function applyToLedger(world: World, { effect }: Deed): void {
  const { ledger, tick } = world.state;
  switch (effect.op) {
    case "copper":
    case "debt":
      ledger[effect.op] += effect.amount;
      return;
    case "standing":
      ledger.standing[effect.topic] = (ledger.standing[effect.topic] ?? 0) + effect.amount;
      return;
    case "accept":
    case "turn_in":
      ledger.contracts[effect.topic] = effect.op === "accept" ? "accepted" : "paid";
      return;
    case "news":
      ledger.news[effect.topic] = tick;
      return;
    case "give":
      addItem(world, effect.topic, null);
  }
}
