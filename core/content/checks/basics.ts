/** Whether the laws, the matter and the plain delver are such as the rules count on. */
import { citedLaws } from "../effect_lists.ts";
import { CODED_LAWS } from "../laws.ts";
import type { Content } from "../schema.ts";
import type { KeyPath } from "../toml.ts";
import type { Problems } from "./problems.ts";

/** A voxel holds each in a byte; a liquid or gas shares its byte with the number of its batch. */
const MOST = { material: 255, liquid: 31, gas: 31 };

/** The conditions that code gives or asks for by name. */
const CODED_CONDITIONS = [
  "staggered",
  "wary",
  "listening",
  "shuttered",
  "blessed",
  "burning",
  "beat_sick",
  "beat_broken",
];

export function* checkBasics(content: Content): Problems {
  yield* laws(content);
  yield* materials(content);
  yield* bodies(content);
  yield* items(content);
}

function* laws(content: Content): Problems {
  for (const id of CODED_LAWS) if (!content.law[id]) yield [["law", id], "is missing"];
  for (const id of CODED_CONDITIONS) if (!content.condition[id]) yield [["condition", id], "is missing"];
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
      yield* carriable(content, kit, [table, id, "kit"]);
    }
  }
}

export function* carriable({ item }: Content, kit: readonly string[], path: KeyPath): Problems {
  const index = kit.findIndex((kind) => item[kind].fixed);
  if (index >= 0) yield [[...path, index], `"${kit[index]}" is fixed and cannot be carried`];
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
