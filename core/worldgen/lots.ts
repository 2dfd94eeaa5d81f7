/** Chooses a floor's drawn rooms, and finds each a place. */
import { memo } from "../base/memo.ts";
import { pick, shuffled, type Stream } from "../base/random.ts";
import { type Role, ROLES } from "../content/places.ts";
import { type Below, holdsAnEnd, roomsAs } from "../content/rooms.ts";
import type { Content, Def } from "../content/schema.ts";
import { areApart, type Box, gapTo, GUTTER, isFree, middleOf, moved, remoteness } from "./boxes.ts";
import { type Lot, type Rows, Unbuildable } from "./plan.ts";
import { about, beside, cheapest, type Offer } from "./seating.ts";
import { ANY, seatsFor, type Shape } from "./sketch.ts";
import { boxOf, tossings } from "./stamp.ts";

/** A floor in plan, with the ground that its rooms have so far, and all the ground that no other may take. */
export interface Plot {
  floor: Below;
  shape: Shape;
  rooms: Box[];
  taken: Box[];
}

/** In a huddle, this much remoteness counts as a metre. */
const HUDDLE = 100;

const freeSeats = ({ shape, rooms }: Plot): Box[] =>
  seatsFor(shape, ANY).filter((seat) => rooms.every((room) => areApart(seat, room, 1)));

/** Places for a room with no seat of its own: on a spare seat, or else beside what is there. */
export function offerOn(plot: Plot, stream: Stream): Offer {
  const { floor, shape, rooms } = plot;
  const seats = freeSeats(plot);
  const alongside = beside([...shape.clear, ...rooms], floor.gap, stream);
  if (seats.length === 0) return alongside;
  const seated = about(seats, stream);
  return (box, tries) => tries % 4 === 3 ? alongside(box, tries) : seated(box, tries >> 1);
}

/** How badly a place suits such a room, in metres or so. */
export function lonelinessOn(plot: Plot): (box: Box) => number {
  const { floor, shape, rooms } = plot;
  const seats = freeSeats(plot);
  const company = [...shape.clear, ...shape.halls, ...shape.clear.length > 0 ? [] : rooms];
  return (box) => {
    const crowding = 2 * Math.max(0, floor.gap - gapTo(box, rooms));
    if (floor.sketches.length === 0) return crowding + Math.floor(remoteness(box, rooms) / HUDDLE);
    return crowding + 2 * gapTo(box, company) + (seats.length > 0 ? gapTo(middleOf(box), seats) : 0);
  };
}

/**
 * Adds to the rooms of the connectors, the first of which is the arrival: one for each role, then plain ones.
 * Where the arrival `isCramped`, the teaching room may take ground that the sketch keeps clear.
 */
export function dealRooms(
  content: Content,
  plot: Plot,
  ends: readonly Lot[],
  stream: Stream,
  isCramped: boolean,
): Lot[] {
  const { floor, shape } = plot;
  const cast = (Object.keys(ROLES) as Role[]).flatMap((role) => {
    const rooms = roomsAs(content, floor, role).filter((room) => !holdsAnEnd(floor, room));
    return rooms.length === 0 || ends.some(({ room }) => room.role === role) ? [] : [pick(stream, rooms)];
  });
  const plain = shuffled(stream, roomsAs(content, floor, undefined))
    .sort((a, b) => Number(b.always) - Number(a.always)).slice(0, floor.rooms);
  const isSeated = ({ role }: Def<"room">): boolean =>
    role === "teaching" || seatsFor(shape, ROLES[role!]).length > 0;
  const lots = [...ends];
  for (const room of [...cast.filter(isSeated), ...cast.filter((room) => !isSeated(room)), ...plain]) {
    const trespasses = isCramped && room.role === "teaching";
    const taken = trespasses ? plot.taken.filter((box) => !shape.clear.includes(box)) : plot.taken;
    const lot = lotFor(room, { ...plot, taken }, ends[0].box, stream);
    lots.push(lot);
    plot.rooms.push(lot.box);
    plot.taken.push(lot.box);
  }
  return lots;
}

function lotFor(room: Def<"room">, plot: Plot, arrival: Box, stream: Stream): Lot {
  const seats = room.role ? seatsFor(plot.shape, ROLES[room.role]).map(middleOf) : [];
  const [offer, costOf]: [Offer, (box: Box) => number] = room.role === "teaching"
    ? [
      nearTo(arrival, seats, stream),
      (box) => 3 * gapTo(box, [arrival]) + (seats[0] ? gapTo(box, seats) : 0),
    ]
    : seats.length > 0
    ? [about(seats, stream), (box) => 3 * gapTo(middleOf(box), seats)]
    : [offerOn(plot, stream), lonelinessOn(plot)];
  const neighbours = room.role === "teaching"
    ? [arrival]
    : plot.shape.clear.length > 0
    ? plot.shape.clear
    : plot.rooms;
  const lot = cheapest((tries): Lot => {
    const rows = pick(stream, tossings(room.plan));
    return { room, rows, box: offer(boxOf(rows, 0, 0), tries) };
  }, ({ rows, box }) => {
    if (!isFree(box, plot.taken)) return Infinity;
    const walks = doorsOf(rows).map((door) => gapTo(moved(door, box.x, box.y), neighbours));
    return costOf(box) + Math.min(...walks);
  });
  if (!lot) throw new Unbuildable(`there is no room for ${room.id}`);
  return lot;
}

function nearTo(arrival: Box, seats: Box[], stream: Stream): Offer {
  const [close, farther] = [beside([arrival], GUTTER, stream), about([arrival, ...seats], stream)];
  return (box, tries) => (tries & 1 ? farther : close)(box, tries);
}

const doorsOf = memo((rows: Rows): Box[] =>
  rows.flatMap((row, y) =>
    [...row.matchAll(/\+/g)].map(({ index }) => ({ x: index, y, width: 1, length: 1 }))
  )
);
