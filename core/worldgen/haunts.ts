/** Notes the beds, posts and doors of what has been built, for the folk who will use them. */
import { type Cell, squaredDistance } from "../base/space.ts";
import { claimsOf } from "../rules/town/hours.ts";
import { hauntKey, STREET, type Use } from "../world/state.ts";
import { coordinatesOf, type Plan, type Spots, Unbuildable } from "./plan.ts";
import type { Walk } from "./walks.ts";

export function noteHaunts(plan: Plan, place: string, spots: Spots, doors: Cell[] = []): void {
  const note = (use: Use, at: string, cells: Cell[]): void => {
    if (cells.length > 0) (plan.haunts[hauntKey(use, at)] ??= []).push(...cells);
  };
  note("bed", place, spots.bed);
  note("cell", place, spots.cell);
  note("nest", place, spots.nest);
  note("door", place, doors);
  note("lamp", place, spots.lamp);
  note("lamp", STREET, spots.street_lamp);
  note("beat", plan.floor.id, spots.beat);
  const counters = plan.items.filter(({ kind }) => plan.content.item[kind].landmark);
  for (const post of counters.length > 0 ? spots.counter : []) {
    const { kind } = counters.reduce((best, counter) =>
      squaredDistance(counter.cell, post) < squaredDistance(best.cell, post) ? counter : best
    );
    note("post", plan.content.item[kind].landmark!, [post]);
  }
}

/** Everyone who lives on a floor has a bed and a place of their own wherever they go, and can walk there. */
export function proveHaunts({ content, haunts, floor }: Plan, safe: Walk): void {
  for (const [key, folk] of Object.entries(claimsOf(content))) {
    if (content.room[content.townsperson[folk[0]].home].floor !== floor.id) continue;
    const [use, place] = key.split(" ");
    const cells = haunts[key] ?? [];
    // Those who share a post keep it by turns.
    if (cells.length < (use === "post" ? 1 : folk.length)) {
      throw new Unbuildable(
        `${place} has ${cells.length} tiles with spot = "${use === "post" ? "counter" : use}" for ${
          folk.join(", ")
        }`,
      );
    }
    const stray = cells.find((cell) => !safe.has(cell));
    if (stray !== undefined) {
      throw new Unbuildable(`the ${use} at ${coordinatesOf(stray)} in ${place} cannot be walked to`);
    }
  }
}
