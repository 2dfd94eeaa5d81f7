/** The layout of the cellars: drawn rooms on a loose lattice, joined by crooked passages two wide. */
import { between, chance, pick, shuffled, type Stream } from "../base/random.ts";
import {
  type Cell,
  cellAt,
  type Direction,
  DX,
  DY,
  LAYER,
  SIDE,
  STRIDE,
  turned,
  xOf,
  yOf,
  zOf,
} from "../base/space.ts";
import { ROOM_SIDE } from "../content/places.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Connector } from "../world/state.ts";
import { type Box, fillColumn, lineColumn, type Plan, Unbuildable } from "./plan.ts";
import { boxOf, mirroredRows, type Rows, type Spots, stamp, turnedRows } from "./stamp.ts";
import { carveStair, doorOf } from "./stairs.ts";

type Cellars = Extract<Def<"floor">, { layout: "cellars" }>;

/** A square of the lattice, with the room that stands in it. */
interface Site {
  x: number;
  y: number;
  box: Box;
  spots: Spots;
  /** Rooms crossed on the way here from the stair. */
  hops: number;
}

const GUTTER = 4;
const PITCH = ROOM_SIDE + GUTTER;
const AXES: readonly Direction[] = [0, 2, 4, 6];
const PASSAGE_HEIGHT = 3;
const DOOR_HEIGHT = 2;
/** How often two neighbouring rooms are joined although there is a way round already. */
const LOOP_CHANCE = 60;

export function layCellars(
  plan: Plan,
  floor: Cellars,
  content: Content,
  stair: Connector,
  stream: Stream,
): void {
  const rooms = shuffled(stream, Object.values(content.room).filter((room) => room.floor === floor.id));
  const sites = [arrivalSite(plan, rooms.find((room) => room.arrival)!, stair, stream)];
  const underStair = beside(sites[0], turned(stair.heading, 4));

  for (const room of rooms.filter((room) => !room.arrival).slice(0, floor.rooms - 1)) {
    const free = sites.flatMap((site) => AXES.map((axis) => beside(site, axis))).filter(({ x, y }) =>
      Math.min(x, y) >= 2 && Math.max(x, y) + ROOM_SIDE <= SIDE - 2 &&
      ![underStair, ...sites].some((site) => site.x === x && site.y === y)
    );
    if (free.length === 0) throw new Unbuildable("its rooms do not fit in the world");
    const { x, y } = pick(stream, free);
    const rows = tossed(room.plan, stream);
    const slack = (size: number): number => between(stream, 0, ROOM_SIDE - size);
    const box = boxOf(rows, x + slack(rows[0].length), y + slack(rows.length));
    const site = { x, y, box, spots: stamp(plan, room, rows, box), hops: 0 };
    joinNeighbours(plan, floor, site, sites, stream);
    sites.push(site);
  }
  carveStair(plan, stair);
  plan.start = stair.foot;
  stock(plan, floor, sites, stream);
}

const tossed = (rows: Rows, stream: Stream): Rows =>
  turnedRows(chance(stream, 50) ? mirroredRows(rows) : rows, between(stream, 0, 3));

const beside = ({ x, y }: Site, axis: Direction): { x: number; y: number } => ({
  x: x + DX[axis] * PITCH,
  y: y + DY[axis] * PITCH,
});

/** The room at the foot of the stair, which comes from the south. It sets where the lattice lies. */
function arrivalSite(plan: Plan, room: Def<"room">, stair: Connector, stream: Stream): Site {
  const rows = tossed(room.plan, stream);
  const door = doorOf(stair);
  const box = boxOf(rows, xOf(door) - rows.at(-1)!.indexOf("+"), yOf(door) - rows.length + 1);
  const spots = stamp(plan, room, rows, box);
  openExit(plan, [door, door + 1], true);
  return { x: box.x - (ROOM_SIDE - box.width >> 1), y: box.y + box.length - ROOM_SIDE, box, spots, hops: 0 };
}

function joinNeighbours(plan: Plan, floor: Cellars, site: Site, sites: Site[], stream: Stream): void {
  for (const axis of shuffled(stream, AXES)) {
    const { x, y } = beside(site, axis);
    const other = sites.find((other) => other.x === x && other.y === y);
    if (!other || site.hops > 0 && !chance(stream, LOOP_CHANCE)) continue;
    site.hops = Math.min(site.hops || Infinity, other.hops + 1);
    const ends = [exitOf(site, axis), exitOf(other, turned(axis, 4))];
    dig(plan, site, axis, ends[0][0], ends[1][0]);
    // The arrival room is shut off on every side, so nothing is waiting at the foot of the stair.
    openExit(plan, ends[0], false);
    openExit(plan, ends[1], other === sites[0] || chance(stream, floor.door_chance));
  }
}

/** The two cells of the way out on one side of a room, north-west first. */
function exitOf({ box, spots }: Site, side: Direction): Cell[] {
  const x = DX[side] < 0 ? box.x : box.x + box.width - 1;
  const y = DY[side] < 0 ? box.y : box.y + box.length - 1;
  return spots.exit.filter((cell) => DX[side] === 0 ? yOf(cell) === y : xOf(cell) === x);
}

function openExit(plan: Plan, cells: Cell[], hasDoor: boolean): void {
  const { ground, door, air } = plan.floor;
  for (const cell of cells) {
    fillColumn(plan, cell - LAYER, 1, ground);
    fillColumn(plan, cell, hasDoor ? DOOR_HEIGHT : PASSAGE_HEIGHT, hasDoor ? door : air);
  }
}

/** Digs straight out from each of two exits to the gutter between their sites, and along it to join them. */
function dig(plan: Plan, site: Site, axis: Direction, from: Cell, to: Cell): void {
  const eastward = DX[axis] !== 0;
  const across = eastward ? SIDE : 1;
  const forward = Math.abs(STRIDE[axis]);
  const gutter = (eastward ? site.x : site.y) + (STRIDE[axis] > 0 ? ROOM_SIDE : -GUTTER) + 1;
  const [near, far] = [from, to].map((exit) =>
    eastward ? cellAt(gutter, yOf(exit), zOf(exit)) : cellAt(xOf(exit), gutter, zOf(exit))
  );
  const run = (a: Cell, b: Cell, stride: number, widening: number): void => {
    for (let cell = Math.min(a, b); cell <= Math.max(a, b); cell += stride) {
      for (const lane of [cell, cell + widening]) hollow(plan, lane);
    }
  };
  run(from + STRIDE[axis], near, forward, across);
  run(to - STRIDE[axis], far, forward, across);
  run(Math.min(near, far), Math.max(near, far) + across, across, forward);
}

function hollow(plan: Plan, cell: Cell): void {
  const { ground, air, ceiling, wall } = plan.floor;
  for (const stride of STRIDE) lineColumn(plan, cell + stride, PASSAGE_HEIGHT, wall);
  fillColumn(plan, cell - LAYER, 1, ground);
  fillColumn(plan, cell, PASSAGE_HEIGHT, air);
  fillColumn(plan, cell + PASSAGE_HEIGHT * LAYER, 1, ceiling);
}

/** One creature to a room, far from the stair first. Supplies go round the other rooms, near ones first. */
function stock(plan: Plan, floor: Cellars, sites: Site[], stream: Stream): void {
  const byDistance = sites.toSorted((a, b) => b.hops - a.hops);
  const lairs = byDistance.filter((site) => site.hops > 0 && site.spots.nest.length > 0).slice(
    0,
    floor.creatures.length,
  );
  if (lairs.length === 0 && floor.creatures.length > 0) throw new Unbuildable('no room has spot = "nest"');
  shuffled(stream, floor.creatures).forEach(({ kind, asleep }, index) => {
    const cell = takeSpot(lairs[index % lairs.length].spots.nest, stream);
    plan.actors.push({ kind, cell, mood: asleep ? "asleep" : "idle" });
  });
  const stores = byDistance.toReversed().filter((site) => !lairs.includes(site));
  floor.supplies.forEach((kind, index) => {
    const stocked = stores.filter((site) => site.spots.loot.length > 0);
    plan.items.push({ kind, cell: takeSpot(stocked[index % stocked.length]?.spots.loot ?? [], stream) });
  });
}

function takeSpot(spots: Cell[], stream: Stream): Cell {
  if (spots.length === 0) throw new Unbuildable("its rooms have too few nest and loot spots");
  return spots.splice(between(stream, 0, spots.length - 1), 1)[0];
}
