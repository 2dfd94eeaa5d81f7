/** The layout of the town: one street from the gate to the stair, with a square half-way. */
import { between, chance, shuffled, type Stream } from "../base/random.ts";
import { type Cell, cellAt, LAYER, levelOf, SIDE, xOf, yOf } from "../base/space.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Connector } from "../world/state.ts";
import { type Box, fillBox, fillColumn, type Plan, spanOf, Unbuildable } from "./plan.ts";
import { assertInWorld, boxOf, type Rows, type Spots, stamp, turnedRows } from "./stamp.ts";
import { carveStair } from "./stairs.ts";

type Street = Extract<Def<"floor">, { layout: "street" }>;
type Room = Def<"room">;

const LEVEL = levelOf(0);
const STREET_WIDTH = 6;
/** The length of street before the square, and after it. */
const APPROACH = 7;
const VERGE = 3;
const WALL_HEIGHT = 4;
const DOOR_HEIGHT = 2;
const TREE_TRIES = 160;

export function layStreet(
  plan: Plan,
  floor: Street,
  content: Content,
  stair: Connector,
  stream: Stream,
): void {
  plan.cells.fill(plan.valueOf[floor.turf], cellAt(0, 0, LEVEL - 1), cellAt(0, 0, LEVEL));
  plan.cells.fill(plan.valueOf[floor.air], cellAt(0, 0, LEVEL), spanOf(0)[1]);
  const rooms = Object.values(content.room).filter((room) => room.floor === floor.id);
  const head = rooms.find((room) => room.arrival)!;
  const headBox = overStair(floor, head, stair);
  const middle = headBox.x + (headBox.width >> 1);
  const front = headBox.y + headBox.length;
  const square = boxOf(floor.square, middle - (floor.square[0].length >> 1), front + APPROACH);
  const street = {
    x: middle - STREET_WIDTH / 2,
    y: front,
    width: STREET_WIDTH,
    length: square.length + 2 * APPROACH,
  };

  const lots = dealLots(shuffled(stream, rooms.filter((room) => room !== head)), street, square, stream);
  const bounds = enclosing([headBox, street, ...lots.map((lot) => lot.box)]);
  assertInWorld(bounds);
  fillBox(plan, { ...street, length: bounds.y + bounds.length - front }, LEVEL - 1, 1, floor.paving);
  const outdoors = stamp(plan, { height: 0, ground: floor.paving, tiles: {} }, floor.square, square);
  const indoors = new Map(
    [{ room: head, rows: head.plan, box: headBox }, ...lots].map(({ room, rows, box }) => {
      const spots = build(plan, room, rows, box);
      for (const exit of spots.exit) openDoorway(plan, floor, exit, middle);
      return [room.id, spots];
    }),
  );
  carveStair(plan, stair);
  wallIn(plan, floor, bounds);
  for (let tries = 0; tries < TREE_TRIES; tries++) plantTree(plan, floor, stream);
  settle(plan, content, outdoors, indoors, stream);
}

/** Where the room that holds the stair's head must stand. */
function overStair(floor: Street, room: Room, stair: Connector): Box {
  const tiles = { ...floor.tiles, ...room.tiles };
  const marks = [...room.plan.join("")].map((letter) => tiles[letter]?.spot);
  const mark = marks.indexOf("stair");
  if (mark < 0) throw new Unbuildable(`room ${room.id} has no tile with spot = "stair"`);
  const width = room.plan[0].length;
  return boxOf(room.plan, xOf(stair.top) - mark % width, yOf(stair.top) - Math.floor(mark / width));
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
    const side = next[0] <= next[1] ? 0 : 1;
    const rows = turnedRows(room.plan, side === 0 ? 3 : 1);
    const y = next[side];
    const kerb = y <= square.y + square.length && y + rows.length >= square.y ? square : street;
    const setback = between(stream, 1, 2);
    const x = side === 0 ? kerb.x - setback - rows[0].length : kerb.x + kerb.width + setback;
    next[side] += rows.length + between(stream, 2, 3);
    return { room, rows, box: boxOf(rows, x, y) };
  });
}

function enclosing(boxes: Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x)) - VERGE;
  const y = Math.min(...boxes.map((box) => box.y)) - VERGE;
  const width = Math.max(...boxes.map((box) => box.x + box.width)) + VERGE - x;
  const length = Math.max(...boxes.map((box) => box.y + box.length)) + VERGE - y;
  return { x, y, width, length };
}

/** A house under a gabled roof whose ridge runs north and south. */
function build(plan: Plan, room: Room, rows: Rows, box: Box): Spots {
  const eaves = LEVEL + room.height;
  for (let up = 0; room.roof && 2 * up < box.width; up++) {
    const course = { ...box, x: box.x + up, width: box.width - 2 * up };
    fillBox(plan, course, eaves + up, 1, room.roof);
    fillBox(
      plan,
      { ...course, x: course.x + 1, width: course.width - 2 },
      eaves + up,
      1,
      room.wall ?? plan.floor.wall,
    );
  }
  const inside = { x: box.x + 1, y: box.y + 1, width: box.width - 2, length: box.length - 2 };
  fillBox(plan, room.roof ? inside : box, eaves, 1, room.ceiling ?? plan.floor.ceiling);
  return stamp(plan, room, rows, box);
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

/** Plants a tree at a random place, if there is open grass all round it. */
function plantTree(plan: Plan, floor: Street, stream: Stream): void {
  const foot = cellAt(between(stream, 4, SIDE - 5), between(stream, 4, SIDE - 5), LEVEL);
  const height = between(stream, 3, 5);
  const around = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => foot + dx + dy * SIDE));
  const isOpenGrass = (cell: Cell): boolean =>
    plan.cells[cell - LAYER] === plan.valueOf[floor.turf] && plan.cells[cell] === plan.valueOf[floor.air];
  if (!around.every(isOpenGrass)) return;
  for (const cell of around) {
    fillColumn(plan, cell + height * LAYER, chance(stream, 60) ? 3 : 2, floor.leaves);
  }
  fillColumn(plan, foot, height, floor.trunk);
  fillColumn(plan, foot + height * LAYER, 4, floor.leaves);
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
