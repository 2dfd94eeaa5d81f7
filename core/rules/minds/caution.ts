/** Where a creature will not go. */
import { type Cell, LAYER } from "../../base/space.ts";
import { lightAt, standingLightAt } from "../../physics/light.ts";
import { lineIsClear } from "../../physics/rays.ts";
import { flameAt } from "../../world/matter.ts";
import type { Actor } from "../../world/state.ts";
import { materialAt } from "../../world/terrain.ts";
import { delverOf, eyeOf, type World } from "../../world/world.ts";
import { perilAt, surroundings } from "../parties.ts";
import { habitNow, isLed } from "./moods.ts";

export type CellTest = (cell: Cell) => boolean;

/** Strong light, as within half a lamp's radius of it. */
export const GLARE = 40;

const isBright = (world: World, cell: Cell): boolean =>
  standingLightAt(world, cell) >= GLARE ||
  lightAt(world, cell) >= GLARE && lineIsClear(world, eyeOf(world, delverOf(world)), cell);

/** Whether a cell has light, or anything in it or under it, with one of some tags. */
export function offers(world: World, cell: Cell, what: readonly string[]): boolean {
  const isWanted = (tag: string): boolean => what.includes(tag);
  return isWanted("light") && isBright(world, cell) ||
    surroundings(world, cell, cell).some(({ tags }) => tags.some(isWanted));
}

/**
 * Flames, unless it is hot itself; the harm that it has seen done; and what it shuns by habit. One that
 * stands in what it shuns by habit may cross more of it to get out, and so may one that has been struck.
 */
export function shunnedBy(world: World, actor: Actor): CellTest {
  // Whoever is being led looks where they put their feet.
  if (isLed(actor)) {
    return (cell) =>
      !!materialAt(world.terrain, cell - LAYER)?.swings_to || perilAt(world, actor, cell) !== null;
  }
  const { wary, provoked } = actor.mind;
  const isHot = world.bodies[actor.kind].tags.includes("heat");
  const what = provoked ? undefined : habitNow(world, actor, "shun")?.what;
  const isChoosy = what && !offers(world, actor.cell, what);
  return (cell) =>
    !isHot && flameAt(world.matter, cell) !== undefined ||
    wary.length > 0 && wary.includes(perilAt(world, actor, cell) ?? "") ||
    !!isChoosy && offers(world, cell, what);
}
