/** Gases: a tint by the length of each ray in them, and wisps of their letter. */
import { gasAt, isMurky, LAYER, THICK } from "../../../core/mod.ts";
import { BLACK, luminance, mix } from "../../colour.ts";
import { SPACE } from "../../glyph.ts";
import { Role } from "../../grid.ts";
import { inkFor } from "../../guise.ts";
import { blend, WHOLE } from "../tone.ts";
import { type Easel, hashOf, shareOf } from "./easel.ts";

/** The share of what is behind that a metre hides: of a thick gas that hides, and of any other at `THICK`. */
const VEIL = { murky: 0.62, hazy: 0.34, clear: 0.26 } as const;
/** The rules let the eye through one metre of murk, and not through two. */
const BLIND_METRES = 1.85;
/** So far into the murk, a figure can still be one that the rules let the delver see. */
const SEEN_INTO = 1.5;
const DIMMING = 0.32 * WHOLE | 0;
/** The cells of the screen to a wisp. */
const SPARSENESS = { thick: 24, thin: 44 } as const;
const LUMP_SHADE = 0.3 * WHOLE;
const BEATS_ADRIFT = 28;
const MIRRORED: Readonly<Record<string, string>> = { "(": ")", "'": "`" };

const BILLOW = { cols: 128, rows: 32 } as const;
/** Soft lumps from 0 to 1 that wrap round both ways. They hide the straight edges of the cells. */
const BILLOWS = Float32Array.from({ length: BILLOW.cols * BILLOW.rows }, (_, at) => {
  const u = 2 * Math.PI * (at % BILLOW.cols) / BILLOW.cols,
    v = 2 * Math.PI * (at / BILLOW.cols | 0) / BILLOW.rows;
  const broad = Math.sin(4 * u + 1.6 * Math.sin(2 * v + u)) * Math.sin(3 * v + 1.3 * Math.sin(3 * u));
  return 0.5 + 0.35 * broad + 0.15 * Math.sin(9 * u - 4 * v + 2 * Math.sin(5 * u + 3 * v));
});

export class Gases {
  /** For each ray, the metres of murk painted on it so far. */
  readonly #murk: Float32Array;

  constructor(private readonly easel: Easel) {
    this.#murk = new Float32Array(easel.scene.canvas.depth.length);
  }

  clear(): void {
    this.#murk.fill(0);
  }

  /** Tints what is behind the cell in hand. */
  tint(): void {
    const { easel } = this;
    const { cell, scene: { view: { matter, delver, tick }, camera, canvas } } = easel;
    const { eye, feet, rise, forward } = camera;
    const gas = gasAt(matter, cell)!;
    // The rules do not count the gas round the delver, nor is the camera's place behind the delver real.
    const hides = isMurky(matter, cell) && cell % LAYER !== delver.cell % LAYER;
    const start = (feet.x - eye.x) * forward.x + (feet.y - eye.y) * forward.y;
    const veil = hides
      ? VEIL.murky
      : Math.min(1.5, matter.density[cell] / THICK) ** 0.6 * (gas.hides ? VEIL.hazy : VEIL.clear);
    const colour = blend(easel.glow.of(gas.colour, cell), BLACK, DIMMING);
    const turn = Math.round(Math.atan2(forward.x, -forward.y) * BILLOW.cols / (Math.PI / 2));
    const stretch = BILLOW.cols / canvas.cols, squash = BILLOW.rows / canvas.rows;
    const bottom = easel.z - eye.z, top = bottom + 1;
    // Two cells make a square, so one ray does for both.
    for (let col = easel.firstCol & ~1; col <= easel.lastCol; col += 2) {
      if (!easel.cross(col) || easel.far <= start) continue;
      const near = Math.max(easel.near, start), last = easel.lastRowOver(easel.z);
      const lumps = (col * stretch | 0) + turn & BILLOW.cols - 1, pair = col + 1 < canvas.cols ? 2 : 1;
      for (let row = easel.firstRowUnder(easel.z + 1); row <= last; row++) {
        const per = 1 / (rise[row] || 1e-6), first = row * canvas.cols + col;
        const from = Math.max(near, per > 0 ? bottom * per : top * per);
        const to = Math.min(easel.far, per > 0 ? top * per : bottom * per);
        const billow = BILLOWS[((row * squash | 0) + (tick >> 2) & BILLOW.rows - 1) * BILLOW.cols + lumps];
        const shade = blend(colour, BLACK, (1 - billow) * LUMP_SHADE | 0);
        for (let at = first; at < first + pair; at++) {
          const metres = Math.min(to, canvas.depth[at]) - from;
          if (metres <= 0) continue;
          this.#veil(at, shade, Math.min(WHOLE, metres * veil * (0.55 + 0.9 * billow) * WHOLE) | 0);
          if (hides && (this.#murk[at] += metres) >= BLIND_METRES) this.#blind(at, shade, from);
        }
      }
    }
  }

  #veil(at: number, colour: number, weight: number): void {
    const { ground, ink, role } = this.easel.scene.canvas;
    // Flames shine through.
    const share = role[at] === Role.Sprite ? weight >> 2 : weight;
    ground[at] = blend(ground[at], colour, share);
    ink[at] = blend(ink[at], colour, share);
  }

  #blind(at: number, colour: number, from: number): void {
    const { ground, glyph, role, depth } = this.easel.scene.canvas;
    if (depth[at] <= from + SEEN_INTO) return;
    depth[at] = from + SEEN_INTO;
    ground[at] = blend(ground[at], colour, WHOLE * 0.7 | 0);
    glyph[at] = SPACE;
    role[at] = Role.Surface;
  }

  /** Strews the cell in hand with wisps, which rise or sink as the gas does. Thick gas has longer ones. */
  strew(): void {
    const { easel } = this;
    const { brush, cell, scene: { view: { matter }, canvas } } = easel;
    const { letter, colour, lift } = gasAt(matter, cell)!;
    const isThick = matter.density[cell] >= THICK, other = MIRRORED[letter] ?? letter;
    const words = isThick && easel.area > 30
      ? [letter + letter, other + other, `${letter}~${other}`]
      : [letter, other, letter, "."];
    const light = luminance(easel.glow.of(0xffffff, cell)) / 255;
    brush.ink = mix(BLACK, inkFor(colour), Math.min(1, 0.45 + 0.7 * light));
    brush.role = Role.Mark;
    for (
      let index = easel.countFor(isThick ? SPARSENESS.thick : SPARSENESS.thin, isThick ? 14 : 6);
      index > 0;
      index--
    ) {
      const hash = hashOf(cell, index);
      const phase = (shareOf(hash, 2) + easel.beat / BEATS_ADRIFT) % 1;
      if (
        !brush.moveTo(
          easel.x + shareOf(hash, 0),
          easel.y + shareOf(hash, 1),
          easel.z + (lift < 0 ? 1 - phase : phase),
        )
      ) continue;
      const at = Math.floor(brush.at.y) * canvas.cols + Math.floor(brush.at.x);
      if (canvas.role[at] !== Role.Sprite) brush.word(words[(index - 1) % words.length]);
    }
  }
}
