/** The tags that something has now: its own, and those that its state lends it. */
import type { Content, Def } from "../content/schema.ts";
import { heftOf } from "./gear.ts";
import { lampsInPack, whileStill } from "./items.ts";
import { WADING } from "./matter.ts";
import { innateTags, type Tags } from "./nature.ts";
import { type Actor, type Condition, DELVER, type Item } from "./state.ts";
import { packOf, type Situation } from "./world.ts";

export { innateTags, type Tags };

/** A list of tags, and the lists that have been made of it by adding one more. */
class Blend {
  readonly #more = new Map<string, Blend>();

  constructor(readonly tags: Tags) {
    blends.set(tags, this);
  }

  with(tag: string): Blend {
    let blend = this.#more.get(tag);
    if (!blend) this.#more.set(tag, blend = new Blend([...this.tags, tag]));
    return blend;
  }
}

const blends = new WeakMap<Tags, Blend>();
const blendOf = (tags: Tags): Blend => blends.get(tags) ?? new Blend(tags);

/** The same tags with one more. Equal calls give the same array, so that matches can be looked up by it. */
export const withTag = (tags: Tags, tag: string): Tags => blendOf(tags).with(tag).tags;

export const itemIs = ({ content }: Situation, { kind, make }: Item, tag: string): boolean =>
  innateTags(content, content.item[kind], make).includes(tag);

export const bodyIs = ({ bodies }: Situation, { kind }: Actor, tag: string): boolean =>
  bodies[kind].nature.includes(tag);

function lent(content: Content, blend: Blend, conditions: readonly Condition[]): Tags {
  for (const { id } of conditions) {
    blend = blend.with(id);
    for (const tag of content.condition[id].tags) blend = blend.with(tag);
  }
  return blend.tags;
}

const heftOfPack = whileStill((situation: Situation) =>
  packOf(situation).reduce((sum, item) => sum + heftOf(situation.content, item), 0)
);

/** What an actor carries, in stones. */
export const burdenOf = (situation: Situation, actor: Actor): number =>
  actor.kind === DELVER ? heftOfPack(situation) : 0;

export const loadOf = (situation: Situation, actor: Actor): number =>
  situation.bodies[actor.kind].mass + burdenOf(situation, actor);

export const isBurdened = (situation: Situation, actor: Actor): boolean =>
  burdenOf(situation, actor) > situation.bodies[actor.kind].carry;

export function tagsOfActor(situation: Situation, actor: Actor): Tags {
  const body = situation.bodies[actor.kind];
  const isDelver = actor.kind === DELVER;
  let blend = blendOf(body.nature).with("body").with(isDelver ? "delver" : "creature").with(actor.stance);
  if (actor.airless >= body.breath) blend = blend.with("breathless");
  if (actor.hp * 2 <= body.hp) blend = blend.with("wounded");
  if (isDelver) {
    if (isBurdened(situation, actor)) blend = blend.with("burdened");
    if (lampsInPack(situation).some(({ lit }) => lit)) blend = blend.with("lit");
  } else {
    const { walk, swim, fly } = body.moves;
    if (actor.mind.mood !== "idle") blend = blend.with(actor.mind.mood);
    if (body.keeper) blend = blend.with("keeper");
    if (actor.loot.length > 0) blend = blend.with("laden");
    if (swim && !walk && !fly && situation.matter.depth[actor.cell] < WADING) blend = blend.with("stranded");
  }
  return lent(situation.content, blend, actor.conditions);
}

const asMade = new WeakMap<Def<"item">, Map<Item["make"], Blend>>();

function blendOfMake(content: Content, { kind, make }: Item): Blend {
  const def = content.item[kind];
  let known = asMade.get(def);
  if (!known) asMade.set(def, known = new Map());
  let blend = known.get(make);
  if (blend) return blend;
  blend = blendOf(innateTags(content, def, make)).with("item");
  if (def.lasts) blend = blend.with("durable");
  if (def.fixed) blend = blend.with("fixed");
  known.set(make, blend);
  return blend;
}

/** Every tag that `tagsOfItem` may add to those of an item's kind, make and conditions. */
export const ITEM_TAGS: Tags = ["item", "durable", "fixed", "worn", "wielded", "lit", "carried"];

export function tagsOfItem({ content, state }: Situation, item: Item): Tags {
  let blend = blendOfMake(content, item);
  if (item.worn) blend = blend.with("worn");
  if (item.id === state.ledger.wielded) blend = blend.with("wielded");
  if (item.lit) blend = blend.with("lit");
  return lent(content, item.cell === null ? blend.with("carried") : blend, item.conditions);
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
