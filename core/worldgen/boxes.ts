/** Rectangles in plan, and the search for a free one. */
import { between, pick, type Stream } from "../base/random.ts";
import { SIDE } from "../base/space.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  length: number;
}

/** Nothing is built this near the edge of the world, which leaves room for a passage all round. */
const MARGIN = 4;
/** The rock between two rooms: a passage fits in it. */
const GUTTER = 3;
/** A place is the best of this many that fit, or of as many as turn up in `MOST_TRIES`. */
const CHOICES = 12;
const MOST_TRIES = 2000;

export const isInWorld = ({ x, y, width, length }: Box): boolean =>
  Math.min(x, y) >= MARGIN && Math.max(x + width, y + length) <= SIDE - MARGIN;

export const moved = (box: Box, dx: number, dy: number): Box => ({ ...box, x: box.x + dx, y: box.y + dy });

export function inset({ x, y, width, length }: Box, dx: number, dy: number): Box {
  return { x: x + dx, y: y + dy, width: width - 2 * dx, length: length - 2 * dy };
}

export function enclosing(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const length = Math.max(...boxes.map((box) => box.y + box.length)) - y;
  return { x, y, width, length };
}

const areApart = (a: Box, b: Box): boolean =>
  a.x + a.width + GUTTER <= b.x || b.x + b.width + GUTTER <= a.x ||
  a.y + a.length + GUTTER <= b.y || b.y + b.length + GUTTER <= a.y;

export const isFree = (box: Box, taken: readonly Box[]): boolean =>
  isInWorld(box) && taken.every((other) => areApart(box, other));

/** How far a box lies from the others, as a mean square. With none, how far from the middle of the world. */
export function remoteness(box: Box, others: readonly Box[]): number {
  if (others.length === 0) return remoteness(box, [{ x: 0, y: 0, width: SIDE, length: SIDE }]);
  let sum = 0;
  for (const other of others) {
    const dx = 2 * (box.x - other.x) + box.width - other.width;
    const dy = 2 * (box.y - other.y) + box.length - other.length;
    sum += dx * dx + dy * dy;
  }
  return Math.floor(sum / others.length);
}

/** A box of the same size, a gutter away from one side of another. */
function alongside(box: Box, other: Box, stream: Stream): Box {
  const side = between(stream, 0, 3);
  if (side < 2) {
    const x = side === 0 ? other.x - GUTTER - box.width : other.x + other.width + GUTTER;
    return { ...box, x, y: other.y + between(stream, GUTTER - box.length, other.length - GUTTER) };
  }
  const y = side === 2 ? other.y - GUTTER - box.length : other.y + other.length + GUTTER;
  return { ...box, x: other.x + between(stream, GUTTER - box.width, other.width - GUTTER), y };
}

/** A cheap place for a box beside one of `taken`. A cost of Infinity rules a place out. */
export function placeBeside(
  box: Box,
  taken: readonly Box[],
  stream: Stream,
  costOf: (box: Box) => number = (box) => remoteness(box, taken),
): Box | undefined {
  let best: { box?: Box; cost: number } = { cost: Infinity };
  for (let tries = 0, found = 0; tries < MOST_TRIES && found < CHOICES; tries++) {
    const place = alongside(box, pick(stream, taken), stream);
    const cost = isFree(place, taken) ? costOf(place) : Infinity;
    if (cost < Infinity) found++;
    if (cost < best.cost) best = { box: place, cost };
  }
  return best.box;
}
