/** Turns a drawn room into voxels. */
import { memo } from "../base/memo.ts";
import { pick } from "../base/random.ts";
import { type Cell, cellAt, LAYER, levelOf, zOf } from "../base/space.ts";
import type { Tile } from "../content/places.ts";
import { type Tiles, tilesOf } from "../content/rooms.ts";
import { type Box, isInWorld } from "./boxes.ts";
import { layFluid } from "./fluids.ts";
import { type Build, fillColumn, type Plan, type Rows, type Spots, Unbuildable } from "./plan.ts";

/** What `stamp` reads of a room or a scene, besides its materials. */
interface Drawn {
  tiles: Tiles;
  level?: number;
  bare?: boolean;
}

export const GROUND: Tile = { rise: 0, stack: [] };
/** How deep below a floor's level the ground is made, so that a pit has built sides. */
const FOUNDATION = 3;

/** Turns a drawing clockwise by quarters. */
export function turnedRows(rows: Rows, quarters: number): Rows {
  if (quarters === 0) return rows;
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).reverse().join(""));
  return turnedRows(columns, quarters - 1);
}

/** A drawing turned by no quarter, one, two and three; and then the same for its mirror image. */
export const tossings = memo((rows: Rows): Rows[] => {
  const mirrored = rows.map((row) => [...row].reverse().join(""));
  return [rows, mirrored].flatMap((side) => [0, 1, 2, 3].map((turns) => turnedRows(side, turns)));
});

export const boxOf = (rows: Rows, x: number, y: number): Box => ({
  x,
  y,
  width: rows[0].length,
  length: rows.length,
});

export function assertInWorld(box: Box): void {
  if (!isInWorld(box)) throw new Unbuildable("its rooms do not fit in the world");
}

/** Whether there is nothing to a tile but its ground and what hangs over it. */
export const isPlain = ({ rise, stack, ground: _ground, hung: _hung, ...rest }: Tile): boolean =>
  rise === 0 && stack.length === 0 && Object.keys(rest).length === 0;

export const noSpots = (): Spots => ({
  loot: [],
  nest: [],
  start: [],
  seep: [],
  post: [],
  prize: [],
  bed: [],
  beat: [],
  counter: [],
  lamp: [],
  street_lamp: [],
  cell: [],
  exit: [],
});

/** The tile for a letter, or the seed's pick among its alternatives. `picks` holds those made for a whole drawing. */
export function tileFor(plan: Plan, tiles: Tiles, letter: string, picks?: Map<string, string>): Tile {
  const tile = tiles[letter] ?? GROUND;
  if (!tile.one_of) return tile;
  const picked = picks?.get(letter) ?? pick(plan.stream, [...tile.one_of]);
  if (tile.together) picks?.set(letter, picked);
  return tiles[picked] ?? GROUND;
}

/** Builds a drawing with its north-west corner at `box`. Ways out are left as wall. */
export function stamp(plan: Plan, room: Build & Drawn, rows: Rows, box: Box): Spots {
  assertInWorld(box);
  const { floor } = plan;
  const [tiles, spots, picks] = [tilesOf(floor, room), noSpots(), new Map<string, string>()];
  rows.forEach((row, dy) =>
    [...row].forEach((letter, dx) => {
      const level = cellAt(box.x + dx, box.y + dy, levelOf(floor.depth) + (room.level ?? 0));
      if (letter === " ") return;
      if (letter === "#" || letter === "+") {
        found(plan, room, level + room.height * LAYER);
        if (letter === "+") spots.exit.push(level);
        return;
      }
      const tile = tileFor(plan, tiles, letter, picks);
      const foot = raise(plan, room, tile, level);
      furnish(plan, tile, foot, room.height - tile.rise, spots);
      if (room.bare && tile === GROUND) plan.plain.set(level % LAYER, { foot, build: room });
    })
  );
  return spots;
}

/** Builds wall from the foundations up to a cell, so that a pit has built sides. */
function found(plan: Plan, build: Build, top: Cell): void {
  const base = levelOf(plan.floor.depth) - FOUNDATION;
  fillColumn(plan, cellAt(0, 0, base) + top % LAYER, zOf(top) - base, build.wall ?? plan.floor.wall);
}

/** Builds the ground, the hollow and the ceiling of one tile's column, and returns the cell that stands on it. */
export function raise(plan: Plan, build: Build, tile: Tile, level: Cell): Cell {
  const { floor } = plan;
  const foot = level + tile.rise * LAYER;
  found(plan, build, tile.height ? level + build.height * LAYER : foot);
  fillColumn(plan, foot - LAYER, 1, tile.ground ?? build.ground ?? floor.ground);
  fillColumn(plan, foot, Math.min(tile.height ?? Infinity, build.height - tile.rise), tile.fill ?? floor.air);
  if (floor.depth > 0) fillColumn(plan, level + build.height * LAYER, 1, build.ceiling ?? floor.ceiling);
  return foot;
}

/** Puts in all that stands, hangs, lies or lives in a tile's column, whose ceiling is `headroom` above its foot. */
export function furnish(plan: Plan, tile: Tile, foot: Cell, headroom: number, spots: Spots): void {
  if (tile === GROUND) return;
  const { floor, stream } = plan;
  const height = Math.min(tile.height ?? Infinity, headroom);
  tile.hung?.forEach((material, down) => fillColumn(plan, foot + (height - 1 - down) * LAYER, 1, material));
  tile.stack.forEach((material, up) => fillColumn(plan, foot + up * LAYER, 1, material));
  const item = tile.item_from ? pick(stream, floor.item_tables[tile.item_from]) : tile.item;
  const creature = tile.creature_from
    ? pick(stream, floor.creature_tables[tile.creature_from])
    : tile.creature;
  if (item) plan.items.push({ kind: item, cell: foot });
  if (creature) plan.actors.push({ kind: creature, cell: foot, mood: tile.asleep ? "asleep" : "idle" });
  if (tile.fluid) layFluid(plan, foot, height, tile.fluid);
  if (tile.tell) plan.sites.push({ kind: "tell", cell: foot, text: tile.tell });
  if (tile.spot) spots[tile.spot].push(foot);
}
