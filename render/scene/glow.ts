/** The light on what is not a face: liquids, gases and fittings. */
import { type Cell, daylightAt, FULL_SUN, xOf, yOf, zOf } from "../../core/mod.ts";
import type { Colour } from "../colour.ts";
import { type CarriedGlow, carriedGlow, STEPS_PER_RANGE } from "./carried.ts";
import { DAYLIGHT_INDOORS, LAMP_GAIN, MEMORY, OUTSHONE } from "./lighting.ts";
import type { Scene } from "./scene.ts";
import { addLight, type Radiance, radiance, radianceOf, toneOf, whiten } from "./tone.ts";

/** The share of the carried light that it catches, which is about what a floor does. */
const CAUGHT = 0.6;

const albedos = new Map<Colour, Radiance>();

export class Glow {
  #carried: CarriedGlow = carriedGlow(undefined);
  #albedo = radiance(0, 0, 0);
  #lampShare = 0.5;
  readonly #standing = radiance(0, 0, 0);
  readonly #light = radiance(0, 0, 0);

  constructor(private readonly scene: Scene) {}

  /** Catches up with the run. */
  refresh(): void {
    this.#carried = carriedGlow(this.scene.view.carriedLight);
  }

  /** Takes up a colour, and the light that stands still at a cell. */
  begin(colour: Colour, cell: Cell): this {
    const { view: { glow, tick }, skyline, hour } = this.scene;
    if (!albedos.has(colour)) albedos.set(colour, radianceOf(colour));
    this.#albedo = albedos.get(colour)!;
    const light = this.#standing, isOutdoors = skyline.isOutdoors(cell);
    this.#lampShare = isOutdoors ? 1 - OUTSHONE * hour.day : 1;
    light.r = glow[3 * cell] * LAMP_GAIN * this.#lampShare;
    light.g = glow[3 * cell + 1] * LAMP_GAIN * this.#lampShare;
    light.b = glow[3 * cell + 2] * LAMP_GAIN * this.#lampShare;
    addLight(light, isOutdoors ? hour.skylight : MEMORY, 1);
    if (isOutdoors) addLight(light, hour.sunlight, 0.5);
    else addLight(light, DAYLIGHT_INDOORS, (daylightAt(tick, zOf(cell)) / FULL_SUN) ** 2);
    return this;
  }

  /** The colour taken up, as it looks at a point in or near its cell. */
  at(x: number, y: number, z: number): Colour {
    const { feet } = this.scene.camera;
    const { colour, levels } = this.#carried;
    const dx = x - feet.x, dy = y - feet.y, dz = z - feet.z - 1;
    const step = (dx * dx + dy * dy + dz * dz) * STEPS_PER_RANGE | 0;
    const level = step < levels.length ? levels[step] * this.#lampShare * CAUGHT : 0;
    const light = this.#light, standing = this.#standing, albedo = this.#albedo;
    light.r = standing.r + colour.r * level;
    light.g = standing.g + colour.g * level;
    light.b = standing.b + colour.b * level;
    whiten(light);
    light.r *= albedo.r;
    light.g *= albedo.g;
    light.b *= albedo.b;
    return toneOf(light);
  }

  /** A colour as it looks in the middle of a cell. */
  of(colour: Colour, cell: Cell): Colour {
    return this.begin(colour, cell).at(xOf(cell) + 0.5, yOf(cell) + 0.5, zOf(cell) + 0.5);
  }
}
