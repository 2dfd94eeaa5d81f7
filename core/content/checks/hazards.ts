/** Whatever does harm is plain to see, and says so as it acts. */
import { type DataEffect, RULE_TAGS } from "../laws.ts";
import type { Content } from "../schema.ts";
import { bearingOf } from "../uses.ts";
import type { Problems } from "./problems.ts";

export function* hazardsOfMatter(content: Content): Problems {
  const laws = Object.values(content.law);
  for (const table of ["material", "liquid", "gas"] as const) {
    for (const def of Object.values(content[table])) {
      const names = (tags: readonly string[] = []): boolean => tags.some((tag) => def.tags.includes(tag));
      const own = laws.filter(({ reaction }) => names(reaction?.subject) || names(reaction?.meets));
      if (table !== "material" && own.length === 0) {
        yield [[table, def.id, "tags"], "no law names any of these"];
      }
      for (const { id, tell, reaction } of own) {
        const isUndergone = reaction!.when !== "strikes" &&
          reaction!.meets.every((tag) => def.tags.includes(tag) || RULE_TAGS.includes(tag)) &&
          names(reaction!.meets);
        if (!isUndergone || !reaction!.effects.some((effect) => harms(content, effect))) continue;
        if (!tell) yield [["law", id], `needs a tell, since the ${def.name} does harm by it`];
        if ("pattern" in def && (def.pattern === "none" || def.tags.includes("hidden"))) {
          yield [[table, def.id], `does harm by ${id}, and so must be plain to see`];
        }
      }
    }
  }
}

const harms = ({ condition }: Content, effect: DataEffect): boolean =>
  effect.op === "hurt" || effect.op === "gasp" ||
  effect.op === "afflict" && condition[effect.condition].harmful;

/** An item or a creature that harms by a power, a blow, an attack or a touch says so as it does. */
export function* hazardsOfThings(content: Content): Problems {
  const isHarmful = (effects: readonly DataEffect[] = []): boolean =>
    effects.some((one) => harms(content, one));
  // The harm of a condition was told of when it began.
  const silent = Object.values(content.law).filter(({ tell, reaction }) =>
    !tell && isHarmful(reaction?.effects) && !reaction!.subject.some((tag) => content.condition[tag]?.harmful)
  );
  for (const def of [...Object.values(content.item), ...Object.values(content.creature)]) {
    const acts = "makes" in def ? [...def.powers, ...def.blow ? [def.blow] : []] : def.attacks;
    const laws = [
      ...acts.flatMap((act) =>
        isHarmful(act.effects) || "verb" in act && isHarmful(act.user) ? act.law! : []
      ),
      ...silent.flatMap(({ id }) => bearingOf(content, def, id) ? id : []),
    ];
    for (const id of laws.filter((id) => !content.law[id].tell)) {
      yield [["law", id], `needs a tell, since it brings harm by way of the ${def.name}`];
    }
  }
}
