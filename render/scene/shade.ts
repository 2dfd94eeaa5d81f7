/** Pass 1, second half: colours each cell by the light on what its ray met. */
import { stir } from "../../core/mod.ts";
import { BLACK, type Colour, luminance } from "../colour.ts";
import { Role } from "../grid.ts";
import { SKY } from "./canvas.ts";
import { type CarriedGlow, carriedGlow, STEPS_PER_RANGE } from "./carried.ts";
import type { Face } from "./faces.ts";
import { type Pattern, PATTERN_BOOK } from "./patterns.ts";
import type { Scene } from "./scene.ts";
import { Kind } from "./shapes.ts";
import { blend, BROAD_DAY, MADE_OUT, radiance, toneOf, whiten, WHOLE } from "./tone.ts";
import { clamp, dot, vector } from "./vector.ts";

/** What has never been seen. It is not quite black, so that the edge of memory is soft. */
const DARKNESS: Colour = 0x040509;
/** Out of daylight a ground is this share of the lit colour, which leaves the line art brighter. */
const GROUND_SHARE = 0.54;

const LANTERN_HEIGHT = 1;
/** The depth at which the air is half haze. */
const HAZE_DEPTH = 85;
/** The top of a drop's side has this share of the light, and it fails fast below that. */
const DROP_SHADE = 0.3;
/** Lifts a point clear of its own surface before it looks for the sun. Slopes are steps to the skyline. */
const SUN_BIAS = { flat: 0.01, slope: 1 } as const;

export class Shader {
  readonly #scene: Scene;
  #carried: CarriedGlow = carriedGlow(undefined);

  // The point that is being shaded, where it lies on its face, and the light on it.
  readonly #point = vector(0, 0, 0);
  readonly #scratch = vector(0, 0, 0);
  #u = 0.5;
  #v = 0.5;
  #share = 0.5;
  readonly #light = radiance(0, 0, 0);

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Sets the ground and role of every cell that is not sky. The faces must have been lit. */
  shade(): void {
    const { canvas, faces, view } = this.#scene;
    this.#carried = carriedGlow(view.carriedLight);
    const { face, plane, lit, ground, role } = canvas;
    for (let row = 0, at = 0; row < canvas.rows; row++) {
      for (let col = 0; col < canvas.cols; col++, at++) {
        const index = face[at];
        if (index === SKY) continue;
        if (plane[at] === 0) {
          ground[at] = DARKNESS;
          role[at] = Role.Surface;
        } else if (col % 2 === 1 && index === face[at - 1]) {
          // Two cells make a square, so within a face one colour does for both. Its edges stay sharp.
          lit[at] = lit[at - 1];
          ground[at] = ground[at - 1];
          role[at] = role[at - 1];
        } else this.#shadeCell(faces.list[index], col, row, at);
      }
    }
  }

  #shadeCell(face: Face, col: number, row: number, at: number): void {
    const { canvas, voxels, hour } = this.#scene;
    const { albedo, pattern } = voxels.finishes[face.value];
    const depth = canvas.depth[at];
    const light = this.#light;
    this.#locate(face, col, row, at);
    this.#blendCorners(face);
    if (face.sun > 0) this.#addSun(face);
    if (face.daylight < 1) this.#addCarried(face);
    this.#mottle(face, pattern);
    if (pattern.cold) whiten(light);

    light.r *= albedo.r * this.#share;
    light.g *= albedo.g * this.#share;
    light.b *= albedo.b * this.#share;
    const haze = face.isOutdoors ? depth * depth / (depth * depth + HAZE_DEPTH * HAZE_DEPTH) : 0;
    const lit = blend(toneOf(light), hour.horizon, haze * WHOLE | 0);
    const undimmed = face.shines ? 1 : Math.min(1, face.daylight / BROAD_DAY);
    canvas.lit[at] = lit;
    canvas.ground[at] = blend(lit, BLACK, (1 - GROUND_SHARE) * (1 - undimmed) * WHOLE | 0);
    canvas.role[at] = roleOf(face, pattern, lit);
  }

  #locate(face: Face, col: number, row: number, at: number): void {
    const { camera, canvas } = this.#scene;
    const { origin, toU, toV } = face.facet;
    const point = this.#point, offset = this.#scratch;
    const depth = canvas.depth[at];
    point.x = camera.eye.x + camera.east[col] * depth;
    point.y = camera.eye.y + camera.south[col] * depth;
    point.z = camera.eye.z + camera.rise[row] * depth;
    offset.x = point.x - face.x - origin.x;
    offset.y = point.y - face.y - origin.y;
    offset.z = point.z - face.z - origin.z;
    this.#u = clamp(dot(offset, toU), 0, 0.999);
    this.#v = clamp(dot(offset, toV), 0, 0.999);
  }

  #blendCorners({ corners, openness }: Face): void {
    const u = this.#u, v = this.#v, light = this.#light;
    const a = (1 - u) * (1 - v), b = u * (1 - v), c = (1 - u) * v, d = u * v;
    const first = corners[0], second = corners[1], third = corners[2], fourth = corners[3];
    light.r = first.r * a + second.r * b + third.r * c + fourth.r * d;
    light.g = first.g * a + second.g * b + third.g * c + fourth.g * d;
    light.b = first.b * a + second.b * b + third.b * c + fourth.b * d;
    this.#share = openness[0] * a + openness[1] * b + openness[2] * c + openness[3] * d;
  }

  #addSun(face: Face): void {
    const { skyline, hour } = this.#scene;
    const { normal, kind } = face.facet;
    const point = this.#point, clear = this.#scratch;
    clear.x = point.x + normal.x * SUN_BIAS.flat;
    clear.y = point.y + normal.y * SUN_BIAS.flat;
    clear.z = point.z + (kind === Kind.Slope ? SUN_BIAS.slope : SUN_BIAS.flat);
    if (!skyline.isSunlit(clear)) return;
    this.#light.r += hour.sunlight.r * face.sun;
    this.#light.g += hour.sunlight.g * face.sun;
    this.#light.b += hour.sunlight.b * face.sun;
  }

  #addCarried(face: Face): void {
    const { feet } = this.#scene.camera;
    const point = this.#point;
    const dx = point.x - feet.x, dy = point.y - feet.y, dz = point.z - feet.z - LANTERN_HEIGHT;
    const range = dx * dx + dy * dy + dz * dz;
    let share = face.lantern;
    // The lantern only grazes a floor, but for the part that is under it.
    if (face.facet.kind === Kind.Floor) share *= 0.4 + 0.8 / (1 + 0.55 * range);
    if (point.z < face.lip) {
      const below = face.lip - point.z;
      share *= DROP_SHADE / (1 + 4 * below * below);
      this.#share *= 0.5;
    }
    const { colour, levels } = this.#carried, light = this.#light;
    const step = range * STEPS_PER_RANGE | 0;
    if (step >= levels.length) return;
    light.r += colour.r * levels[step] * share;
    light.g += colour.g * levels[step] * share;
    light.b += colour.b * levels[step] * share;
  }

  /** Gives each brick, plank or flag a tint of its own, and shades each step from its root to its nose. */
  #mottle(face: Face, { courses, units, mottle, checker }: Pattern): void {
    const { kind, strideU } = face.facet;
    if (kind === Kind.Tread) this.#share *= 0.15 + this.#v * this.#v * this.#v;
    else if (kind === Kind.Riser) this.#share *= 0.3 + 0.6 * this.#v;
    else if (checker && kind === Kind.Floor) this.#share *= face.x + face.y & 1 ? 1.15 : 0.7;
    else if (mottle > 0) {
      const course = this.#v * courses | 0;
      // Alternate courses are set off by half a unit, so a unit can straddle two voxels.
      const unit = this.#u * units + (course & 1) / 2 | 0;
      const wraps = unit >= units;
      const hash = stir(stir(wraps ? face.cell + strideU : face.cell, 0), course * 16 + (wraps ? 0 : unit));
      this.#share *= 1 + mottle * ((hash & 255) / 128 - 1);
    }
  }
}

function roleOf(face: Face, pattern: Pattern, lit: Colour): number {
  const daylit = face.daylight >= BROAD_DAY ? Role.Daylit : 0;
  if (pattern === PATTERN_BOOK.water) return Role.Liquid | daylit;
  const isFloor = face.facet.kind === Kind.Floor && !daylit && luminance(lit) >= MADE_OUT;
  return isFloor ? Role.Floor : daylit;
}
