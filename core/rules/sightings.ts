/** The delver's memory of where things lie, and how a look round corrects it. */
import { memo } from "../base/memo.ts";
import { type Cell, isWithin, squaredDistance } from "../base/space.ts";
import { DIM, falloff, seesCell, SIGHT_BELOW, standingLightAt } from "../physics/light.ts";
import type { Fan } from "../physics/rays.ts";
import { packOf } from "../world/items.ts";
import type { Item, Sighting } from "../world/state.ts";
import { Vicinity } from "../world/vicinity.ts";
import { delverOf, eyeOf, newItem, type Situation, type World } from "../world/world.ts";
import { figuresOfGhosts } from "./ghosts.ts";
import { isLurking } from "./moods.ts";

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

const indexOf = memo((things: readonly Sighting[]) => new Map(things.map((thing) => [thing.id, thing])));

/** What is remembered of each of some items, in their order, and the memories that are of none of them. */
const matched = memo((things: readonly Sighting[], items: readonly Item[]) => {
  const [known, ids] = [indexOf(things), new Set(items.map(({ id }) => id))];
  return { own: items.map(({ id }) => known.get(id)), strays: things.filter(({ id }) => !ids.has(id)) };
});

/**
 * Looking twice must leave what looking once does, since a resumed run looks again. The order is that
 * of the ids, so it tells nothing of what has happened out of sight. `fan` is what the eye has just swept.
 */
export function noteThings(world: World, fan: Fan, carriedRadius: number): void {
  const { knowledge } = world.state;
  const vicinity = new Vicinity(world);
  const delver = delverOf(world);
  const eye = eyeOf(world, delver);
  function isSeen(cell: Cell): boolean {
    if (!vicinity.has(cell) || !isWithin(cell, delver.cell, SIGHT_BELOW + 1)) return false;
    // Most things lie in the dark, which is quicker to ask than whether the line to them is clear.
    const isLit = standingLightAt(world, cell) + falloff(carriedRadius, squaredDistance(eye, cell)) >= DIM;
    // Whatever lies on ground that has just been mapped is seen with it, even half round a corner.
    return isLit && fan.covers(cell) ||
      isWithin(cell, delver.cell, isLit ? SIGHT_BELOW : 1) && seesCell(world, delver, cell);
  }
  const stale: Sighting[] = [], fresh: Sighting[] = [];
  function review(item: Item, thing: Sighting | undefined): void {
    if (thing && thing.cell === item.cell && thing.lit === item.lit && thing.kind === item.kind) return;
    const isFound = item.cell !== null && isSeen(item.cell);
    if (isFound) fresh.push(sightingOf(item));
    if (thing && (isFound || item.cell === null || isSeen(thing.cell))) stale.push(thing);
  }
  const items = vicinity.itemsIn(world);
  const known = indexOf(knowledge.things);
  const { own, strays } = matched(knowledge.things, items);
  for (let index = 0; index < items.length; index++) review(items[index], own[index]);
  const others = [...packOf(world), ...disguisesIn(world), ...figuresOfGhosts(world)];
  for (const item of others) review(item, known.get(item.id));
  for (const thing of strays) {
    if (vicinity.has(thing.cell) && !others.some(({ id }) => id === thing.id) && isSeen(thing.cell)) {
      stale.push(thing);
    }
  }
  if (stale.length + fresh.length === 0) return;
  knowledge.things = knowledge.things.filter((thing) => !stale.includes(thing)).concat(fresh)
    .sort((a, b) => a.id - b.id);
}
