/** The part of the content that only the picture reads. */
import * as v from "valibot";
import { atLeastOne, Colour, Drawing, Flag, listOf, Text } from "./values.ts";

/** Patterns that the eye sees past. They are drawn as bars and cords, or as the art of the same name. */
export const FITTINGS = [
  "grate",
  "rusted_grate",
  "louvres",
  "ladder",
  "rope",
  "frayed_rope",
  "knot",
  "wire",
  "raised_gate",
  "lever",
  "thrown_lever",
  "bell",
] as const;

/** The ways in which a material can be drawn. A material with `none` is not. */
export const PATTERNS = [
  "none",
  "rock",
  "bricks",
  "blocks",
  "flags",
  "cobbles",
  "planks",
  "timber",
  "trunk",
  "plaster",
  "framed",
  "ashlar",
  "beams",
  "tiles",
  "grass",
  "leaves",
  "window",
  "door",
  "stairs",
  "sacks",
  "grain",
  "straw",
  "flowers",
  "water",
  "rotten",
  "ice",
  "iron",
  "pipe",
  "plate",
  "pressed_plate",
  "gate",
  "car",
  "glazed",
  "coils",
  "chequer",
  "bones",
  "moss",
  "shelves",
  "strata",
  "rails",
  "fluted",
  "hexes",
  "cogs",
  "girders",
  "arcade",
  ...FITTINGS,
] as const;

const Metres = v.pipe(v.number(), v.minValue(0), v.maxValue(8));
const Drawings = atLeastOne(Drawing, "drawing");
const Share = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** Other colours for a part of a drawing. The first paint that fits a character is used. */
const Paint = v.strictObject({
  /** The characters that it colours: all of them if unsaid. */
  glyphs: v.optional(Text),
  /** The rows that it covers, as shares of the height from the top. */
  rows: v.optional(v.strictTuple([Share, Share]), () => [0, 1] as [number, number]),
  ink: Colour,
  backing: Colour,
  /** A flame flickers, and is left out while its lamp is not lit. */
  flame: Flag,
  /** It takes the colour and the letter of the liquid or gas that the thing holds, and is blank if there is none. */
  contents: Flag,
});

/** A body plan or an object, drawn in several sizes. The size nearest to its height on screen is shown. */
export const Art = v.strictObject({
  height: Metres,
  /** How far above the ground it is. */
  lift: v.optional(Metres, 0),
  /** Whether it is fixed to a wall of its cell. */
  hangs: Flag,
  ink: Colour,
  backing: Colour,
  paints: listOf(Paint),
  sizes: Drawings,
  wind_up: v.optional(Drawings),
  asleep: v.optional(Drawings),
  eating: v.optional(Drawings),
  /** A lamp as its bearer sees it. */
  held: v.optional(Drawings),
});
