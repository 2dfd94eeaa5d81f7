/** A floor's sketch, put in its place: where its main way runs, where its hall lies, and where rooms sit. */
import { memo } from "../base/memo.ts";
import { between, pick, type Stream } from "../base/random.ts";
import { SIDE, xOf, yOf } from "../base/space.ts";
import type { Problems } from "../content/checks/problems.ts";
import { ROLES } from "../content/places.ts";
import { type Below, roomsAs, roomsOf } from "../content/rooms.ts";
import type { Content } from "../content/schema.ts";
import { areApart, type Box, enclosing, gapTo, inset, middleOf, moved, placesIn } from "./boxes.ts";
import type { Rows } from "./plan.ts";
import { boxOf, tossings } from "./stamp.ts";

/** The metres to a character. */
const BLOCK = 3;
/** How near the edge of the world a sketch may come: a room on its outermost seat still fits. */
const VERGE = 9;
/** How far a sketch is slid from where its arrival would be on the stair's foot, to clear what else is fixed. */
const SLIDES = [0, -4, 4];
const CLASH = 12;
const HEART: Box = { x: 28, y: 28, width: 36, length: 36 };

export const ARRIVAL = "A";
export const DESCENT = "D";
/** The seat of any room that has none of its own. */
export const ANY = "r";

export interface Shape {
  /** Each is a line of points that the main way passes through: the north-west corners of its squares. */
  strokes: Box[][];
  halls: Box[];
  /** The main way with its flanks, and the hall where it has no islands, less a metre: a porch may touch them. */
  clear: Box[];
  seats: { letter: string; box: Box }[];
}

const NO_SHAPE: Shape = { strokes: [], halls: [], clear: [], seats: [] };

const slid = ({ strokes, halls, clear, seats }: Shape, dx: number, dy: number): Shape => ({
  strokes: strokes.map((stroke) => stroke.map((point) => moved(point, dx, dy))),
  halls: halls.map((box) => moved(box, dx, dy)),
  clear: clear.map((box) => moved(box, dx, dy)),
  seats: seats.map(({ letter, box }) => ({ letter, box: moved(box, dx, dy) })),
});

export const seatsFor = ({ seats }: Shape, letter: string): Box[] =>
  seats.filter((seat) => seat.letter === letter).map(({ box }) => box);

/**
 * Picks a sketch, and turns and slides it so that it meets the room at the foot of the stair, lies close to the
 * `fixed` rooms, crosses neither them nor the `shafts`, and has its way down towards the middle of the world.
 */
export function shapeOf(
  content: Content,
  floor: Below,
  arrival: Box,
  fixed: Box[],
  shafts: Box[],
  stream: Stream,
): Shape {
  if (floor.sketches.length === 0) return NO_SHAPE;
  const foot = middleOf(arrival);
  let best = { shape: NO_SHAPE, dx: 0, dy: 0, cost: Infinity };
  for (const { shape, width, length } of shapesOf(content, floor, pick(stream, floor.sketches))) {
    const [seat] = seatsFor(shape, ARRIVAL).map(middleOf);
    const [descent] = seatsFor(shape, DESCENT);
    const claimed = [
      ...shape.clear,
      ...shape.seats.flatMap(({ letter, box }) => letter === ARRIVAL || letter === ANY ? [] : box),
    ];
    const whim = between(stream, 0, CLASH);
    for (const across of SLIDES) {
      for (const down of SLIDES) {
        const dx = Math.max(VERGE, Math.min(SIDE - VERGE - width, foot.x - seat.x + across));
        const dy = Math.max(VERGE, Math.min(SIDE - VERGE - length, foot.y - seat.y + down));
        let cost = whim + 2 * gapTo(moved(seat, dx, dy), [foot]) +
          (descent ? gapTo(moved(descent, dx, dy), [HEART]) : 0);
        for (const box of [...fixed, ...shafts]) {
          const there = moved(box, -dx, -dy);
          for (const other of claimed) if (!areApart(there, other, 2)) cost += CLASH;
          if (fixed.includes(box)) cost += gapTo(there, claimed);
        }
        if (cost < best.cost) best = { shape, dx, dy, cost };
      }
    }
  }
  return slid(best.shape, best.dx, best.dy);
}

/** A content check: each room with a role fits on its seat, or within a character of it. */
export function* seatsAreRoomy(content: Content, floor: Below): Problems {
  const nudges = placesIn({ x: 0, y: 0, width: 2 * BLOCK + 1, length: 2 * BLOCK + 1 });
  for (const [index, sketch] of floor.sketches.entries()) {
    const [{ shape }] = shapesOf(content, floor, sketch);
    const fitsOn = (rows: Rows, { x, y }: Box): boolean =>
      nudges.some((nudge) => {
        const box = boxOf(rows, x - (rows[0].length >> 1), y - (rows.length >> 1));
        return shape.clear.every((way) => areApart(moved(box, xOf(nudge) - BLOCK, yOf(nudge) - BLOCK), way));
      });
    for (const { id, role, plan } of roomsOf(content, floor)) {
      const seats = role ? seatsFor(shape, ROLES[role]).map(middleOf) : [];
      if (seats.every((seat) => tossings(plan).slice(0, 2).some((rows) => fitsOn(rows, seat)))) continue;
      yield [["floor", floor.id, "sketches", index], `the seat "${ROLES[role!]}" is too cramped for ${id}`];
    }
  }
}

interface Tossed {
  shape: Shape;
  width: number;
  length: number;
}

/** A sketch in each of its eight positions, with its corner at the origin. */
const shapesOf = memo((content: Content, floor: Below, sketch: Rows): Tossed[] => {
  const flank = (floor.main_way ?? floor.passage).section[0].length / 2 - 1;
  const sides: Record<string, number> = {};
  for (const [role, letter] of Object.entries(ROLES)) {
    const rooms = roomsAs(content, floor, role as keyof typeof ROLES);
    sides[letter] = Math.max(BLOCK, ...rooms.map(({ plan }) => Math.min(plan.length, plan[0].length)));
  }
  return tossings(sketch).map((rows) => {
    const at = (x: number, y: number): string => rows[y]?.[x] ?? " ";
    const strokes = strokesIn(rows);
    const seats = rows.flatMap((row, y) =>
      [...row].flatMap((letter, x) => {
        const spread = (BLOCK - (sides[letter] ?? BLOCK)) >> 1;
        return /[A-Za-z]/.test(letter) ? [{ letter, box: inset(blockAt(x, y), spread, spread) }] : [];
      })
    );
    const clear = [
      ...strokes.flatMap(stretchesOf).map((box) => inset(box, -flank, -flank)),
      ...boxesWhere(rows, (x, y) => at(x, y) === ":"),
    ].map((box) => inset(box, 1, 1));
    const halls = boxesWhere(rows, (x, y) => isInHall(at, x, y));
    return {
      shape: { strokes, halls, clear, seats },
      width: rows[0].length * BLOCK,
      length: rows.length * BLOCK,
    };
  });
});

const blockAt = (x: number, y: number): Box => ({ x: x * BLOCK, y: y * BLOCK, width: BLOCK, length: BLOCK });

/** A seat or the main way is in the hall if that lies on at least half of the sides and corners round it. */
function isInHall(at: (x: number, y: number) => string, x: number, y: number): boolean {
  const isHall = (dx: number, dy: number): boolean => ":~".includes(at(x + dx, y + dy));
  if (at(x, y) === " ") return false;
  return isHall(0, 0) || STEPS.filter(([dx, dy]) => isHall(dx, dy)).length >= 4;
}

/** The runs of characters that pass a test, row by row. */
function boxesWhere(rows: Rows, passes: (x: number, y: number) => boolean): Box[] {
  return rows.flatMap((row, y) => {
    const marks = [...row].map((_, x) => passes(x, y) ? "x" : " ").join("");
    return [...marks.matchAll(/x+/g)].map((run) => ({
      ...blockAt(run.index, y),
      width: run[0].length * BLOCK,
    }));
  });
}

/** Straight steps come first. */
const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/** Follows each link between two `=` once, going straight on where it can, so that a way keeps its left and right. */
function strokesIn(rows: Rows): Box[][] {
  const isWay = (x: number, y: number): boolean => rows[y]?.[x] === "=";
  const followed = new Set<string>();
  const leads = (x: number, y: number, [dx, dy]: number[]): boolean =>
    isWay(x + dx, y + dy) && !followed.has(`${2 * x + dx} ${2 * y + dy}`) &&
    (dx === 0 || dy === 0 || !isWay(x + dx, y) && !isWay(x, y + dy));
  const points = rows.flatMap((row, y) => [...row].flatMap((_, x) => isWay(x, y) ? [[x, y]] : []));
  const isEnd = ([x, y]: number[]): boolean => STEPS.filter((step) => leads(x, y, step)).length === 1;
  const strokes: Box[][] = [];
  for (const start of [...points.filter(isEnd), ...points, ...points]) {
    let [x, y] = start;
    const stroke: Box[] = [];
    for (let step: number[] | undefined = STEPS[0]; step;) {
      stroke.push({ x: x * BLOCK + 1, y: y * BLOCK + 1, width: 2, length: 2 });
      step = [step, ...STEPS].find((next): boolean => leads(x, y, next));
      if (!step) break;
      followed.add(`${2 * x + step[0]} ${2 * y + step[1]}`);
      [x, y] = [x + step[0], y + step[1]];
    }
    if (stroke.length > 1) strokes.push(stroke);
  }
  return strokes;
}

/** The boxes that a stroke runs through, one for each straight stretch. */
function stretchesOf(stroke: Box[]): Box[] {
  const stretches: Box[] = [];
  for (let index = 1; index < stroke.length; index++) {
    const link = enclosing([stroke[index - 1], stroke[index]]);
    const longer = stretches.length > 0 && enclosing([stretches.at(-1)!, link]);
    if (longer && Math.min(longer.width, longer.length) === 2) stretches[stretches.length - 1] = longer;
    else stretches.push(link);
  }
  return stretches;
}
