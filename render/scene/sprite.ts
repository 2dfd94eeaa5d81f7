/** Drawings made ready to stamp on the canvas. */
import type { Def } from "../../core/mod.ts";
import { BLACK, type Colour, scale } from "../colour.ts";
import { SPACE } from "../glyph.ts";
import { Role } from "../grid.ts";
import { inkFor } from "../guise.ts";
import type { Canvas } from "./canvas.ts";
import { blend, WHOLE } from "./tone.ts";

export type Art = Def<"art">;
export type Drawing = readonly string[];
type Paint = Pick<Art["paints"][number], "ink" | "backing" | "flame">;

/** One cell of a drawing that hides what is behind it. */
interface Dab extends Paint {
  readonly contents: boolean;
  readonly col: number;
  readonly row: number;
  readonly glyph: number;
  /** What it shows on every other beat, if it is a flame. */
  readonly flickered: number;
}

/** Where and how a drawing is stamped. */
export interface Placing {
  readonly left: number;
  readonly top: number;
  /** Surfaces nearer than this hide it. */
  readonly depth: number;
  /** From 0 for a thing only remembered to 1 in good light. */
  readonly light: number;
  /** The beat by which its flames flicker; null while they are out. */
  readonly flicker: number | null;
  /** If not null, it takes the place of all the drawing's own colours. */
  readonly paint: Paint | null;
  /** What it holds, if anything. */
  readonly contents?: { readonly colour: Colour; readonly letter: string };
}

/** How much a backing hides of the ground behind it. */
const BACKING_COVER = 0.86 * WHOLE | 0;
/** The share of its colour that a backing keeps in the dark. */
const UNLIT_BACKING = 0.25;
const REMEMBERED_INK: Colour = 0x46587e;
const HEART: Readonly<Record<string, string>> = { "*": "+" };
const TONGUE: Readonly<Record<string, string>> = { "(": ")", ")": "(", "'": "`" };
const UPENDED: Readonly<Record<string, string>> = Object.fromEntries(
  [
    "/\\",
    "\\/",
    "mw",
    "wm",
    "MW",
    "WM",
    "nu",
    "un",
    "^v",
    "v^",
    "VA",
    "AV",
    ".'",
    "'.",
    ",`",
    "`,",
    "_-",
    "ox",
  ].map((pair) => [...pair]),
);

const TICKS_PER_BEAT = 3;

const dabsByDrawing = new WeakMap<Drawing, readonly Dab[]>();
const overturnedDrawings = new WeakMap<Drawing, Drawing>();
const letterDrawings = new Map<string, Drawing>();

/** Flames keep time by the run and not by the clock, so that a still scene stays still. */
export function beatAt(tick: number): number {
  return Math.floor(tick / TICKS_PER_BEAT);
}

/** A drawing of one letter. It is the same array each time, so that it is made ready only once. */
export function letterDrawing({ id }: Art, letter: string): Drawing {
  const key = letter + id;
  if (!letterDrawings.has(key)) letterDrawings.set(key, [letter]);
  return letterDrawings.get(key)!;
}

/** A drawing on its back, with its feet in the air. It is the same array each time. */
export function overturned(drawing: Drawing): Drawing {
  if (!overturnedDrawings.has(drawing)) {
    overturnedDrawings.set(
      drawing,
      drawing.map((line) => line.replace(/./g, (glyph) => UPENDED[glyph] ?? glyph)).reverse(),
    );
  }
  return overturnedDrawings.get(drawing)!;
}

/** The drawing whose height is nearest, by ratio, to a number of rows. */
export function nearestSize(drawings: readonly Drawing[], rows: number): Drawing {
  const misfit = ({ length }: Drawing): number => Math.max(length / rows, rows / length);
  return drawings.reduce((best, drawing) => misfit(drawing) < misfit(best) ? drawing : best);
}

/** Stamps a drawing in an art's colours, and returns whether any of it shows. */
export function stamp(canvas: Canvas, art: Art, drawing: Drawing, placing: Placing): boolean {
  const { left, top, depth, light, flicker, contents } = placing;
  const filling = contents &&
    { ink: inkFor(contents.colour), backing: scale(contents.colour, 0.7) };
  const dabs = dabsOf(art, drawing);
  const inkWeight = light * WHOLE | 0;
  const backingWeight = (UNLIT_BACKING + (1 - UNLIT_BACKING) * light) * WHOLE | 0;
  let shows = false;
  for (let index = 0; index < dabs.length; index++) {
    const dab = dabs[index];
    const col = left + dab.col, row = top + dab.row, at = row * canvas.cols + col;
    if (col < 0 || row < 0 || col >= canvas.cols || row >= canvas.rows || canvas.depth[at] < depth) continue;
    const burns = dab.flame && flicker !== null;
    const { ink, backing } = placing.paint ??
      (dab.contents ? filling ?? art : dab.flame && !burns ? art : dab);
    if (burns) {
      canvas.glyph[at] = flicker + dab.row & 1 ? dab.flickered : dab.glyph;
      canvas.ink[at] = ink;
      canvas.ground[at] = backing;
    } else {
      canvas.glyph[at] = dab.contents
        ? contents?.letter.charCodeAt(0) ?? SPACE
        : dab.flame
        ? SPACE
        : dab.glyph;
      canvas.ink[at] = blend(REMEMBERED_INK, ink, inkWeight);
      canvas.ground[at] = blend(canvas.ground[at], blend(BLACK, backing, backingWeight), BACKING_COVER);
    }
    canvas.role[at] = (light > 0 ? Role.Sprite : Role.Mark) | canvas.role[at] & Role.Daylit;
    shows = true;
  }
  return shows;
}

function dabsOf(art: Art, drawing: Drawing): readonly Dab[] {
  let dabs = dabsByDrawing.get(drawing);
  if (dabs) return dabs;
  dabs = drawing.flatMap((line, row) =>
    [...line].flatMap((glyph, col) => {
      if (glyph === " " && !isEnclosed(drawing, col, row)) return [];
      const { ink, backing, flame, contents } = paintOf(art, glyph, (row + 0.5) / drawing.length);
      // The rows that hold a flame's heart keep their shape.
      const flickered = (line.includes("*") ? HEART : TONGUE)[glyph] ?? glyph;
      return {
        col,
        row,
        glyph: glyph.charCodeAt(0),
        flickered: flickered.charCodeAt(0),
        ink,
        backing,
        flame,
        contents,
      };
    })
  );
  dabsByDrawing.set(drawing, dabs);
  return dabs;
}

/** A blank is part of the figure if the drawing lies on all four sides of it. */
function isEnclosed(drawing: Drawing, col: number, row: number): boolean {
  const column = drawing.map((line) => line[col]).join("");
  const isWithin = (line: string, index: number): boolean =>
    line.slice(0, index).trim() !== "" && line.slice(index).trim() !== "";
  return isWithin(drawing[row], col) && isWithin(column, row);
}

function paintOf(art: Art, glyph: string, share: number): Paint & { contents: boolean } {
  const fits = art.paints.find(({ glyphs, rows: [from, to] }) =>
    share >= from && share < to && (glyphs?.includes(glyph) ?? true)
  );
  return fits ?? { ink: art.ink, backing: art.backing, flame: false, contents: false };
}
