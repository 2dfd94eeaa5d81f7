/** Content that the rules would run, but that is filler or unfair. `--check-content` rejects it. */
import { effectListsOf } from "../effect_lists.ts";
import { RULE_TAGS } from "../laws.ts";
import { stringsIn } from "../members.ts";
import type { Content, Table } from "../schema.ts";
import { hazardsOfMatter, hazardsOfThings } from "./hazards.ts";
import { hymnsAreSound } from "./hymns.ts";
import type { Problems } from "./problems.ts";
import { TAG_KEYS } from "./references.ts";
import { usesAreReal } from "./uses.ts";

/** The tags and conditions that code reads. Any other must be named by a law, a power or a habit. */
const READ_BY_RULES = [
  ...["bladed", "digging", "wedge", "buoyant", "conductive", "live", "handle", "hidden", "corpse"],
  ...["lamp", "lock", "broken"],
  ...["sinks", "floats", "iron", "handy", "cursed", "blessed", "shuttered"],
  ...["helpless", "stunned", "blind", "keen"],
  ...["unseen", "scentless", "wary", "held", "call", "led", "hoarse", "trained_voice"],
];

export function* everythingIsOfUse(content: Content): Problems {
  yield* usesAreReal(content);
  for (const table of ["item", "creature", "trick", "hymn"] as const) yield* twins(content, table);
  yield* hymnsAreSound(content);
  yield* unread(content);
  yield* hazardsOfMatter(content);
  yield* hazardsOfThings(content);
}

/** What an entry is called, looks like, costs and says of itself makes no difference in play. */
const TRIMMINGS = ["id", "name", "about", "told", "called", "sound", "letter", "art", "colour"].concat(
  ["verse", "god", "price", "found", "uses", "law", "tell", "remains", "hoard"],
);

/** Entries that are the same but for the size of their numbers. */
function* twins(content: Content, table: Table): Problems {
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
