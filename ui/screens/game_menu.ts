/** Escape's menu. */
import type { Input } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { listOf, opener } from "./entries.ts";
import type { Entry, Menu } from "./menu.ts";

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
