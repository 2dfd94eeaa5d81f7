/** The effects that change the delver's accounts. */
import { addItem, type World } from "../world/world.ts";
import { closeJob, openJob } from "./contracts/jobs.ts";
import type { Deed } from "./deed.ts";

export function applyToLedger(world: World, { effect }: Deed): void {
  const { ledger, tick } = world.state;
  switch (effect.op) {
    case "copper":
    case "debt":
      ledger[effect.op] += effect.amount;
      return;
    case "clock":
      ledger.repute.clocks[effect.topic] = Math.max(
        0,
        (ledger.repute.clocks[effect.topic] ?? 0) + effect.amount,
      );
      return;
    case "rumour": {
      const known = [{ person: effect.person, from: null, tick }];
      const blank = { thing: null, victim: null, worth: 0, answered: false };
      ledger.repute.tales.push({ rumour: effect.topic, tick, known, ...blank });
      return;
    }
    case "standing":
      ledger.standing[effect.topic] = (ledger.standing[effect.topic] ?? 0) + effect.amount;
      return;
    case "accept":
      return openJob(world, effect.topic);
    case "turn_in":
    case "fail":
      return closeJob(world, effect.topic, effect.op === "fail" ? "failed" : "paid");
    case "favour":
      ledger.favour[effect.topic] = (ledger.favour[effect.topic] ?? 0) + effect.amount;
      return;
    case "news":
      ledger.news[effect.topic] = tick;
      return;
    case "give":
      addItem(world, effect.topic, null);
  }
}
