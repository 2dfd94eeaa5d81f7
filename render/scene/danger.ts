/** Shows where wind-ups will land. */
import { type Cell, LAYER } from "../../core/mod.ts";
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
  for (const { windUp } of scene.view.creatures) {
    if (!windUp) continue;
    hatchTopOf(scene, windUp.cell - LAYER);
    if (windUp.cell === scene.view.delver.cell) hatchUnderfoot(scene);
  }
}

function hatchTopOf(scene: Scene, voxel: Cell): void {
  const { canvas, faces } = scene;
  for (let at = 0; at < canvas.face.length; at++) {
    if (canvas.face[at] === SKY) continue;
    const { cell, facet } = faces.list[canvas.face[at]];
    if (cell === voxel && facet.normal.z > 0) hatch(scene, at);
  }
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
