/** The layout of the town: one street from the gate to the stair, with a square half-way. */
import { between, chance, shuffled, type Stream } from "../base/random.ts";
import { type Cell, cellAt, LAYER, levelOf, SIDE, xOf, yOf } from "../base/space.ts";
import type { Content, Def } from "../content/schema.ts";
import type { WayDown } from "../content/places.ts";
import { marksIn, roomsOf, roomsWith, tilesOf } from "../content/rooms.ts";
import { type Box, enclosing, inset } from "./boxes.ts";
import { fillBox, fillColumn, type Plan, type Rows, spanOf, type Spots, Unbuildable } from "./plan.ts";
import { assertInWorld, boxOf, stamp, turnedRows } from "./stamp.ts";
import { build } from "./works.ts";

type Street = Extract<Def<"floor">, { layout: "street" }>;
type Room = Def<"room">;

const LEVEL = levelOf(0);
const STREET_WIDTH = 6;
/** The length of street before the square, and after it. One house fits beside it. */
const APPROACH = 10;
const VERGE = 3;
const WALL_HEIGHT = 3;
const DOOR_HEIGHT = 2;
/** So tall a house stands on the west side, where its shadow falls away from the street. */
const TOWER_HEIGHT = 8;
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
  const street = {
    x: middle - STREET_WIDTH / 2,
    y: front,
    width: STREET_WIDTH,
    length: square.length + 2 * APPROACH,
  };

  const houses = roomsOf(content, floor).filter((room) => room !== head);
  // The landmarks stand at the head of the street, where a newcomer sees them at once.
  const landmarks = houses.filter((room) => isLandmark(room, content)).sort((a, b) => a.height - b.height);
  // The lowest come next, so that they shade the landmarks least.
  const others = shuffled(stream, houses.filter((room) => !landmarks.includes(room)))
    .sort((a, b) => a.height - b.height);
  const lots = dealLots([...landmarks, ...others], street, square, stream);
  const bounds = inset(enclosing([headBox, street, yard, ...lots.map((lot) => lot.box)]), -VERGE, -VERGE);
  assertInWorld(bounds);
  fillBox(plan, { ...street, length: bounds.y + bounds.length - front }, LEVEL - 1, 1, floor.paving);
  const outdoors = stamp(plan, { height: 0, ground: floor.paving, tiles: {} }, floor.square, square);
  if (floor.yard) stamp(plan, { height: 0, ground: floor.paving, tiles: {} }, floor.yard, yard);
  const indoors = new Map(
    [{ room: head, rows: head.plan, box: headBox }, ...lots].map(({ room, rows, box }) => {
      const spots = raiseHouse(plan, room, rows, box, room === head);
      for (const exit of spots.exit) openDoorway(plan, floor, exit, middle);
      return [room.id, spots];
    }),
  );
  wallIn(plan, floor, bounds);
  for (let tries = 0; tries < TREE_TRIES; tries++) plantTree(plan, floor, stream);
  settle(plan, content, outdoors, indoors, stream);
  for (const way of plan.ways) build(plan, way);
}

function isLandmark(room: Room, content: Content): boolean {
  return Object.values(room.tiles).some(({ item }) => item !== undefined && content.item[item].landmark);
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

/** Deals houses down both sides of the street, each with its front, its drawing's last row, towards it. */
function dealLots(
  rooms: Room[],
  street: Box,
  square: Box,
  stream: Stream,
): { room: Room; rows: Rows; box: Box }[] {
  const next = [street.y + 1, street.y + 1];
  return rooms.map((room) => {
    const side = room.height >= TOWER_HEIGHT || next[0] <= next[1] ? 0 : 1;
    const rows = turnedRows(room.plan, side === 0 ? 3 : 1);
    const y = next[side];
    const kerb = y < square.y + square.length && y + rows.length > square.y ? square : street;
    const setback = between(stream, 0, 1);
    const x = side === 0 ? kerb.x - setback - rows[0].length : kerb.x + kerb.width + setback;
    next[side] += rows.length + between(stream, 2, 3);
    return { room, rows, box: boxOf(rows, x, y) };
  });
}

/** A house with its gable to the front, which is south for the head of the street and else east or west. */
function raiseHouse(plan: Plan, room: Room, rows: Rows, lot: Box, facesSouth: boolean): Spots {
  const box = walledPart(rows, lot);
  const eaves = LEVEL + room.height;
  const narrowed = (by: number): Box => facesSouth ? inset(box, by, 0) : inset(box, 0, by);
  for (let up = 0; room.roof && 2 * up < (facesSouth ? box.width : box.length); up++) {
    fillBox(plan, narrowed(up), eaves + up, 1, room.roof);
    fillBox(plan, narrowed(up + 1), eaves + up, 1, room.wall ?? plan.floor.wall);
  }
  fillBox(plan, room.roof ? inset(box, 1, 1) : box, eaves, 1, room.ceiling ?? plan.floor.ceiling);
  return stamp(plan, room, rows, lot);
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

/** Opens a way in, and paves the grass between it and the street. */
function openDoorway(plan: Plan, floor: Street, exit: Cell, middle: number): void {
  fillColumn(plan, exit, DOOR_HEIGHT, floor.air);
  fillColumn(plan, exit - LAYER, 1, floor.paving);
  const towards = xOf(exit) < middle ? 1 : -1;
  for (let cell = exit - LAYER + towards; plan.cells[cell] === plan.valueOf[floor.turf]; cell += towards) {
    fillColumn(plan, cell, 1, floor.paving);
  }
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

function settle(
  plan: Plan,
  content: Content,
  outdoors: Spots,
  indoors: Map<string, Spots>,
  stream: Stream,
): void {
  if (outdoors.start.length === 0) throw new Unbuildable('its square has no tile with spot = "start"');
  plan.start = outdoors.start[0];
  const haunts = shuffled(stream, outdoors.nest);
  for (const { id, indoors: home } of Object.values(content.townsperson)) {
    const cell = (home ? indoors.get(home)?.nest : haunts)?.pop();
    if (cell === undefined) throw new Unbuildable(`no tile with spot = "nest" is left for ${id}`);
    plan.actors.push({ kind: id, cell, mood: "idle" });
  }
}
