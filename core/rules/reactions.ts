/** Matches what meets what against the reactions in the data, by tags alone. It changes nothing. */
import { memo } from "../base/memo.ts";
import { type Cell, LAYER } from "../base/space.ts";
import type { DataEffect, Reaction } from "../content/laws.ts";
import type { Content } from "../content/schema.ts";
import { canBurn } from "../physics/fire.ts";
import { isJammed } from "../physics/lifts.ts";
import { gearLending, isUnknown } from "../world/gear.ts";
import { liquidAt } from "../world/matter.ts";
import { DELVER } from "../world/state.ts";
import { holdsAll, lenderOf, type Tags } from "../world/tags.ts";
import { BLOCKS, has, materialAt } from "../world/terrain.ts";
import { actorIn, packOf, type Situation } from "../world/world.ts";
import { bind, type Deed, type Parties } from "./deed.ts";
import { hasCreatureObject } from "./effects/brood.ts";
import { canSwing, leavesOf } from "./effects/cell.ts";

export interface Rule extends Reaction {
  law: string;
  isWard?: boolean;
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

const lawsOf = memo((content: Content) => ({
  reactions: Object.values(content.law).flatMap(({ id, reaction }) => reaction ? { id, reaction } : []),
  wards: Object.values(content.law).flatMap(({ id, ward }) => ward ? { id, ward } : []),
}));

const reactionsOf = memo((content: Content, subject: Tags) => {
  const held = new Set(subject);
  return lawsOf(content).reactions.filter(({ reaction }) => holdsAll(held, reaction.subject));
});

function match(content: Content, subject: Tags, meets: Tags): Rule[] {
  const met = new Set(meets);
  return reactionsOf(content, subject).filter(({ reaction }) =>
    holdsAll(met, reaction.meets) && !reaction.unless.some((tag) => subject.includes(tag) || met.has(tag))
  ).map(({ id, reaction }) =>
    warded(content, { ...reaction, law: id, isWard: false }, [...subject, ...meets])
  )
    .map((rule) => ({ ...rule, effects: effectsOn(content, subject, rule) }))
    .filter(({ law }, index, rules) => rules.findIndex((rule) => rule.law === law) === index);
}

/** The rule as it is, or the ward that stands in for it. */
function warded(content: Content, rule: Rule, tags: Tags): Rule {
  for (const { id, ward } of lawsOf(content).wards) {
    if (!ward.against.includes(rule.law) || ward.unless.some((tag) => tags.includes(tag))) continue;
    if (!ward.tags.every((tag) => tags.includes(tag))) continue;
    const { tags: subject, every = rule.every, effects } = ward;
    return { ...rule, law: id, isWard: true, subject, every, effects };
  }
  return rule;
}

/**
 * A law that is written for a material holds for whatever is made of it. Where a wall would be gone or
 * changed, an item is destroyed and a body is hurt; where a wall would take fire, they are set burning.
 */
function effectsOn(content: Content, subject: Tags, { when, effects }: Reaction): DataEffect[] {
  const isBody = subject.includes("body");
  if (when !== "touches" || !isBody && !subject.includes("item")) return effects;
  const { wear, fray, in_a_wall, alight } = content.balance.things;
  const ruins = (effect: DataEffect): boolean =>
    effect.op === "crumble" || effect.op === "become" && effect.into in content.material &&
      !(effect.into in content.item);
  return effects.map((effect) => {
    if (effect.op === "ignite") return { op: "afflict", ...alight };
    if (ruins(effect) && subject.includes("durable")) return { op: "wear", amount: fray };
    if (ruins(effect)) return isBody ? { op: "hurt", amount: wear } : { op: "crumble" };
    const melts = effect.op === "release" && effect.substance in content.liquid && effects.some(ruins);
    return melts ? { ...effect, amount: Math.ceil(effect.amount / in_a_wall) } : effect;
  });
}

/** What may hold a voxel back from a reaction, besides its material's own tags. */
function voxelIs(situation: Situation, cell: Cell, tag: string): boolean {
  const above = cell + LAYER;
  if (tag === "charged") return situation.matter.charged.has(cell);
  if (tag === "jammed") return isJammed(situation, cell);
  if (tag === "weighed") return actorIn(situation, above)?.cell === above || isJammed(situation, above);
  return (liquidAt(situation.matter, above) ?? liquidAt(situation.matter, cell))?.tags.includes(tag) ?? false;
}

/** Leaves that swing as one are held by whatever holds any of them. */
function isHeldBack(situation: Situation, { unless, effects }: Rule, cell: Cell): boolean {
  const voxels = effects[0].op === "swing" ? leavesOf(situation, cell) : [cell];
  return unless.some((tag) => voxels.some((voxel) => voxelIs(situation, voxel, tag)));
}

/** Whether there is anything for an effect to act on. A thing that lands has no HP, and a fist cannot shatter. */
export function hasObject(
  situation: Situation,
  effect: DataEffect,
  { cell, by, to, item, layer, source }: Parties,
): boolean {
  const isFluid = (layer?: string): boolean => layer === "liquid" || layer === "film" || layer === "gas";
  switch (effect.op) {
    case "noise":
    case "release":
    case "shed":
    case "spare":
    case "bring":
    case "build":
    case "leap":
    case "chart":
    case "teach":
    case "end":
      return true;
    case "push":
    case "pull":
    case "cleanse":
      return (to ?? item) !== undefined;
    case "wear":
    case "mend":
      return item !== undefined || to?.kind === DELVER;
    case "recharge":
      return !!item && item.charges < (situation.content.item[item.kind].charges ?? 0);
    case "appraise":
      return !!item && (!item.appraised || isUnknown(situation, item.kind));
    case "place":
      return !!item && !has(situation.terrain, cell, BLOCKS) && !actorIn(situation, cell);
    case "lull":
      return to?.mind.mood === "idle" && to.kind !== DELVER || to?.mind.mood === "searching";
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
      // A lasting condition is not given twice.
      return !!(to ?? item)?.conditions.every(({ id }) =>
        id !== effect.condition || !situation.content.condition[id].lasting
      );
    case "cure":
      return (to ?? item)?.conditions.some(({ id }) => id === effect.condition) ?? false;
    case "ignite":
      return !!layer && layer !== "fire" && canBurn(situation, cell, layer === "film" ? "liquid" : layer);
    case "quench":
      return situation.matter.fires.has(cell);
    case "drain":
      return isFluid(layer);
    case "spend":
      return isFluid(source?.layer) || source?.item !== undefined;
    case "crumble":
      return layer === "material" || item !== undefined;
    case "swing":
      return layer === "material" && canSwing(situation, cell);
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
      return hasCreatureObject(situation, effect, { cell, to, item, by }) ?? to !== undefined;
  }
}

/** What one reaction does to its parties. It does nothing unless its first effect has something to act on. */
export function deedsOf(situation: Situation, rule: Rule, topic: string, parties: Parties): Deed[] {
  const { cell, layer, item } = parties;
  if (!hasObject(situation, rule.effects[0], parties)) return [];
  if (layer === "material" && isHeldBack(situation, rule, cell)) return [];
  if (item && situation.state.tick - item.madeAt < rule.after) return [];
  const gear = parties.to?.kind === DELVER
    ? gearLending(situation, [...rule.subject, ...rule.meets])
    : undefined;
  // A ward wears the piece that lends it. One that a hymn or a bargain lends has nothing to wear.
  const effects = rule.effects.filter((effect) => hasObject(situation, effect, parties))
    .map((effect): DataEffect =>
      rule.isWard && effect.op === "wear" && !gear && !item ? { op: "spare" } : effect
    );
  // A noise becomes a fact only if it is heard, so a reaction that is only a noise needs no opening, but for its tell.
  const isOnlyNoise = effects.every(({ op }) => op === "noise") && !situation.content.law[rule.law].tell;
  // Being spared is one fact, however many steps it lasts.
  const source = parties.source ?? (effects[0].op === "spare" ? { cell } : undefined);
  const lender = gear ?? item;
  const also = (lender && lenderOf(situation.content, lender, rule.subject)?.cause) ?? gear?.impetus ??
    parties.also;
  const deeds = bind(isOnlyNoise ? effects : [{ op: "react", topic }, ...effects], parties);
  for (const deed of deeds) {
    deed.law = rule.law;
    deed.gear = gear;
    deed.source = source;
    deed.also = also;
  }
  return deeds;
}

/** The deeds of every reaction to a single event: a step, a landing, a blow or a sound. With `asksFor`, only of those that name that tag among what they meet. */
export function react(
  situation: Situation,
  when: Reaction["when"],
  subject: Tags,
  meets: Tags,
  parties: Parties,
  asksFor?: string,
): Deed[] {
  const topic = parties.to?.kind ?? parties.item!.kind;
  const deeds: Deed[] = [];
  for (const rule of rulesFor(situation.content, subject, meets)) {
    if (rule.when !== when || asksFor && !rule.meets.includes(asksFor)) continue;
    deeds.push(...deedsOf(situation, rule, topic, parties));
  }
  return deeds;
}

export const tagsAt = (situation: Situation, cell: Cell): Tags =>
  materialAt(situation.terrain, cell)?.tags ?? NO_TAGS;
