/** Whether each cue can pick out anything. */
import type { Problems } from "./check.ts";
import { membersIn, stringsIn } from "./members.ts";
import type { Content } from "./schema.ts";
import type { Cue } from "./terms.ts";

export function* checkCues(content: Content): Problems {
  const tags = stringsIn(content, ["tags"]).map(([, tag]) => tag);
  const bodies = new Set([...tags, "delver", "person", "keeper", "creature"]);
  for (const id in { ...content.creature, ...content.townsperson, ...content.companion }) bodies.add(id);
  const known = { by: bodies, to: bodies, thing: new Set([...tags, ...Object.keys(content.item)]) };
  for (const { path, value } of membersIn(content, ["cue"])) {
    if (typeof value === "string" || Array.isArray(value)) continue;
    const cue = value as Cue;
    if (!cue.facts && !cue.laws) yield [path, "needs facts or laws"];
    for (const key of ["by", "to", "thing"] as const) {
      const stray = cue[key]?.find((name) => !known[key].has(name));
      if (stray) yield [[...path, key], `nothing is called or tagged "${stray}"`];
    }
  }
}
