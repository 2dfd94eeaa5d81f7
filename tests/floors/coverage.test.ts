/** An entry counts only if it turns up in generated play. */
import assert from "node:assert/strict";
import { RULE_TAGS } from "../../core/content/physics.ts";
import type { Def } from "../../core/mod.ts";
import { CONTENT } from "../chains/scene.ts";
import { planOf } from "./delve.ts";

const TABLES = ["material", "liquid", "gas", "item", "creature"] as const;
const SEEDS = 12;

/** What a few seeds hold, with the kits, as "table id". */
function generated(): Set<string> {
  const found = new Set<string>();
  for (let seed = 1; seed <= SEEDS; seed++) {
    for (const { depth } of Object.values(CONTENT.floor)) {
      const { cells, materials, items, actors, fluids } = planOf(`${seed}`, depth);
      const isUsed = new Uint8Array(materials.length);
      for (let cell = 0; cell < cells.length; cell++) isUsed[cells[cell]] = 1;
      materials.forEach((def, value) => def && isUsed[value] && found.add(`material ${def.id}`));
      for (const { kind } of items) found.add(`item ${kind}`);
      for (const { kind } of actors) found.add(`creature ${CONTENT.townsperson[kind]?.body ?? kind}`);
      for (const { substance } of fluids.values()) found.add(fluid(substance));
    }
  }
  for (const { kit } of Object.values(CONTENT.calling)) for (const id of kit) found.add(`item ${id}`);
  return found;
}

const fluid = (id: string) => `${CONTENT.liquid[id] ? "liquid" : "gas"} ${id}`;
const known = <T>(found: Set<string>, table: string, defs: Record<string, T & { id: string }>) =>
  Object.values(defs).filter(({ id }) => found.has(`${table} ${id}`));

/** What comes of the things found by their own data: burning, swinging, breaking, pouring, tying and dying. */
function* products(found: Set<string>): Iterable<string> {
  for (const { burns, swings_to, debris } of known(found, "material", CONTENT.material)) {
    yield* [`material ${burns?.into}`, `gas ${burns?.smoke}`, `material ${swings_to}`, `item ${debris}`];
  }
  for (const { burns } of known(found, "liquid", CONTENT.liquid)) yield `gas ${burns?.smoke}`;
  for (const { remains } of known(found, "creature", CONTENT.creature)) yield `item ${remains}`;
  for (const { holds, rope } of known(found, "item", CONTENT.item)) {
    if (holds) yield* [fluid(holds.substance), `item ${holds.empties_to}`];
    if (rope) yield* [`material ${rope.knot}`, `material ${rope.line}`];
  }
}

/** What the reactions make, of those whose subject and agent are both among the things found. */
function* reactionProducts(found: Set<string>): Iterable<string> {
  const things = TABLES.flatMap((table) =>
    known<Pick<Def<"item">, "tags">>(found, table, CONTENT[table]).map(({ tags }) => ({ table, tags }))
  );
  const isLent = (tag: string) =>
    RULE_TAGS.includes(tag) ||
    Object.values(CONTENT.condition).some(({ id, tags }) => id === tag || tags.includes(tag));
  const bearers = (wanted: string[]) =>
    things.filter(({ tags }) => wanted.every((tag) => tags.includes(tag) || isLent(tag)));
  for (const { reaction } of Object.values(CONTENT.law)) {
    if (!reaction || bearers(reaction.subject).length === 0 || bearers(reaction.meets).length === 0) continue;
    for (const effect of reaction.effects) {
      if (effect.op === "release") yield fluid(effect.substance);
      if (effect.op === "shed") yield `item ${effect.item}`;
      if (effect.op === "become") yield* TABLES.map((table) => `${table} ${effect.into}`);
    }
  }
}

Deno.test("every material, liquid, gas, item and creature is generated, or comes of what is", () => {
  const found = generated();
  for (let size = 0; size < found.size;) {
    size = found.size;
    for (const entry of [...products(found), ...reactionProducts(found)]) found.add(entry);
  }
  const all = TABLES.flatMap((table) => Object.keys(CONTENT[table]).map((id) => `${table} ${id}`));
  assert.deepEqual(all.filter((entry) => !found.has(entry)), []);
});
