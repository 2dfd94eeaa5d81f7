import { depthOf, distance, type Sighting, type View } from "../../core/mod.ts";

/** The inscriptions on this floor that have been seen and not copied, nearest first. */
export function stonesOf({ things, content, depth, delver }: View): Sighting[] {
  return things.filter(({ kind, cell }) =>
    kind === content.balance.hymns.fresh.item && depthOf(cell) === depth
  )
    .sort((a, b) => distance(a.cell, delver.cell) - distance(b.cell, delver.cell));
}
