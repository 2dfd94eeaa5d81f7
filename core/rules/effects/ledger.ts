/** The effects that change the delver's accounts. */
import { addItem, type World } from "../../world/world.ts";
import { closeJob, openJob } from "../contracts/jobs.ts";
import type { Deed } from "../deed.ts";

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
      return openJob(world, effect.topic);
    case "turn_in":
    case "fail":
      return closeJob(world, effect.topic, effect.op === "fail" ? "failed" : "paid");
    case "news":
      ledger.news[effect.topic] = tick;
      return;
    case "give":
      addItem(world, effect.topic, null);
  }
}
