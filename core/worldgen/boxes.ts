/** Rectangles in plan. */
import { type Cell, SIDE, xOf, yOf } from "../base/space.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  length: number;
}

/** Nothing is built this near the edge of the world, which leaves room for a passage all round. */
const MARGIN = 4;
/** The rock between two rooms: a passage fits in it. */
export const GUTTER = 3;

export const isInWorld = ({ x, y, width, length }: Box): boolean =>
  Math.min(x, y) >= MARGIN && Math.max(x + width, y + length) <= SIDE - MARGIN;

export const isIn = ({ x, y, width, length }: Box, cell: Cell): boolean =>
  xOf(cell) >= x && xOf(cell) < x + width && yOf(cell) >= y && yOf(cell) < y + length;

export const moved = ({ x, y, width, length }: Box, dx: number, dy: number): Box => ({
  x: x + dx,
  y: y + dy,
  width,
  length,
});

export function inset({ x, y, width, length }: Box, dx: number, dy: number): Box {
  return { x: x + dx, y: y + dy, width: width - 2 * dx, length: length - 2 * dy };
}

export const middleOf = ({ x, y, width, length }: Box): Box => ({
  x: x + (width >> 1),
  y: y + (length >> 1),
  width: 1,
  length: 1,
});

export function enclosing(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const length = Math.max(...boxes.map((box) => box.y + box.length)) - y;
  return { x, y, width, length };
}

/** The places in plan that a box covers. */
export function placesIn({ x, y, width, length }: Box): number[] {
  const places: number[] = [];
  for (let row = y; row < y + length; row++) {
    for (let place = row * SIDE + x; place < row * SIDE + x + width; place++) places.push(place);
  }
  return places;
}

/** Whether a passage fits between a box and the world's edge. A room that no attempt can move needs that. */
export const leavesPorch = ({ x, y, width, length }: Box): boolean =>
  isInWorld({ x: x - 1, y: y - 1, width: width + 2, length: length + 2 });

export const areApart = (a: Box, b: Box, gutter = GUTTER): boolean =>
  a.x + a.width + gutter <= b.x || b.x + b.width + gutter <= a.x ||
  a.y + a.length + gutter <= b.y || b.y + b.length + gutter <= a.y;

export function isFree(box: Box, taken: readonly Box[]): boolean {
  for (const other of taken) if (!areApart(box, other)) return false;
  return isInWorld(box);
}

/** The metres of rock between a box and the nearest of some others. */
export function gapTo(box: Box, others: readonly Box[]): number {
  let least = 2 * SIDE;
  for (const { x, y, width, length } of others) {
    const across = Math.max(0, x - box.x - box.width, box.x - x - width);
    least = Math.min(least, across + Math.max(0, y - box.y - box.length, box.y - y - length));
  }
  return least;
}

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
