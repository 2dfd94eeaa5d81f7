/** A content check: safe repetition never pays, so nothing that is made, built or worn out gives back all that it took. */
import type { Problems } from "../content/checks/problems.ts";
import type { DataEffect } from "../content/laws.ts";
import type { Content, Def } from "../content/schema.ts";
import type { KeyPath } from "../content/toml.ts";
import { filledWith } from "../world/gear.ts";
import { innateTags, type Tags } from "../world/tags.ts";
import { rulesFor } from "./reactions.ts";

/** One way of turning things into others. Things are named "item plank", "material clay" or "liquid oil". */
interface Change {
  takes: string[];
  gives: string[];
  /** Where it is written, if the delver gains by the change itself: a new thing, or a thing's whole life of use. */
  gainAt?: KeyPath;
}

const GAINS: readonly DataEffect["op"][] = ["heal", "refuel", "mend", "recharge", "build", "shed", "release"];

const item = (id: string): string => `item ${id}`;

/** What a change of one thing leaves. `become` keeps to the table of the thing, but a liquid may set. */
function leftBy(
  content: Content,
  table: "item" | "material" | "liquid",
  effects: readonly DataEffect[],
): string[] {
  return effects.flatMap((effect) => {
    if (effect.op === "shed") return item(effect.item);
    if (effect.op === "build") return `material ${effect.material}`;
    if (effect.op === "release" && effect.substance in content.liquid) return `liquid ${effect.substance}`;
    if (effect.op !== "become") return [];
    return `${effect.into in content[table] ? table : "material"} ${effect.into}`;
  });
}

/** Whatever any law, with any agent, makes of a thing with these tags. */
function byLaws(content: Content, table: "item" | "material" | "liquid", id: string, tags: Tags): Change {
  const rules = Object.values(content.law).flatMap(({ reaction }) =>
    reaction?.subject.every((tag) => tags.includes(tag)) ? rulesFor(content, tags, reaction.meets) : []
  );
  return {
    takes: [`${table} ${id}`],
    gives: rules.flatMap(({ effects }) => leftBy(content, table, effects)),
  };
}

function* ofItem(content: Content, def: Def<"item">): Iterable<Change> {
  const { id, debris, holds, powers, lasts } = def;
  const takes = [item(id)];
  yield byLaws(content, "item", id, [...innateTags(content, def), "item", ...lasts ? ["durable"] : []]);
  if (debris) yield { takes, gives: [item(debris)], gainAt: ["item", id, "debris"] };
  if (holds && holds.substance in content.liquid) {
    const parts = [`liquid ${holds.substance}`, ...holds.empties_to ? [item(holds.empties_to)] : []];
    yield { takes, gives: parts };
    if (holds.empties_to && filledWith(content, holds.empties_to, holds.substance) === def) {
      yield { takes: parts, gives: takes };
    }
  }
  for (const [index, { effects, itself, spends, oil }] of powers.entries()) {
    const gives = leftBy(content, "item", [...effects, ...itself]);
    const isFree = spends + oil + itself.length === 0;
    const gainAt = effects.some(({ op }) => GAINS.includes(op)) ? ["item", id, "powers", index] : undefined;
    yield { takes: isFree ? [] : takes, gives, gainAt };
  }
}

function* changesIn(content: Content): Iterable<Change> {
  for (const { id, parts, keeps, product } of Object.values(content.recipe)) {
    yield {
      takes: parts.filter((part) => part !== keeps).map(item),
      gives: [item(product)],
      gainAt: ["recipe", id],
    };
  }
  for (const def of Object.values(content.item)) if (!def.fixed) yield* ofItem(content, def);
  for (const { id, tags, debris } of Object.values(content.material)) {
    yield byLaws(content, "material", id, [...tags, "voxel"]);
    if (debris) yield { takes: [`material ${id}`], gives: [item(debris)] };
  }
  for (const { id, tags } of Object.values(content.liquid)) {
    yield byLaws(content, "liquid", id, [...tags, "liquid", "shallow", "brimming"]);
  }
}

/** What can be had without end: water, and whatever a creature or a trick makes as often as it likes. */
function endless(content: Content): string[] {
  const { liquid, creature, trick } = content;
  const acts = [
    ...Object.values(creature).flatMap(({ attacks }) => attacks),
    ...Object.values(trick).filter(({ oil }) => !oil),
  ];
  return [
    ...Object.values(liquid).flatMap(({ id, tags }) => tags.includes("wetting") ? `liquid ${id}` : []),
    ...acts.flatMap(({ effects, user }) => leftBy(content, "material", [...effects, ...user])),
  ];
}

function madeFrom(changes: readonly Change[], things: readonly string[]): Set<string> {
  const had = new Set(things);
  for (let size = -1; size < had.size;) {
    size = had.size;
    for (const { takes, gives } of changes) {
      if (takes.every((thing) => had.has(thing))) gives.forEach((thing) => had.add(thing));
    }
  }
  return had;
}

export function* nothingComesOfNothing(content: Content): Problems {
  const changes = [...changesIn(content)];
  const paid = changes.filter(({ takes, gives }) => takes.length > 0 && gives.length > 0);
  const free = endless(content);
  for (const { takes, gives, gainAt } of changes) {
    if (!gainAt) continue;
    const had = madeFrom(paid, [...free, ...gives]);
    if (!takes.every((thing) => had.has(thing))) continue;
    const cost = [...new Set(takes)].map((thing) => thing.split(" ")[1]).join(" and ");
    yield [
      gainAt,
      `gives something for nothing${cost && `: the ${cost} can be had back, or had without end`}`,
    ];
  }
  for (const [table, id] of [...madeFrom(paid, free)].map((thing) => thing.split(" "))) {
    if (table === "item") {
      yield [["item", id], "can be had without end, from what a creature or a trick makes"];
    }
  }
}
