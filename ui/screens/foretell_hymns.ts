/** What a forecast says of copying, studying and singing. An empty list keeps the other tellers quiet. */
import type { Deed, View } from "../../core/mod.ts";
import { a, itemName, matterName, seconds } from "./words.ts";

export function tellHymnDeed(view: View, deed: Deed, deeds: readonly Deed[]): string | [] | undefined {
  const { effect, item, law, to } = deed;
  const { copy_ticks, study_ticks } = view.content.balance.hymns;
  if (effect.op === "copy") return `${seconds(copy_ticks)}, for a hymn`;
  if (effect.op === "translate" && law) return `${seconds(study_ticks)}, and you can sing it`;
  const [{ effect: song }] = deeds;
  if (song.op !== "sing") return;
  const hymn = view.content.hymn[song.topic];
  switch (effect.op) {
    case "noise":
      // The menu of aims gives the price once, over them all.
      return [];
    case "consume":
      return item?.cell === null ? `it takes your ${itemName(view, item.kind)}` : undefined;
    case "release":
      return law === hymn.law ? `it lets out ${matterName(view, effect.substance)}` : undefined;
    case "shed":
      return law === hymn.law ? `it leaves ${a(itemName(view, effect.item))}` : undefined;
    case "topple":
      return to === view.delver && law === "hymns_are_paid_for" ? "you go down" : undefined;
    case "snuff":
      return item ? undefined : "your light goes out";
  }
}
