import { SPACE } from "./glyph.ts";
import { type Grid, Role } from "./grid.ts";

/** Each channel keeps its four highest bits, so that rows and frames agree more often. */
const HIGH_BITS = 0xf0f0f0;
const MIDDLE = 0x080808;

/**
 * Lowers the scale at which scenery is coloured to one ink and one ground for `span` columns, and leaves out
 * its texture. Changes of colour are most of a frame's bytes. Outlines, figures and text stay as they are.
 */
export function coarsen({ cols, rows, glyph, ink, ground, role }: Grid, span: number): void {
  for (let y = 0, cell = 0; y < rows; y++) {
    for (let x = 0, left = 0, lastInk = -1; x < cols; x++, cell++) {
      const kind = role[cell] & ~Role.Daylit;
      if (x % span === 0 || kind >= Role.Rim) [left, lastInk] = [-1, -1];
      if (kind >= Role.Rim) continue;
      if (left < 0) left = ground[cell] & HIGH_BITS | MIDDLE;
      ground[cell] = left;
      if (kind === Role.Mark) glyph[cell] = SPACE;
      if (glyph[cell] !== SPACE) ink[cell] = lastInk = lastInk < 0 ? ink[cell] & HIGH_BITS | MIDDLE : lastInk;
    }
  }
}
