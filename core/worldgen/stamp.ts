/** Turns a drawn room into voxels. */
import { type Cell, cellAt, LAYER, levelOf } from "../base/space.ts";
import type { Tile } from "../content/places.ts";
import type { Def } from "../content/schema.ts";
import { type Box, isInWorld } from "./boxes.ts";
import { layFluid } from "./fluids.ts";
import { fillColumn, type Plan, Unbuildable } from "./plan.ts";

export type Rows = readonly string[];

/** The marked cells of a stamped room. */
export type Spots = Record<NonNullable<Tile["spot"]> | "exit", Cell[]>;

/** What a drawing is built with. A room may override any of its floor's materials and tiles. */
export type Build = Pick<Def<"room">, "height" | "wall" | "ground" | "ceiling" | "tiles">;

const GROUND: Tile = { rise: 0, stack: [] };
/** How deep below a floor's level the ground is made, so that a pit has built sides. */
const FOUNDATION = 3;

/** Turns a drawing clockwise by quarters. */
export function turnedRows(rows: Rows, quarters: number): Rows {
  if (quarters === 0) return rows;
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).reverse().join(""));
  return turnedRows(columns, quarters - 1);
}

export const mirroredRows = (rows: Rows): Rows => rows.map((row) => [...row].reverse().join(""));

export const boxOf = (rows: Rows, x: number, y: number): Box => ({
  x,
  y,
  width: rows[0].length,
  length: rows.length,
});

export function assertInWorld(box: Box): void {
  if (!isInWorld(box)) throw new Unbuildable("its rooms do not fit in the world");
}

/** Builds a drawing with its north-west corner at `box`. Ways out are left as wall. */
export function stamp(plan: Plan, build: Build, rows: Rows, box: Box): Spots {
  assertInWorld(box);
  const { floor } = plan;
  const spots: Spots = { loot: [], nest: [], start: [], exit: [] };
  rows.forEach((row, dy) =>
    [...row].forEach((letter, dx) => {
      const level = cellAt(box.x + dx, box.y + dy, levelOf(floor.depth));
      if (letter === " ") return;
      if (letter === "#" || letter === "+") {
        fillColumn(plan, level - FOUNDATION * LAYER, FOUNDATION + build.height, build.wall ?? floor.wall);
        if (letter === "+") spots.exit.push(level);
        return;
      }
      const tile = build.tiles[letter] ?? floor.tiles[letter] ?? GROUND;
      const foot = raise(plan, build, tile, level);
      if (tile.item) plan.items.push({ kind: tile.item, cell: foot });
      if (tile.creature) {
        plan.actors.push({ kind: tile.creature, cell: foot, mood: tile.asleep ? "asleep" : "idle" });
      }
      if (tile.fluid) {
        layFluid(plan, foot, build.height - tile.rise, tile.fluid);
      }
      if (tile.spot) spots[tile.spot].push(foot);
    })
  );
  return spots;
}

/** Builds one tile's column, and returns the cell that stands on its ground. */
function raise(plan: Plan, build: Build, tile: Tile, level: Cell): Cell {
  const { floor } = plan;
  const foot = level + tile.rise * LAYER;
  fillColumn(plan, level - FOUNDATION * LAYER, FOUNDATION + tile.rise, build.wall ?? floor.wall);
  fillColumn(plan, foot - LAYER, 1, tile.ground ?? build.ground ?? floor.ground);
  fillColumn(plan, foot, build.height - tile.rise, tile.fill ?? floor.air);
  if (floor.depth > 0) fillColumn(plan, level + build.height * LAYER, 1, build.ceiling ?? floor.ceiling);
  tile.stack.forEach((material, up) => fillColumn(plan, foot + up * LAYER, 1, material));
  return foot;
}
