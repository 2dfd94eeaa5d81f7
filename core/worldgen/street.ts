/** The layout of the town: its lanes and houses, placed from the house over the stair. */
import { between, chance, type Stream } from "../base/random.ts";
import { type Cell, cellAt, LAYER, levelOf, SIDE, xOf, yOf } from "../base/space.ts";
import { FRONTS, type WayDown } from "../content/places.ts";
import { marksIn, roomsOf, roomsWith, tilesOf } from "../content/rooms.ts";
import type { Content, Def } from "../content/schema.ts";
import { areApart, type Box, enclosing, inset, moved } from "./boxes.ts";
import { noteHaunts } from "./haunts.ts";
import {
  DOOR_HEIGHT,
  fillBox,
  fillColumn,
  type Lot,
  type Plan,
  type Rows,
  spanOf,
  Unbuildable,
} from "./plan.ts";
import { assertInWorld, boxOf, stamp, turnedRows } from "./stamp.ts";
import { build } from "./works.ts";

type Street = Extract<Def<"floor">, { layout: "street" }>;
type Room = Def<"room">;

const LEVEL = levelOf(0);
/** The length of street between the square and the house over the stair. */
const APPROACH = 10;
const VERGE = 3;
const WALL_HEIGHT = 3;
const TREE_TRIES = 260;
/** The squared radius of each layer of a tree's crown, from the lowest. */
const CROWN = [2, 5, 5, 2];
const SPREAD = [-2, -1, 0, 1, 2];
const UNDER_CROWN = SPREAD.flatMap((dy) =>
  SPREAD.map((dx) => ({ offset: dx + dy * SIDE, range: dx * dx + dy * dy }))
)
  .filter(({ range }) => range <= Math.max(...CROWN));

export function layStreet(plan: Plan, floor: Street, stream: Stream): void {
  const { content } = plan;
  plan.cells.fill(plan.valueOf[floor.turf], cellAt(0, 0, LEVEL - 1), cellAt(0, 0, LEVEL));
  plan.cells.fill(plan.valueOf[floor.air], cellAt(0, 0, LEVEL), spanOf(0)[1]);
  const { head, headBox, middle, front, square, yard } = townRound(content, floor, plan.ways[0].top);
  const lanes = floor.lanes.map((lane) => moved(lane, middle, front));
  const lots: Lot[] = roomsOf(content, floor).map((room) => {
    if (!room.lot) return { room, rows: head.plan, box: headBox };
    const rows = turnedRows(room.plan, FRONTS.indexOf(room.lot.faces));
    return { room, rows, box: boxOf(rows, middle + room.lot.x, front + room.lot.y) };
  });
  assertApart(lots, floor.yard ? [square, yard] : [square]);
  const bounds = inset(enclosing([square, yard, ...lanes, ...lots.map((lot) => lot.box)]), -VERGE, -VERGE);
  assertInWorld(bounds);
  for (const lane of lanes) fillBox(plan, lane, LEVEL - 1, 1, floor.paving);
  const paved = { height: 0, ground: floor.paving, tiles: {} };
  const outdoors = stamp(plan, paved, floor.square, square);
  if (outdoors.start.length === 0) throw new Unbuildable('its square has no tile with spot = "start"');
  plan.start = outdoors.start[0];
  noteHaunts(plan, "square", outdoors);
  if (floor.yard) noteHaunts(plan, "yard", stamp(plan, paved, floor.yard, yard));
  for (const lot of lots) raiseHouse(plan, floor, lot);
  wallIn(plan, floor, bounds);
  for (let tries = 0; tries < TREE_TRIES; tries++) plantTree(plan, floor, stream);
  for (const way of plan.ways) build(plan, way);
}

function assertApart(lots: Lot[], outdoors: Box[]): void {
  for (const { room, box } of lots) {
    const other = lots.find((lot) => lot.room !== room && !areApart(box, lot.box, 0))?.room.id;
    if (!other && outdoors.every((open) => areApart(box, open, 0))) continue;
    throw new Unbuildable(`the lot of ${room.id} overlaps ${other ?? "the square or the yard"}`);
  }
}

/** What the head of the stair fixes: the house over it, the street before that, the square and the yard. */
function townRound(
  content: Content,
  floor: Street,
  stair: Cell,
): { head: Room; headBox: Box; middle: number; front: number; square: Box; yard: Box } {
  const [head] = roomsWith(content, floor, "head_of", "stairwell");
  const [mark] = marksIn(head.plan, tilesOf(floor, head), "head_of", "stairwell");
  const headBox = boxOf(head.plan, xOf(stair) - mark.x, yOf(stair) - mark.y);
  const middle = headBox.x + (headBox.width >> 1);
  const front = headBox.y + headBox.length;
  const square = boxOf(floor.square, middle - (floor.square[0].length >> 1), front + APPROACH);
  const yard = floor.yard
    ? boxOf(floor.yard, headBox.x - floor.yard[0].length, front + 1 - floor.yard.length)
    : square;
  return { head, headBox, middle, front, square, yard };
}

/** Where a connector starts in the town whose stair starts at `stair`. */
export function topInTown(content: Content, floor: Street, stair: Cell, way: WayDown): Cell {
  const { head, headBox, square, yard } = townRound(content, floor, stair);
  const drawings = [[head.plan, headBox], [floor.square, square], [floor.yard ?? [], yard]] as const;
  const tops = drawings.flatMap(([rows, box]) =>
    marksIn(rows, rows === head.plan ? tilesOf(floor, head) : floor.tiles, "head_of", way.way)
      .map(({ x, y }) => cellAt(box.x + x, box.y + y, LEVEL))
  );
  return tops[floor.ways_down.filter((other) => other.way === way.way).indexOf(way)];
}

function raiseHouse(plan: Plan, floor: Street, lot: Lot): void {
  const { room, rows, box } = lot;
  if (rows.some((row) => row.includes("#"))) cover(plan, lot);
  const spots = stamp(plan, room, rows, box);
  for (const exit of spots.exit) {
    fillColumn(plan, exit, DOOR_HEIGHT, room.door ?? floor.air);
    fillColumn(plan, exit - LAYER, 1, floor.paving);
  }
  noteHaunts(plan, room.id, spots, room.door ? spots.exit : []);
}

/** A ceiling and, over that, a roof with its gable to the front. */
function cover(plan: Plan, { room, rows, box: lot }: Lot): void {
  const box = walledPart(rows, lot);
  const eaves = LEVEL + room.height;
  const isLengthways = FRONTS.indexOf(room.lot?.faces ?? "south") % 2 === 0;
  const narrowed = (by: number): Box => isLengthways ? inset(box, by, 0) : inset(box, 0, by);
  for (let up = 0; room.roof && 2 * up < (isLengthways ? box.width : box.length); up++) {
    fillBox(plan, narrowed(up), eaves + up, 1, room.roof);
    fillBox(plan, narrowed(up + 1), eaves + up, 1, room.wall ?? plan.floor.wall);
  }
  fillBox(plan, room.roof ? inset(box, 1, 1) : box, eaves, 1, room.ceiling ?? plan.floor.ceiling);
}

/** A lot without its yard. */
function walledPart(rows: Rows, lot: Box): Box {
  const walled = rows.filter((row) => row.includes("#"));
  const west = Math.min(...walled.map((row) => row.indexOf("#")));
  const east = Math.max(...walled.map((row) => row.lastIndexOf("#")));
  const north = rows.findIndex((row) => row.includes("#"));
  const south = rows.findLastIndex((row) => row.includes("#"));
  return { x: lot.x + west, y: lot.y + north, width: east - west + 1, length: south - north + 1 };
}

function wallIn(plan: Plan, floor: Street, { x, y, width, length }: Box): void {
  for (let dy = 0; dy < length; dy++) {
    for (let dx = 0; dx < width; dx++) {
      if (dx % (width - 1) !== 0 && dy % (length - 1) !== 0) continue;
      fillColumn(plan, cellAt(x + dx, y + dy, LEVEL), WALL_HEIGHT + (dx + dy) % 2, floor.wall);
    }
  }
}

/** Plants a tree at a random place, if there is open grass under all of its crown. */
function plantTree(plan: Plan, floor: Street, stream: Stream): void {
  const foot = cellAt(between(stream, 4, SIDE - 5), between(stream, 4, SIDE - 5), LEVEL);
  const height = between(stream, 3, 4);
  const isOpenGrass = (cell: Cell): boolean =>
    plan.cells[cell - LAYER] === plan.valueOf[floor.turf] && plan.cells[cell] === plan.valueOf[floor.air];
  if (!UNDER_CROWN.every(({ offset }) => isOpenGrass(foot + offset))) return;
  CROWN.forEach((widest, up) => {
    for (const { offset, range } of UNDER_CROWN) {
      if (range > widest || range === widest && chance(stream, 30)) continue;
      fillColumn(plan, foot + offset + (height + up) * LAYER, 1, floor.leaves);
    }
  });
  fillColumn(plan, foot, height, floor.trunk);
}
