/** What a floor says of itself: its named places when they are first seen, and its tells before they are trodden on. */
import { type Cell, distance, isWithin, LAYER, zOf } from "../../base/space.ts";
import { lineIsClear } from "../../physics/rays.ts";
import { record } from "../../world/facts.ts";
import { UNKNOWN } from "../../world/terrain.ts";
import { delverOf, type World } from "../../world/world.ts";
import { meetGhost } from "./ghosts.ts";

/** A trap lies within a step of its tell, so at this range the tell always comes a step before it. */
const TELLING_RANGE = 2;
/** Tells with the same words are one tell, if they are this near each other. */
const ONE_TELL = 6;

export function noteSites(world: World): void {
  const { state, remembered } = world;
  const here = delverOf(world).cell;
  const isAtHand = (cell: Cell): boolean =>
    isWithin(cell, here, TELLING_RANGE) &&
    (distance(cell, here) <= 1 || remembered.cells[cell] !== UNKNOWN ||
      lineIsClear(world, here, cell + (zOf(here) - zOf(cell)) * LAYER));
  for (const site of state.sites) {
    if (site.kind === "ghost") meetGhost(world, site);
    else if (site.kind === "place" && !site.known && remembered.cells[site.cell] !== UNKNOWN) {
      site.known = true;
      record(state, { kind: "found", cell: site.cell, topic: site.name, noticed: true });
      record(state, { kind: "told", cell: site.cell, topic: site.text, noticed: true });
    } else if (site.kind === "tell" && isAtHand(site.cell) && state.sites.includes(site)) {
      const amount = Math.max(1, distance(site.cell, here));
      record(state, { kind: "told", cell: site.cell, topic: site.text, amount, noticed: true });
      state.sites = state.sites.filter((other) =>
        other.kind !== "tell" || other.text !== site.text || distance(other.cell, site.cell) > ONE_TELL
      );
    }
  }
}
