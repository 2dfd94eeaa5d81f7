/**
 * The shape of the world. x grows east, y south and z up, a metre a voxel. A cell is an index into the
 * voxel fields, so a neighbour is one addition away.
 */
export type Cell = number;

/** V8 folds only a constant that is not exported, and so divides by this one with a multiplication. */
const WIDTH = 96;

export const SIDE = WIDTH;
export const LAYER = SIDE * SIDE;
export const BOTTOM_Z = -128;
export const TOP_Z = 31;
export const VOLUME = LAYER * (TOP_Z - BOTTOM_Z + 1);
export const NOWHERE: Cell = -1;

/** V8 may hold a whole number as a float, and one that is stored so slows all that is worked out from its field. */
export const asCell = (cell: number): Cell => cell | 0;

export const cellAt = (x: number, y: number, z: number): Cell => x + y * SIDE + (z - BOTTOM_Z) * LAYER | 0;
export const xOf = (cell: Cell): number => (cell | 0) % WIDTH;
export const yOf = (cell: Cell): number => ((cell | 0) / WIDTH | 0) % WIDTH;
export const zOf = (cell: Cell): number => ((cell | 0) / (WIDTH * WIDTH) | 0) + BOTTOM_Z;

/** The six cells that share a face with a cell, as offsets. */
export const FACES: readonly number[] = [1, -1, SIDE, -SIDE, LAYER, -LAYER];

/** The cells that a fire warms, as offsets: those that share a face with it, and a step up or down from it. */
export const WARMED: readonly number[] = [
  ...FACES,
  ...FACES.slice(0, 4).flatMap((side) => [side + LAYER, side - LAYER]),
];

/** Whether a cell is one of the world's outermost, and so lacks a neighbour. */
export function isOnRim(cell: Cell): boolean {
  const x = xOf(cell), y = yOf(cell);
  return x === 0 || x === SIDE - 1 || y === 0 || y === SIDE - 1 || cell < LAYER || cell >= VOLUME - LAYER;
}

/** An index into `COMPASS`: clockwise from north, so the odd ones are diagonal. */
export type Direction = number;
export const COMPASS = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
] as const;
export const NORTH: Direction = 0;
export const DX: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const DY: readonly number[] = [-1, -1, 0, 1, 1, 1, 0, -1];
export const STRIDE: readonly number[] = DX.map((dx, direction) => dx + DY[direction] * SIDE);

/** Turns clockwise by eighths of a circle. */
export const turned = (direction: Direction, eighths: number): Direction => (direction + eighths) & 7;

/** The compass point nearest to the line between two cells; null if one is above the other. */
export function bearing(from: Cell, to: Cell): Direction | null {
  const dx = xOf(to) - xOf(from);
  const dy = yOf(to) - yOf(from);
  if (dx === 0 && dy === 0) return null;
  // 5/12 is the tangent of half a compass point, near enough.
  const east = Math.abs(dx) * 12 > Math.abs(dy) * 5 ? Math.sign(dx) : 0;
  const south = Math.abs(dy) * 12 > Math.abs(dx) * 5 ? Math.sign(dy) : 0;
  return STRIDE.indexOf(east + south * SIDE);
}

/** Distance in king's moves, height included. */
export function distance(a: Cell, b: Cell): number {
  return Math.max(Math.abs(xOf(a) - xOf(b)), Math.abs(yOf(a) - yOf(b)), Math.abs(zOf(a) - zOf(b)));
}

/** Whether `distance` is at most so many metres. Cells in far layers are ruled out without it. */
export const isWithin = (a: Cell, b: Cell, metres: number): boolean =>
  Math.abs(a - b) < (metres + 1) * LAYER && distance(a, b) <= metres;

/** Distance from face to face, which is how far sound and air have to go at the least. */
export function faceDistance(a: Cell, b: Cell): number {
  return Math.abs(xOf(a) - xOf(b)) + Math.abs(yOf(a) - yOf(b)) + Math.abs(zOf(a) - zOf(b));
}

export function squaredDistance(a: Cell, b: Cell): number {
  const dx = xOf(a) - xOf(b);
  const dy = yOf(a) - yOf(b);
  const dz = zOf(a) - zOf(b);
  return dx * dx + dy * dy + dz * dz;
}

const STREET_Z = 8;
const FLOOR_PITCH = 10;
const ROOM_BELOW = 3;

/** The height at which one stands on a floor. Depth 0 is the town. */
export const levelOf = (depth: number): number => depth === 0 ? STREET_Z : -FLOOR_PITCH * depth;

/** The layers that belong to a floor, both ends included. */
export function bandOf(depth: number): { low: number; high: number } {
  const low = -FLOOR_PITCH * depth - ROOM_BELOW;
  return { low, high: depth === 0 ? TOP_Z : low + FLOOR_PITCH - 1 };
}

export const depthOf = (cell: Cell): number =>
  Math.max(0, Math.floor((FLOOR_PITCH - 1 - ROOM_BELOW - zOf(cell)) / FLOOR_PITCH));

/** The four cells beside a cell, as offsets. */
export const SIDES: readonly number[] = FACES.slice(0, 4);

/** The cells of the floors from one depth down to another. */
class Floors {
  readonly first: Cell;
  readonly last: Cell;

  constructor(upper: number, lower: number) {
    this.first = cellAt(0, 0, bandOf(lower).low);
    this.last = cellAt(0, 0, bandOf(upper).high + 1) - 1;
  }

  has(cell: Cell): boolean {
    return cell >= this.first && cell <= this.last;
  }
}

export type { Floors };

const spans = new Map<number, Floors>();

/** Equal calls give the same object, so that answers can be kept by it. */
export function floorsFrom(upper: number, lower: number): Floors {
  const key = upper << 8 | lower;
  let floors = spans.get(key);
  if (!floors) spans.set(key, floors = new Floors(upper, lower));
  return floors;
}
