/** Ways down that are no way back up. A route takes one only with leave. */
import { BLOCKS, type Cell, has, LAYER, NOWHERE, stepTo, type View, zOf } from "../../core/mod.ts";

export interface Drop {
  from: Cell;
  to: Cell;
  /** Of the fall, as a forecast gives them. */
  metres: number;
  damage: number;
}

/** The drops beside a cell whose bottoms have been seen, and that the delver would live through. */
export function dropsFrom(view: View, from: Cell): Drop[] {
  return [0, 2, 4, 6].flatMap((direction) => {
    const brink = stepTo(view.terrain, from, direction, view.body.height);
    const fall = brink !== NOWHERE && !has(view.terrain, brink - LAYER, BLOCKS) && view.fallFrom(brink);
    if (!fall || fall.blind || fall.damage >= view.delver.hp) return [];
    const to = brink - fall.metres * LAYER;
    return zOf(from) - zOf(to) > 1 ? { from, to, metres: fall.metres, damage: fall.damage } : [];
  });
}

/** The first drop along a route from where the delver stands. */
export function dropOn(view: View, route: readonly Cell[]): Drop | undefined {
  for (const [index, to] of route.entries()) {
    const from = route[index - 1] ?? view.delver.cell;
    const drop = zOf(from) - zOf(to) > 1 && dropsFrom(view, from).find((drop) => drop.to === to);
    if (drop) return drop;
  }
}
