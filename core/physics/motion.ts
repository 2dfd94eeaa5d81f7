/** Phase 3. Bodies slide to the cells that they have claimed, and fall where nothing holds them. */
import { METRE, slide } from "../base/fixed.ts";
import { type Cell, LAYER, zOf } from "../base/space.ts";
import type { Actor } from "../world/state.ts";
import { BLOCKS, has } from "../world/terrain.ts";
import { actorIn, type Situation, type World } from "../world/world.ts";

/** 9.8 m/s² in fixed point, for each tick of a tenth of a second. */
const GRAVITY = 25;

export function fallDamage(situation: Situation, actor: Actor, metres: number): number {
  return Math.max(0, metres - situation.bodies[actor.kind].safe_fall) * situation.content.balance.fall_damage;
}

/** Moves everyone, and tells `landed` of each fall that ends. */
export function move(world: World, landed: (world: World, actor: Actor, from: Cell) => void): void {
  const { tick, actors } = world.state;
  for (const actor of actors) {
    // A step can be overdue, since nobody moves while the delver sleeps.
    if (!actor.fall) slide(actor.at, actor.cell, Math.max(1, actor.arrivesAt - tick));
    if (tick + 1 < actor.arrivesAt) continue;
    if (!actor.fall && isHeld(world, actor)) continue;
    const fall = actor.fall ??= { from: actor.cell, speed: 0 };
    actor.at.z -= fall.speed += GRAVITY;
    while (actor.at.z < zOf(actor.cell) * METRE && !isHeld(world, actor)) actor.cell -= LAYER;
    if (actor.at.z > zOf(actor.cell) * METRE || !isHeld(world, actor)) continue;
    actor.at.z = zOf(actor.cell) * METRE;
    actor.fall = null;
    landed(world, actor, fall.from);
  }
}

function isHeld(world: World, actor: Actor): boolean {
  const below = actor.cell - LAYER;
  return has(world.terrain, below, BLOCKS) || actorIn(world, below, 1, actor) !== undefined;
}
