/** The ground that each keeper stands guard over, as far as the delver can tell. */
import { type Cell, depthOf, distance, LAYER, SIDES, squaredDistance, STRIDE } from "../base/space.ts";
import { habitOf } from "../content/creatures.ts";
import { lineBetween } from "../physics/rays.ts";
import type { Actor } from "../world/state.ts";
import { has, materialAt, OPAQUE, type Terrain, UNKNOWN } from "../world/terrain.ts";
import type { World } from "../world/world.ts";

/** The range of a keeper that is not known to have a habit of guarding. */
const UNGUARDED = 6;
/** How many metres off a tell is taken to come from. */
const EARSHOT = 7;

export interface Ground {
  /** Undefined while the keeper is known only by its tell. */
  kind: string | undefined;
  /** A guess, until both the keeper and its post have been seen. */
  post: Cell;
  /** Whether a cell is within the keeper's range, with nothing known to hide it from the post. */
  holds(cell: Cell): boolean;
}

const isKnownToHide = (known: Terrain, cell: Cell): boolean =>
  known.cells[cell] !== UNKNOWN && has(known, cell, OPAQUE);

/** The place, round known walls and through doors, that lies best along the way from which a tell came. */
function guessFrom(known: Terrain, { cell: from, heading }: NonNullable<Actor["mind"]["inkling"]>): Cell {
  if (heading === null) return from;
  const aim = from + EARSHOT * STRIDE[heading];
  const steps = new Map([[from, 0]]);
  let best = from;
  for (const [cell, out] of steps) {
    if (squaredDistance(cell, aim) < squaredDistance(best, aim)) best = cell;
    for (const next of out < EARSHOT ? SIDES.map((side) => cell + side) : []) {
      const isWall = isKnownToHide(known, next + LAYER) && materialAt(known, next + LAYER)!.shape !== "door";
      if (!isWall && !steps.has(next)) steps.set(next, out + 1);
    }
  }
  return best;
}

export function groundsOf({ state: { actors, knowledge }, bodies }: World, known: Terrain): Ground[] {
  return actors.flatMap(({ id, kind, cell, mind: { home, inkling } }): Ground[] => {
    const body = bodies[kind];
    if (!body.keeper || depthOf(home) !== knowledge.depth) return [];
    const isMet = knowledge.met.includes(kind);
    const post = isMet && known.cells[home] !== UNKNOWN
      ? home
      : knowledge.inSight.includes(id)
      ? cell
      : inkling && guessFrom(known, inkling);
    if (post === undefined) return [];
    const range = isMet && habitOf(body, "guard")?.range || UNGUARDED;
    const isClear = (from: Cell, to: Cell): boolean =>
      !lineBetween(from + LAYER, to + LAYER).slice(0, -1).some((cell) => isKnownToHide(known, cell));
    const holds = (cell: Cell): boolean =>
      distance(cell, post) <= range && (isClear(post, cell) || isClear(cell, post));
    return [{ kind: isMet ? kind : undefined, post, holds }];
  });
}
