/** The page of keys, made from the live keymap. */
import type { Input } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { BLANK, type Menu, page } from "./menu.ts";

const HELP: [Input[], string][] = [
  [["forward", "back"], "step forward, back"],
  [["turn-left", "turn-right"], "turn"],
  [["face"], "face the chief threat"],
  [["left", "right"], "step sideways"],
  [["forward-left", "forward-right", "back-left", "back-right"], "step slantwise"],
  [["confirm"], "do what the ribbon says"],
  [["actions"], "all that can be done"],
  [["hold", "wait"], "wait a second, a tick"],
  [["ascend", "descend"], "climb, or go to the stair"],
  [["shove"], "shove"],
  [["crouch", "lie"], "crouch, lie down; get up"],
  [["rest"], "rest until healed"],
  [["search", "listen"], "search, listen"],
  [["lantern", "shutter"], "light or snuff; shutter"],
  [["take", "throw", "pour"], "take, throw, pour"],
  [["explore", "travel"], "explore, travel"],
  [["look", "map"], "look, map"],
  [["camera"], "eyes, above, shoulder"],
  [["look-up", "look-down"], "look up, down"],
  [["look-left", "look-right"], "look or orbit aside"],
  [["around"], "say what is around"],
  [["inventory", "character"], "pack, character"],
  [["contracts", "chapel"], "contracts, accounts"],
  [["repute", "journal"], "the word in town, journal"],
  [["gods", "hymns", "tricks"], "the gods, hymns, tricks"],
  [["pause-step"], "step or live time"],
  [["escape", "settings"], "menu, settings"],
  [["quit"], "save and quit"],
];

/** The line of the help that speaks of an input. */
export const meaningOf = (input: Input): string => HELP.find(([inputs]) => inputs.includes(input))?.[1] ?? "";

export function helpPage(keymap: Keymap): Menu {
  const cells = HELP.map(([inputs, meaning]) =>
    `${
      inputs.map((input) =>
        keymap.labels(input).find((label) => label.length <= 5) ?? keymap.labels(input)[0] ?? "-"
      ).join(" ").padEnd(11)
    }${meaning}`
  );
  const sentences = HELP.map(([inputs, meaning]) =>
    `${meaning}: ${inputs.map((input) => keymap.label(input)).join(", ")}.`
  );
  const half = Math.ceil(cells.length / 2);
  return page("help", "Help", [
    ...cells.slice(0, half).map((cell, row) => ({
      text: cell.padEnd(38) + (cells[half + row] ?? ""),
      spoken: sentences.slice(2 * row, 2 * row + 2).join(" "),
    })),
    BLANK,
    {
      text:
        "Time passes only while you act; turning and menus are free. Walk into a creature to strike it, a door to open it, a ladder to climb it. Face a person, a counter, an altar or a stone, and the ribbon offers talk, trade, an offering or a hymn. Every key is saved.",
    },
  ]);
}
