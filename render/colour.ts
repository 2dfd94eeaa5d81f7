/** A colour, as the number 0xRRGGBB. */
export type Colour = number;

export const BLACK: Colour = 0x000000;
export const WHITE: Colour = 0xffffff;

const RED = 0xff0000;
const GREEN = 0x00ff00;
const BLUE = 0x0000ff;

/** The red channel, from 0 to 255. */
export function red(colour: Colour): number {
  return colour >> 16;
}

/** The green channel, from 0 to 255. */
export function green(colour: Colour): number {
  return colour >> 8 & 0xff;
}

/** The blue channel, from 0 to 255. */
export function blue(colour: Colour): number {
  return colour & 0xff;
}

/** Packs three channels, each at least 0. Fractions are dropped and a channel saturates at 255. */
export function rgb(r: number, g: number, b: number): Colour {
  return Math.min(r | 0, 255) << 16 | Math.min(g | 0, 255) << 8 | Math.min(b | 0, 255);
}

/** The colour that lies `share` of the way, from 0 to 1, between `from` and `to`. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  return rgb(
    red(from) + (red(to) - red(from)) * share,
    green(from) + (green(to) - green(from)) * share,
    blue(from) + (blue(to) - blue(from)) * share,
  );
}

/** Dims (`factor` from 0 to 1) or brightens (above 1) a colour. */
export function scale(colour: Colour, factor: number): Colour {
  return rgb(red(colour) * factor, green(colour) * factor, blue(colour) * factor);
}

/** How bright a colour looks, from 0 to 255. This is Rec. 601 luma, not the linear measure of WCAG. */
export function luminance(colour: Colour): number {
  return (77 * red(colour) + 150 * green(colour) + 29 * blue(colour)) >> 8;
}

/** Whether no channel of two colours differs by more than `tolerance`. */
export function alike(a: Colour, b: Colour, tolerance: number): boolean {
  // One sign test for six bounds: the encoder asks this of every cell, and branches would mispredict.
  const r = red(a) - red(b);
  const g = green(a) - green(b);
  const l = blue(a) - blue(b);
  const above = tolerance - r | tolerance - g | tolerance - l;
  const below = tolerance + r | tolerance + g | tolerance + l;
  return (above | below) >= 0;
}

/** The least and greatest of each channel over some colours, for finding one colour to stand for them. */
export class ColourRange {
  #low: Colour = BLACK;
  #high: Colour = BLACK;

  /** Begins again with a single colour. */
  start(colour: Colour): void {
    this.#low = this.#high = colour;
  }

  /** Takes in a colour, unless some member would then be more than `tolerance` from the middle. */
  admit(colour: Colour, tolerance: number): boolean {
    const low = this.#low;
    const high = this.#high;
    if (!alike(colour, low, 2 * tolerance) || !alike(colour, high, 2 * tolerance)) return false;
    this.#low = Math.min(low & RED, colour & RED) | Math.min(low & GREEN, colour & GREEN) |
      Math.min(low & BLUE, colour & BLUE);
    this.#high = Math.max(high & RED, colour & RED) | Math.max(high & GREEN, colour & GREEN) |
      Math.max(high & BLUE, colour & BLUE);
    return true;
  }

  middle(): Colour {
    return this.#low === this.#high ? this.#low : mix(this.#low, this.#high, 0.5);
  }
}
