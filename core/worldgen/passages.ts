/** Joins rooms by passages two wide, which go round whatever else is built. */
import { chance, type Stream } from "../base/random.ts";
import { type Cell, cellAt, LAYER, levelOf, SIDE, SIDES, STRIDE, xOf, yOf } from "../base/space.ts";
import type { Box } from "./boxes.ts";
import { fillColumn, lineColumn, type Plan, Unbuildable } from "./plan.ts";

export interface Joinable {
  box: Box;
  /** The cells of its ways out, north-west first. */
  exits: Cell[];
  /** The percentage of its ways out that get a door. */
  doorChance: number;
}

/** One way out of a room. */
interface Mouth {
  room: number;
  cells: Cell[];
  /** The north-west corner of the square of passage just outside it, as a place in plan. */
  porch: number;
  isOpen: boolean;
}

const PASSAGE_HEIGHT = 3;
const DOOR_HEIGHT = 2;
/** How often two near rooms are joined although there is a way round already. */
const LOOP_CHANCE = 60;
const LONGEST_LOOP = 12;
const EDGE = 2;
const SQUARE = [0, 1, SIDE, SIDE + 1];

/** Digs the shortest passages that join all the rooms, and some more. None touches the `kept` ground. */
export function joinRooms(
  plan: Plan,
  rooms: readonly Joinable[],
  kept: readonly Box[],
  stream: Stream,
): void {
  const barred = barredBy([...rooms.map(({ box }) => box), ...kept]);
  const mouths = rooms.flatMap(mouthsOf).filter(({ porch }) => !barred[porch]);
  const pairs = mouths.flatMap((a) =>
    mouths.filter((b) => b.room > a.room).map((b) => ({ a, b, gap: gapBetween(a.porch, b.porch) }))
  ).sort((first, second) => first.gap - second.gap);
  let groups = rooms.map((_, index) => index);
  const joined = new Set<number>();
  for (const { a, b, gap } of pairs) {
    const pair = a.room * rooms.length + b.room;
    const [group, other] = [groups[a.room], groups[b.room]];
    const mayLoop = gap <= LONGEST_LOOP && !joined.has(pair) && !(a.isOpen && b.isOpen);
    if (group === other && !(mayLoop && chance(stream, LOOP_CHANCE))) continue;
    if (!dig(plan, barred, a.porch, b.porch)) continue;
    joined.add(pair);
    groups = groups.map((each) => each === other ? group : each);
    for (const mouth of [a, b]) {
      if (!mouth.isOpen) open(plan, mouth, chance(stream, rooms[mouth.room].doorChance));
    }
  }
  if (new Set(groups).size > 1) throw new Unbuildable("its rooms cannot all be joined");
}

const gapBetween = (a: number, b: number): number => Math.abs(xOf(a) - xOf(b)) + Math.abs(yOf(a) - yOf(b));

/** For each place in plan, whether a square of passage may not have its corner there. */
function barredBy(boxes: readonly Box[]): Uint8Array {
  const barred = new Uint8Array(LAYER).fill(1);
  for (let y = EDGE; y < SIDE - EDGE - 1; y++) barred.fill(0, y * SIDE + EDGE, (y + 1) * SIDE - EDGE - 1);
  for (const { x, y, width, length } of boxes) {
    for (let row = y - 1; row < y + length; row++) barred.fill(1, row * SIDE + x - 1, row * SIDE + x + width);
  }
  return barred;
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
    return cells.length > 0 ? [{ room, cells, porch: cells[0] % LAYER + outward, isOpen: false }] : [];
  });
}

function open(plan: Plan, mouth: Mouth, hasDoor: boolean): void {
  const { ground, door, air } = plan.floor;
  mouth.isOpen = true;
  for (const cell of mouth.cells) {
    fillColumn(plan, cell - LAYER, 1, ground);
    fillColumn(plan, cell, hasDoor ? DOOR_HEIGHT : PASSAGE_HEIGHT, hasDoor ? door : air);
  }
}

const paces = new Uint16Array(LAYER);
const waiting = new Uint16Array(LAYER);

/** Digs a shortest way between two porches, going straight for as long as it can. Returns whether there is one. */
function dig(plan: Plan, barred: Uint8Array, from: number, to: number): boolean {
  paces.fill(0)[waiting[0] = to] = 1;
  for (let index = 0, length = 1; index < length && paces[from] === 0; index++) {
    for (const side of SIDES) {
      const next = waiting[index] + side;
      if (!barred[next] && paces[next] === 0) paces[waiting[length++] = next] = paces[waiting[index]] + 1;
    }
  }
  if (paces[from] === 0) return false;
  const level = cellAt(0, 0, levelOf(plan.floor.depth));
  for (let place = from, stride = SIDES[0];; place += stride) {
    for (const corner of SQUARE) hollow(plan, level + place + corner);
    if (place === to) return true;
    stride = [stride, ...SIDES].find((side) => paces[place + side] === paces[place] - 1)!;
  }
}

function hollow(plan: Plan, cell: Cell): void {
  const { ground, air, ceiling, wall } = plan.floor;
  if (plan.cells[cell] === plan.valueOf[air]) return;
  for (const stride of STRIDE) lineColumn(plan, cell + stride, PASSAGE_HEIGHT, wall);
  fillColumn(plan, cell - LAYER, 1, ground);
  fillColumn(plan, cell, PASSAGE_HEIGHT, air);
  fillColumn(plan, cell + PASSAGE_HEIGHT * LAYER, 1, ceiling);
}
