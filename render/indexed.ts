/** Finding colours in the terminal's numbered palettes of 16 and 256. */
import { BLACK, blue, type Colour, green, luminance, red, rgb, scale, WHITE } from "./colour.ts";

/** Of the sixteen colours, those that are chosen by name. */
export const Ansi = { Black: 0, Blue: 4, Grey: 7, DarkGrey: 8, Yellow: 11, White: 15 } as const;
const BRIGHT = 8;

// Entries 16 to 231 are a colour cube and the rest a ramp of greys. Themes change only the first 16.
const CUBE_START = 16;
const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const RAMP_START = 232;
const RAMP_STEPS = 24;
const RAMP_DARKEST = 8;
const RAMP_STRIDE = 10;
const GREY_UNIT = 0x010101;

const CUBE_STEPS = Uint8Array.from(
  { length: 256 },
  (_, level) => CUBE_LEVELS.findLastIndex((step, i) => i === 0 || 2 * level >= step + CUBE_LEVELS[i - 1]),
);

const PALETTE = Int32Array.from({ length: 256 }, (_, index) => {
  if (index < CUBE_START) return 0;
  if (index >= RAMP_START) return (RAMP_DARKEST + (index - RAMP_START) * RAMP_STRIDE) * GREY_UNIT;
  const level = (place: number) => CUBE_LEVELS[Math.floor((index - CUBE_START) / place) % 6];
  return rgb(level(36), level(6), level(1));
});

/** The colour of an entry from 16 to 255. */
export function colourOf256(index: number): Colour {
  return PALETTE[index];
}

/** The entry that looks most like the colour. */
export function nearest256(colour: Colour): number {
  const cube = nearestInCube(colour);
  const grey = grey256(luminance(colour));
  return distance(PALETTE[cube], colour) <= distance(PALETTE[grey], colour) ? cube : grey;
}

/** The grey entry nearest to a luminance. */
export function grey256(level: number): number {
  if (level < RAMP_DARKEST / 2) return CUBE_START;
  return RAMP_START + Math.min((level - RAMP_DARKEST + RAMP_STRIDE / 2) / RAMP_STRIDE | 0, RAMP_STEPS - 1);
}

/** An entry of the same hue. The cube has no dark colours, so a dark one gets its darkest pure hue. */
export function hue256(colour: Colour): number {
  if (strongest(colour) > CUBE_LEVELS[1]) return nearestInCube(colour);
  const chroma = colour - weakest(colour) * GREY_UNIT;
  const hue = chroma === BLACK ? WHITE : chroma;
  return nearestInCube(scale(hue, CUBE_LEVELS[1] / strongest(hue)));
}

/** How far a colour is from grey, from 0 to 1. */
export function saturation(colour: Colour): number {
  return 1 - (weakest(colour) + 1) / (strongest(colour) + 1);
}

/** The one of the six ANSI hues that is nearest to a colour that is not grey. */
export function hue16(colour: Colour, bright: boolean): number {
  const middle = (strongest(colour) + weakest(colour)) / 2;
  const hue = Number(red(colour) > middle) | Number(green(colour) > middle) << 1 |
    Number(blue(colour) > middle) << 2;
  // Plain blue can hardly be read on black.
  return bright || hue === Ansi.Blue ? hue + BRIGHT : hue;
}

/** The level of a colour's strongest channel. */
export function strongest(colour: Colour): number {
  return Math.max(red(colour), green(colour), blue(colour));
}

function weakest(colour: Colour): number {
  return Math.min(red(colour), green(colour), blue(colour));
}

function nearestInCube(colour: Colour): number {
  return CUBE_START + 36 * CUBE_STEPS[red(colour)] + 6 * CUBE_STEPS[green(colour)] + CUBE_STEPS[blue(colour)];
}

/** Squared distance, weighted by the eye's sensitivity to each channel. */
function distance(a: Colour, b: Colour): number {
  const r = red(a) - red(b);
  const g = green(a) - green(b);
  const l = blue(a) - blue(b);
  return 3 * r * r + 4 * g * g + 2 * l * l;
}
