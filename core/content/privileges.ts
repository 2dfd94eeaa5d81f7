/** What standing with a faction opens and closes, read from the terms of the data. */
import { membersIn } from "./members.ts";
import type { Content } from "./schema.ts";
import type { Term } from "./terms.ts";
import type { KeyPath } from "./toml.ts";

export interface Privilege {
  from: number;
  text: string;
}

/** How an entry of each table is told of: when standing opens it, and when standing puts an end to it. */
function wordsFor(content: Content, [table, id, list, index]: KeyPath, opens: boolean): string | undefined {
  if (table === "bylaw" && !opens) return `No more ${content.bylaw[id].name}.`;
  if (!opens) return;
  if (table === "plea") return `When charged: ${content.plea[id].name}.`;
  if (table === "contract") return `Work: ${content.contract[id].name}.`;
  if (table === "shop" && list === "wares") {
    const { name, wares } = content.shop[id];
    return `${name} sells the ${content.item[wares[Number(index)].item].name}.`;
  }
  if (table === "voice" && content.voice[id].lines[Number(index)].dealings.length > 0) {
    return `${content.townsperson[id].name} has something for you.`;
  }
}

export function privilegesOf(content: Content, faction: string): Privilege[] {
  const privileges = membersIn(content, ["terms"]).flatMap(({ path, value }) => {
    const term = value as Term;
    if (term.of !== "standing" || term.faction !== faction) return [];
    const text = wordsFor(content, path, term.to === undefined);
    return text ? { from: term.to === undefined ? term.from ?? 1 : term.to + 1, text } : [];
  });
  const { loyal_from } = content.faction[faction];
  if (loyal_from !== undefined) {
    privileges.push({ from: loyal_from, text: "They pass on no tale of your crimes." });
  }
  return privileges.sort((a, b) => a.from - b.from);
}
