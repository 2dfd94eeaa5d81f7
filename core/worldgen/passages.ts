/** Finds the courses of passages two wide, which go round whatever else is built. */
import { between, chance, type Stream } from "../base/random.ts";
import { type Cell, LAYER, SIDE, SIDES, xOf, yOf } from "../base/space.ts";
import type { Passage } from "../content/places.ts";
import type { Below } from "../content/rooms.ts";
import type { Box } from "./boxes.ts";
import { noiseAt } from "./noise.ts";
import { Unbuildable } from "./plan.ts";

export interface Joinable {
  box: Box;
  /** The cells of its ways out, north-west first. */
  exits: Cell[];
  /** Whether it is joined straight to the first room, whatever other way there is. */
  adjoinsFirst: boolean;
}

/** One way out of a room, or a point on the main way. */
export interface Mouth {
  room: number;
  cells: Cell[];
  /** The north-west corner of the square of passage just outside it, as a place in plan. */
  porch: number;
}

/** A stretch of passage, as the north-west corners of its squares in order. */
export interface Course {
  style: Passage;
  corners: number[];
}

export const SQUARE = [0, 1, SIDE, SIDE + 1];
/** Two rooms this near may be joined although there is a way round already. */
const LONGEST_LOOP = 12;
/** A way out that is this near the main way always opens on it. */
const DOORSTEP = 6;
const EDGE = 3;

/** The main way, then the shortest passages that join all the rooms, and some more. None touches `kept` ground. */
export function joinRooms(
  floor: Below,
  rooms: readonly Joinable[],
  strokes: readonly Box[][],
  kept: readonly Box[],
  stream: Stream,
): { courses: Course[]; opened: Set<Mouth> } {
  const router = new Router([...rooms.map(({ box }) => box), ...kept], stream);
  const courses = strokes.flatMap((stroke) => router.follow(stroke, floor.main_way ?? floor.passage));
  const ways = piecesOf(courses);
  const mouths = rooms.flatMap(mouthsOf).filter(({ porch }) => router.isOpen(porch));
  const pairs = pairsOf(mouths, ways, rooms.length).sort((first, second) => first.gap - second.gap);
  let groups = [...rooms, ...ways].map((_, index) => index);
  const joined = new Set<number>();
  const opened = new Set<Mouth>();
  for (const { a, b, gap } of pairs) {
    const pair = a.room * groups.length + b.room;
    const [group, other] = [groups[a.room], groups[b.room]];
    const isWanted = group !== other || a.room === 0 && rooms[b.room]?.adjoinsFirst && !joined.has(pair) ||
      (b.room >= rooms.length
        ? gap <= DOORSTEP && !opened.has(a)
        : gap <= LONGEST_LOOP && !joined.has(pair) && !(opened.has(a) && opened.has(b)) &&
          chance(stream, floor.loop_chance));
    const corners = isWanted && router.route(a.porch, b.porch, floor.passage);
    if (!corners) continue;
    courses.push({ style: floor.passage, corners });
    joined.add(pair);
    groups = groups.map((each) => each === other ? group : each);
    for (const mouth of [a, b]) if (mouth.cells.length > 0) opened.add(mouth);
  }
  if (new Set(groups).size > 1) throw new Unbuildable("its rooms cannot all be joined");
  return { courses, opened };
}

const gapBetween = (a: number, b: number): number => Math.abs(xOf(a) - xOf(b)) + Math.abs(yOf(a) - yOf(b));

/** The corners of each part of the main way that hangs together. */
function piecesOf(courses: readonly Course[]): number[][] {
  let pieces: Set<number>[] = [];
  for (const { corners } of courses) {
    const met = pieces.filter((piece) => corners.some((corner) => piece.has(corner)));
    const whole = new Set([...corners, ...met.flatMap((piece) => [...piece])]);
    pieces = [...pieces.filter((piece) => !met.includes(piece)), whole];
  }
  return pieces.map((piece) => [...piece]);
}

/** Each mouth with those of other rooms, and with the nearest point of each piece of the main way. */
function pairsOf(mouths: Mouth[], ways: number[][], rooms: number): { a: Mouth; b: Mouth; gap: number }[] {
  // Where there is a main way, rooms are joined by it rather than to each other.
  const detour = ways.length > 0 ? DOORSTEP : 0;
  return mouths.flatMap((a) => [
    ...mouths.filter((b) => b.room > a.room).map((b) => ({
      a,
      b,
      gap: gapBetween(a.porch, b.porch) + detour,
    })),
    ...ways.map((corners, index) => {
      const porch = corners.reduce((best, at) =>
        gapBetween(a.porch, at) < gapBetween(a.porch, best) ? at : best
      );
      return { a, b: { room: rooms + index, cells: [], porch }, gap: gapBetween(a.porch, porch) };
    }),
  ]);
}

function mouthsOf({ box, exits }: Joinable, room: number): Mouth[] {
  const sides: [onSide: (cell: Cell) => boolean, outward: number][] = [
    [(cell) => yOf(cell) === box.y, -2 * SIDE],
    [(cell) => xOf(cell) === box.x + box.width - 1, 1],
    [(cell) => yOf(cell) === box.y + box.length - 1, SIDE],
    [(cell) => xOf(cell) === box.x, -2],
  ];
  return sides.flatMap(([onSide, outward]) => {
    const cells = exits.filter(onSide);
    return cells.length > 0 ? [{ room, cells, porch: cells[0] % LAYER + outward }] : [];
  });
}

const paces = new Uint16Array(LAYER);
const waiting = new Uint16Array(LAYER);
/** A winding passage goes round the highest of this many levels of noise, as a stream goes round hard rock. */
const HARDNESS = 3;

class Router {
  /** For each place in plan, whether a square of passage may not have its corner there. */
  readonly #barred = new Uint8Array(LAYER).fill(1);
  readonly #salt: number;

  constructor(boxes: readonly Box[], private readonly stream: Stream) {
    const barred = this.#barred;
    for (let y = EDGE; y < SIDE - EDGE - 1; y++) barred.fill(0, y * SIDE + EDGE, (y + 1) * SIDE - EDGE - 1);
    for (const { x, y, width, length } of boxes) {
      for (let row = y - 1; row < y + length; row++) {
        barred.fill(1, row * SIDE + x - 1, row * SIDE + x + width);
      }
    }
    this.#salt = between(stream, 0, 2 ** 30);
  }

  isOpen(corner: number): boolean {
    return this.#barred[corner] === 0;
  }

  /** A course through those points of a stroke that nothing is built on. */
  follow(stroke: readonly Box[], style: Passage): Course[] {
    const stray = (place: number, salt: number): number =>
      style.course === "straight" ? 0 : noiseAt(this.#salt + salt, place, 2) - 1;
    const points = stroke.map(({ x, y }) => x + y * SIDE)
      .map((place) => place + stray(place, 1) + SIDE * stray(place, 2)).filter((place) => this.isOpen(place));
    const corners = points.slice(0, 1);
    for (const point of points.slice(1)) {
      corners.push(...this.route(corners.at(-1)!, point, style)?.slice(1) ?? []);
    }
    return corners.length > 1 ? [{ style, corners }] : [];
  }

  /** A short way between two corners. A straight one turns as late as it can, and the others often. */
  route(from: number, to: number, { course }: Passage): number[] | undefined {
    const isHard = (place: number): boolean =>
      noiseAt(this.#salt, place, HARDNESS) === HARDNESS && gapBetween(place, from) > 1 &&
      gapBetween(place, to) > 1;
    if (!(course === "winding" && this.#flood(from, to, isHard)) && !this.#flood(from, to)) return;
    const corners = [from];
    for (let place = from, stride = SIDES[0]; place !== to; corners.push(place += stride)) {
      const ways = [stride, ...SIDES].filter((side) => paces[place + side] === paces[place] - 1);
      const turns = course !== "straight" && chance(this.stream, course === "crooked" ? 25 : 50);
      stride = (turns ? ways.find((side) => side !== stride) : undefined) ?? ways[0];
    }
    return corners;
  }

  #flood(from: number, to: number, shuns?: (place: number) => boolean): boolean {
    const barred = this.#barred;
    const farthest = shuns ? 2 * gapBetween(from, to) + DOORSTEP : Infinity;
    paces.fill(0)[waiting[0] = to] = 1;
    for (let index = 0, length = 1; index < length && paces[from] === 0; index++) {
      const pace = paces[waiting[index]] + 1;
      for (let side = 0; side < SIDES.length && pace <= farthest; side++) {
        const next = waiting[index] + SIDES[side];
        if (!barred[next] && paces[next] === 0 && !shuns?.(next)) paces[waiting[length++] = next] = pace;
      }
    }
    return paces[from] !== 0;
  }
}
