/** What a forecast says of copying, studying and singing. An empty list keeps the other tellers quiet. */
import type { Deed, View } from "../../core/mod.ts";
import { itemName, seconds } from "./words.ts";

export function tellHymnDeed(view: View, deed: Deed, deeds: readonly Deed[]): string | [] | undefined {
  const { effect, item, law } = deed;
  const { copy_ticks, study_ticks } = view.content.balance.hymns;
  if (effect.op === "copy") return `it takes ${seconds(copy_ticks)}, and you have a hymn`;
  if (effect.op === "translate" && law) return `it takes ${seconds(study_ticks)}, and you can sing it`;
  if (deeds[0].effect.op !== "sing") return;
  if (effect.op === "consume" && item?.cell === null) return `it takes your ${itemName(view, item.kind)}`;
  if (effect.op === "hurt" && law === "hymns_are_paid_for") return `it costs you ${effect.amount} HP`;
  if (law === "trained_voices_strain" && effect.op === "hurt") {
    return `you are hoarse, and strain for ${effect.amount} HP`;
  }
  // The menu of aims gives these once, over them all.
  const isPrice = effect.op === "refuel"
    ? effect.amount < 0
    : law === "hymns_are_paid_for" && effect.op === "afflict";
  if (isPrice || effect.op === "noise") return [];
}
