/** The tags that something has now: its own, and those that its state lends it. */
import type { Content, Def } from "../content/schema.ts";
import type { Body } from "./body.ts";
import { heftOf } from "./gear.ts";
import { WADING } from "./matter.ts";
import { type Actor, type Condition, DELVER, type Item } from "./state.ts";
import { packOf, type Situation } from "./world.ts";

export type Tags = readonly string[];

const grown = new WeakMap<Tags, Map<string, Tags>>();

/** The same tags with one more. Equal calls give the same array, so that matches can be looked up by it. */
export function withTag(tags: Tags, tag: string): Tags {
  let known = grown.get(tags);
  if (!known) grown.set(tags, known = new Map());
  let result = known.get(tag);
  if (!result) known.set(tag, result = [...tags, tag]);
  return result;
}

const innate = new WeakMap<Tags, Map<string, Tags>>();

/** The tags that a kind of item or body is made with: its own, and those of its material and its make. */
export function innateTags(
  content: Content,
  { tags, material, makes }: Pick<Def<"item">, "tags" | "material"> & { makes?: Tags },
  make: string | null = null,
): Tags {
  const stuff = make ?? makes?.[0] ?? material;
  if (stuff === undefined) return tags;
  let known = innate.get(tags);
  if (!known) innate.set(tags, known = new Map());
  let result = known.get(stuff);
  if (result) return result;
  const made = makes?.length ? content.make[stuff] : undefined;
  const lent = [material, made?.material].flatMap((id) => id && content.material[id]?.tags || []);
  known.set(stuff, result = [...tags, ...lent, ...made?.tags ?? []]);
  return result;
}

export const itemIs = ({ content }: Situation, { kind, make }: Item, tag: string): boolean =>
  innateTags(content, content.item[kind], make).includes(tag);

export const bodyIs = ({ content, bodies }: Situation, { kind }: Actor, tag: string): boolean =>
  innateTags(content, bodies[kind]).includes(tag);

function lent(content: Content, tags: Tags, { conditions }: Actor | Item): Tags {
  for (const { id } of conditions) {
    tags = withTag(tags, id);
    for (const tag of content.condition[id].tags) tags = withTag(tags, tag);
  }
  return tags;
}

/** What an actor carries, in stones. */
export function burdenOf(situation: Situation, actor: Actor): number {
  if (actor.kind !== DELVER) return 0;
  return packOf(situation).reduce((sum, item) => sum + heftOf(situation.content, item), 0);
}

export const loadOf = (situation: Situation, actor: Actor): number =>
  situation.bodies[actor.kind].mass + burdenOf(situation, actor);

export const isBurdened = (situation: Situation, actor: Actor): boolean =>
  burdenOf(situation, actor) > situation.bodies[actor.kind].carry;

function withMind({ bodies, matter }: Situation, { kind, cell, mind, loot }: Actor, tags: Tags): Tags {
  const { walk, swim, fly } = bodies[kind].moves;
  if (mind.mood !== "idle") tags = withTag(tags, mind.mood);
  if (loot.length > 0) tags = withTag(tags, "laden");
  if (swim && !walk && !fly && matter.depth[cell] < WADING) tags = withTag(tags, "stranded");
  return tags;
}

const lifelong = new WeakMap<Body, Tags>();

function tagsOfBody(content: Content, body: Body): Tags {
  let tags = lifelong.get(body);
  if (tags) return tags;
  tags = withTag(withTag(innateTags(content, body), "body"), body.id === DELVER ? "delver" : "creature");
  lifelong.set(body, tags);
  return tags;
}

export function tagsOfActor(situation: Situation, actor: Actor): Tags {
  const body = situation.bodies[actor.kind];
  let tags = withTag(tagsOfBody(situation.content, body), actor.stance);
  if (actor.airless >= body.breath) tags = withTag(tags, "breathless");
  if (actor.hp * 2 <= body.hp) tags = withTag(tags, "wounded");
  if (actor.kind !== DELVER) return lent(situation.content, withMind(situation, actor, tags), actor);
  if (isBurdened(situation, actor)) tags = withTag(tags, "burdened");
  if (packOf(situation).some(({ lit }) => lit)) tags = withTag(tags, "lit");
  return lent(situation.content, tags, actor);
}

const asMade = new WeakMap<Def<"item">, Map<Item["make"], Tags>>();

function tagsOfMake(content: Content, { kind, make }: Item): Tags {
  const def = content.item[kind];
  let known = asMade.get(def);
  if (!known) asMade.set(def, known = new Map());
  let tags = known.get(make);
  if (tags) return tags;
  tags = withTag(innateTags(content, def, make), "item");
  if (def.lasts) tags = withTag(tags, "durable");
  if (def.fixed) tags = withTag(tags, "fixed");
  known.set(make, tags);
  return tags;
}

export function tagsOfItem({ content, state }: Situation, item: Item): Tags {
  let tags = tagsOfMake(content, item);
  if (item.worn) tags = withTag(tags, "worn");
  if (item.id === state.ledger.wielded) tags = withTag(tags, "wielded");
  if (item.lit) tags = withTag(tags, "lit");
  return lent(content, item.cell === null ? withTag(tags, "carried") : tags, item);
}

/** The condition that lends an actor or item one of these tags, if one does. */
export function lenderOf(content: Content, { conditions }: Actor | Item, tags: Tags): Condition | undefined {
  const lends = (id: string): boolean =>
    tags.includes(id) || content.condition[id].tags.some((tag) => tags.includes(tag)) ||
    !!content.condition[id].lends?.tags.some((tag) => tags.includes(tag));
  return conditions.findLast(({ id }) => lends(id));
}

/** Whether a condition gives an actor a tag that the rules read: `helpless`, `stunned`, `blind` or `keen`. */
export const suffers = (
  { content }: Pick<Situation, "content">,
  { conditions }: Actor,
  tag: string,
): boolean => conditions.some(({ id }) => content.condition[id].tags.includes(tag));

/** Whether all of some tags are held. */
export function holdsAll(held: ReadonlySet<string>, tags: Tags): boolean {
  for (let index = 0; index < tags.length; index++) if (!held.has(tags[index])) return false;
  return true;
}
