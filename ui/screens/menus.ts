/** The menus of the town, of travel and of the game itself. Each is made afresh from the View. */
import {
  type Action,
  type Cell,
  depthOf,
  type Direction,
  distance,
  isRefusal,
  type View,
} from "../../core/mod.ts";
import type { Input } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { quarryAmong, type Trace } from "../pilot/last_seen.ts";
import { nearestBoard, type Place, placesOf, shrinesOf } from "../pilot/places.ts";
import { breachOf } from "./bargains.ts";
import { isPayDue, isPayFirst } from "./contracts.ts";
import { describeAction } from "./describe.ts";
import { listOf, opener } from "./entries.ts";
import { directoryOf, isCounter } from "./directory.ts";
import { nameOfThing } from "./items.ts";
import { type Choice, type Entry, type Menu, orElse } from "./menu.ts";
import { STYLE, TONES } from "./theme.ts";
import { capital, whereIs, who } from "./words.ts";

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
    ...directoryOf(view, places.filter(({ id }) => isCounter(view, id))),
    ...creatures.filter((one) => one !== quarry).map(seen),
    ...things.length > 0
      ? [opener("things", "A thing seen", () => listOf("things", "Travel to", things))]
      : [],
  ];
  const body = orElse(entries, "You know of nowhere to go.");
  return { id: "travel", title: "Travel to", body, entries, start };
}

/** The question before an action that is known to do harm. The key that asked it answers no. */
export function dareMenu(view: View, action: Action, law?: string): Menu {
  const forecast = view.forecast(action);
  const broken = isRefusal(forecast) ? [] : forecast.breaks;
  return {
    id: "dare",
    title: "Are you sure?",
    body: [
      { text: describeAction(view, action), style: STYLE.alarm },
      ...broken.map((id) => breachOf(view.content, view.content.bargain[id])),
      ...law ? [{ text: view.content.law[law].text, style: TONES.law }] : [],
    ],
    entries: [
      { id: "no", label: "No", choice: { send: "escape" } },
      { id: "yes", label: "Yes, do it", choice: { dare: action } },
    ],
  };
}

const DOINGS: [Input, string][] = [
  ["actions", "Act"],
  ["inventory", "Pack"],
  ["character", "Character"],
  ["travel", "Travel"],
  ["explore", "Explore"],
  ["hold", "Wait a second"],
  ["ascend", "Go up"],
  ["descend", "Go down"],
  ["look", "Look"],
  ["around", "Say what is around"],
  ["map", "Map"],
  ["hymns", "Hymns"],
  ["tricks", "Tricks"],
];
const RECORDS: [Input, string][] = [
  ["contracts", "Contracts"],
  ["journal", "Journal"],
  ["chapel", "Accounts"],
  ["repute", "The word in town"],
  ["gods", "The gods"],
];
const CONTROLS: [Input, string][] = [
  ["pause-step", "Step or live time"],
  ["camera", "Camera"],
  ["settings", "Settings and keys"],
  ["help", "Help"],
  ["quit", "Save and quit"],
];

/** Everything that has a key of its own, for those who use only arrows, Enter and Escape. It just fits 24 rows. */
export function gameMenu(keymap: Keymap): Menu {
  const keyed = ([send, name]: [Input, string]): Entry => ({
    id: send,
    label: name.padEnd(20) + keymap.label(send),
    choice: { send },
  });
  const entries = [
    ...DOINGS.map(keyed),
    opener(
      "records",
      "Contracts, journal and records",
      () => listOf("records", "Records", RECORDS.map(keyed)),
    ),
    ...CONTROLS.map(keyed),
  ];
  return { id: "game", title: "Menu", body: [], entries };
}
