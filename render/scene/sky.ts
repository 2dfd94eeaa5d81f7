/** The sky: a gradient, banks of flat-bottomed cloud, and stars by night. */
import { stir } from "../../core/mod.ts";
import { WHITE } from "../colour.ts";
import { Role } from "../grid.ts";
import { SKY } from "./canvas.ts";
import type { Scene } from "./scene.ts";
import { blend, BROAD_DAY, WHOLE } from "./tone.ts";
import { clamp } from "./vector.ts";

/** Heights in the sky are tangents of elevation. At this one the gradient reaches the zenith's colour. */
const ZENITH = 0.85;
/** `count` is how many clouds go round the compass. Low banks are far off, so theirs are many and thin. */
const BANKS = [
  { base: 0.17, height: 0.09, count: 11, phase: 0.4 },
  { base: 0.36, height: 0.17, count: 8, phase: 4.4 },
  { base: 0.62, height: 0.2, count: 6, phase: 5 },
] as const;
/** The clouds move on by this many radians once in so many ticks, and stand still in between. */
const DRIFT = { radians: 0.004, ticks: 16 } as const;

const ONE_STAR_IN = 29;
const STARS = "..'.+.*.";
const BILLOW = "_.-'";

/** The top of each bank's cloud in the column that is being painted. */
const tops = new Float64Array(BANKS.length);

/** Paints the cells whose rays met nothing. */
export function paintSky(scene: Scene): void {
  for (let col = 0; col < scene.canvas.cols; col++) paintColumn(scene, col);
}

function paintColumn(scene: Scene, col: number): void {
  const { canvas, camera, hour, view } = scene;
  let row = 0;
  while (row < canvas.rows && canvas.face[row * canvas.cols + col] !== SKY) row++;
  if (row === canvas.rows) return;

  const azimuth = Math.atan2(camera.east[col], -camera.south[col]);
  const drifted = azimuth - Math.floor(view.tick / DRIFT.ticks) * DRIFT.radians;
  for (let bank = 0; bank < BANKS.length; bank++) {
    const { base, height, count, phase } = BANKS[bank];
    const angle = drifted * count + phase;
    const body = Math.sin(angle) + 0.45 * Math.sin(drifted * (count - 3) + 2 * phase) - 0.1;
    const puffs = 0.72 + 0.28 * Math.abs(Math.sin(2.5 * angle + phase));
    tops[bank] = base + (body > 0 ? height * Math.sqrt(body) * puffs : 0);
  }
  for (let at = row * canvas.cols + col; row < canvas.rows; row++, at += canvas.cols) {
    if (canvas.face[at] !== SKY) continue;
    const height = Math.sqrt(clamp(camera.rise[row] / ZENITH, 0, 1));
    canvas.ground[at] = blend(hour.horizon, hour.zenith, height * WHOLE | 0);
    canvas.role[at] = hour.day >= BROAD_DAY ? Role.Daylit : Role.Surface;
    if (paintCloud(scene, row, at) || hour.day >= BROAD_DAY) continue;
    paintStar(scene, at, stir(stir(azimuth * camera.focalCols | 0, 0), camera.horizon - row | 0) & 0xffffff);
  }
}

/** Returns whether any cloud reaches into the cell. */
function paintCloud({ canvas, camera, hour }: Scene, row: number, at: number): boolean {
  const rowHeight = 1 / camera.focalRows;
  const low = camera.rise[row] - rowHeight / 2, high = low + rowHeight;
  for (let bank = 0; bank < BANKS.length; bank++) {
    const { base, height } = BANKS[bank];
    const cover = (Math.min(high, tops[bank]) - Math.max(low, base)) / rowHeight;
    if (cover <= 0.05) continue;
    const colour = blend(hour.cloudBase, hour.cloud, clamp(1.8 * (high - base) / height, 0, 1) * WHOLE | 0);
    canvas.ground[at] = blend(canvas.ground[at], colour, cover * WHOLE | 0);
    if (tops[bank] < high) {
      canvas.glyph[at] = BILLOW.charCodeAt((tops[bank] - low) / rowHeight * BILLOW.length | 0);
      canvas.ink[at] = hour.cloud;
      canvas.role[at] |= Role.Mark;
    }
    return true;
  }
  return false;
}

function paintStar({ canvas, hour }: Scene, at: number, hash: number): void {
  if (hash % ONE_STAR_IN !== 0) return;
  const brightness = (0.35 + (hash >> 16) / 400) * (1 - hour.day / BROAD_DAY);
  canvas.glyph[at] = STARS.charCodeAt((hash >> 8) % STARS.length);
  canvas.ink[at] = blend(canvas.ground[at], WHITE, brightness * WHOLE | 0);
  canvas.role[at] = Role.Mark;
}
