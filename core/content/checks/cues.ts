/** Whether each cue can pick out anything. */
import { membersIn } from "../members.ts";
import type { Content } from "../schema.ts";
import { tagsIn } from "../tags.ts";
import type { Cue } from "../terms.ts";
import type { Problems } from "./problems.ts";

export function* checkCues(content: Content): Problems {
  const tags = tagsIn(content);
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
