/** The two-uses law, as far as it can be told from the data. The tests execute the rest. */
import type { Problems } from "./check.ts";
import { bestiaryOf } from "./check_bestiary.ts";
import type { Content } from "./schema.ts";
import { bearingOf } from "./uses.ts";

export function* usesAreReal(content: Content): Problems {
  const items = Object.values(content.item).filter(({ fixed }) => !fixed);
  for (const def of [...items, ...bestiaryOf(content)]) {
    const at = ["makes" in def ? "item" : "creature", def.id, "uses"];
    if (new Set(def.uses).size < 2) yield [at, "needs two uses at least, under different laws"];
    for (const [index, law] of def.uses.entries()) {
      if (!bearingOf(content, def, law)) yield [[...at, index], `nothing in it brings ${law} into play`];
    }
  }
}
