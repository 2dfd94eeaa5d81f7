import { bandOf, type Cell, cellAt, LAYER, VOLUME, xOf, yOf, zOf } from "../base/space.ts";
import type { WayDown } from "../content/places.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Connector, Mood } from "../world/state.ts";
import { paletteOf, type Terrain } from "../world/terrain.ts";
import type { Box } from "./boxes.ts";

/** A drawing, turned and put in its place. */
export interface Lot {
  room: Def<"room">;
  rows: readonly string[];
  box: Box;
}

/** A connector's entry, with one pick from each of its lists. */
export type Fittings<Def = WayDown> = { [Part in keyof Def]: Def[Part] extends (infer T)[] ? T : Def[Part] };

/** A connector, with all else that the seed fixes about it before any floor is laid. */
export interface Way extends Connector {
  fittings: Fittings;
  /** The rooms round its ends, by depth. The town lays out its own. */
  lots: Map<number, Lot>;
}

/** A floor that is not part of any world yet. It is a terrain, so the real movement rules can prove it. */
export interface Plan extends Terrain {
  readonly content: Content;
  readonly floor: Def<"floor">;
  readonly items: { kind: string; cell: Cell }[];
  readonly actors: { kind: string; cell: Cell; mood: Mood }[];
  readonly fluids: Map<Cell, { substance: string; amount: number }>;
  /** The connectors that touch it. */
  readonly ways: readonly Way[];
  /** What has to be reached with no risk taken: its supplies and the creatures of its nests. */
  readonly objectives: { kind: string; cell: Cell }[];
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
export function blankPlan(content: Content, floor: Def<"floor">, ways: readonly Way[]): Plan {
  const palette = paletteOf(content, Object.keys(content.material));
  const cells = new Uint8Array(VOLUME).fill(palette.valueOf[floor.rock], ...spanOf(floor.depth));
  const empty = { items: [], actors: [], fluids: new Map(), objectives: [], start: 0 };
  return { ...palette, ...empty, cells, content, floor, ways };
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

/** A cell, as a complaint names it. */
export const placeOf = (cell: Cell): string => `${xOf(cell)},${yOf(cell)},${zOf(cell)}`;
