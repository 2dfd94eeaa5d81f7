/** The delver's memory of where things lie, and how a look round corrects it. */
import { memo } from "../base/memo.ts";
import { type Cell, type Floors, isWithin, squaredDistance } from "../base/space.ts";
import { DIM, falloff, seesCell, SIGHT_BELOW, standingLightAt } from "../physics/light.ts";
import type { Fan } from "../physics/rays.ts";
import { itemsBetween, packOf } from "../world/items.ts";
import type { Item, Sighting } from "../world/state.ts";
import { delverOf, eyeOf, newItem, type Situation, type World } from "../world/world.ts";
import { figuresOfGhosts } from "./deep/ghosts.ts";
import { isLurking } from "./minds/moods.ts";

export const sightingOf = ({ id, kind, make, cell, lit, owner }: Item): Sighting => ({
  id,
  kind,
  make,
  cell: cell!,
  lit,
  owner,
});

/** The items that lurking creatures pass for. Each goes by its creature's id. */
export function disguisesIn({ state, bodies }: Situation): Item[] {
  return state.actors.filter((actor) => isLurking(actor) && bodies[actor.kind].disguise).map((
    { id, kind, cell },
  ) => ({
    ...newItem(id, bodies[kind].disguise!, 0),
    cell,
    // One that glows passes for a lamp that is burning.
    lit: !!bodies[kind].glow,
  }));
}

/** The memories of some floors: for each of the items that lie there, in their order, and those that are of none. */
const matched = memo((things: readonly Sighting[], items: readonly Item[], floors: Floors) => {
  const strays = new Map<number, Sighting>();
  for (const thing of things) if (floors.has(thing.cell)) strays.set(thing.id, thing);
  const own = items.map(({ id }) => strays.get(id));
  for (const { id } of items) strays.delete(id);
  return { own, strays };
});

/**
 * Looking twice must leave what looking once does, since a resumed run looks again. The order is that
 * of the ids, so it tells nothing of what has happened out of sight. `fan` is what the eye has just swept.
 */
export function noteThings(world: World, fan: Fan, carriedRadius: number): void {
  const { state: { knowledge }, inView } = world;
  const delver = delverOf(world);
  const eye = eyeOf(world, delver);
  function isSeen(cell: Cell): boolean {
    if (!inView.has(cell) || !isWithin(cell, delver.cell, SIGHT_BELOW + 1)) return false;
    // Most things lie in the dark, which is quicker to ask than whether the line to them is clear.
    const isLit = standingLightAt(world, cell) + falloff(carriedRadius, squaredDistance(eye, cell)) >= DIM;
    // Whatever lies on ground that has just been mapped is seen with it, even half round a corner.
    return isLit && fan.covers(cell) ||
      isWithin(cell, delver.cell, isLit ? SIGHT_BELOW : 1) && seesCell(world, delver, cell);
  }
  const stale: number[] = [], fresh: Sighting[] = [];
  function review(item: Item, thing: Sighting | undefined): void {
    if (thing && thing.cell === item.cell && thing.lit === item.lit && thing.kind === item.kind) return;
    const isFound = item.cell !== null && isSeen(item.cell);
    if (isFound) fresh.push(sightingOf(item));
    if (isFound || thing && (item.cell === null || isSeen(thing.cell))) stale.push(item.id);
  }
  const items = itemsBetween(world, inView.first, inView.last);
  const { own, strays } = matched(knowledge.things, items, inView);
  for (let index = 0; index < items.length; index++) review(items[index], own[index]);
  const others = [...disguisesIn(world), ...figuresOfGhosts(world), ...strays.size > 0 ? packOf(world) : []];
  for (const item of others) review(item, strays.get(item.id));
  for (const { id, cell } of strays.values()) {
    if (!others.some((item) => item.id === id) && isSeen(cell)) stale.push(id);
  }
  if (stale.length === 0) return;
  knowledge.things = knowledge.things.filter(({ id }) => !stale.includes(id)).concat(fresh)
    .sort((a, b) => a.id - b.id);
}
