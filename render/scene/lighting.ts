/** The light on each face that does not depend on where a ray meets it. */
import { type Cell, daylightAt, FULL_LIGHT, FULL_SUN, LAYER } from "../../core/mod.ts";
import type { Face } from "./faces.ts";
import { PATTERN_BOOK } from "./patterns.ts";
import type { Scene } from "./scene.ts";
import { Kind } from "./shapes.ts";
import { TOWARDS_SUN } from "./skyline.ts";
import { addLight, BROAD_DAY, type Radiance, radiance } from "./tone.ts";
import { dot } from "./vector.ts";
import { Form } from "./voxels.ts";

/** What is remembered and not lit. */
export const MEMORY = radiance(0.009, 0.032, 0.1);
export const DAYLIGHT_INDOORS = radiance(0.95, 0.9, 0.85);
/** A window, from the street by night and from indoors by day. */
const CANDLELIT_PANE = radiance(50, 7, 0.4);
const SUNLIT_PANE = radiance(17, 12, 9);
export const LAMP_GAIN = 3.4 / FULL_LIGHT;
/** The share of a lamp's light that is lost in full daylight. */
export const OUTSHONE = 0.94;

/** A corner's share of the light, by how many of the three voxels round it are solid. */
const OPENNESS = [1, 0.68, 0.52, 0.42, 0.06];
/** The last of those is for a corner that touches the unknown: memory fades out, and has no ragged edge. */
const VERGE = OPENNESS.length - 1;
/** Faces differ by the way they look, so that a corner shows in any light. */
const FACING = { northSouth: 0.95, eastWest: 0.64, up: 1, down: 0.55 } as const;
/** By day the sky fills in this share of both, and it is the sun that tells faces apart. */
const SKY_FILL = 0.65;
/** The deepest drop whose sides are darkened. */
const MAX_DROP = 3;
/** Ground that lies more than this below the feet is the bottom of a pit. */
const PIT_DEPTH = 1.5;
/** The share of the carried light that gets to the bottom of a pit. */
const PIT_FLOOR_SHARE = 0.45;

const ambient = radiance(0, 0, 0);

/** Lights every face of the frame. */
export function lightFaces(scene: Scene): void {
  const { list, count } = scene.faces;
  for (let index = 0; index < count; index++) if (list[index].plane !== 0) lightFace(scene, list[index]);
}

function lightFace(scene: Scene, face: Face): void {
  const { voxels, skyline, hour, camera } = scene;
  const { normal, kind, front } = face.facet;
  const cut = face.cell + front;
  const air = voxels.formAt(cut) === Form.Flight || voxels.formAt(cut) === Form.Roof ? cut + LAYER : cut;
  face.isOutdoors = kind === Kind.Post || skyline.isOutdoors(air);
  face.daylight = face.isOutdoors ? hour.day : 0;
  face.sun = face.isOutdoors ? Math.max(0, dot(normal, TOWARDS_SUN)) / Math.sqrt(dot(normal, normal)) : 0;
  face.lip = kind === Kind.Wall ? lipAbove(scene, face) : -Infinity;
  const isSunken = kind === Kind.Floor && camera.feet.z - (face.z + 1) > PIT_DEPTH;
  face.lantern = (1 - OUTSHONE * face.daylight) * (isSunken ? PIT_FLOOR_SHARE : 1);

  gatherAmbient(scene, face);
  const facing = facingOf(face);
  for (let corner = 0; corner < 4; corner++) {
    const openness = OPENNESS[lightCorner(scene, face, air, corner)];
    face.openness[corner] = (openness + (1 - openness) * face.daylight * SKY_FILL) * facing;
  }
}

function facingOf({ facet: { normal }, daylight }: Face): number {
  const upright = normal.x === 0 ? FACING.northSouth : FACING.eastWest;
  const share = normal.z > 0 ? FACING.up : normal.z < 0 ? FACING.down : upright;
  return share + (1 - share) * daylight * SKY_FILL;
}

function gatherAmbient({ view, voxels, hour }: Scene, face: Face): void {
  const isPane = voxels.finishes[face.value].pattern === PATTERN_BOOK.window;
  const isCandlelit = isPane && face.isOutdoors && view.glow[3 * (face.cell - face.facet.front)] > 0;
  face.shines = face.isOutdoors ? isCandlelit && hour.day < BROAD_DAY : isPane && hour.day >= BROAD_DAY;
  ambient.r = ambient.g = ambient.b = 0;
  if (face.isOutdoors) {
    addLight(ambient, hour.skylight, 1);
    if (isCandlelit) addLight(ambient, CANDLELIT_PANE, Math.max(0, 1 - 1.4 * hour.day));
  } else {
    const share = daylightAt(view.tick, face.z + 1) / FULL_SUN;
    addLight(ambient, MEMORY, 1);
    addLight(ambient, isPane ? SUNLIT_PANE : DAYLIGHT_INDOORS, share * share);
  }
}

/**
 * Averages the lamps' light over the open cells that touch a corner, which makes it smooth across faces.
 * Returns its index in `OPENNESS`.
 */
function lightCorner({ voxels, view }: Scene, face: Face, air: Cell, corner: number): number {
  const { kind, front, strideU, strideV } = face.facet;
  const light = face.corners[corner];
  light.r = light.g = light.b = 0;
  addGlow(light, view.glow, air);
  let open = 1;
  let solid = 0;
  let isAtVerge = false;
  if (kind <= Kind.Ceiling) {
    const u = corner & 1 ? strideU : -strideU, v = corner & 2 ? strideV : -strideV;
    for (let around = 1; around < 4; around++) {
      const cell = air + (around & 1 ? u : 0) + (around & 2 ? v : 0);
      // Two solid sides shut off whatever lies behind their corner.
      const form = solid === 2 ? Form.Cube : voxels.formAt(cell);
      if (form === Form.Cube) solid++;
      isAtVerge ||= form === Form.Unknown;
      if (form !== Form.Empty || face.daylight === 1) continue;
      isAtVerge ||= voxels.formAt(cell - front) === Form.Unknown;
      addGlow(light, view.glow, cell);
      open++;
    }
  }
  const gain = LAMP_GAIN * (1 - OUTSHONE * face.daylight) / open;
  light.r = light.r * gain + ambient.r;
  light.g = light.g * gain + ambient.g;
  light.b = light.b * gain + ambient.b;
  return isAtVerge ? VERGE : solid;
}

function addGlow(light: Radiance, glow: Uint16Array, cell: Cell): void {
  light.r += glow[3 * cell];
  light.g += glow[3 * cell + 1];
  light.b += glow[3 * cell + 2];
}

/** The height of the ground that a wall holds up, if that is no higher than the delver's feet. */
function lipAbove({ voxels, camera }: Scene, { cell, z }: Face): number {
  for (let up = 1; up <= MAX_DROP && z + up <= camera.feet.z + 0.5; up++) {
    if (voxels.formAt(cell + up * LAYER) === Form.Empty) {
      return voxels.formAt(cell) === Form.Cube ? z + up : -Infinity;
    }
  }
  return -Infinity;
}
