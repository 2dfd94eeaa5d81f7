/** An effect that can never have anything to act on, where it is written, is an error and not a silence. */
import type { Working } from "../gear.ts";
import type { DataEffect, Reaction } from "../laws.ts";
import type { Content } from "../schema.ts";
import type { KeyPath } from "../toml.ts";
import type { Problems } from "./problems.ts";

type Target = "body" | "item" | "voxel" | "fluid" | "fire" | "place";

/** What each operation acts on. One that is not here needs only a place. */
const ACTS_ON: Partial<Record<DataEffect["op"], Target[]>> = {
  ...Object.fromEntries(
    "hurt heal slip topple gasp lure scare reveal lull ask bleed disgorge split grab hide turn".split(" ")
      .map((op) => [op, ["body"]]),
  ),
  ...Object.fromEntries(
    "afflict cure cleanse snuff push pull wear mend steal".split(" ").map((op) => [op, ["body", "item"]]),
  ),
  ...Object.fromEntries("shatter recharge appraise place".split(" ").map((op) => [op, ["item"]])),
  consume: ["item", "fluid"],
  become: ["item", "voxel", "fluid"],
  crumble: ["item", "voxel"],
  ignite: ["voxel", "fluid"],
  drain: ["fluid"],
  swing: ["voxel"],
};

const BY_TAG: Record<string, Target> = {
  ...{ body: "body", creature: "body", delver: "body", item: "item" },
  ...{ voxel: "voxel", liquid: "fluid", gas: "fluid", fire: "fire" },
};

/** Undefined where it could be anything. */
function targetsOf({ when, subject, meets }: Reaction): Target[] | undefined {
  if (when === "hears" || when === "hurt" || when === "dies") return ["body"];
  if (when === "treads") return meets.includes("item") ? ["body", "item"] : ["body"];
  if (when === "strikes" || when === "struck" || when === "lands") return ["body", "item"];
  const target = when === "touches" ? subject.map((tag) => BY_TAG[tag]).find(Boolean) : undefined;
  // What a touch would do to a wall, it does in its own way to a body or an item.
  return target && (target === "body" || target === "item" ? [target, "voxel"] : [target]);
}

export function* misplaced(
  effects: readonly DataEffect[],
  targets: Target[] | undefined,
  path: KeyPath,
): Problems {
  for (const [index, { op }] of effects.entries()) {
    if (!targets || ACTS_ON[op]?.some((target) => targets.includes(target)) !== false) continue;
    const hint = op === "ignite" ? '; bring "flame", or afflict with a condition' : "";
    yield [[...path, index], `"${op}" has no ${ACTS_ON[op]!.join(" or ")} to act on here${hint}`];
  }
}

function* inWorking({ at, effects, user }: Working, path: KeyPath): Problems {
  yield* misplaced(effects, [at === "item" ? "item" : "body"], [...path, "effects"]);
  yield* misplaced(user, ["body"], [...path, "user"]);
}

export function* checkEffects({ law, item, trick, hymn, creature }: Content): Problems {
  for (const { id, reaction } of Object.values(law)) {
    if (reaction) yield* misplaced(reaction.effects, targetsOf(reaction), ["law", id, "reaction", "effects"]);
  }
  for (const { id, attacks } of Object.values(creature)) {
    for (const [index, attack] of attacks.entries()) {
      for (const key of ["effects", "user"] as const) {
        yield* misplaced(attack[key], ["body"], ["creature", id, "attacks", index, key]);
      }
    }
  }
  for (const def of Object.values(trick)) yield* inWorking(def, ["trick", def.id]);
  for (const def of Object.values(hymn)) yield* inWorking(def, ["hymn", def.id]);
  for (const { id, blow, powers } of Object.values(item)) {
    yield* misplaced(blow?.effects ?? [], ["body"], ["item", id, "blow", "effects"]);
    for (const [index, power] of powers.entries()) {
      yield* inWorking(power, ["item", id, "powers", index]);
      yield* misplaced(power.itself, ["item"], ["item", id, "powers", index, "itself"]);
    }
  }
}
