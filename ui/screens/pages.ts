/** The menus that are only read. */
import type { View } from "../../core/mod.ts";
import type { Input } from "../input/inputs.ts";
import type { Keymap } from "../input/keymap.ts";
import { BLANK, type Menu, page, type Paragraph } from "./menu.ts";
import { STYLE } from "./theme.ts";
import { signed } from "./words.ts";

function termsOfDebt({ ledger, content }: View): Paragraph[] {
  const { tithe, interest, most_interest, distrains_at } = content.balance.chapel;
  return [
    { text: `Owed to the chapel: ${ledger.debt}. Pay it off at the vestry.`, style: STYLE.alarm },
    { text: `  It takes ${tithe}% of each wage and lawful sale, and all burnt on its altar.` },
    { text: `  It grows by ${interest}% each morning, and by at most ${most_interest}.` },
    { text: "  It will not bless, lift a curse, teach, translate or sell a lot." },
    { text: `  From ${distrains_at}, the verger collects on each morning in town.` },
  ];
}

export function accountsPage(view: View): Menu {
  const { ledger, identity, content } = view;
  return page("chapel", "Accounts", [
    { text: `Copper: ${ledger.copper}` },
    ...ledger.debt > 0 ? termsOfDebt(view) : [{ text: "You owe the chapel nothing." }],
    BLANK,
    ...Object.values(content.faction).map(({ id, name }) => ({
      text: `Standing with ${name}: ${signed(ledger.standing[id] ?? 0)}`,
    })),
    BLANK,
    { text: `Seed ${identity.seed}`, style: STYLE.dim },
  ]);
}

const HELP: [Input[], string][] = [
  [["forward", "back"], "step forward, back"],
  [["turn-left", "turn-right"], "turn"],
  [["face"], "face the nearest threat"],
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
