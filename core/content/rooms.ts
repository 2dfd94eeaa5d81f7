/** Finds drawn rooms, and the ends of connectors that are marked in them. */
import type { End, Tile, WayDown } from "./places.ts";
import type { Content, Def } from "./schema.ts";

type Tiles = Readonly<Record<string, Tile>>;
type Kind = WayDown["way"];

export const roomsOf = (content: Content, floor: Def<"floor">): Def<"room">[] =>
  Object.values(content.room).filter((room) => room.floor === floor.id);

export const tilesOf = (content: Content, room: Def<"room">): Tiles => ({
  ...content.floor[room.floor].tiles,
  ...room.tiles,
});

/** Where a drawing marks one end of a kind of connector; with no kind, of any. */
export function markIn(
  rows: readonly string[],
  tiles: Tiles,
  end: End,
  kind?: Kind,
): { x: number; y: number } | undefined {
  for (const [letter, tile] of Object.entries(tiles)) {
    if (!tile[end] || kind && tile[end] !== kind) continue;
    const y = rows.findIndex((row) => row.includes(letter));
    if (y >= 0) return { x: rows[y].indexOf(letter), y };
  }
}

export const roomsWith = (content: Content, floor: Def<"floor">, end: End, kind: Kind): Def<"room">[] =>
  roomsOf(content, floor).filter((room) => markIn(room.plan, tilesOf(content, room), end, kind));

export function holdsAnEnd(content: Content, room: Def<"room">): boolean {
  const tiles = tilesOf(content, room);
  return !!(markIn(room.plan, tiles, "head_of") ?? markIn(room.plan, tiles, "foot_of"));
}
