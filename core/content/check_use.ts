/** Content that the rules would run, but that is filler or unfair. `--check-content` rejects it. */
import { type Problems, TAG_KEYS } from "./check.ts";
import { usesAreReal } from "./check_uses.ts";
import { effectListsOf } from "./effects_in.ts";
import { hymnsAreSound } from "./check_hymns.ts";
import { stringsIn } from "./members.ts";
import { type DataEffect, RULE_TAGS } from "./physics.ts";
import type { Content, Table } from "./schema.ts";
import { bearingOf } from "./uses.ts";

/** The tags and conditions that code reads. Any other must be named by a law, a power or a habit. */
export const READ_BY_RULES = [
  ...["bladed", "digging", "wedge", "buoyant", "conductive", "live", "handle", "hidden", "corpse"],
  ...["lamp", "lock", "broken"],
  ...["sinks", "floats", "iron", "handy", "cursed", "blessed", "shuttered"],
  ...["helpless", "stunned", "blind", "keen"],
  ...["unseen", "scentless", "held", "call", "led", "hoarse", "trained_voice"],
];

export function* everythingIsOfUse(content: Content): Problems {
  yield* usesAreReal(content);
  yield* twins(content, "item");
  yield* twins(content, "creature");
  yield* twins(content, "trick");
  yield* twins(content, "hymn");
  yield* hymnsAreSound(content);
  yield* unread(content);
  yield* hazards(content);
  yield* hazardsOfThings(content);
}

/** What an entry is called, looks like, costs and says of itself makes no difference in play. */
const TRIMMINGS = ["id", "name", "about", "told", "called", "sound", "letter", "art", "colour"].concat(
  ["verse", "god", "price", "found", "uses", "law", "tell", "remains", "hoard"],
);

/** Entries that are the same but for the size of their numbers. */
export function* twins(content: Content, table: Table): Problems {
  const seen = new Map<string, string>();
  for (const def of Object.values(content[table])) {
    if (def.fixed) continue;
    const shape = JSON.stringify(def, (key, value) => {
      // What a habit tends is all in its law.
      if (value?.do === "tend") return value.law;
      if (TRIMMINGS.includes(key)) return;
      if (key === "tags") return value.toSorted();
      // To reach past arm's length at all is a difference in kind.
      return typeof value !== "number" ? value : key === "reach" ? value > 1 : Math.sign(value);
    });
    if (seen.has(shape)) yield [[table, def.id], `differs from "${seen.get(shape)}" only in numbers`];
    seen.set(shape, def.id);
  }
}

function* unread(content: Content): Problems {
  const tags = stringsIn(content, ["tags", "force"]);
  const read = new Set([
    ...READ_BY_RULES,
    ...[...stringsIn(content, TAG_KEYS), ...tags.filter(([path]) => path.includes("ward"))].map((
      [, tag],
    ) => tag),
  ]);
  for (const [path, tag] of tags) {
    if (!read.has(tag) && !(path.at(-1) === "force" && RULE_TAGS.includes(tag))) {
      yield [path, `no rule reads "${tag}"`];
    }
  }
  const guises = Object.values(content.condition).map(({ seems }) => seems);
  for (const { id, tags, lends } of Object.values(content.condition)) {
    if (!read.has(id) && tags.length === 0 && !lends && !guises.includes(id)) {
      yield [["condition", id], "no rule reads it"];
    }
  }
  const lent = stringsIn(content, ["tricks"]).map(([, id]) => id);
  for (const id in content.trick) if (!lent.includes(id)) yield [["trick", id], "nothing lends it"];
  const made = stringsIn(content, ["makes"]).map(([, id]) => id);
  for (const id in content.make) if (!made.includes(id)) yield [["make", id], "nothing is made of it"];
  const asked = effectListsOf(content).flatMap(([, list]) => list.map((e) => e.op === "ask" && e.pool));
  for (const { id, pools } of Object.values(content.boon)) {
    if (!pools.some((pool) => asked.includes(pool))) yield [["boon", id, "pools"], "nothing offers it"];
  }
}

const harms = ({ condition }: Content, effect: DataEffect): boolean =>
  effect.op === "hurt" || effect.op === "gasp" ||
  effect.op === "afflict" && condition[effect.condition].harmful;

/** An item or a creature that harms by a power, a blow, an attack or a touch says so as it does. */
function* hazardsOfThings(content: Content): Problems {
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

function* hazards(content: Content): Problems {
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
