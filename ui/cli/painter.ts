import { applyPalette, coarsen, type Depth, Encoder, Grid } from "../../render/mod.ts";
import type { Size } from "../../term/mod.ts";
import type { Stage } from "../app/stage.ts";
import type { Settings } from "../preferences/settings.ts";
import { MIN_SIZE } from "../screens/hud.ts";
import { STYLE } from "../screens/theme.ts";

const FRAME_MS = 16;
/** A link is slow after so many frames in a row that each took this long, at fewer bytes a millisecond. */
const SLOW = { frames: 3, ms: 60, rate: 150 };
/** It is quick again after so many frames at this rate. */
const QUICK = { frames: 10, rate: 500 };
/** A smaller frame than this says nothing of the link. */
const TELLING_BYTES = 2000;
/** On a slow link, how many columns of scenery share a colour. */
const COARSE_SPAN = 6;

export const fits = ({ cols, rows }: Size): boolean => cols >= MIN_SIZE.cols && rows >= MIN_SIZE.rows;

/** Turns a stage into the bytes of its next frame, as finely as the link to the terminal allows. */
export class Painter {
  encoder: Encoder;
  grid = new Grid(0, 0);
  /** After `paint`: the time until another frame is wanted; null if none is. */
  againIn: number | null = null;
  #isCoarse = false;
  /** How many frames in a row have spoken for a change of scale. */
  #streak = 0;

  constructor(private readonly depth: Depth) {
    this.encoder = new Encoder(depth);
  }

  paint(stage: Stage, size: Size, { palette, gamma, motion }: Settings): Uint8Array {
    const { cols, rows } = size;
    if (this.grid.cols !== cols || this.grid.rows !== rows) this.grid = new Grid(cols, rows);
    const { grid } = this;
    this.againIn = null;
    if (fits(size)) {
      const isEasing = stage.draw(grid, motion && !this.#isCoarse ? performance.now() : null);
      this.againIn = isEasing ? FRAME_MS : stage.stirsIn?.() ?? null;
    } else {
      grid.fill({ x: 0, y: 0, cols, rows }, STYLE.text);
      ["Paused: the window", `must be ${MIN_SIZE.cols}x${MIN_SIZE.rows} or more.`, `It is ${cols}x${rows}.`]
        .forEach((line, y) => grid.text(0, y, line, STYLE.text));
    }
    applyPalette(grid, palette, gamma);
    if (this.#isCoarse) coarsen(grid, COARSE_SPAN);
    return this.encoder.encode(grid);
  }

  /** Hears how long a frame took to reach the screen. */
  shown(bytes: number, ms: number): void {
    if (bytes < TELLING_BYTES) return;
    const speaksForChange = this.#isCoarse ? bytes > QUICK.rate * ms : ms > SLOW.ms && bytes < SLOW.rate * ms;
    this.#streak = speaksForChange ? this.#streak + 1 : 0;
    if (this.#streak < (this.#isCoarse ? QUICK : SLOW).frames) return;
    this.#isCoarse = !this.#isCoarse;
    if (this.depth === "true") this.encoder = new Encoder(this.#isCoarse ? "256" : "true");
    this.#streak = 0;
  }
}
