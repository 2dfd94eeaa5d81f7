/** The messages of the sitting, narrowed to those that hold what is typed. */
import type { Menu } from "./menu.ts";
import type { Message } from "./narrate.ts";
import { STYLE, TONES } from "./theme.ts";

const LONGEST_QUERY = 40;

/** A line of text after one more key; undefined if the key is not one for writing with. */
export function typedInto(text: string, key: string): string | undefined {
  if (key === "backspace") return [...text].slice(0, -1).join("");
  const letter = key === "space" ? " " : key;
  return [...letter].length === 1 ? text + letter : undefined;
}

export function historyPage(log: readonly Message[]): Menu {
  let query = "";
  return {
    id: "messages",
    get title() {
      return query ? `Messages with: ${query}_` : "Messages, newest first; type to search";
    },
    get body() {
      const found = log.filter(({ text }) => text.toLowerCase().includes(query.toLowerCase())).reverse();
      if (found.length === 0) return [{ text: "None.", style: STYLE.dim }];
      return found.map(({ text, tone }) => ({ text, style: TONES[tone] }));
    },
    entries: [],
    typed(key) {
      const typed = typedInto(query, key)?.slice(0, LONGEST_QUERY);
      return typed === undefined ? undefined : { tweak: () => void (query = typed) };
    },
  };
}
