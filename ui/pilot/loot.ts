/** What explore picks up, and why it leaves the rest. */
import { type Cell, depthOf, heftOf, LAYER, materialAt, type Sighting, type View } from "../../core/mod.ts";
import { mayBite } from "./safety.ts";

/** The most kinds that are named for one reason. */
const NAMED = 3;

/** What lies loose on this floor, but for corpses, what has an owner and what was put down on purpose. */
function looseThings(view: View, leaves: ReadonlySet<number>): Sighting[] {
  return view.things.filter(({ id, kind, cell, owner }) => {
    const { fixed, tags } = view.content.item[kind];
    return !fixed && !owner && !leaves.has(id) && depthOf(cell) === view.depth && !tags.includes("corpse") &&
      !tags.includes("rotten");
  });
}

function reasonToLeave(view: View, thing: Sighting, room: number): string | undefined {
  const { tags } = view.content.item[thing.kind];
  const isAtWork = (cell: Cell): boolean =>
    [cell, cell - LAYER].some((at) => materialAt(view.terrain, at)?.swings_to);
  if (mayBite(view, thing.kind)) return "in case of teeth";
  if ((tags.includes("wedge") || tags.includes("weighty")) && isAtWork(thing.cell)) {
    return "holding something";
  }
  if (heftOf(view.content, thing) > room) return "as too heavy";
}

export const isFreeToTake = (view: View, thing: Sighting): boolean =>
  !view.content.item[thing.kind].fixed && !thing.owner && !reasonToLeave(view, thing, Infinity);

/** The things on this floor that are worth a detour. */
export function lootOf(view: View, leaves: ReadonlySet<number>): Sighting[] {
  const room = view.body.carry - view.burden;
  return looseThings(view, leaves).filter((thing) => !reasonToLeave(view, thing, room));
}

/** A sentence for each reason why things still lie about, once explore has fetched all that it can. */
export function tellLeft(view: View, leaves: ReadonlySet<number>): string[] {
  const room = view.body.carry - view.burden;
  const byReason = Map.groupBy(
    looseThings(view, leaves),
    (thing) => reasonToLeave(view, thing, room) ?? "for want of a safe way",
  );
  return [...byReason].map(([reason, things]) => {
    const names = [...new Set(things.map(({ kind }) => view.content.item[kind].name))];
    const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : "";
    return `Left ${reason}: ${names.slice(0, NAMED).join(", ")}${more}.`;
  });
}
