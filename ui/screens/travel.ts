/** The menu of places to travel to. */
import { type Cell, depthOf, type Direction, distance, type View } from "../../core/mod.ts";
import { quarryAmong, type Trace } from "../knowledge/last_seen.ts";
import { floorInProse, nearestBoard, type Place, placesOf, shrinesOf } from "../knowledge/places.ts";
import { isPayDue, isPayFirst } from "./contracts.ts";
import { directoryOf, isCounter } from "./directory.ts";
import { listOf, opener } from "./entries.ts";
import { nameOfThing } from "./items.ts";
import { type Choice, type Entry, type Menu, orElse } from "./menu.ts";
import { capital, whereIs, who } from "./words.ts";

/** The foot of the deepest known stair, if that is below the next floor. */
function deepestStair(view: View): Place[] {
  const feet = view.connectors.flatMap(({ kind, foot }) => kind === "stairwell" ? foot : []);
  const [sign] = feet.filter((foot) => depthOf(foot) > view.depth + 1).sort((a, b) =>
    depthOf(b) - depthOf(a)
  );
  if (sign === undefined) return [];
  return [{
    id: "deepest",
    name: `all the way down to ${floorInProse(view, depthOf(sign))}`,
    sign,
    isStoodOn: true,
  }];
}

/** Quarry, then places, other creatures that will not come by themselves, and things that lie about. It opens on `start`. */
export function travelMenu(view: View, facing: Direction, traces: readonly Trace[], start?: string): Menu {
  const range = (cell: Cell): number => distance(cell, view.delver.cell);
  const entryOf = ({ id, name, sign }: Place, choice: Choice): Entry => ({
    id,
    label: capital(name) + (range(sign) > 0 ? `: ${whereIs(view, facing, sign)}` : ""),
    choice,
  });
  const spot = (id: string, name: string, sign: Cell): Entry =>
    entryOf({ id, name, sign }, { visit: { id, name, sign } });
  const seen = (one: Trace): Entry =>
    spot(one.kind, who(view, one.kind) + (traces.includes(one) ? ", as last seen" : ""), one.cell);
  const creatures = [...view.threats.filter(({ mind }) => mind.mood !== "hunting"), ...traces];
  const quarry = quarryAmong(view, creatures);
  const payer = isPayDue(view) ? nearestBoard(view) : undefined;
  const places = placesOf(view).map((place) =>
    entryOf({
      ...place,
      name: place.name + (place.id === payer ? ", to be paid" : place.id === "inn" ? " (the inn)" : ""),
    }, {
      travel: place.id,
    })
  );
  const pay = isPayFirst(view) ? places.filter(({ id }) => id === payer) : [];
  const things = view.things
    .filter(({ kind, cell }) => !view.content.item[kind].fixed && depthOf(cell) === view.depth)
    .sort((a, b) => range(a.cell) - range(b.cell))
    .map((thing) => spot(thing.kind, `the ${nameOfThing(view, thing)}`, thing.cell));
  const errands = view.objectives.filter(({ goal, cell }) =>
    cell !== null || goal.depth !== view.depth || view.depth > 0 && !quarry
  )
    .map(({ contract: { id }, goal, cell }): Entry =>
      cell === null && goal.depth === view.depth
        ? { id, label: `${goal.text}: explore this floor`, choice: { send: "explore" } }
        : cell === null
        ? {
          id,
          label: `${goal.text}: ${goal.depth ? `floor ${goal.depth}` : "in town"}`,
          choice: { travel: id },
        }
        : entryOf({ id, name: goal.text, sign: cell }, { travel: id })
    );
  const entries = [
    ...quarry ? [seen(quarry)] : [],
    ...pay,
    ...errands,
    ...shrinesOf(view).map(({ kind, cell }) => spot(kind, `the ${view.content.item[kind].name}`, cell)),
    ...places.filter((place, index) => !pay.includes(place) && (index === 0 || !isCounter(view, place.id))),
    ...deepestStair(view).map((place) => entryOf(place, { visit: place })),
    ...directoryOf(view, places.filter(({ id }) => isCounter(view, id))),
    ...creatures.filter((one) => one !== quarry).map(seen),
    ...things.length > 0
      ? [opener("things", "A thing seen", () => listOf("things", "Travel to", things))]
      : [],
  ];
  const body = orElse(entries, "You know of nowhere to go.");
  return { id: "travel", title: "Travel to", body, entries, start };
}
