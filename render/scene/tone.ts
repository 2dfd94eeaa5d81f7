/** Between the colours of a screen and amounts of light, which can be added and multiplied. */
import { blue, type Colour, green, red } from "../colour.ts";

/**
 * Light, or the share of it that a surface gives back. 1 is a well-lit room; there is no upper limit.
 * It is a class for the reason that `Vector` is.
 */
export class Radiance {
  r = 0;
  g = 0;
  b = 0;
}

/** From this much daylight on, lines are dark on a bright ground. */
export const BROAD_DAY = 0.45;
/** The least luminance of a surface whose texture can be made out. */
export const MADE_OUT = 34;

const WHITENING = 0.7;
const GAMMA = 2.1;
const EXPOSURE = 1.15;
/** Bright light is compressed, so that a wall beside a torch keeps its hue. */
const SHOULDER = 0.8;
const STEPS_PER_UNIT = 1024;
const BRIGHTEST = 3 * STEPS_PER_UNIT;

const TONES = new Uint8Array(BRIGHTEST + 1);
for (let step = 0; step <= BRIGHTEST; step++) {
  const light = step / STEPS_PER_UNIT;
  TONES[step] = 255 * Math.min(1, light * EXPOSURE / (1 + light * SHOULDER)) ** (1 / GAMMA);
}

export function radiance(r: number, g: number, b: number): Radiance {
  return Object.assign(new Radiance(), { r, g, b });
}

export function radianceOf(colour: Colour): Radiance {
  const linear = (level: number): number => (level / 255) ** GAMMA;
  return radiance(linear(red(colour)), linear(green(colour)), linear(blue(colour)));
}

/** The colour in which some light is shown. */
export function toneOf({ r, g, b }: Radiance): Colour {
  return TONES[Math.min(r * STEPS_PER_UNIT | 0, BRIGHTEST)] << 16 |
    TONES[Math.min(g * STEPS_PER_UNIT | 0, BRIGHTEST)] << 8 |
    TONES[Math.min(b * STEPS_PER_UNIT | 0, BRIGHTEST)];
}

/** Adds an amount of one light to another. */
export function addLight(sum: Radiance, light: Radiance, amount: number): void {
  sum.r += light.r * amount;
  sum.g += light.g * amount;
  sum.b += light.b * amount;
}

/** Lamps are warm, and would turn water and ice grey. This takes most of the hue out of their light. */
export function whiten(light: Radiance): void {
  const white = (light.r + light.g + light.b) / 3 * WHITENING;
  light.r = light.r * (1 - WHITENING) + white;
  light.g = light.g * (1 - WHITENING) + white;
  light.b = light.b * (1 - WHITENING) + white;
}

/** The weight at which `blend` gives all of its second colour. */
export const WHOLE = 256;

/** `mix` for hot loops. Its weight is a whole number, since a fraction is boxed when it is passed. */
export function blend(from: Colour, to: Colour, weight: number): Colour {
  const rest = WHOLE - weight;
  const redAndBlue = Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, weight) >>> 8;
  return redAndBlue & 0xff00ff | ((from & 0xff00) * rest + (to & 0xff00) * weight) >> 8 & 0xff00;
}
