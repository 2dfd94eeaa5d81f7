import { alike } from "../colour.ts";
import { SPACE } from "../glyph.ts";
import { Grid } from "../grid.ts";

/** In `Canvas.face`, a ray that met nothing. */
export const SKY = -1;

/** How far a colour may be smeared along a row, in each channel. */
const SMEAR = { ground: 14, ink: 52 } as const;

/** The picture in the making: a grid of its own, with what each cell's ray met. */
export class Canvas extends Grid {
  /** Metres along the camera's axis. */
  readonly depth: Float32Array;
  /** An index into the frame's `Faces`, or `SKY`. */
  readonly face: Int32Array;
  /** Equal in cells that show one flat stretch of one material; 0 where no line may be drawn. */
  readonly plane: Int32Array;
  /** The surface's colour in full, before it is dimmed to make a ground for line art. */
  readonly lit: Int32Array;
  /** The rank of the line that holds the cell. */
  readonly rank: Uint8Array;

  constructor(cols: number, rows: number) {
    super(cols, rows);
    this.depth = new Float32Array(cols * rows);
    this.face = new Int32Array(cols * rows);
    this.plane = new Int32Array(cols * rows);
    this.lit = new Int32Array(cols * rows);
    this.rank = new Uint8Array(cols * rows);
  }

  /** Makes every cell blank sky. */
  clear(): void {
    this.glyph.fill(SPACE);
    this.ink.fill(0);
    this.depth.fill(Infinity);
    this.face.fill(SKY);
    this.plane.fill(0);
    this.rank.fill(0);
  }

  /**
   * Motion blur: carries each colour along its row while it is near enough. A turn changes every cell,
   * and the changes of colour are most of its bytes.
   */
  smear(): void {
    const { glyph, ink, ground } = this;
    let lastInk = ink[0];
    for (let at = 1; at < glyph.length; at++) {
      if (alike(ground[at], ground[at - 1], SMEAR.ground)) ground[at] = ground[at - 1];
      if (glyph[at] === SPACE) continue;
      if (alike(ink[at], lastInk, SMEAR.ink)) ink[at] = lastInk;
      lastInk = ink[at];
    }
  }
}
