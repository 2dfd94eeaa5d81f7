/** Phase 12, and the falls that can lead to it. Each death leaves one corpse and a chain of causes. */
import { type Cell, LAYER, zOf } from "../../base/space.ts";
import { fallDamage, holdAt, restOf } from "../../physics/motion.ts";
import { witness } from "../../physics/witness.ts";
import { tally } from "../../world/facts.ts";
import { heftOf } from "../../world/gear.ts";
import { causeOf, DEEP } from "../../world/matter.ts";
import { type Actor, DELVER, type Item } from "../../world/state.ts";
import { tagsOfActor, tagsOfItem } from "../../world/tags.ts";
import type { Situation, World } from "../../world/world.ts";
import type { Deed } from "../deed.ts";
import { leaveRemains } from "../effects/creature.ts";
import { enact } from "../effects/enact.ts";
import { react, tagsAt } from "../reactions.ts";
import { mourn } from "../town/hours.ts";
import { thud } from "./fighting.ts";

/** All that a fall of so many metres to the ground at a cell will do. */
export function impact(situation: Situation, actor: Actor, cell: Cell, metres: number): Deed[] {
  const parties = { cell, by: actor, to: actor };
  const ground = tagsAt(situation, cell - LAYER);
  const amount = fallDamage(situation, actor, metres);
  if (situation.matter.depth[cell] >= DEEP) {
    const also = causeOf(situation.state, "liquid", situation.matter.liquid[cell]);
    return amount
      ? [{ effect: { op: "react", topic: actor.kind }, ...parties, law: "water_breaks_falls", also }]
      : [];
  }
  if (holdAt(situation, actor, cell) !== "stand") return [];
  const hurt: Deed[] = amount ? [{ effect: { op: "hurt", amount }, ...parties, law: "falls_hurt" }] : [];
  return [...hurt, ...react(situation, "lands", tagsOfActor(situation, actor), ground, parties)];
}

/** A fall is reckoned to the ground: a body in the way does not soften it. */
export function land(world: World, actor: Actor, from: Cell): void {
  const cell = restOf(world, actor, actor.cell);
  enact(world, impact(world, actor, cell, zOf(from) - zOf(cell)), actor.impetus);
}

/** A thing that has fallen this many metres hurts whoever it hits, by its weight. */
const HURTFUL_DROP = 2;

export function landThing(world: World, item: Item, on: Actor | undefined): void {
  const amount = item.fallen >= HURTFUL_DROP ? heftOf(world.content, item) : 0;
  const hurt: Deed[] = on && amount
    ? [
      { effect: { op: "hurt", amount }, cell: on.cell, to: on, item, law: "falling_things_hurt" },
      ...react(world, "strikes", tagsOfItem(world, item), tagsOfActor(world, on), {
        cell: on.cell,
        to: on,
        item,
      }),
    ]
    : [];
  enact(world, on ? hurt : thud(world, item, item.cell!), item.impetus);
}

export function buryDead(world: World): void {
  const { state } = world;
  for (const actor of state.actors) {
    if (actor.hp > 0) continue;
    const fact = witness(world, { kind: "died", cell: actor.cell, to: actor.kind, cause: actor.lastWound });
    if (actor.kind === DELVER) {
      actor.hp = 0;
      state.outcome = "died";
      continue;
    }
    // The whole Hexwork misses a beat for a keeper.
    fact.noticed ||= world.bodies[actor.kind].keeper;
    state.actors = state.actors.filter((other) => other !== actor);
    if (actor.kind in world.content.townsperson) mourn(world, actor, fact.id);
    // It may have been live, or a link in a circuit, and may leave nothing behind.
    state.circuitsStale = true;
    leaveRemains(world, actor, fact.id);
    world.queues.contacts.add(actor.cell - LAYER);
    world.revision++;
    // It is counted on the floor where it lived, or one that chased the delver upstairs would never count.
    const { home, dam } = actor.mind;
    if (dam === null) tally(state, { ...fact, cell: home }, actor.kind);
  }
}
