/** Lays out a floor below ground: its rooms, what joins them, what dresses that, and what lives and lies there. */
import { chance } from "../base/random.ts";
import { depthOf, LAYER, SIDE, STRIDE } from "../base/space.ts";
import { placesIn } from "./boxes.ts";
import { carve, dropLoose } from "./carve.ts";
import { dress } from "./features.ts";
import { noteHaunts } from "./haunts.ts";
import { dealRooms, type Plot } from "./lots.ts";
import { joinRooms, type Mouth, SQUARE } from "./passages.ts";
import { DOOR_HEIGHT, fillColumn, type Lot, type Plan } from "./plan.ts";
import { columnsOf } from "./sections.ts";
import { noSpots, stamp } from "./stamp.ts";
import { stock } from "./stock.ts";
import { build, footprintOf } from "./works.ts";

const ARCH_HEIGHT = 3;

export function layRooms(plan: Plan, plot: Plot, isCramped: boolean): void {
  const { content, stream } = plan;
  const { floor, shape } = plot;
  const stair = plan.ways.find(({ kind, foot }) => kind === "stairwell" && depthOf(foot) === floor.depth)!;
  const ends = [...new Set([stair, ...plan.ways])].flatMap((way) => way.lots.get(floor.depth) ?? []);
  const works = plan.ways.map((way) => footprintOf(way, floor));
  plan.start = stair.foot;
  const built = new Uint8Array(LAYER);
  for (const place of works.flatMap(placesIn)) built[place] = 1;
  for (const lot of dealRooms(content, plot, ends, stream, isCramped)) addRoom(plan, lot, built);

  const rooms = plan.rooms.map(({ room, box, spots }) => ({
    box,
    exits: spots.exit,
    adjoinsFirst: room.role === "teaching",
  }));
  const { courses, opened } = joinRooms(floor, rooms, shape.strokes, works, stream);
  const columns = columnsOf(plan, floor, built, shape.halls, courses, opened);
  const outside = noSpots();
  carve(plan, floor, columns, outside);
  for (const mouth of opened) {
    // The arrival and a camp are shut on every side, so nothing is waiting there.
    const isRefuge = mouth.room === 0 || plan.rooms[mouth.room].room.role === "camp";
    open(plan, mouth, isRefuge || chance(stream, floor.door_chance));
  }
  for (const way of plan.ways) build(plan, way);
  for (const place of works.flatMap(placesIn)) plan.plain.delete(place);
  for (const place of columns.keys()) built[place] = 1;
  dress(plan, floor, built, outside);
  dropLoose(plan, columns);
  stock(plan, floor, outside);
}

function addRoom(plan: Plan, lot: Lot, built: Uint8Array): void {
  const { room, rows, box } = lot;
  const before = plan.fluids.size;
  plan.rooms.push({ ...lot, spots: stamp(plan, room, rows, box) });
  const { spots } = plan.rooms.at(-1)!;
  if (room.role === "camp") noteHaunts(plan, room.id, spots, spots.exit);
  if (room.runs) { for (const cell of [...plan.fluids.keys()].slice(before)) plan.running.add(cell); }
  rows.forEach((row, dy) => {
    for (let dx = 0; dx < row.length; dx++) if (row[dx] !== " ") built[box.x + dx + (box.y + dy) * SIDE] = 1;
  });
}

/** Opens a way out, and keeps features from either side of it. */
function open(plan: Plan, { cells, porch }: Mouth, hasDoor: boolean): void {
  const { ground, door, air } = plan.floor;
  for (const cell of cells) {
    fillColumn(plan, cell - LAYER, 1, ground);
    fillColumn(plan, cell, hasDoor ? DOOR_HEIGHT : ARCH_HEIGHT, hasDoor ? door : air);
    for (const stride of STRIDE) plan.plain.delete(cell % LAYER + stride);
  }
  for (const offset of SQUARE) plan.plain.delete(porch + offset);
}
