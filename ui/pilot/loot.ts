/** What explore picks up, and why it leaves the rest. */
import { type Cell, heftOf, LAYER, materialAt, type Sighting, type View } from "../../core/mod.ts";
import { mayBite } from "../knowledge/safety.ts";
import { isPromised, thingsWanted } from "./goods.ts";

/** The most kinds that are named for one reason. */
const NAMED = 3;
/** A thing that weighs something and costs no more copper than this is junk. */
const JUNK_PRICE = 2;
/** The same for a thing whose only virtue is its weight. */
const BALLAST_PRICE = 6;

/** What lies loose on this floor, but for corpses, what has an owner and what was put down on purpose. */
function looseThings(view: View, leaves: ReadonlySet<number>): Sighting[] {
  return view.thingsHere.filter(({ id, kind, owner }) => {
    const { fixed, tags } = view.content.item[kind];
    return !fixed && !owner && !leaves.has(id) && !tags.includes("corpse") &&
      !tags.includes("rotten");
  });
}

function reasonToLeave(view: View, thing: Sighting, room: number): string | undefined {
  const { tags } = view.content.item[thing.kind];
  const isAtWork = (cell: Cell): boolean =>
    [cell, cell - LAYER].some((at) => materialAt(view.terrain, at)?.swings_to);
  if (mayBite(view, thing.kind)) return "as it may bite";
  if ((tags.includes("wedge") || tags.includes("weighty")) && isAtWork(thing.cell)) {
    return "holding something";
  }
  if (heftOf(view.content, thing) > room) return "as too heavy";
}

/** Whether a contract calls for a thing. */
export const isWanted = (view: View, thing: Sighting): boolean =>
  isPromised(view, thing.kind) ||
  view.objectives.some((objective) => thingsWanted(view, objective).some(({ id }) => id === thing.id));

/** Whether a thing is worth breaking a journey for: what a contract calls for, oil, or a cure. */
export function isNeeded(view: View, thing: Sighting): boolean {
  const { holds, powers } = view.content.item[thing.kind];
  return isWanted(view, thing) || holds?.substance === "oil" ||
    powers.some(({ effects }) => effects.some(({ op }) => op === "heal"));
}

/** The stones that the things still to be fetched from this floor will weigh. */
const roomOwed = ({ objectives, content, depth }: View): number =>
  objectives.reduce(
    (sum, { goal, progress, of }) =>
      sum +
      (goal.do === "bring" && goal.depth === depth ? (of - progress) * content.item[goal.item].heft : 0),
    0,
  );

/** The stones that a player's explore may spend on a thing. */
const roomFor = (view: View, thing: Sighting): number =>
  Math.max(0, view.body.carry - view.burden - (isNeeded(view, thing) ? 0 : roomOwed(view)));

/** Why a player would not thank explore for a thing. What a contract wants is always taken. */
function reasonToSpurn(view: View, thing: Sighting): string | undefined {
  const { price, holds, blow, slot, tags } = view.content.item[thing.kind];
  if (isWanted(view, thing) || holds || heftOf(view.content, thing) === 0) return;
  if (price <= JUNK_PRICE) return "as junk";
  if (tags.includes("weighty") && !slot && price <= BALLAST_PRICE) return "as dead weight";
  const hasOne = view.pack.some(({ kind, make }) => kind === thing.kind && make === thing.make);
  if (hasOne && (blow || slot) && !tags.includes("weighty")) return "as you have one";
}

export const isFreeToTake = (view: View, thing: Sighting): boolean =>
  !view.content.item[thing.kind].fixed && !thing.owner && !reasonToLeave(view, thing, Infinity);

/** The things on this floor that are worth a detour. One who `isChoosy` leaves junk and spares. */
export function lootOf(view: View, leaves: ReadonlySet<number>, isChoosy = true): Sighting[] {
  const room = view.body.carry - view.burden;
  return looseThings(view, leaves).filter((thing) =>
    !reasonToLeave(view, thing, isChoosy ? roomFor(view, thing) : room) &&
    !(isChoosy && reasonToSpurn(view, thing))
  );
}

/** A sentence for each reason why things still lie about, once explore has fetched all that it can. */
export function tellLeft(view: View, leaves: ReadonlySet<number>, unread: readonly Sighting[]): string[] {
  const reasonOf = (thing: Sighting): string | undefined =>
    reasonToLeave(view, thing, Infinity) ?? reasonToSpurn(view, thing) ??
      reasonToLeave(view, thing, roomFor(view, thing));
  const byReason = Map.groupBy(
    [...unread, ...looseThings(view, leaves)],
    (thing) => !unread.includes(thing) && reasonOf(thing) || "for want of a safe way",
  );
  return [...byReason].map(([reason, things]) => {
    const names = [...new Set(things.map(({ kind }) => view.content.item[kind].name))];
    const more = names.length > NAMED ? ` and ${names.length - NAMED} more` : "";
    return `Left ${reason}: ${names.slice(0, NAMED).join(", ")}${more}.`;
  });
}
