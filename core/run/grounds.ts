/** The ground that each keeper stands guard over, as far as the delver has had warning of it. */
import { type Cell, depthOf, distance, LAYER } from "../base/space.ts";
import { habitOf } from "../content/creatures.ts";
import { lineIsClear } from "../physics/rays.ts";
import type { World } from "../world/world.ts";

/** The range of a keeper that has no habit of guarding. */
const UNGUARDED = 6;

export interface Ground {
  /** Undefined while the keeper is known only by its tell. */
  kind: string | undefined;
  post: Cell;
  /** Whether a cell is within the keeper's range, and in plain view of its post. */
  holds(cell: Cell): boolean;
}

export function groundsOf(world: World): Ground[] {
  const { actors, knowledge } = world.state;
  return actors.flatMap(({ kind, mind: { home: post, told } }): Ground[] => {
    const body = world.bodies[kind];
    if (!body.keeper || depthOf(post) !== knowledge.depth) return [];
    const isMet = knowledge.met.includes(kind);
    if (!isMet && told.every((tick) => tick === null)) return [];
    const range = habitOf(body, "guard")?.range ?? UNGUARDED;
    const holds = (cell: Cell): boolean =>
      distance(cell, post) <= range && lineIsClear(world, post + LAYER, cell + LAYER, range);
    return [{ kind: isMet ? kind : undefined, post, holds }];
  });
}
