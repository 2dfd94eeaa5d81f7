/** The last touch before a grid is encoded: its colours, suited to the player's eyes and screen. */
import { BLACK, blue, type Colour, green, mix, red, rgb, scale, WHITE } from "./colour.ts";
import { SPACE } from "./glyph.ts";
import { type Grid, Role } from "./grid.ts";

export const PALETTES = ["lantern", "contrast", "protan", "deutan", "tritan"] as const;
export type Palette = typeof PALETTES[number];

type Matrix = readonly [number, number, number, number, number, number, number, number, number];

/** What is seen of linear light without one kind of cone, after Machado, Oliveira and Fernandes (2009). */
const SIGHT: Partial<Record<Palette, Matrix>> = {
  protan: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deutan: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritan: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
};

/** Where the part of a colour that such an eye loses is put instead, so that it can be seen. */
const AMENDS: Partial<Record<Palette, Matrix>> = {
  protan: [0, 0, 0, 0.5, 1, 0, 1.6, 0, 1],
  deutan: [0, 0, 0, 0, 0, 0, 1.6, -1.6, 0],
  tritan: [0, 0, 1.2, 0, 0, -0.3, 0, 0, 0],
};

/** The least contrast ratios of WCAG 2 that each palette keeps. Lantern's colours are drawn to meet its own. */
export const LEAST_CONTRAST: Record<Palette, { text: number; figure: number }> = {
  lantern: { text: 4.5, figure: 3 },
  contrast: { text: 7, figure: 7 },
  protan: { text: 4.5, figure: 3 },
  deutan: { text: 4.5, figure: 3 },
  tritan: { text: 4.5, figure: 3 },
};

/** In high contrast, what is left of a dark ground, and how much brighter the line art on it is. */
const STARK = { ground: 0.45, ink: 1.5 };
/** The luminance on which white and black have the same contrast. */
const PIVOT = 0.18;
const PARTING_STEP = 0.12;

const LINEAR = Float32Array.from({ length: 256 }, (_, level) => {
  const share = level / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
});
const LEVEL_STEPS = 4095;
const LEVELS = Uint8Array.from({ length: LEVEL_STEPS + 1 }, (_, step) => {
  const light = step / LEVEL_STEPS;
  return Math.round(255 * (light <= 0.0031308 ? 12.92 * light : 1.055 * light ** (1 / 2.4) - 0.055));
});
const levelOf = (light: number): number => LEVELS[Math.max(0, Math.min(1, light)) * LEVEL_STEPS + 0.5 | 0];

/** A colour as the eye for which a palette is made sees it. */
export function asSeen(colour: Colour, palette: Palette): Colour {
  const m = SIGHT[palette];
  if (!m) return colour;
  const r = LINEAR[red(colour)], g = LINEAR[green(colour)], b = LINEAR[blue(colour)];
  return rgb(
    levelOf(m[0] * r + m[1] * g + m[2] * b),
    levelOf(m[3] * r + m[4] * g + m[5] * b),
    levelOf(m[6] * r + m[7] * g + m[8] * b),
  );
}

const lightOf = (colour: Colour): number =>
  0.2126 * LINEAR[red(colour)] + 0.7152 * LINEAR[green(colour)] + 0.0722 * LINEAR[blue(colour)];

/** The ratio of WCAG 2, from 1 to 21, for the eye for which a palette is made. */
export function contrastOf(ink: Colour, ground: Colour, palette: Palette): number {
  const ratio = (lightOf(asSeen(ink, palette)) + 0.05) / (lightOf(asSeen(ground, palette)) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function amended(colour: Colour, palette: Palette): Colour {
  const m = AMENDS[palette]!;
  const seen = asSeen(colour, palette);
  const r = red(colour) - red(seen), g = green(colour) - green(seen), b = blue(colour) - blue(seen);
  return rgb(
    Math.max(0, red(colour) + m[0] * r + m[1] * g + m[2] * b),
    Math.max(0, green(colour) + m[3] * r + m[4] * g + m[5] * b),
    Math.max(0, blue(colour) + m[6] * r + m[7] * g + m[8] * b),
  );
}

/** Moves a cell's ink and ground apart, towards white and black, until they have a contrast. */
function part({ ink, ground }: Grid, cell: number, least: number, palette: Palette): void {
  const isOnLight = lightOf(ground[cell]) > Math.max(PIVOT, lightOf(ink[cell]));
  while (contrastOf(ink[cell], ground[cell], palette) < least) {
    ink[cell] = mix(ink[cell], isOnLight ? BLACK : WHITE, 2 * PARTING_STEP);
    ground[cell] = mix(ground[cell], isOnLight ? WHITE : BLACK, PARTING_STEP);
  }
}

function brighten({ ink, ground, role }: Grid, gamma: number): void {
  const curve = Uint8Array.from(
    { length: 256 },
    (_, level) => Math.round(255 * (level / 255) ** (1 / gamma)),
  );
  const curved = (colour: Colour): Colour =>
    rgb(curve[red(colour)], curve[green(colour)], curve[blue(colour)]);
  for (let cell = 0; cell < role.length; cell++) {
    if ((role[cell] & ~Role.Daylit) >= Role.Sprite) continue;
    ink[cell] = curved(ink[cell]);
    ground[cell] = curved(ground[cell]);
  }
}

/** Recolours a grid that has just been drawn. A `gamma` above 1 brightens the scenery. */
export function applyPalette(grid: Grid, palette: Palette, gamma: number): void {
  if (gamma !== 1) brighten(grid, gamma);
  if (palette === "lantern") return;
  const { glyph, ink, ground } = grid;
  const { text, figure } = LEAST_CONTRAST[palette];
  for (let cell = 0; cell < glyph.length; cell++) {
    const role = grid.role[cell] & ~Role.Daylit;
    const isInked = glyph[cell] !== SPACE;
    if (palette !== "contrast") {
      ground[cell] = amended(ground[cell], palette);
      if (isInked) ink[cell] = amended(ink[cell], palette);
    } else if (role !== grid.role[cell] && role < Role.Sprite) ink[cell] = scale(ink[cell], STARK.ground);
    else if (role !== Role.Highlight) {
      ground[cell] = scale(ground[cell], STARK.ground);
      if (role < Role.Sprite) ink[cell] = scale(ink[cell], STARK.ink);
    }
    if (isInked && role >= Role.Sprite) part(grid, cell, role === Role.Sprite ? figure : text, palette);
  }
}
