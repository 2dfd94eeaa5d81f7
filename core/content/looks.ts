/** The part of the content that only the picture reads. */
import * as v from "valibot";
import { Colour, Drawing } from "./values.ts";

/** The ways in which a material's faces can be marked. A material with `none` is not drawn. */
export const PATTERNS = [
  "none",
  "rock",
  "bricks",
  "blocks",
  "flags",
  "cobbles",
  "planks",
  "timber",
  "plaster",
  "tiles",
  "grass",
  "leaves",
  "window",
  "door",
  "stairs",
  "sacks",
  "grain",
  "straw",
] as const;

const Metres = v.pipe(v.number(), v.minValue(0), v.maxValue(8));
const Drawings = v.pipe(v.array(Drawing), v.nonEmpty("expected at least one drawing"));

/** A body plan or an object, drawn in several sizes. */
export const Art = v.strictObject({
  height: Metres,
  lift: v.optional(Metres, 0),
  ink: Colour,
  backing: Colour,
  sizes: Drawings,
  wind_up: v.optional(Drawings),
});
