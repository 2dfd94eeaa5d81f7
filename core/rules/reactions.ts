/** Matches what meets what against the reactions in the data, by tags alone. It changes nothing. */
import { type Cell, LAYER } from "../base/space.ts";
import type { DataEffect, Reaction } from "../content/physics.ts";
import type { Content } from "../content/schema.ts";
import { canBurn } from "../physics/fire.ts";
import { isJammed } from "../physics/lifts.ts";
import { liquidAt } from "../world/matter.ts";
import { DELVER } from "../world/state.ts";
import type { Tags } from "../world/tags.ts";
import { materialAt } from "../world/terrain.ts";
import { actorIn, packOf, type Situation } from "../world/world.ts";
import { bind, type Deed, type Parties } from "./deed.ts";

export interface Rule extends Reaction {
  law: string;
}

export const NO_TAGS: Tags = [];

const matches = new WeakMap<Content, WeakMap<Tags, WeakMap<Tags, Rule[]>>>();

/** The reactions, of any occasion, between two sets of tags. The answer is kept for as long as they are. */
export function rulesFor(content: Content, subject: Tags, meets: Tags): readonly Rule[] {
  let bySubject = matches.get(content);
  if (!bySubject) matches.set(content, bySubject = new WeakMap());
  let byAgent = bySubject.get(subject);
  if (!byAgent) bySubject.set(subject, byAgent = new WeakMap());
  let rules = byAgent.get(meets);
  if (!rules) byAgent.set(meets, rules = match(content, subject, meets));
  return rules;
}

function match(content: Content, subject: Tags, meets: Tags): Rule[] {
  return Object.values(content.law).flatMap(({ id, reaction }) =>
    reaction?.subject.every((tag) => subject.includes(tag)) &&
      reaction.meets.every((tag) => meets.includes(tag)) &&
      !reaction.unless.some((tag) => subject.includes(tag) || meets.includes(tag))
      ? [{ ...reaction, law: id }]
      : []
  );
}

/** What may hold a voxel back from a reaction, besides its material's own tags. */
function voxelIs(situation: Situation, cell: Cell, tag: string): boolean {
  const above = cell + LAYER;
  if (tag === "charged") return situation.matter.charged.has(cell);
  if (tag === "jammed") return isJammed(situation, cell);
  if (tag === "weighed") return actorIn(situation, above)?.cell === above || isJammed(situation, above);
  return (liquidAt(situation.matter, above) ?? liquidAt(situation.matter, cell))?.tags.includes(tag) ?? false;
}

/** Whether there is anything for an effect to act on. A thing that lands has no HP, and a fist cannot shatter. */
function hasObject(
  situation: Situation,
  effect: DataEffect,
  { cell, to, item, layer, source }: Parties,
): boolean {
  const isFluid = (layer?: string): boolean => layer === "liquid" || layer === "film" || layer === "gas";
  switch (effect.op) {
    case "noise":
    case "release":
    case "shed":
      return true;
    case "refuel":
    case "shatter":
      return item !== undefined;
    case "consume":
      return item !== undefined || isFluid(layer);
    case "become":
      if (effect.into in situation.content.liquid) return layer === "liquid" || layer === "film";
      return item
        ? effect.into in situation.content.item
        : !!layer && effect.into in situation.content.material;
    case "snuff":
      return item ? item.lit : to?.kind === DELVER && packOf(situation).some(({ lit }) => lit);
    case "afflict":
      return (to ?? item) !== undefined;
    case "cure":
      return (to ?? item)?.conditions.some(({ id }) => id === effect.condition) ?? false;
    case "ignite":
      return !!layer && layer !== "fire" && canBurn(situation, cell, layer === "film" ? "liquid" : layer);
    case "quench":
      return situation.matter.fires.has(cell);
    case "drain":
      return isFluid(layer);
    case "spend":
      return isFluid(source?.layer);
    case "crumble":
      return layer === "material";
    case "swing":
      return layer === "material" && materialAt(situation.terrain, cell)?.swings_to !== undefined;
    case "slip":
    case "topple":
      return to !== undefined && to.stance !== "prone" && (!to.braced || to.kind === DELVER);
    case "lure":
    case "scare":
      return to !== undefined && to.kind !== DELVER &&
        to.mind.mood !== (effect.op === "lure" ? "hunting" : "fleeing");
    case "reveal":
      return to?.mind.mood === "lurking";
    default:
      return to !== undefined;
  }
}

/** What one reaction does to its parties. It does nothing unless its first effect has something to act on. */
export function deedsOf(situation: Situation, rule: Rule, topic: string, parties: Parties): Deed[] {
  const { cell, layer, item } = parties;
  if (!hasObject(situation, rule.effects[0], parties)) return [];
  if (layer === "material" && rule.unless.some((tag) => voxelIs(situation, cell, tag))) return [];
  if (item && situation.state.tick - item.madeAt < rule.after) return [];
  const effects = rule.effects.filter((effect) => hasObject(situation, effect, parties));
  // A noise becomes a fact only if it is heard, so a reaction that is only a noise needs no opening.
  const opening = effects.every(({ op }) => op === "noise") ? [] : [{ op: "react", topic } as const];
  return bind([...opening, ...effects], { ...parties, law: rule.law });
}

/** The deeds of every reaction to a single event: a step, a landing, a blow or a sound. */
export function react(
  situation: Situation,
  when: Reaction["when"],
  subject: Tags,
  meets: Tags,
  parties: Parties,
): Deed[] {
  const topic = parties.to?.kind ?? parties.item!.kind;
  return rulesFor(situation.content, subject, meets)
    .flatMap((rule) => rule.when === when ? deedsOf(situation, rule, topic, parties) : []);
}

export const tagsAt = (situation: Situation, cell: Cell): Tags =>
  materialAt(situation.terrain, cell)?.tags ?? NO_TAGS;
