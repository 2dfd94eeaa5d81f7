/**
 * Drawing, with no I/O: pictures and text go into a `Grid` of cells, and an `Encoder` turns each grid
 * into the fewest bytes that bring a terminal up to date. `Picture` draws a `View` in first person, and
 * `drawMap` from above.
 *
 * @module
 */
export { blue, type Colour, green, luminance, mix, red } from "./colour.ts";
export type { Depth } from "./depth.ts";
export { Encoder } from "./encoder.ts";
export { Grid, type Rect, Role, type Style } from "./grid.ts";
export { cellOnMap, drawMap, type MapOptions, tileOnMap, type Zoom, ZOOMS } from "./map.ts";
export { coarsen } from "./coarsen.ts";
export { type Gaze, USUAL_GAZE } from "./gaze.ts";
export { applyPalette, asSeen, contrastOf, LEAST_CONTRAST, PALETTES } from "./palette.ts";
export { Picture } from "./picture.ts";
export { plain, widthOf, wrap } from "./text.ts";
