/** Shows where wind-ups will land. */
import { LAYER } from "../../core/mod.ts";
import { SPACE } from "../glyph.ts";
import { Role } from "../grid.ts";
import { SKY } from "./canvas.ts";
import type { Scene } from "./scene.ts";

/** The colours of a blow that is about to fall. */
export const ALARM = { ink: 0xffec90, backing: 0x901008, flame: false } as const;

const HATCH_INK = 0xff6048;
const HATCH = "x".charCodeAt(0);
const STAIN = 0x681410;

/** Hatches the ground of each threatened cell. */
export function markDanger(scene: Scene): void {
  const { canvas, faces, view } = scene;
  const grounds = new Set(view.marks.map((cell) => cell - LAYER));
  for (let at = 0; grounds.size > 0 && at < canvas.face.length; at++) {
    if (canvas.face[at] === SKY) continue;
    const { cell, facet } = faces.list[canvas.face[at]];
    if (facet.normal.z > 0 && grounds.has(cell)) hatch(scene, at);
  }
  if (view.strikersAt().length > 0) hatchUnderfoot(scene);
}

/** The delver's own ground may be out of sight, so the foot of the picture stands in for it. */
function hatchUnderfoot(scene: Scene): void {
  const { cols, rows } = scene.canvas;
  for (let col = cols >> 2; col < cols - (cols >> 2); col++) hatch(scene, (rows - 1) * cols + col);
}

function hatch({ canvas }: Scene, at: number): void {
  const isInked = (at % canvas.cols + (at / canvas.cols | 0)) % 2 === 0;
  canvas.glyph[at] = isInked ? HATCH : SPACE;
  canvas.ink[at] = HATCH_INK;
  canvas.ground[at] = STAIN;
  canvas.role[at] = Role.Sprite;
}
