/** Whether items, guises, recipes, wards and upgrades fit the rules that run them. */
import { effectListsOf } from "../effect_lists.ts";
import { RULE_TAGS } from "../laws.ts";
import { membersIn } from "../members.ts";
import type { Content, Def } from "../schema.ts";
import type { KeyPath } from "../toml.ts";
import type { Problems } from "./problems.ts";

export function* checkGear(content: Content): Problems {
  for (const def of Object.values(content.item)) yield* item(def);
  yield* families(content);
  yield* recipes(content);
  yield* growth(content);
  for (const { id, ward, reaction } of Object.values(content.law)) {
    if (ward && reaction) yield [["law", id, "ward"], "a law is a reaction or a ward, not both"];
    for (const [index, law] of ward?.against.entries() ?? []) {
      if (!content.law[law]?.reaction) {
        yield [["law", id, "ward", "against", index], `no reaction is "${law}"`];
      }
    }
  }
  const { item: items, material, liquid, gas } = content;
  const cues = [items, material, liquid, gas].flatMap(Object.values).flatMap(({ id, tags }) => [id, ...tags]);
  for (const { id, cue } of Object.values(content.lesson)) {
    if (!cues.includes(cue) && ![...RULE_TAGS, "ledge", "draft"].includes(cue)) {
      yield [["lesson", id, "cue"], `nothing is a "${cue}"`];
    }
  }
  for (const { id, seems, lasting } of Object.values(content.condition)) {
    if (seems && !lasting) yield [["condition", id, "seems"], "only a lasting condition can be hidden"];
  }
}

function* item(def: Def<"item">): Problems {
  const { id, slot, blow, lends, shuttered, light, powers, charges = 0, fixed, found, debris, lasts } = def;
  const at = (...path: KeyPath): KeyPath => ["item", id, ...path];
  if (slot && blow) yield [at("slot"), "a thing is worn or wielded, not both"];
  if (lends && !slot && !blow) yield [at("lends"), "needs a slot or a blow, or it is never lent"];
  if (shuttered && !light) yield [at("shuttered"), "needs a light to shutter"];
  if (debris && !lasts) yield [at("debris"), "needs `lasts`, or it never breaks"];
  if (blow?.effects.length && !blow.law) yield [at("blow", "effects"), "needs a law to act under"];
  if (found && (fixed || found.from > found.to)) yield [at("found"), "it could never be drawn"];
  for (const [index, power] of powers.entries()) {
    const aims = power.verb === "apply"
      ? ["self", "cell", "item"]
      : power.verb === "set"
      ? ["cell"]
      : ["self"];
    if (!aims.includes(power.at)) yield [at("powers", index), `"${power.verb}" is at ${aims.join(" or ")}`];
    if (fixed !== (power.verb === "invoke")) {
      yield [at("powers", index, "verb"), 'a fixture, and only a fixture, has the verb "invoke"'];
    }
    if (power.spends > charges) yield [at("powers", index, "spends"), "is more than its charges"];
    if (power.effects.length + power.itself.length === 0) yield [at("powers", index), "does nothing"];
  }
}

/** What the delver can tell of a kind without using it. */
function outsideOf({ heft, tags, material, makes, letter, art, powers, holds }: Def<"item">): string {
  const handling = powers.map((
    { law: _law, needs: _needs, unless: _unless, effects: _e, user: _u, ...rest },
  ) => rest);
  return JSON.stringify([heft, tags, material, makes, letter, art, handling, !!holds]);
}

function* families({ item, guise }: Content): Problems {
  for (const { id, family } of Object.values(guise)) {
    if (item[id]) yield [["guise", id], "this id is taken by an item"];
    if (!Object.values(item).some((def) => def.family === family)) {
      yield [["guise", id, "family"], `no item is of the family "${family}"`];
    }
  }
  for (const def of Object.values(item)) {
    if (!def.family) continue;
    const at = ["item", def.id, "family"];
    const members = Object.values(item).filter(({ family }) => family === def.family);
    if (Object.values(guise).filter(({ family }) => family === def.family).length < members.length) {
      yield [at, `its ${members.length} kinds need as many guises`];
    }
    if (def.slot || def.blow || def.light || def.lasts || def.charges || def.rope || def.holds?.empties_to) {
      yield [at, "a slot, blow, light, lasts, charges, rope or empties_to would give it away"];
    }
    if (outsideOf(def) !== outsideOf(members[0])) {
      yield [at, `its heft, tags, art or handling would tell it from the ${members[0].name}`];
    }
  }
}

function* recipes({ recipe, item }: Content): Problems {
  const pairs = new Map<string, string>();
  for (const { id, parts, keeps, product } of Object.values(recipe)) {
    if (keeps && (!parts.includes(keeps) || parts[0] === parts[1])) {
      yield [["recipe", id, "keeps"], "must be one of two different parts"];
    }
    if ([...parts, product].some((kind) => item[kind].fixed)) {
      yield [["recipe", id], "a fixture cannot be carried"];
    }
    const pair = parts.toSorted().join();
    if (pairs.has(pair)) yield [["recipe", id, "parts"], `these are the parts of "${pairs.get(pair)}" too`];
    pairs.set(pair, id);
  }
}

function* growth(content: Content): Problems {
  yield* attributes(content);
  const boons = Object.values(content.boon);
  for (const { id, pools, lends } of boons) {
    const other = boons.find((boon) =>
      !boon.lends !== !lends && boon.pools.some((pool) => pools.includes(pool))
    );
    if (lends && other) yield [["boon", id, "pools"], `an upgrade cannot share a pool with "${other.id}"`];
  }
  const ops = new Set<string>(
    effectListsOf(content).flatMap(([, effects]) => effects.map(({ op }) => op)),
  );
  for (const skill of Object.values(content.skill)) {
    const index = skill.ops.findIndex((op) => !ops.has(op));
    if (index >= 0) yield [["skill", skill.id, "ops", index], `no effect is a "${skill.ops[index]}"`];
  }
}

function* attributes(content: Content): Problems {
  for (const { path, value } of membersIn(content, ["attributes"])) {
    for (const id of Object.keys(value)) {
      if (!content.attribute[id]) yield [[...path, id], `there is no attribute "${id}"`];
    }
  }
}
