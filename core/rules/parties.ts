/** Everything that can touch or be touched, in one shape: voxels, liquids, gases, fire, bodies, items, forces. */
import { type Cell, LAYER, SIDES } from "../base/space.ts";
import { FORCES } from "../content/forces.ts";
import { holdAt } from "../physics/motion.ts";
import { packOf } from "../world/items.ts";
import { causeOf, DEEP, flameAt, gasAt, isLiveAt, SLOT_BITS, THICK } from "../world/matter.ts";
import type { Actor, Fire, Item } from "../world/state.ts";
import { lenderOf, type Tags, tagsOfActor, tagsOfItem, withTag } from "../world/tags.ts";
import { AIRTIGHT, has, materialAt, WATERTIGHT } from "../world/terrain.ts";
import { heightOf, type Situation } from "../world/world.ts";
import type { Deed, Layer } from "./deed.ts";
import { deedsOf, type Rule, rulesFor } from "./reactions.ts";

export interface Party {
  id: string;
  tags: Tags;
  cell: Cell;
  /** The fact behind its being there. */
  cause: number | null;
  layer?: Layer;
  actor?: Actor;
  item?: Item;
}

/** Every tag that the functions below may add to a voxel's, a liquid's or a gas's own. */
export const LAYER_TAGS = {
  material: ["voxel"],
  liquid: ["liquid", "brimming", "shallow", "deep"],
  gas: ["gas", "thick"],
} satisfies Record<string, Tags>;
const FIRE: Tags = ["fire"];
const BURNING_LIQUID: Tags = ["fire", "flammable"];

/** All are made here, so that V8 reads them all alike. */
function party(
  id: string,
  tags: Tags,
  cell: Cell,
  cause: number | null,
  layer?: Layer,
  actor?: Actor,
  item?: Item,
): Party {
  return { id, tags, cell, cause, layer, actor, item };
}

export const force = (id: keyof typeof FORCES, cell: Cell, cause: number | null = null): Party =>
  party(id, FORCES[id], cell, cause);

export const flamesOf = ({ cell, fuel, cause }: Fire): Party =>
  force(fuel === "gas" ? "blast" : "flame", cell, cause);

export const fireParty = ({ cell, fuel, cause }: Fire): Party =>
  party("fire", fuel === "liquid" ? BURNING_LIQUID : FIRE, cell, cause, "fire");

export const actorParty = (situation: Situation, actor: Actor, cell = actor.cell): Party =>
  party(actor.kind, tagsOfActor(situation, actor), cell, actor.impetus ?? actor.mind.cause, undefined, actor);

export const itemParty = (situation: Situation, item: Item, cell: Cell, cause = item.impetus): Party =>
  party(item.kind, tagsOfItem(situation, item), cell, cause, undefined, undefined, item);

/** Undefined for a material with no tags, which no law can name. */
export function voxelParty({ terrain }: Situation, cell: Cell): Party | undefined {
  const def = materialAt(terrain, cell);
  if (!def?.tags.length) return;
  return party(def.id, withTag(def.tags, "voxel"), cell, null, "material");
}

/** Adds the liquids in a cell to a list. What is caught in a solid touches nothing. */
export function addLiquids({ matter, state, terrain }: Situation, cell: Cell, parties: Party[]): Party[] {
  if (matter.depth[cell] === 0 || has(terrain, cell, WATERTIGHT)) return parties;
  for (let index = 0; index < 2; index++) {
    const layer = index === 0 ? "liquid" : "film";
    const byte = (index === 0 ? matter.liquid : matter.film)[cell];
    const def = matter.liquids[byte >> SLOT_BITS];
    if (!def) continue;
    const tags = withTag(withTag(def.tags, "liquid"), matter.depth[cell] >= DEEP ? "brimming" : "shallow");
    parties.push(party(def.id, tags, cell, causeOf(state, "liquid", byte), layer));
  }
  return parties;
}

function addGas({ matter, state }: Situation, cell: Cell, parties: Party[]): Party[] {
  const def = gasAt(matter, cell);
  if (!def) return parties;
  const tags = matter.density[cell] >= THICK
    ? withTag(withTag(def.tags, "gas"), "thick")
    : withTag(def.tags, "gas");
  parties.push(party(def.id, tags, cell, causeOf(state, "gas", matter.gas[cell]), "gas"));
  return parties;
}

export const fluidsIn = (situation: Situation, cell: Cell): Party[] =>
  addGas(situation, cell, addLiquids(situation, cell, []));

/** The voxel at a cell, and the liquids and gas in it. */
export function matterIn(situation: Situation, cell: Cell): Party[] {
  const parties = fluidsIn(situation, cell);
  const voxel = voxelParty(situation, cell);
  if (voxel) parties.push(voxel);
  return parties;
}

/**
 * What touches something that stands at `feet` and breathes at `head`: the liquid that it stands in,
 * which is `deep` if it covers the head, the gas at its head, flames or their heat, current, and the ground.
 */
export function surroundings(situation: Situation, feet: Cell, head: Cell): Party[] {
  const { matter } = situation;
  const agents = addLiquids(situation, feet, []);
  if (matter.depth[head] >= DEEP) { for (const liquid of agents) liquid.tags = withTag(liquid.tags, "deep"); }
  else addGas(situation, head, agents);
  if (matter.warmth[feet] > 0) {
    const within = flameAt(matter, feet) ?? flameAt(matter, head);
    const beside = within ? undefined : fireBeside(situation, feet);
    if (within) agents.push(flamesOf(within));
    else if (beside) agents.push(force("heat", beside.cell, beside.cause));
  }
  const live = matter.charged.has(feet) ? feet : feet - LAYER;
  if (matter.charged.has(live)) agents.push(force("current", live));
  for (let cell = feet; cell >= feet - LAYER; cell -= LAYER) {
    const voxel = voxelParty(situation, cell);
    if (voxel) agents.push(voxel);
  }
  return agents;
}

/** A fire next to a cell, a step up or down included, with nothing solid between. */
function fireBeside({ matter: { fires }, terrain }: Situation, feet: Cell): Fire | undefined {
  for (const side of SIDES) {
    const next = feet + side;
    const fire = fires.get(next) ??
      (has(terrain, next, AIRTIGHT) ? undefined : fires.get(next - LAYER) ?? fires.get(next + LAYER));
    if (fire) return fire;
  }
  return fires.get(feet + LAYER) ?? fires.get(feet - LAYER);
}

/** A small swimmer keeps its head above the water, unless that is up to the roof. */
export function headOf(
  situation: Situation,
  actor: Actor,
  feet = actor.cell,
  swims = actor.stance === "swim",
): Cell {
  if (swims) return has(situation.terrain, feet + LAYER, WATERTIGHT) ? feet : feet + LAYER;
  return feet + (heightOf(situation, actor) - 1) * LAYER;
}

/** Whether a party is still what it was: an earlier reaction may have used it up or changed it. */
export function isStillThere(situation: Situation, { id, cell, layer, item }: Party): boolean {
  const { matter, terrain } = situation;
  if (item) return item.kind === id && (item.cell !== null || packOf(situation).includes(item));
  if (layer === undefined) return true;
  if (layer === "fire") return matter.fires.has(cell);
  if (layer === "material") return materialAt(terrain, cell)?.id === id;
  return (layer === "gas" ? gasAt(matter, cell) : matter.liquids[matter[layer][cell] >> SLOT_BITS])?.id ===
    id;
}

function causeFor({ content }: Situation, { actor, item, cause }: Party, tags: Tags): number | null {
  if (tags.includes("breathless")) return actor!.lastGasp;
  const bearer = actor ?? item;
  return (bearer && lenderOf(content, bearer, tags)?.cause) ?? cause;
}

/** What a reaction does when its subject touches an agent. */
export function touchDeeds(situation: Situation, rule: Rule, subject: Party, agent: Party): Deed[] {
  return deedsOf(situation, rule, subject.id, {
    cell: subject.cell,
    to: subject.actor,
    item: subject.item,
    layer: subject.layer,
    source: agent,
    cause: causeFor(situation, agent, rule.meets),
    also: causeFor(situation, subject, rule.subject),
  });
}

/** All that would come of some subjects touching some agents, sooner or later. */
export function foreseeTouch(
  situation: Situation,
  subjects: readonly Party[],
  agents: readonly Party[],
): Deed[] {
  const deeds: Deed[] = [];
  for (const subject of subjects) {
    for (const agent of agents) {
      for (const rule of rulesFor(situation.content, subject.tags, agent.tags)) {
        if (rule.when === "touches") deeds.push(...touchDeeds(situation, rule, subject, agent));
      }
    }
  }
  return deeds;
}

/** Whether there is anything at a cell but air and the ground. */
export function isStirred({ matter }: Situation, feet: Cell): boolean {
  const { depth, density, warmth } = matter;
  return (depth[feet] | density[feet] | density[feet + LAYER] | warmth[feet]) !== 0 ||
    isLiveAt(matter, feet);
}

/** All that would come of an actor's standing at a cell. */
export function meetingsAt(situation: Situation, actor: Actor, cell: Cell): Deed[] {
  const body = actorParty(situation, actor, cell);
  const head = headOf(situation, actor, cell, holdAt(situation, actor, cell) === "swim");
  return [
    ...foreseeTouch(situation, [body], surroundings(situation, cell, head)),
    ...foreseeTouch(situation, [...fluidsIn(situation, cell), ...fluidsIn(situation, head)], [body]),
  ];
}

export const isHarm = ({ content }: Situation, { effect }: Deed): boolean =>
  ["hurt", "gasp", "ignite"].includes(effect.op) ||
  effect.op === "afflict" && content.condition[effect.condition].harmful;

/** Of some laws that harm, the one that acts soonest, so that rust does not hide the current in the same water. */
export function gravestOf(
  { content }: Situation,
  laws: readonly (string | null | undefined)[],
): string | null {
  const waitOf = (law: string): number => content.law[law].reaction?.every ?? 0;
  return laws.flatMap((law) => law ?? []).sort((a, b) => waitOf(a) - waitOf(b))[0] ?? null;
}

/** The law, if any, by which an actor would come to harm from standing at a cell. */
export function perilAt(situation: Situation, actor: Actor, cell: Cell): string | null {
  if (!isStirred(situation, cell)) return null;
  const harms = meetingsAt(situation, actor, cell).filter((deed) => isHarm(situation, deed));
  return gravestOf(situation, harms.map(({ law }) => law));
}
