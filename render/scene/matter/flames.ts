/** Fire: tongues on whatever burns, and the ball of a blast. */
import { FULL, has, LAYER, OPAQUE, SIDE } from "../../../core/mod.ts";
import type { Colour } from "../../colour.ts";
import { Role } from "../../grid.ts";
import { blend, WHOLE } from "../tone.ts";
import { type Easel, hashOf, shareOf } from "./easel.ts";

/** From a flame's rim to its heart. Every ground is bright enough to keep its hue in 256 colours. */
const HEAT: readonly { ink: Colour; ground: Colour }[] = [
  { ink: 0xffb038, ground: 0xd85210 },
  { ink: 0xfff090, ground: 0xf08418 },
  { ink: 0xffffd8, ground: 0xffb830 },
  { ink: 0xf89820, ground: 0xffe478 },
];
const TIP_INK: Colour = 0xff9030;
const HALO: Colour = 0xb83808;

const code = (glyph: string): number => glyph.charCodeAt(0);
const [LEFT, RIGHT, TIP, HEART, BLANK] = [..."()^* "].map(code);
const EMBERS = "'.`,";
const SHRAPNEL = [..."*#@%"].map(code);

/** Metres. */
const TONGUE = { width: 0.46, low: 0.5, high: 1.3 } as const;
const BLAST_RADIUS = 0.9;
const BEATS_PER_POSE = 3;
/** Where the tongues stand in a square. A far one shows only the first few. */
const ROOTS = [[0.22, 0.3], [0.75, 0.22], [0.5, 0.55], [0.25, 0.8], [0.8, 0.75]] as const;
const FLANKS = [[1, 1.04, 0.5], [-1, -0.04, 0.5], [SIDE, 0.5, 1.04], [-SIDE, 0.5, -0.04]] as const;

/** Paints the fire of the cell in hand. */
export function paintFire(easel: Easel): void {
  const { cell, x, y, z, scene: { view: { matter, terrain } } } = easel;
  const { fuel } = matter.fires.get(cell)!;
  if (fuel === "gas") return paintBlast(easel);
  if (fuel === "liquid") return paintBed(easel, z + matter.depth[cell] / FULL);
  if (!has(terrain, cell, OPAQUE)) {
    // A rope or a ladder burns along its length.
    for (let part = 1; part >= 0; part--) {
      tongueAt(easel, x + 0.5, y + 0.5, z + part / 2, hashOf(cell, part), 0.8);
    }
    return;
  }
  if (!has(terrain, cell + LAYER, OPAQUE)) paintBed(easel, z + 1);
  else if (!has(terrain, cell - LAYER, OPAQUE)) paintBed(easel, z - TONGUE.low);
  for (const [side, u, v] of FLANKS) {
    for (let part = 2; part >= 0 && !has(terrain, cell + side, OPAQUE); part--) {
      const hash = hashOf(cell, side + 8 * part), along = ((part + z) % 3 - 1) * 0.3;
      tongueAt(
        easel,
        x + (u === 0.5 ? u + along : u),
        y + (v === 0.5 ? v + along : v),
        z + part * 0.12,
        hash,
        1.15,
      );
    }
  }
}

/** Flames that stand on a level square. */
function paintBed(easel: Easel, height: number): void {
  const { cell, x, y, scene: { camera: { forward, feet } } } = easel;
  // Flames at the delver's feet are kept low, or nothing else could be seen.
  const size = Math.abs(x + 0.5 - feet.x) + Math.abs(y + 0.5 - feet.y) < 1.6 && height < feet.z + 1 ? 0.5 : 1;
  const roots = ROOTS.slice(0, easel.area < 20 ? 2 : easel.area < 60 ? 3 : ROOTS.length)
    .sort((a, b) => (b[0] - a[0]) * forward.x + (b[1] - a[1]) * forward.y);
  for (const [u, v] of roots) tongueAt(easel, x + u, y + v, height, hashOf(cell, u * 64 | 0), size);
}

/** Tongues take turns to move, which keeps a great fire alive for a third of the bytes. */
const poseOf = ({ beat }: Easel, seed: number): number =>
  Math.floor((beat + seed % BEATS_PER_POSE) / BEATS_PER_POSE);

function tongueAt(easel: Easel, x: number, y: number, z: number, seed: number, size: number): void {
  const { brush, scene: { camera } } = easel;
  if (!brush.moveTo(x, y, z) || brush.at.z < 1) return;
  const tall = 0.6 * shareOf(seed, 0) + 0.4 * shareOf(hashOf(seed, poseOf(easel, seed)), 0);
  const height = (TONGUE.low + (TONGUE.high - TONGUE.low) * tall) * size;
  paintTongue(
    easel,
    TONGUE.width * size * camera.focalCols / brush.at.z,
    height * camera.focalRows / brush.at.z,
    seed,
  );
}

/** One swaying flame, so many columns wide and rows high, that stands at the brush. */
export function paintTongue(easel: Easel, cols: number, rows: number, seed: number): void {
  const { brush, scene: { canvas } } = easel;
  const pose = poseOf(easel, seed);
  const { x, y, z } = brush.at;
  const count = Math.max(1, Math.ceil(rows)), foot = Math.round(y) - 1;
  const depth = z - 0.3, phase = shareOf(seed, 1) * 6 - pose * 1.7;
  brush.role = Role.Sprite;
  for (let up = 0; up < count; up++) {
    const share = (up + 0.5) / count, row = foot - up;
    const half = cols / 2 * Math.min(1, 0.75 + share) * Math.min(1, (1 - share) * 1.45);
    const middle = x + Math.sin(phase + share * 4) * share * cols * 0.2;
    const left = Math.round(middle - half), right = Math.max(left, Math.round(middle + half) - 1);
    for (let col = left; col <= right; col++) {
      const aside = (col + 0.5 - middle) / Math.max(half, 1);
      const heat = Math.max(0, Math.min(HEAT.length - 1, (1.08 - share - Math.abs(aside) * 0.62) * 4 | 0));
      const lean = left === right
        ? (up === count - 1 ? TIP : up + pose & 1 ? LEFT : RIGHT)
        : col - left <= right - col
        ? LEFT
        : RIGHT;
      const isRim = col === left || col === right;
      brush.ink = HEAT[heat].ink;
      const at = brush.put(
        col,
        row,
        depth,
        isRim ? lean : heat === HEAT.length - 1 ? HEART : col + up + pose & 1 ? lean : heat > 0 ? TIP : BLANK,
      );
      if (at < 0) continue;
      canvas.ground[at] = share > 0.8 && count > 2
        ? blend(canvas.ground[at], HALO, WHOLE * 0.6 | 0)
        : HEAT[heat].ground;
    }
  }
  const spark = hashOf(seed, pose + 1);
  if (spark % 3 !== 0) return;
  brush.ink = TIP_INK;
  const col = Math.round(x + (shareOf(spark, 1) - 0.5) * cols),
    row = foot - count - (shareOf(spark, 2) * rows * 0.5 | 0);
  brush.put(col, row, depth, EMBERS.charCodeAt(spark >> 4 & 3));
}

function paintBlast(easel: Easel): void {
  const { brush, cell, beat, scene: { camera, canvas } } = easel;
  if (!brush.moveTo(easel.x + 0.5, easel.y + 0.5, easel.z + 0.5)) return;
  const { x, y, z } = brush.at;
  const cols = BLAST_RADIUS * camera.focalCols / easel.depth,
    rows = BLAST_RADIUS * camera.focalRows / easel.depth + 0.3;
  const seed = hashOf(cell, beat);
  brush.role = Role.Sprite;
  for (let row = Math.max(0, Math.floor(y - rows)); row < Math.min(canvas.rows, y + rows); row++) {
    for (let col = Math.max(0, Math.floor(x - cols)); col < Math.min(canvas.cols, x + cols); col++) {
      const across = (col + 0.5 - x) / cols, down = (row + 0.5 - y) / rows;
      const hash = hashOf(seed + (col >> 1), row);
      const core = 1 - across * across - down * down - 0.3 * shareOf(hash, 0);
      if (core < 0) continue;
      const heat = HEAT[Math.min(HEAT.length - 1, core * 4.6 | 0)];
      // The rim of one ball must not cut through the heart of the next, or a blast would show its cells.
      if (
        core < 0.5 &&
        HEAT.findIndex(({ ground }) => ground === canvas.ground[row * canvas.cols + col]) > HEAT.indexOf(heat)
      ) continue;
      brush.ink = heat.ink;
      const at = brush.put(
        col,
        row,
        z - BLAST_RADIUS,
        (hash >> 8) + col & 1 ? BLANK : SHRAPNEL[hash >> 16 & 3],
      );
      if (at >= 0) canvas.ground[at] = heat.ground;
    }
  }
}
