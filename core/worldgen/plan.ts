import { bandOf, type Cell, cellAt, LAYER, VOLUME } from "../base/space.ts";
import type { Def } from "../content/schema.ts";
import type { Lift, Mood } from "../world/state.ts";
import type { Palette, Terrain } from "../world/terrain.ts";

/** A rectangle in plan. */
export interface Box {
  x: number;
  y: number;
  width: number;
  length: number;
}

/** A floor that is not part of any world yet. It is a terrain, so the real movement rules can prove it. */
export interface Plan extends Terrain {
  readonly floor: Def<"floor">;
  readonly items: { kind: string; cell: Cell }[];
  readonly actors: { kind: string; cell: Cell; mood: Mood }[];
  readonly fluids: { substance: string; amount: number; cell: Cell }[];
  readonly lifts: Lift[];
  /** Where one comes in: the delver's first cell in town, or the foot of the stair. */
  start: Cell;
}

/** Thrown when a layout does not work out. The generator tries again, and in the end reports it. */
export class Unbuildable extends Error {}

/** The first cell of a floor's layers, and the one after its last. */
export function spanOf(depth: number): [first: Cell, end: Cell] {
  const { low, high } = bandOf(depth);
  return [cellAt(0, 0, low), cellAt(0, 0, high) + LAYER];
}

/** A floor of solid rock. */
export function blankPlan(palette: Palette, floor: Def<"floor">): Plan {
  const cells = new Uint8Array(VOLUME).fill(palette.valueOf[floor.rock], ...spanOf(floor.depth));
  return { ...palette, cells, floor, items: [], actors: [], fluids: [], lifts: [], start: 0 };
}

export function fillColumn(plan: Plan, foot: Cell, height: number, material: string): void {
  for (let up = 0; up < height; up++) plan.cells[foot + up * LAYER] = plan.valueOf[material];
}

/** Like `fillColumn`, but it replaces only the floor's native rock. */
export function lineColumn(plan: Plan, foot: Cell, height: number, material: string): void {
  const rock = plan.valueOf[plan.floor.rock];
  for (let cell = foot; cell < foot + height * LAYER; cell += LAYER) {
    if (plan.cells[cell] === rock) plan.cells[cell] = plan.valueOf[material];
  }
}

export function fillBox(plan: Plan, box: Box, z: number, height: number, material: string): void {
  for (let y = box.y; y < box.y + box.length; y++) {
    for (let x = box.x; x < box.x + box.width; x++) fillColumn(plan, cellAt(x, y, z), height, material);
  }
}
