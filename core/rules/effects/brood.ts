/** What the effects that belong to creatures have to act on, and what they come to. It changes nothing. */
import { type Cell, LAYER } from "../../base/space.ts";
import type { DataEffect } from "../../content/laws.ts";
import { holdAt } from "../../physics/motion.ts";
import { isEquipped } from "../../world/gear.ts";
import { type Actor, DELVER, type Item } from "../../world/state.ts";
import { tagsOfItem } from "../../world/tags.ts";
import { BLOCKS, has } from "../../world/terrain.ts";
import { fits } from "../../world/ways.ts";
import { actorIn, packOf, type Situation } from "../../world/world.ts";
import type { Deed, Parties } from "../deed.ts";
import { cellsRound } from "../verbs/areas.ts";

/** How far from its place a new body may be put. */
const ELBOW_ROOM = 2;

/** The nearest free place at which a body of a kind could stay. */
export function roomFor(situation: Situation, like: Actor, kind: string, near: Cell): Cell | undefined {
  const { terrain, bodies } = situation;
  const { height } = bodies[kind];
  const body: Actor = { ...like, kind, stance: "stand", conditions: [], fall: null };
  const start = has(terrain, near, BLOCKS) ? like.cell : near;
  return cellsRound(terrain, start, ELBOW_ROOM).find((cell) =>
    fits(terrain, cell, height, BLOCKS) && !actorIn(situation, cell, height) && holdAt(situation, body, cell)
  );
}

/** What lies there, or else the newest thing in the delver's pack that is neither in use nor a lamp. */
function bootyOf(situation: Situation, craves: readonly string[], { to, item }: Parties): Item | undefined {
  const { content } = situation;
  if (item) return item.cell === null || content.item[item.kind].fixed ? undefined : item;
  const loose = to?.kind === DELVER ? packOf(situation).toSorted((a, b) => a.id - b.id) : [];
  return loose.findLast((item) =>
    !isEquipped(situation, item) && !content.item[item.kind].light &&
    (craves.length === 0 || tagsOfItem(situation, item).some((tag) => craves.includes(tag)))
  );
}

/** Undefined for an effect that is not one of these. */
export function hasCreatureObject(
  situation: Situation,
  effect: DataEffect,
  parties: Parties,
): boolean | undefined {
  const { to, by } = parties;
  const creature = to && !situation.bodies[to.kind].person ? to : undefined;
  switch (effect.op) {
    case "bleed":
      return !!creature && !!situation.bodies[creature.kind].blood;
    case "disgorge":
      return !!creature && (creature.hoards || creature.loot.length > 0);
    case "split":
      return !!creature && creature.hp > 1 &&
        roomFor(situation, creature, creature.kind, creature.cell) !== undefined;
    case "hide":
      return !!creature && creature.hp > 0 && creature.mind.mood !== "lurking";
    case "turn":
      return !!creature && creature.kind !== effect.creature &&
        hasHeadroom(situation, creature, effect.creature);
    case "steal":
      return !!by && by.kind !== DELVER && bootyOf(situation, effect.craves, parties) !== undefined;
    case "summon":
      return true;
  }
}

function hasHeadroom(situation: Situation, actor: Actor, kind: string): boolean {
  const head = actor.cell + LAYER;
  return situation.bodies[kind].height === 1 ||
    !has(situation.terrain, head, BLOCKS) && !actorIn(situation, head, 1, actor);
}

/** The plain deeds of a compound one. Any other is itself. */
export function unfoldForCreature(situation: Situation, deed: Deed): Deed[] {
  const { effect, cell, by, to, law } = deed;
  if (effect.op === "grab") {
    return [{ effect: { op: "afflict", condition: "held", ticks: effect.ticks }, cell, by, to, law }];
  }
  if (effect.op === "bleed") {
    return [{ effect: { op: "release", ...situation.bodies[to!.kind].blood! }, cell, law }];
  }
  if (effect.op !== "steal") return [deed];
  const item = bootyOf(situation, effect.craves, deed);
  return item ? [{ effect: { op: "filch" }, cell, by, to, item, law }] : [];
}
