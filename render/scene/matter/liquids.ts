/** Puddles, pools, films and falls, and the view from under them. */
import {
  BLOCKS,
  type Cell,
  cellAt,
  DEEP,
  type Def,
  FULL,
  has,
  LAYER,
  liquidAt,
  OPAQUE,
  SIDE,
  SIDES,
  SLOT_BITS,
} from "../../../core/mod.ts";
import { BLACK, type Colour, luminance, mix, WHITE } from "../../colour.ts";
import { SPACE } from "../../glyph.ts";
import { Role } from "../../grid.ts";
import { inkFor } from "../../guise.ts";
import type { Scene } from "../scene.ts";
import { blend, WHOLE } from "../tone.ts";
import { type Easel, hashOf, shareOf } from "./easel.ts";
import { Shows } from "./gather.ts";

type Liquid = Def<"liquid">;

/** The least height of a surface, in metres, which keeps it clear of the ground. */
const SKIN = 0.02;
/** Up to this depth a liquid is a puddle, with a rounded shore. */
const PUDDLE = FULL / 8;
/** How much of the ground a liquid hides, at no depth and from `DEEP` on. */
const COVER = { shallow: 0.78, deep: 0.94 } as const;
/** A ground is this much darker than the lit colour, which leaves the ripples brighter. */
const DIMMING = 0.36 * WHOLE | 0;
/** The cells of the screen to a mark. Line art ripples every liquid, so the others need more than water. */
const SPARSENESS = { ripples: 13, letters: 6 } as const;
const SHEEN: readonly Colour[] = [0xffd060, 0xe890e0, 0x70e8c8];
const FALL = "||:!'";
/** Under the surface, this many metres hide half of what is behind them. */
const HALF_HIDDEN = 2;
const BUBBLES = 14;

/** The cell whose liquid is over the eye, if there is one. */
export function drownedIn({ view, camera: { eye, feet } }: Scene): Cell | null {
  const cell = cellAt(Math.floor(feet.x), Math.floor(feet.y), Math.floor(eye.z));
  const depth = view.matter.depth[cell];
  return depth >= DEEP || depth / FULL > eye.z - Math.floor(eye.z) ? cell : null;
}

/** Paints the liquid of the cell in hand. `shows` tells which of its neighbours are known to be wet. */
export function paintLiquid(easel: Easel, shows: ReadonlyMap<Cell, number>): void {
  const { cell, scene: { view: { matter, puddles, terrain } } } = easel;
  const isWet = (other: Cell): boolean => ((shows.get(other) ?? 0) & (Shows.Liquid | Shows.Puddle)) !== 0;
  const isSeen = (shows.get(cell)! & Shows.Liquid) !== 0;
  const liquid = (isSeen ? liquidAt(matter, cell) : matter.liquids[puddles[cell]])!;
  const isOnLiquid = isWet(cell - LAYER) && (!isSeen || matter.depth[cell - LAYER] >= DEEP);
  const isHeld = isOnLiquid || has(terrain, cell - LAYER, BLOCKS);
  if (!isSeen && (!isHeld || isWet(cell + LAYER))) return;
  if (!isHeld) return paintFall(easel, liquid);

  const depth = isSeen ? matter.depth[cell] : isOnLiquid ? DEEP : 0;
  if (depth >= DEEP && isWet(cell + LAYER)) return;
  // The sides that are a shore: west, east, north and south.
  const shores = depth > PUDDLE || isOnLiquid ? 0 : [-1, 1, -SIDE, SIDE].reduce(
    (bits, side, index) => isWet(cell + side) || has(terrain, cell + side, OPAQUE) ? bits : bits | 1 << index,
    0,
  );
  const height = easel.z + Math.max(SKIN, depth / FULL - SKIN);
  const fullness = isOnLiquid ? 1 : Math.min(1, depth / DEEP);
  const stands = depth > PUDDLE && SIDES.some((side) => !has(terrain, cell + side, OPAQUE));
  easel.glow.begin(liquid.colour, cell);
  paintBody(
    easel,
    height,
    shores,
    (COVER.shallow + (COVER.deep - COVER.shallow) * fullness) * WHOLE | 0,
    stands,
  );
  const under = isSeen && matter.film[cell] ? matter.liquids[matter.liquid[cell] >> SLOT_BITS] : undefined;
  ripple(easel, height, shores, liquid, under, fullness === 1);
}

/** Tints the rays that meet the surface and, if the liquid `stands` with open sides, those that meet a side. */
function paintBody(easel: Easel, height: number, shores: number, cover: number, stands: boolean): void {
  const { camera: { eye, east, south, rise }, canvas } = easel.scene;
  const isFromAbove = eye.z > height;
  for (let col = easel.firstCol; col <= easel.lastCol; col++) {
    if (!easel.cross(col)) continue;
    const last = easel.lastRowOver(stands && isFromAbove ? easel.z : height);
    for (
      let row = easel.firstRowUnder(height), at = row * canvas.cols + col;
      row <= last;
      row++, at += canvas.cols
    ) {
      const depth = Math.max(easel.near, (height - eye.z) / rise[row]);
      if (depth > canvas.depth[at] + SKIN) continue;
      const x = eye.x + east[col] * depth, y = eye.y + south[col] * depth;
      if (shores !== 0 && !isAwash(x - easel.x, y - easel.y, shores)) continue;
      canvas.ground[at] = blend(canvas.ground[at], blend(easel.glow.at(x, y, height), BLACK, DIMMING), cover);
      canvas.glyph[at] = SPACE;
      canvas.role[at] = Role.Liquid;
    }
  }
}

/** Whether a point of a square lies in its puddle, which is rounded off towards each shore. */
function isAwash(u: number, v: number, shores: number): boolean {
  const across = shores & (u < 0.5 ? 1 : 2) ? u - 0.5 : 0, along = shores & (v < 0.5 ? 4 : 8) ? v - 0.5 : 0;
  return across * across + along * along < 0.23;
}

/** Strews the surface with the liquid's letter: long waves if it is deep, and a sheen if it floats on another. */
function ripple(
  easel: Easel,
  height: number,
  shores: number,
  { letter, colour }: Liquid,
  under: Liquid | undefined,
  isDeep: boolean,
): void {
  const { brush, cell, x, y, scene: { camera } } = easel;
  const lit = easel.glow.at(x + 0.5, y + 0.5, height);
  const light = Math.min(1, 0.25 + luminance(lit) / luminance(colour | 1 << 8));
  const ink = mix(BLACK, inkFor(mix(colour, WHITE, 0.15)), light);
  const flatness = Math.min(1, Math.abs(camera.eye.z - height) / easel.depth);
  const words = isDeep
    ? [`${letter}^${letter}`, `^${letter}${letter}^`, letter + letter]
    : [letter, letter + letter, "." + letter];
  const count = Math.max(
    easel.countFor((letter === "~" ? SPARSENESS.ripples : SPARSENESS.letters) / flatness, 48),
    shores === 0 ? 0 : 1,
  );
  brush.role = Role.Mark;
  for (let index = 0; index < count; index++) {
    const hash = hashOf(cell, index);
    const u = 0.1 + 0.8 * shareOf(hash, 0), v = 0.1 + 0.8 * shareOf(hash, 1);
    if (!isAwash(u, v, shores) || !brush.moveTo(x + u, y + v, height)) continue;
    brush.ink = under ? mix(BLACK, SHEEN[index % SHEEN.length], light) : ink;
    const word = under ? (index & 1 ? under.letter : `(${letter})`) : words[(hash >> 16) % words.length];
    paintOnLiquid(easel, easel.area < 40 ? letter : word);
  }
}

/** Writes at the brush, but only on liquid, whose role it leaves. */
function paintOnLiquid({ brush, scene: { canvas } }: Easel, word: string): void {
  const row = Math.floor(brush.at.y), left = Math.floor(brush.at.x - word.length / 2 + 0.5);
  brush.role = Role.Liquid;
  for (let index = 0; index < word.length; index++) {
    if (canvas.role[row * canvas.cols + left + index] !== Role.Liquid) continue;
    brush.put(left + index, row, brush.at.z, word.charCodeAt(index));
  }
}

/** Streaks, more for more liquid. They move with the run. */
function paintFall(easel: Easel, { colour, letter }: Liquid): void {
  const { brush, cell, x, y, z, scene: { view, canvas, camera } } = easel;
  const share = Math.min(1, 0.25 + view.matter.depth[cell] / (FULL / 3));
  const body = easel.glow.of(colour, cell), rows = camera.focalRows / easel.depth;
  brush.ink = inkFor(mix(colour, WHITE, 0.25));
  brush.role = Role.Liquid;
  for (
    let index = Math.max(1, Math.min(16, share * camera.focalCols / easel.depth * 0.7) | 0);
    index > 0;
    index--
  ) {
    // By square and not by cell, so that a streak runs on through the cells below.
    const hash = hashOf(cell % LAYER, index);
    const u = 0.5 + (shareOf(hash, 0) - 0.5) * share, v = 0.5 + (shareOf(hash, 1) - 0.5) * share;
    if (!brush.moveTo(x + u, y + v, z + 1)) continue;
    const top = Math.round(brush.at.y);
    for (let row = top; row < top + rows; row++) {
      const turn = (hash >> 16) + row - view.tick & 7;
      if (turn > FALL.length) continue;
      const at = brush.put(Math.floor(brush.at.x), row, brush.at.z, (FALL[turn] ?? letter).charCodeAt(0));
      if (at >= 0) canvas.ground[at] = blend(canvas.ground[at], body, WHOLE * 0.6 | 0);
    }
  }
}

/** Drowns the whole picture in the liquid of a cell. */
export function paintSubmerged({ scene: { canvas, view, camera }, glow, brush }: Easel, cell: Cell): void {
  const { colour, letter } = view.matter.liquids[view.matter.liquid[cell] >> SLOT_BITS]!;
  const murk = mix(mix(BLACK, colour, 0.14), glow.of(colour, cell), 0.36);
  for (let at = 0; at < canvas.depth.length; at++) {
    const isSurface = canvas.role[at] === Role.Liquid;
    const weight = (isSurface ? 0.3 : 1 - 0.55 / (1 + canvas.depth[at] / HALF_HIDDEN)) * WHOLE | 0;
    canvas.ground[at] = blend(canvas.ground[at], murk, weight);
    canvas.ink[at] = blend(canvas.ink[at], colour, WHOLE >> 1);
  }
  brush.ink = inkFor(mix(colour, WHITE, 0.4));
  brush.role = Role.Edge;
  for (let index = 0; index < BUBBLES * 3; index++) {
    const hash = hashOf(index, 1), rise = (shareOf(hash, 1) + view.tick / 24) % 1;
    brush.at.x = shareOf(hash, 0) * camera.cols;
    brush.at.y = (1 - rise) * camera.rows;
    brush.at.z = 0;
    brush.word(index < BUBBLES ? ".oO"[rise * 3 | 0] : letter.repeat(2 + index % 3));
  }
}
