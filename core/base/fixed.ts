import { type Cell, xOf, yOf, zOf } from "./space.ts";

/** Positions are whole numbers of 1/256 m, so every machine agrees on them. */
export const METRE = 256;

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** The middle of a cell's floor. */
export function footOf(cell: Cell): Point {
  return { x: xOf(cell) * METRE + METRE / 2, y: yOf(cell) * METRE + METRE / 2, z: zOf(cell) * METRE };
}

/** Moves a point by one of the equal parts that remain of its way to a cell. */
export function slide(point: Point, to: Cell, partsLeft: number): void {
  point.x += ((xOf(to) * METRE + METRE / 2 - point.x) / partsLeft) | 0;
  point.y += ((yOf(to) * METRE + METRE / 2 - point.y) / partsLeft) | 0;
  point.z += ((zOf(to) * METRE - point.z) / partsLeft) | 0;
}
