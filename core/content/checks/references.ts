/** Whether each id and tag that an entry names is defined. */
import { RULE_TAGS } from "../laws.ts";
import { stringsIn, stringsUnder } from "../members.ts";
import type { Content, Table } from "../schema.ts";
import type { Problems } from "./problems.ts";

/** For each table, the keys whose value, wherever it stands, is the id of one of its entries. */
const KEYS_OF = {
  material:
    "material air rock wall ground ceiling roof stair door paving turf trunk leaves stack fill swings_to knot line hung deck ladder",
  item: "item kit supplies remains debris disguise hoard empties_to parts keeps product goods banned owns",
  creature: "creature kind body",
  make: "makes",
  recipe: "recipes",
  trick: "tricks",
  service: "services",
  skill: "trains",
  hymn: "hymns",
  law: "law laws uses through",
  condition: "seems condition",
  art: "art",
  ending: "ending",
  gas: "smoke",
  floor: "floor",
  god: "god",
  conduct: "conduct forbids",
  faction: "faction",
  rumour: "rumour",
  clock: "clock",
  townsperson: "heads person heir",
  news: "news",
  contract: "contract rivals",
  companion: "companion",
  room: "home borrows",
} satisfies Partial<Record<Table, string>>;

/** The tables that each key may name an entry of. */
const REFERENCES: Record<string, Table[]> = {
  ...Object.fromEntries(
    Object.entries(KEYS_OF).flatMap(([table, keys]) => keys.split(" ").map((key) => [key, [table as Table]])),
  ),
  into: ["material", "item", "liquid"],
  substance: ["liquid", "gas"],
};

/** Keys whose values are tags that something must carry. */
export const TAG_KEYS = ["subject", "meets", "unless", "needs", "craves", "suits", "spares", "tool", "tag"]
  .concat("while", "prey", "fears", "what", "whom", "takes");

export function* checkReferences(content: Content): Problems {
  for (const [key, tables] of Object.entries(REFERENCES)) {
    for (const [path, id] of stringsIn(content, [key])) {
      if (tables.every((table) => !content[table][id])) {
        yield [path, `there is no ${tables.join(" or ")} "${id}"`];
      }
    }
  }
  const given = stringsIn(content, ["tags", "force"]).filter(([path]) => !path.includes("ward"));
  const carried = new Set([...RULE_TAGS, ...given.map(([, tag]) => tag), ...Object.keys(content.condition)]);
  for (const [path, tag] of stringsIn(content, TAG_KEYS)) {
    if (!carried.has(tag)) yield [path, `nothing has the tag "${tag}"`];
  }
}

/** The entries that a value names, at any depth. */
export function* namesIn(content: Content, value: unknown): Iterable<[Table, string]> {
  for (const [path, id] of stringsUnder(value, Object.keys(REFERENCES))) {
    const key = path.findLast((key) => typeof key === "string")!;
    for (const table of REFERENCES[key]) if (content[table][id]) yield [table, id];
  }
}
