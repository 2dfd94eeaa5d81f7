/** Which drawn rooms a floor can have, and what is in them. */
import { memo } from "../base/memo.ts";
import type { End, Role, Tile, WayDown } from "./places.ts";
import type { Content, Def } from "./schema.ts";

export type Tiles = Readonly<Record<string, Tile>>;
/** A floor below ground. */
export type Below = Extract<Def<"floor">, { layout: "rooms" }>;
type Kind = WayDown["way"];
type Room = Def<"room">;

export const floorsOf: (content: Content) => readonly Def<"floor">[] = memo((content: Content) =>
  Object.values(content.floor).sort((a, b) => a.depth - b.depth)
);

export const floorsBelow = (content: Content): Below[] =>
  floorsOf(content).filter((floor) => floor.layout === "rooms");

const byFloor = memo((content: Content) => Map.groupBy(Object.values(content.room), (room) => room.floor));

/** The rooms that are drawn for a floor or, with none, the shared ones. */
const drawnFor = (content: Content, floor: string | undefined): Room[] => byFloor(content).get(floor) ?? [];

/** A floor's own rooms, and those that it borrows. */
export const roomsOf = (content: Content, floor: Def<"floor">): Room[] => [
  ...drawnFor(content, floor.id),
  ...floor.layout === "rooms" ? floor.borrows.map((id) => content.room[id]) : [],
];

export const tilesOf = memo((floor: Def<"floor">, drawing: { tiles: Tiles }): Tiles => ({
  ...floor.tiles,
  ...drawing.tiles,
}));

/** The letters of a drawing, with all that the seed may put in their place. */
export function lettersIn(rows: readonly string[], tiles: Tiles): string[] {
  const letters = new Set(rows.join(""));
  for (const letter of letters) for (const other of tiles[letter]?.one_of ?? "") letters.add(other);
  return [...letters];
}

/** Every tile that a drawing can be built with. */
export const tilesIn = (rows: readonly string[], tiles: Tiles): Tile[] =>
  lettersIn(rows, tiles).flatMap((letter) => tiles[letter] ?? []);

const marked = memo((rows: readonly string[], tiles: Tiles) =>
  rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) =>
      tiles[letter]?.head_of ?? tiles[letter]?.foot_of ? [{ x, y, tile: tiles[letter] }] : []
    )
  )
);

/** Where a drawing marks one end of a kind of connector, in reading order. */
export const marksIn = (
  rows: readonly string[],
  tiles: Tiles,
  end: End,
  kind: Kind,
): { x: number; y: number }[] => marked(rows, tiles).filter(({ tile }) => tile[end] === kind);

/** The rooms that may hold an end: one with a role, or else the floor's own, or else the shared ones. */
export function roomsWith(content: Content, floor: Def<"floor">, end: End, kind: Kind): Room[] {
  const holds = (room: Room): boolean => marksIn(room.plan, tilesOf(floor, room), end, kind).length > 0;
  const own = roomsOf(content, floor).filter(holds);
  if (own.some(({ role }) => role)) return own.filter(({ role }) => role);
  if (own.length > 0 || floor.layout === "street") return own;
  return drawnFor(content, undefined).filter((room) => !room.role && holds(room));
}

export const holdsAnEnd = (floor: Def<"floor">, room: Room): boolean =>
  marked(room.plan, tilesOf(floor, room)).length > 0;

/** The rooms of which the seed picks one to play a role or, with no role, the plain rooms. */
export const roomsAs = (content: Content, floor: Def<"floor">, role: Role | undefined): Room[] =>
  roomsOf(content, floor).filter((room) => room.role === role && (role || !holdsAnEnd(floor, room)));

export const depthOfFoot = (floor: Def<"floor">, way: WayDown): number =>
  (way.way === "lift_car" ? way.to : undefined) ?? floor.depth + 1;

/** The ends of connectors that are on a floor. */
export function endsOn(content: Content, floor: Def<"floor">): [End, WayDown][] {
  const feet = floorsOf(content).flatMap((upper) =>
    upper.ways_down.filter((way) => depthOfFoot(upper, way) === floor.depth)
  );
  return [
    ...feet.map((way): [End, WayDown] => ["foot_of", way]),
    ...floor.ways_down.map((way): [End, WayDown] => ["head_of", way]),
  ];
}

/** Every room that some seed may give a floor. */
export function possibleRooms(content: Content, floor: Def<"floor">): Room[] {
  const rooms = roomsOf(content, floor);
  if (floor.layout === "street") return rooms;
  const plain = roomsAs(content, floor, undefined);
  const hasChoice = floor.rooms > plain.filter(({ always }) => always).length;
  return [
    ...new Set([
      ...endsOn(content, floor).flatMap(([end, { way }]) => roomsWith(content, floor, end, way)),
      ...rooms.filter((room) => room.role && !holdsAnEnd(floor, room)),
      ...plain.filter(({ always }) => always || hasChoice),
    ]),
  ];
}

/** The room that holds each landmark that is indoors. */
export const landmarkRooms = memo((content: Content): Record<string, string> =>
  Object.fromEntries(
    Object.values(content.room).flatMap((room) =>
      (room.floor ? tilesIn(room.plan, tilesOf(content.floor[room.floor], room)) : [])
        .flatMap(({ item }) => content.item[item!]?.landmark ?? []).map((landmark) => [landmark, room.id])
    ),
  )
);
