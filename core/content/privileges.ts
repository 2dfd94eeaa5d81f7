/** What standing with a faction opens and closes, read from the terms of the data. */
import { membersIn } from "./members.ts";
import type { Content } from "./schema.ts";
import type { Term } from "./terms.ts";

export interface Privilege {
  from: number;
  text: string;
}

/** How an entry of each table is told of: when standing opens it, and when standing puts an end to it. */
function wordsFor(content: Content, table: string, id: string, opens: boolean): string | undefined {
  if (table === "plea" && opens) return `When charged: ${content.plea[id].name}.`;
  if (table === "bylaw" && !opens) return `No more ${content.bylaw[id].name}.`;
  if (table === "voice" && opens) return `${content.townsperson[id].name} has something for you.`;
  if (table === "contract" && opens) return `Work: ${content.contract[id].name}.`;
}

export function privilegesOf(content: Content, faction: string): Privilege[] {
  const privileges = membersIn(content, ["terms"]).flatMap(({ path: [table, id], value }) => {
    const term = value as Term;
    if (term.of !== "standing" || term.faction !== faction) return [];
    const text = wordsFor(content, `${table}`, `${id}`, term.to === undefined);
    return text ? { from: term.to === undefined ? term.from ?? 1 : term.to + 1, text } : [];
  });
  const { loyal_from } = content.faction[faction];
  if (loyal_from !== undefined) {
    privileges.push({ from: loyal_from, text: "They pass on no tale of your crimes." });
  }
  return privileges.sort((a, b) => a.from - b.from);
}
