/** What a rest costs from start to end. */
import { LOW_OIL } from "../physics/lamps.ts";
import { isRefusal } from "../rules/action.ts";
import type { View } from "./view.ts";

/** The most drops that resting until whole would take, with what the lamp burns meanwhile, and those left. */
export function costOfRest(view: View): { drops: number; left: number; isLow: boolean } | undefined {
  const { lantern, delver, body, content } = view;
  if (!lantern?.lit || delver.hp >= body.hp) return;
  const forecast = view.forecast({ verb: "rest" });
  if (isRefusal(forecast)) return;
  const { oil, hp } = content.balance.rest;
  const spells = Math.ceil((body.hp - delver.hp) / hp);
  const drops = Math.min(
    lantern.fuel,
    spells * oil + Math.ceil(spells * forecast.ticks / body.wick_ticks),
  );
  const left = lantern.fuel - drops;
  return { drops, left, isLow: left <= (content.item[lantern.kind].fuel ?? 0) * LOW_OIL };
}
