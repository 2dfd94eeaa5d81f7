/** Outlines the cell that is aimed at. It shows through walls and in the dark, and tells nothing of either. */
import { type Cell, xOf, yOf, zOf } from "../../core/mod.ts";
import type { Colour } from "../colour.ts";
import { Role } from "../grid.ts";
import type { Easel } from "./matter/easel.ts";
import { type Vector, vector } from "./vector.ts";

export const CURSOR: Colour = 0x50ffff;

/** It must come last, since it wipes the canvas's depths. */
export function drawCursor({ brush, scene: { canvas } }: Easel, cell: Cell): void {
  const cornerOf = (bits: number): Vector =>
    vector(xOf(cell) + (bits & 1), yOf(cell) + (bits >> 1 & 1), zOf(cell) + (bits >> 2));
  canvas.depth.fill(Infinity);
  brush.ink = CURSOR;
  brush.role = Role.Bold;
  brush.strands = "";
  for (let corner = 0; corner < 8; corner++) {
    for (const axis of [1, 2, 4]) {
      if (!(corner & axis)) brush.bar(cornerOf(corner), cornerOf(corner | axis), 0);
    }
  }
}
