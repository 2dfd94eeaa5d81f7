/** The menus through which the delver acts. Each is made afresh from the View. */
import {
  type Action,
  type ContractView,
  type Direction,
  distance,
  floorAt,
  isRefusal,
  type Item,
  type View,
} from "../../core/mod.ts";
import { commandOf } from "./commands.ts";
import type { Input } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { placesOf } from "../pilot/places.ts";
import { aboutItem, describeAction, labelItem } from "./describe.ts";
import type { Entry, Menu, Paragraph } from "./menu.ts";
import { STYLE } from "./theme.ts";
import { capital, signed, whereIs } from "./words.ts";

const STATUS_WORDS = {
  offered: "offered",
  accepted: "in hand",
  fulfilled: "done, to be turned in",
  paid: "paid",
};

function actionEntry(view: View, action: Action, id = commandOf(view, action).join("_")): Entry {
  const choice = isRefusal(view.forecast(action)) ? null : { act: action };
  return { id, label: describeAction(view, action), choice };
}

/** Drops entries that read like an earlier one, such as the second leaf of a door or a second loaf. */
const distinct = (entries: Entry[]): Entry[] =>
  entries.filter(({ label }, index) => entries.findIndex((entry) => entry.label === label) === index);

const orElse = (entries: readonly unknown[], text: string): Paragraph[] =>
  entries.length > 0 ? [] : [{ text }];

/** A throw at each threat, nearest first, and then one straight ahead. */
function throwsOf(view: View, facing: Direction, item: Item): Action[] {
  const targets = [...view.threats.map((threat) => threat.cell), view.farCell(facing)];
  return targets.map((cell) => ({ verb: "throw", item: item.id, cell }));
}

export function actionsMenu(view: View, facing: Direction): Menu {
  const entries = distinct(view.options().map((action) => actionEntry(view, action)));
  const toThrow: Entry = { id: "throw", label: "Throw...", choice: { open: () => throwMenu(view, facing) } };
  entries.splice(-1, 0, ...view.pack.length > 0 ? [toThrow] : []);
  return { id: "actions", title: "What can be done here", body: [], entries };
}

export function throwMenu(view: View, facing: Direction): Menu {
  const isNeeded = (item: Item): number => Number(item === view.weapon || item === view.lantern);
  const heft = (item: Item): number => view.content.item[item.kind].heft;
  const items = view.pack.toSorted((a, b) => isNeeded(a) - isNeeded(b) || heft(b) - heft(a));
  const entries = distinct(
    items.map((item) => actionEntry(view, throwsOf(view, facing, item)[0], item.kind)),
  );
  return { id: "throw", title: "Throw", body: orElse(entries, "Your pack is empty."), entries };
}

export function inventoryMenu(view: View, facing: Direction): Menu {
  const labels = view.pack.map((item) => labelItem(view, item));
  const entries = distinct(view.pack.map((item, index): Entry => {
    const count = labels.filter((label) => label === labels[index]).length;
    return {
      id: item.kind,
      label: capital(labels[index]) + (count > 1 ? ` x${count}` : ""),
      detail: aboutItem(view, view.content.item[item.kind]),
      choice: { open: () => itemMenu(view, facing, item) },
    };
  }));
  return { id: "inventory", title: "Pack", body: orElse(entries, "Your pack is empty."), entries };
}

function itemMenu(view: View, facing: Direction, item: Item): Menu {
  const own = view.options().filter((action) => "item" in action && action.item === item.id);
  const uses = own.filter(({ verb }) => verb !== "drop");
  const actions = [...uses, ...throwsOf(view, facing, item), ...own.filter(({ verb }) => verb === "drop")];
  return {
    id: item.kind,
    title: capital(labelItem(view, item)),
    body: [{ text: aboutItem(view, view.content.item[item.kind]) }],
    entries: distinct(actions.map((action) => actionEntry(view, action, action.verb))),
  };
}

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

export function innMenu(view: View): Menu {
  const text = `A bed is ${view.content.balance.bed_price} copper, and you have ${view.ledger.copper}. ` +
    "You get up whole the next morning.";
  return {
    id: "inn",
    title: "A bed for the night",
    body: [{ text }],
    entries: [actionEntry(view, { verb: "sleep" })],
  };
}

export function travelMenu(view: View, facing: Direction): Menu {
  const entries = placesOf(view).map(({ id, name, sign }): Entry => ({
    id,
    label: capital(name) + (distance(sign, view.delver.cell) > 0 ? `: ${whereIs(view, facing, sign)}` : ""),
    choice: { travel: id },
  }));
  return { id: "travel", title: "Travel to", body: [], entries };
}

/** The question before an action that is known to do harm. The key that asked it answers no. */
export function dareMenu(view: View, action: Action): Menu {
  return {
    id: "dare",
    title: "Are you sure?",
    body: [{ text: describeAction(view, action), style: STYLE.alarm }],
    entries: [
      { id: "no", label: "No", choice: { send: "escape" } },
      { id: "yes", label: "Yes, do it", choice: { dare: action } },
    ],
  };
}

const GAME_MENU: [Input, string][] = [
  ["actions", "Act"],
  ["inventory", "Pack"],
  ["travel", "Travel"],
  ["explore", "Explore"],
  ["look", "Look"],
  ["map", "Map"],
  ["contracts", "Contracts"],
  ["chapel", "Accounts"],
  ["journal", "Journal"],
  ["pause-step", "Step or live time"],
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
