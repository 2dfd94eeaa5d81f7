/** The menus of the town, of travel and of the game itself. Each is made afresh from the View. */
import {
  type Action,
  type Cell,
  type ContractView,
  depthOf,
  type Direction,
  distance,
  floorAt,
  type View,
} from "../../core/mod.ts";
import type { Input } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { quarryAmong, type Trace } from "../pilot/last_seen.ts";
import { type Place, placesOf } from "../pilot/places.ts";
import { describeAction } from "./describe.ts";
import { actionEntry, listOf, opener } from "./entries.ts";
import { directoryOf, isCounter } from "./directory.ts";
import { nameOfThing } from "./items.ts";
import { type Choice, type Entry, type Menu, orElse, type Paragraph } from "./menu.ts";
import { STYLE, TONES } from "./theme.ts";
import { capital, signed, whereIs, who } from "./words.ts";

const STATUS_WORDS = {
  offered: "offered",
  accepted: "in hand",
  fulfilled: "done, to be turned in",
  paid: "paid",
};

/** The contracts on the board, or away from it only those that have been taken. */
export function contractsMenu(view: View, atBoard: boolean): Menu {
  const listed = view.contracts.filter(({ status }) => status !== (atBoard ? "paid" : "offered"));
  const entries = listed.map((contract): Entry => ({
    id: contract.def.id,
    label: `${contract.def.name}, ${contract.def.copper} copper (${STATUS_WORDS[contract.status]})`,
    choice: { open: () => contractMenu(view, contract) },
  }));
  return atBoard
    ? {
      id: "notice_board",
      title: "Notice board",
      body: orElse(entries, "Nothing is posted today."),
      entries,
    }
    : {
      id: "contracts",
      title: "Contracts",
      body: orElse(entries, "None. Work is posted on the notice board."),
      entries,
    };
}

function contractMenu(view: View, { def, status, progress }: ContractView): Menu {
  const { creature, faction } = view.content;
  const { hunt } = def;
  const body: Paragraph[] = [
    { text: def.text },
    { text: "" },
    { text: `Quarry  ${creature[hunt.creature].name}, ${progress} of ${hunt.count} dead`, style: STYLE.key },
    { text: `Where   ${floorAt(view.content, hunt.depth)!.name}, floor ${hunt.depth}`, style: STYLE.key },
    {
      text: `Pay     ${def.copper} copper, ${signed(def.standing)} with ${faction[def.faction].name}`,
      style: STYLE.key,
    },
  ];
  const verb = status === "offered" ? "accept" : "turn_in";
  const entries = status === "paid" ? [] : [actionEntry(view, { verb, contract: def.id }, verb)];
  return { id: def.id, title: def.name, body, entries };
}

/** Quarry that was left behind, then places, other creatures as last seen, and things that lie about. */
export function travelMenu(view: View, facing: Direction, traces: readonly Trace[]): Menu {
  const range = (cell: Cell): number => distance(cell, view.delver.cell);
  const entryOf = ({ id, name, sign }: Place, choice: Choice): Entry => ({
    id,
    label: capital(name) + (range(sign) > 0 ? `: ${whereIs(view, facing, sign)}` : ""),
    choice,
  });
  const spot = (id: string, name: string, sign: Cell): Entry =>
    entryOf({ id, name, sign }, { visit: { id, name, sign } });
  const seen = ({ kind, cell }: Trace): Entry => spot(kind, `${who(view, kind)}, as last seen`, cell);
  const quarry = quarryAmong(view, traces);
  const places = placesOf(view).map((place) => entryOf(place, { travel: place.id }));
  const things = view.things
    .filter(({ kind, cell }) => !view.content.item[kind].fixed && depthOf(cell) === view.depth)
    .sort((a, b) => range(a.cell) - range(b.cell))
    .map((thing) => spot(thing.kind, `the ${nameOfThing(view, thing)}`, thing.cell));
  const entries = [
    ...quarry ? [seen(quarry)] : [],
    ...places.filter(({ id }, index) => index === 0 || !isCounter(view, id)),
    ...directoryOf(view, places.filter(({ id }) => isCounter(view, id))),
    ...traces.filter((trace) => trace !== quarry).map(seen),
    ...things.length > 0
      ? [opener("things", "A thing seen", () => listOf("things", "Travel to", things))]
      : [],
  ];
  return { id: "travel", title: "Travel to", body: orElse(entries, "You know of nowhere to go."), entries };
}

/** The question before an action that is known to do harm. The key that asked it answers no. */
export function dareMenu(view: View, action: Action, law?: string): Menu {
  return {
    id: "dare",
    title: "Are you sure?",
    body: [
      { text: describeAction(view, action), style: STYLE.alarm },
      ...law ? [{ text: view.content.law[law].text, style: TONES.law }] : [],
    ],
    entries: [
      { id: "no", label: "No", choice: { send: "escape" } },
      { id: "yes", label: "Yes, do it", choice: { dare: action } },
    ],
  };
}

const GAME_MENU: [Input, string][] = [
  ["actions", "Act"],
  ["inventory", "Pack"],
  ["character", "Character"],
  ["travel", "Travel"],
  ["explore", "Explore"],
  ["ascend", "Go up"],
  ["descend", "Go down"],
  ["look", "Look"],
  ["around", "Say what is around"],
  ["map", "Map"],
  ["contracts", "Contracts"],
  ["chapel", "Accounts"],
  ["journal", "Journal"],
  ["pause-step", "Step or live time"],
  ["camera", "Camera"],
  ["settings", "Settings and keys"],
  ["help", "Help"],
  ["quit", "Save and quit"],
];

/** Everything that has a key of its own, for those who use only arrows, Enter and Escape. */
export function gameMenu(keymap: Keymap): Menu {
  const entries = GAME_MENU.map(([send, name]) => ({
    id: send,
    label: name.padEnd(20) + keymap.label(send),
    choice: { send },
  }));
  return { id: "game", title: "Menu", body: [], entries };
}
