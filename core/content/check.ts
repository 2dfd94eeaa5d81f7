/** What a schema cannot see: whether the entries fit each other. */
import { citedLaws } from "./effects_in.ts";
import { stringsIn, stringsUnder } from "./members.ts";
import { CODED_LAWS, RULE_TAGS } from "./physics.ts";
import type { Content, Table } from "./schema.ts";
import type { KeyPath } from "./toml.ts";

export type Problem = [path: KeyPath, problem: string];
export type Problems = Iterable<Problem>;
export type Check = (content: Content) => Problems;

/** Keys whose value, wherever it stands, is the id of an entry in another table. */
const REFERENCES: Record<string, Table> = {
  ...Object.fromEntries(
    "air rock wall ground ceiling roof stair door paving turf trunk leaves stack fill swings_to knot line hung deck ladder"
      .split(" ")
      .map((key) => [key, "material"]),
  ),
  ...Object.fromEntries(
    ["item", "kit", "supplies", "remains", "debris", "disguise", "hoard", "empties_to"].map((
      key,
    ) => [key, "item"]),
  ),
  ...Object.fromEntries(["creature", "kind", "body"].map((key) => [key, "creature"])),
  ...{ makes: "make", parts: "item", keeps: "item", product: "item", recipes: "recipe", tricks: "trick" },
  ...{ services: "service", trains: "skill", goods: "item" },
  hymns: "hymn",
  ...{ law: "law", laws: "law", uses: "law", seems: "condition" },
  art: "art",
  ending: "ending",
  material: "material",
  smoke: "gas",
  condition: "condition",
  floor: "floor",
  ...{ god: "god", conduct: "conduct", forbids: "conduct", through: "law" },
  faction: "faction",
  ...{ rumour: "rumour", clock: "clock", banned: "item", owns: "item", heads: "townsperson" },
  news: "news",
  contract: "contract",
  rivals: "contract",
  companion: "companion",
  person: "townsperson",
  heir: "townsperson",
  home: "room",
  borrows: "room",
};

/** Keys whose values are tags that something must carry. */
export const TAG_KEYS = ["subject", "meets", "unless", "needs", "craves", "suits", "spares", "tool", "tag"]
  .concat("while", "prey", "fears", "what", "whom", "takes");

/** Keys whose value is the id of an entry in either of two tables. */
const CHOICES: Record<string, Table[]> = {
  into: ["material", "item", "liquid"],
  substance: ["liquid", "gas"],
};

const NAMING_KEYS = Object.keys({ ...REFERENCES, ...CHOICES });

/** A voxel holds each in a byte; a liquid or gas shares its byte with the number of its batch. */
const MOST = { material: 255, liquid: 31, gas: 31 };

export function* crossCheck(content: Content): Problems {
  yield* references(content);
  yield* laws(content);
  yield* materials(content);
  yield* bodies(content);
  yield* items(content);
}

function* references(content: Content): Problems {
  for (const key of NAMING_KEYS) {
    const tables = CHOICES[key] ?? [REFERENCES[key]];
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
  for (const [path, id] of stringsUnder(value, NAMING_KEYS)) {
    const key = path.findLast((key) => typeof key === "string")!;
    for (const table of CHOICES[key] ?? [REFERENCES[key]]) if (content[table][id]) yield [table, id];
  }
}

function* laws(content: Content): Problems {
  for (const id of CODED_LAWS) if (!content.law[id]) yield [["law", id], "is missing"];
  for (
    const id of [
      "staggered",
      "wary",
      "listening",
      "shuttered",
      "blessed",
      "burning",
      "beat_sick",
      "beat_broken",
    ]
  ) {
    if (!content.condition[id]) yield [["condition", id], "is missing"];
  }
  const cited = new Set([...CODED_LAWS, ...citedLaws(content)]);
  for (const { id, reaction, ward } of Object.values(content.law)) {
    if (!reaction) {
      if (!ward && !cited.has(id)) yield [["law", id], "needs a reaction"];
      continue;
    }
    for (const [index, { op }] of reaction.effects.entries()) {
      const at = ["law", id, "reaction", "effects", index];
      if (op === "refuel") yield [at, "only a power can refuel"];
    }
  }
}

function* materials(content: Content): Problems {
  for (const table of ["material", "liquid", "gas"] as const) {
    const extra = Object.keys(content[table])[MOST[table]];
    if (extra) yield [[table, extra], `there can be at most ${MOST[table]} of these`];
  }
  for (const { id, shape, swings_to, burns } of Object.values(content.material)) {
    if (burns && !content.material[burns.into]) {
      yield [["material", id, "burns", "into"], "must be a material"];
    }
    if (shape !== "door" && !swings_to) continue;
    const other = swings_to ? content.material[swings_to] : undefined;
    if (other?.swings_to !== id || shape === "door" && other.shape !== "open") {
      yield [
        ["material", id, "swings_to"],
        "two materials must swing to each other, and a door to an open one",
      ];
    }
  }
}

function* items(content: Content): Problems {
  for (const { id, fuel, light } of Object.values(content.item)) {
    if (fuel && !light) yield [["item", id, "fuel"], "needs a light to burn in"];
  }
  for (const table of ["ancestry", "calling"] as const) {
    for (const { id, kit } of Object.values(content[table])) {
      const index = kit.findIndex((kind) => content.item[kind].fixed);
      if (index >= 0) yield [[table, id, "kit", index], `"${kit[index]}" is fixed and cannot be carried`];
    }
  }
}

function* bodies(content: Content): Problems {
  let lowestHp = content.balance.hp;
  for (const table of ["ancestry", "calling"] as const) {
    const gifts = Object.values(content[table]).sort((a, b) => a.number - b.number);
    if (gifts.length === 0) yield [[table], "is missing"];
    const stray = gifts.find((gift, index) => gift.number !== index + 1);
    if (stray) yield [[table, stray.id, "number"], "numbers must run from 1 with no gap or repeat"];
    lowestHp += Math.min(...gifts.map((gift) => gift.hp));
  }
  if (lowestHp < 1) yield [["balance", "hp"], "leaves some ancestry and calling with no HP"];
  for (const { id } of Object.values(content.townsperson)) {
    if (id === "delver") yield [["townsperson", id], "this id is taken"];
  }
}
