/** The search for a free place for a box. */
import { between, pick, type Stream } from "../base/random.ts";
import { type Box, GUTTER, middleOf } from "./boxes.ts";

/** A place is the best of this many that fit, or of as many as turn up in `MOST_TRIES`. */
const CHOICES = 12;

const MOST_TRIES = 600;

/** Offers a place for a box, and less choosily with each try. */
export type Offer = (box: Box, tries: number) => Box;

/** Places that are `gap` metres from one side of one of some other boxes. */
export const beside = (others: readonly Box[], gap: number, stream: Stream): Offer => (box) => {
  const other = pick(stream, others);
  const side = between(stream, 0, 3);
  const along = (start: number, size: number, own: number): number =>
    start + between(stream, Math.min(0, GUTTER - own), Math.max(0, size - GUTTER));
  const { width, length } = box;
  if (side < 2) {
    const x = side === 0 ? other.x - gap - width : other.x + other.width + gap;
    return { x, y: along(other.y, other.length, length), width, length };
  }
  const y = side === 2 ? other.y - gap - length : other.y + other.length + gap;
  return { x: along(other.x, other.width, width), y, width, length };
};

/** Places whose middle is on one of some seats, or ever farther from it. */
export const about = (seats: readonly Box[], stream: Stream): Offer => ({ width, length }, tries) => {
  const { x, y } = middleOf(pick(stream, seats));
  const stray = tries + 7 >> 3;
  const off = (size: number): number => between(stream, -stray, stray) - (size >> 1);
  return { x: x + off(width), y: y + off(length), width, length };
};

/** The cheapest of the first few offers that are not ruled out by a cost of Infinity. */
export function cheapest<T>(offer: (tries: number) => T, costOf: (offered: T) => number): T | undefined {
  let best: T | undefined;
  for (let tries = 0, found = 0, least = Infinity; tries < MOST_TRIES && found < CHOICES; tries++) {
    const offered = offer(tries);
    const cost = costOf(offered);
    if (cost < Infinity) found++;
    if (cost < least) [best, least] = [offered, cost];
  }
  return best;
}
