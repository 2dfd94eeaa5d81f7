import { type Cell, LAYER, SIDE, squaredDistance } from "../../base/space.ts";
import { DELVER } from "../../world/state.ts";
import { BLOCKS, FOOTING, has } from "../../world/terrain.ts";
import { fits } from "../../world/ways.ts";
import { actorIn, delverOf, type World } from "../../world/world.ts";
import { perilAt } from "../parties.ts";

/** How far from a landmark the delver may be laid, if all that is nearer is blocked or burning. */
const NEAR = 6;

/** The safe standing place nearest to a landmark. Without any, where the delver is. */
export function standingPlaceBy(world: World, landmark: string): Cell {
  const { terrain, content, state, bodies: { [DELVER]: { height } } } = world;
  const delver = delverOf(world);
  const mark = state.items.find(({ kind }) => content.item[kind].landmark === landmark)?.cell ?? delver.cell;
  const steps = Array.from({ length: 2 * NEAR + 1 }, (_, index) => NEAR - index);
  return steps.flatMap((dy) => steps.map((dx) => mark + dy * SIDE + dx))
    .sort((a, b) => squaredDistance(a, mark) - squaredDistance(b, mark))
    .find((cell) =>
      fits(terrain, cell, height, BLOCKS) && has(terrain, cell - LAYER, FOOTING) &&
      !actorIn(world, cell, height, delver) && perilAt(world, delver, cell) === null
    ) ?? delver.cell;
}
