/**
 * How a grid looks at each colour depth. Taking the nearest colour turns a lantern-lit room to mud, so
 * each depth has a mapping of its own, led by the cells' roles.
 */
import { BLACK, type Colour, luminance, mix, scale, WHITE } from "./colour.ts";
import { mend, SPACE } from "./glyph.ts";
import { type Grid, Role } from "./grid.ts";
import { Ansi, colourOf256, grey256, hue16, hue256, nearest256, saturation, strongest } from "./indexed.ts";

/** How many colours a terminal shows. */
export type Depth = "true" | "256" | "16" | "none";

export const Emphasis = { Plain: 0, Bold: 1, Reverse: 2 } as const;

/** Cells in a terminal's own terms. Colours are 0xRRGGBB in true colour, and otherwise palette entries. */
export class Print {
  readonly glyph: Int32Array;
  readonly ink: Int32Array;
  readonly ground: Int32Array;
  readonly emphasis: Uint8Array;

  constructor(cells: number) {
    this.glyph = new Int32Array(cells);
    this.ink = new Int32Array(cells);
    this.ground = new Int32Array(cells);
    this.emphasis = new Uint8Array(cells);
  }

  /** Whether a cell shows any ink. A plain blank shows only its ground. */
  isInked(cell: number): boolean {
    return this.glyph[cell] !== SPACE || this.emphasis[cell] === Emphasis.Reverse;
  }
}

// Luminances, and differences between them.
const MID_GREY = 128;
const MIN_TEXT_CONTRAST = 32;
const MIN_MARK_CONTRAST = 8;
/** A ground this bright may be a flame, and keep its colour among the greys. Firelit stone is too pale to. */
const GLOWING = 110;
/** A ground darker than this is not seen, so nothing may give away what it is. */
const UNLIT = 8;
/** Darker liquid stays grey, since the darkest colour of the 256 would make it shine. */
const LIT_LIQUID = 30;
const PALE = 150;
const SUNLIT_STONE = 190;

// Levels of an ink's strongest channel, so that a pure red counts as bright.
const FAINT_INK = 120;
const BRIGHT_INK = 200;

/** Grey grounds look lighter than the coloured ones they replace, so they dim and the glyphs brighten. */
const GREY_GROUND_GAIN = 0.85;
const GREY_INK_GAIN = 1.2;
/** Lantern light tints all stone, so scenery needs more saturation than text to count as coloured. */
const COLOURED_SCENERY = 0.5;
const COLOURED_BY_DAY = 0.3;
const COLOURED_TEXT = 0.2;

const FLOOR_DOT = ".".charCodeAt(0);
const RIPPLE = "~".charCodeAt(0);

const MAPPINGS: Record<Depth, (grid: Grid, print: Print) => void> = {
  "true": inTrueColour,
  "256": onGreyGrounds,
  "16": asColouredLineArt,
  "none": asLineArt,
};

/** Fills a print of the grid's size with the grid's look at a depth. */
export function develop(grid: Grid, depth: Depth, print: Print): void {
  print.glyph.set(grid.glyph);
  mend(print.glyph);
  MAPPINGS[depth](grid, print);
}

function inTrueColour(grid: Grid, print: Print): void {
  print.ink.set(grid.ink);
  print.ground.set(grid.ground);
  for (let cell = 0; cell < grid.role.length; cell++) {
    const role = roleAt(grid, cell);
    print.emphasis[cell] = weightOf(role);
    if (isForeground(role)) print.ink[cell] = legible(grid.ink[cell], grid.ground[cell], MIN_TEXT_CONTRAST);
  }
}

function onGreyGrounds(grid: Grid, print: Print): void {
  for (let cell = 0; cell < grid.role.length; cell++) {
    const role = roleAt(grid, cell);
    const daylit = isDaylit(grid, cell);
    const ground = ground256(grid.ground[cell], role, daylit);
    print.ground[cell] = ground;
    print.emphasis[cell] = weightOf(role);
    if (print.glyph[cell] === SPACE) continue;

    const ink = daylit || isForeground(role) ? grid.ink[cell] : scale(grid.ink[cell], GREY_INK_GAIN);
    print.ink[cell] = ink256(ink, ground, isForeground(role) ? MIN_TEXT_CONTRAST : MIN_MARK_CONTRAST);
  }
}

function ground256(ground: Colour, role: number, daylit: boolean): number {
  const level = luminance(ground);
  if (role === Role.Highlight) return hue256(ground);
  // A dull ground falls between the cube's colours, and would break into blotches of pink and olive.
  if (daylit && level < SUNLIT_STONE && saturation(ground) < COLOURED_BY_DAY) return grey256(level);
  const glows = level > GLOWING && (role === Role.Sprite || saturation(ground) >= COLOURED_SCENERY);
  if (daylit || glows || role >= Role.Text) return nearest256(ground);
  if (role === Role.Liquid && level >= LIT_LIQUID) return hue256(ground);
  return grey256(level * GREY_GROUND_GAIN);
}

function ink256(ink: Colour, groundEntry: number, contrast: number): number {
  const ground = colourOf256(groundEntry);
  const entry = nearest256(ink);
  const level = luminance(ground);
  if (Math.abs(luminance(colourOf256(entry)) - level) >= contrast) return entry;
  // Only the greys are spaced finely enough to land just clear of the ground.
  return grey256(level < MID_GREY ? level + 2 * contrast : level - 2 * contrast);
}

function asLineArt(grid: Grid, print: Print): void {
  for (let y = 0, cell = 0; y < grid.rows; y++) {
    for (let x = 0; x < grid.cols; x++, cell++) {
      const role = roleAt(grid, cell);
      print.emphasis[cell] = role === Role.Highlight ? Emphasis.Reverse : weightOf(role);
      if (print.glyph[cell] !== SPACE || luminance(grid.ground[cell]) < UNLIT) continue;
      if (role === Role.Liquid) print.glyph[cell] = RIPPLE;
      else if (role === Role.Floor && (x + y) % 2 === 1) print.glyph[cell] = FLOOR_DOT;
    }
  }
}

function asColouredLineArt(grid: Grid, print: Print): void {
  asLineArt(grid, print);
  print.ground.fill(Ansi.Black);
  for (let cell = 0; cell < grid.role.length; cell++) {
    if (print.isInked(cell)) print.ink[cell] = ink16(grid, cell);
  }
}

function ink16(grid: Grid, cell: number): number {
  const role = roleAt(grid, cell);
  const ground = grid.ground[cell];
  if (role === Role.Highlight) return text16(ground, false);
  if (role === Role.Sprite) return text16(grid.ink[cell], true);
  if (role >= Role.Text) return text16(grid.ink[cell], strongest(grid.ink[cell]) >= BRIGHT_INK);
  if (role === Role.Rim) return Ansi.Yellow;
  if (role === Role.Liquid) return text16(ground, false);
  if (grid.glyph[cell] === SPACE) return Ansi.DarkGrey;

  // By day the glyphs are dark and the ground carries the colour.
  const daylit = isDaylit(grid, cell);
  const colour = daylit ? ground : grid.ink[cell];
  if (role === Role.Edge) return luminance(colour) > PALE ? Ansi.White : Ansi.Grey;
  if (strongest(colour) < FAINT_INK) return Ansi.DarkGrey;
  if (saturation(colour) < (daylit ? COLOURED_BY_DAY : COLOURED_SCENERY)) return Ansi.Grey;
  return hue16(colour, strongest(colour) >= BRIGHT_INK);
}

/** Never dark grey, which some themes make the same as black. */
function text16(colour: Colour, bright: boolean): number {
  if (saturation(colour) >= COLOURED_TEXT) return hue16(colour, bright);
  return bright ? Ansi.White : Ansi.Grey;
}

/** The ink, moved halfway to white or black if it would be lost on its ground. */
function legible(ink: Colour, ground: Colour, contrast: number): Colour {
  const level = luminance(ground);
  if (Math.abs(luminance(ink) - level) >= contrast) return ink;
  return mix(ink, level < MID_GREY ? WHITE : BLACK, 0.5);
}

function roleAt(grid: Grid, cell: number): number {
  return grid.role[cell] & ~Role.Daylit;
}

function isDaylit(grid: Grid, cell: number): boolean {
  return (grid.role[cell] & Role.Daylit) !== 0;
}

/** Sprites and text must always be readable, while scenery may fade into the dark. */
function isForeground(role: number): boolean {
  return role >= Role.Sprite;
}

function weightOf(role: number): number {
  return role === Role.Sprite || role === Role.Bold ? Emphasis.Bold : Emphasis.Plain;
}
