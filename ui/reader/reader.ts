/** `--screen-reader`: whatever has changed, as sentences that are only ever added to the end. */
import { plain } from "../../render/mod.ts";
import type { Entry, OpenMenu } from "../screens/menu.ts";

/** What a stage has to say. */
export interface Telling {
  /** Said once. */
  news?: readonly string[];
  /** Each is said whenever it differs from what was last said under its name. Left out while work goes on. */
  standing?: Record<string, string>;
  menu?: OpenMenu<unknown>;
  /** The way out of a page, where that is not just to go back. */
  wayOut?: string;
}

/** Screen readers pass over these when they stand alone. */
const SIGNS: Record<string, string> = {
  ".": "period",
  ",": "comma",
  ";": "semicolon",
  "<": "less-than",
  ">": "greater-than",
  "?": "question mark",
  "/": "slash",
  "@": "at sign",
  "=": "equals",
  "+": "plus",
  "-": "minus",
  "(": "left parenthesis",
  ")": "right parenthesis",
};

const spokenKey = (label: string): string => SIGNS[label] ?? label.replace(/^[A-Z]$/, "capital $&");

/** Such as "[##....]". Its figure always stands beside it. */
const GAUGE = /\[[#=.|-]{3,}\] ?/g;

/** Text that was laid out for the eye, as a sentence. */
function spoken(text: string): string {
  const sentence = plain(text).trim().replace(/ \(x\d+\)$/, "")
    .replace(GAUGE, "").replace(/^[-*] /, "")
    .replace(/\. {2,}/g, ". ").replace(/ {2,}\[/g, ", [")
    .replace(/\[([^\]]+)\]( (?=[A-Z]))?/g, (_, key, gap) => spokenKey(key) + (gap ? ": " : ""))
    .replace(/< (.+) >/, "$1").replace(/:? {2,}/g, ": ");
  return /[.!?:"]$|^$/.test(sentence) ? sentence : `${sentence}.`;
}

const itemOf = ({ label, spoken: words = label, choice }: Entry<unknown>, index: number): string =>
  `${index + 1}. ${spoken(words)}${choice ? "" : " Cannot be chosen."}`;

export class Reader {
  #said: Record<string, string> = {};
  #menu: OpenMenu<unknown> | undefined;
  #digits = "";
  #hasExplainedMenus = false;
  /** Whether a key has had no answer yet. Silence would not tell it from a game that has hung. */
  #owesAnswer = false;

  /** In a list, digits go to the entry of that number. Returns whether the key was such a one. */
  takes(key: string): boolean {
    this.#owesAnswer = true;
    const open = this.#menu;
    const count = open && !open.menu.typed ? open.menu.entries.length : 0;
    const digits = count > 0 && /^\d$/.test(key) ? this.#digits + key : "";
    this.#digits = Number(digits) > count ? key : digits;
    if (!digits) return false;
    if (Number(this.#digits) >= 1 && Number(this.#digits) <= count) open!.cursor = Number(this.#digits) - 1;
    delete this.#said.entry;
    return true;
  }

  /** The lines to add. */
  read({ news = [], standing, menu, wayOut = "Escape goes back." }: Telling): string[] {
    const isOpened = menu !== this.#menu;
    if (isOpened) this.#said = { ...this.#said, title: "", body: "", entry: "" };
    this.#menu = menu;
    const lines = [
      ...news.map(spoken),
      ...Object.entries(standing ?? {}).flatMap(([name, text]) => this.#changed(name, spoken(text))),
      ...menu ? this.#readMenu(menu, isOpened, wayOut) : [],
    ].filter(Boolean);
    const isAtRest = standing !== undefined || menu !== undefined;
    if (lines.length === 0 && isAtRest && this.#owesAnswer) lines.push(isOpened ? "Closed." : "No change.");
    if (lines.length > 0) this.#owesAnswer = false;
    return lines;
  }

  #readMenu(open: OpenMenu<unknown>, isOpened: boolean, wayOut: string): string[] {
    const { title, body, entries } = open.menu;
    open.range = Math.max(1, entries.length);
    const entry = entries[open.cursor = Math.min(open.cursor, open.range - 1)];
    const lines = [
      ...this.#changed("title", spoken(title)),
      ...this.#changed(
        "body",
        body.map((part) => spoken(part.spoken ?? part.text)).filter(Boolean).join("\n"),
      ),
    ];
    if (!entry) return isOpened ? [...lines, spoken(wayOut)] : lines;
    const detail = spoken(entry.detail ?? "");
    const current = this.#changed("entry", `${itemOf(entry, open.cursor)} ${detail}`.trim());
    if (!isOpened) return [...lines, ...current];
    const how = this.#hasExplainedMenus
      ? ""
      : " Up, Down or a number moves; Enter chooses; Escape goes back.";
    this.#hasExplainedMenus = true;
    return [
      ...lines,
      ...entries.map(itemOf),
      `On ${open.cursor + 1} of ${entries.length}.${how} ${detail}`.trim(),
    ];
  }

  #changed(name: string, text: string): string[] {
    if (this.#said[name] === text) return [];
    this.#said[name] = text;
    return text.split("\n");
  }
}
