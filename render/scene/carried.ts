/** The light that moves with the delver, as a table that the shader reads by squared distance. */
import { falloff, FULL_LIGHT, type Light } from "../../core/mod.ts";
import { mix, WHITE } from "../colour.ts";
import { type Radiance, radiance, radianceOf } from "./tone.ts";

export interface CarriedGlow {
  readonly colour: Radiance;
  /** Its strength, at `STEPS_PER_RANGE` entries to a square metre. Beyond the last there is none. */
  readonly levels: Float32Array;
}

export const STEPS_PER_RANGE = 8;

const LAMP_GAIN = 3.3 / FULL_LIGHT;
/** The eye gets used to the light that it lives by, and sees it whiter than it is. */
const PALLOR = 0.17;

/** With no light, what is within arm's length is felt, and shows in a cold blue. */
const TOUCH_RADIUS = 3;
const TOUCH = tabulate(radiance(0.035, 0.15, 0.46), TOUCH_RADIUS, (range) => 1 - range / TOUCH_RADIUS ** 2);

const glows = new WeakMap<Light, CarriedGlow>();

export function carriedGlow(light: Light | undefined): CarriedGlow {
  if (!light) return TOUCH;
  if (!glows.has(light)) {
    const colour = radianceOf(mix(light.colour, WHITE, PALLOR));
    glows.set(light, tabulate(colour, light.radius, (range) => falloff(light.radius, range) * LAMP_GAIN));
  }
  return glows.get(light)!;
}

function tabulate(colour: Radiance, radius: number, levelAt: (range: number) => number): CarriedGlow {
  const length = radius * radius * STEPS_PER_RANGE;
  return { colour, levels: Float32Array.from({ length }, (_, step) => levelAt(step / STEPS_PER_RANGE)) };
}
