import { stir } from "../base/hash.ts";
import { xOf, yOf } from "../base/space.ts";

const GRAIN = 4;

/** A value from 0 up to `most` that changes gently from one place in plan to the next. */
export function noiseAt(salt: number, place: number, most: number): number {
  const [x, y] = [xOf(place), yOf(place)];
  const [east, south] = [x % GRAIN, y % GRAIN];
  const corner = (dx: number, dy: number): number =>
    stir(stir(salt, x - east + dx), y - south + dy) >>> 8 & 255;
  const row = (dy: number): number => corner(0, dy) * (GRAIN - east) + corner(GRAIN, dy) * east;
  const mean = (row(0) * (GRAIN - south) + row(GRAIN) * south) / (GRAIN * GRAIN);
  // Means crowd round the middle, so they are spread out again.
  return Math.max(0, Math.min(most, Math.floor((2 * mean - 128) * (most + 1) / 256)));
}
