/** The layout of the cellars: drawn rooms huddled round the connectors, and joined by passages. */
import { between, chance, shuffled, type Stream } from "../base/random.ts";
import { type Cell, cellAt, distance, zOf } from "../base/space.ts";
import { holdsAnEnd, roomsOf } from "../content/rooms.ts";
import type { Def } from "../content/schema.ts";
import { type Box, placeBeside } from "./boxes.ts";
import { joinRooms } from "./passages.ts";
import { type Lot, type Plan, Unbuildable } from "./plan.ts";
import { boxOf, mirroredRows, type Rows, type Spots, stamp, turnedRows } from "./stamp.ts";
import { footprintOf } from "./works.ts";

type Cellars = Extract<Def<"floor">, { layout: "cellars" }>;

interface Site {
  box: Box;
  spots: Spots;
}

/** Nothing nests this near the foot of the stair. */
const SAFE_ARRIVAL = 14;

export function layCellars(plan: Plan, floor: Cellars, stream: Stream): void {
  const works = plan.ways.map((way) => footprintOf(way, floor));
  const lots = plan.ways.map((way) => way.lots.get(floor.depth)!);
  const drawn = shuffled(
    stream,
    roomsOf(plan.content, floor).filter((room) => !holdsAnEnd(plan.content, room)),
  );
  for (const room of drawn.sort((a, b) => Number(b.always) - Number(a.always)).slice(0, floor.rooms)) {
    lots.push(lotFor(room, [...lots.map(({ box }) => box), ...works], stream));
  }
  const sites = lots.map(({ room, rows, box }) => ({ box, spots: stamp(plan, room, rows, box) }));
  // The first room is the one at the foot of the stair. It is shut on every side, so nothing is waiting there.
  const rooms = sites.map(({ box, spots }, index) => ({
    box,
    exits: spots.exit,
    doorChance: index === 0 ? 100 : floor.door_chance,
  }));
  joinRooms(plan, rooms, works, stream);
  plan.start = plan.ways[0].foot;
  stock(plan, floor, sites, stream);
}

const tossed = (rows: Rows, stream: Stream): Rows =>
  turnedRows(chance(stream, 50) ? mirroredRows(rows) : rows, between(stream, 0, 3));

function lotFor(room: Def<"room">, taken: Box[], stream: Stream): Lot {
  const rows = tossed(room.plan, stream);
  const box = placeBeside(boxOf(rows, 0, 0), taken, stream);
  if (!box) throw new Unbuildable("its rooms do not fit in the world");
  return { room, rows, box };
}

/** One creature to a room, clear of the stair. Supplies go round the other rooms, near ones first. */
function stock(plan: Plan, floor: Cellars, sites: Site[], stream: Stream): void {
  const range = ({ box }: Site): number =>
    distance(plan.start, cellAt(box.x + (box.width >> 1), box.y + (box.length >> 1), zOf(plan.start)));
  const lairs = shuffled(
    stream,
    sites.filter((site) => range(site) > SAFE_ARRIVAL && site.spots.nest.length > 0),
  )
    .slice(0, floor.creatures.length);
  if (lairs.length === 0 && floor.creatures.length > 0) throw new Unbuildable('no room has spot = "nest"');
  shuffled(stream, floor.creatures).forEach(({ kind, asleep }, index) => {
    const cell = takeSpot(lairs[index % lairs.length].spots.nest, stream);
    plan.actors.push({ kind, cell, mood: asleep ? "asleep" : "idle" });
    plan.objectives.push({ kind, cell });
  });
  const stores = sites.filter((site) => !lairs.includes(site)).sort((a, b) => range(a) - range(b));
  floor.supplies.forEach((kind, index) => {
    const stocked = stores.filter((site) => site.spots.loot.length > 0);
    const cell = takeSpot(stocked[index % stocked.length]?.spots.loot ?? [], stream);
    plan.items.push({ kind, cell });
    plan.objectives.push({ kind, cell });
  });
}

function takeSpot(spots: Cell[], stream: Stream): Cell {
  if (spots.length === 0) throw new Unbuildable("its rooms have too few nest and loot spots");
  return spots.splice(between(stream, 0, spots.length - 1), 1)[0];
}
