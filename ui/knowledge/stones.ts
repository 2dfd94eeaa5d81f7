import { distance, type Sighting, type View } from "../../core/mod.ts";

/** The inscriptions on this floor that have been seen and not copied, nearest first. */
export function stonesOf({ thingsHere, content, delver }: View): Sighting[] {
  return thingsHere.filter(({ kind }) => kind === content.balance.hymns.fresh.item)
    .sort((a, b) => distance(a.cell, delver.cell) - distance(b.cell, delver.cell));
}
