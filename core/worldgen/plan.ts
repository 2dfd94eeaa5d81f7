/** What the generator builds, and the plainest ways to build in it. */
import { memo } from "../base/memo.ts";
import { type Stream, streamFor } from "../base/random.ts";
import { bandOf, type Cell, cellAt, LAYER, VOLUME, xOf, yOf, zOf } from "../base/space.ts";
import type { Tile, WayDown } from "../content/places.ts";
import type { Content, Def } from "../content/schema.ts";
import type { Connector, Mood, Site } from "../world/state.ts";
import { paletteOf, type Terrain } from "../world/terrain.ts";
import type { Box } from "./boxes.ts";

export const DOOR_HEIGHT = 2;

export type Rows = readonly string[];

/** The marked cells of what has been stamped. */
export type Spots = Record<NonNullable<Tile["spot"]> | "exit", Cell[]>;

/** What a column is built with, in place of its floor's materials. */
export type Build = Pick<Def<"room">, "height" | "wall" | "ground" | "ceiling">;

/** A drawing, turned and put in its place. */
export interface Lot {
  room: Def<"room">;
  rows: Rows;
  box: Box;
}

/** A connector's entry, with one pick from each of its lists. */
export type Fittings<Def = WayDown> = { [Part in keyof Def]: Def[Part] extends (infer T)[] ? T : Def[Part] };

/** A connector, with all else that the seed fixes about it before any floor is laid. */
export interface Way extends Connector {
  fittings: Fittings;
  /** The rooms round its ends, by depth. The town lays out its own. */
  lots: Map<number, Lot>;
}

/** A floor that is not part of any world yet. It is a terrain, so the real movement rules can prove it. */
export interface Plan extends Terrain {
  readonly content: Content;
  readonly floor: Def<"floor">;
  readonly stream: Stream;
  readonly rooms: (Lot & { spots: Spots })[];
  readonly features: { id: string; cell: Cell }[];
  readonly sites: Site[];
  /** The cells that its folk use, by `hauntKey`. */
  readonly haunts: Record<string, Cell[]>;
  /** The loot spots that its supplies have left empty. */
  readonly spareLoot: Cell[];
  /** By place in plan, the plain ground that is still free for a feature. */
  readonly plain: Map<number, { foot: Cell; build: Build }>;
  readonly items: { kind: string; cell: Cell }[];
  readonly actors: { kind: string; cell: Cell; mood: Mood }[];
  readonly fluids: Map<Cell, { substance: string; amount: number }>;
  /** The cells of the fluids that are not laid at rest. */
  readonly running: Set<Cell>;
  /** The connectors that end on it or pass through it. */
  readonly ways: readonly Way[];
  /** What has to be reached with no risk taken: its supplies and the creatures of its nests. */
  readonly objectives: { kind: string; cell: Cell }[];
  /** Where one comes in: the delver's first cell in town, or the foot of the stair. */
  start: Cell;
}

/** Thrown when a layout does not work out. The generator tries again, and in the end reports it. */
export class Unbuildable extends Error {}

/** The first cell of a floor's layers, and the one after its last. */
export function spanOf(depth: number): [first: Cell, end: Cell] {
  const { low, high } = bandOf(depth);
  return [cellAt(0, 0, low), cellAt(0, 0, high) + LAYER];
}

const paletteFor = memo((content: Content) => paletteOf(content, Object.keys(content.material)));

/** A floor of solid rock. */
export function blankPlan(
  content: Content,
  floor: Def<"floor">,
  ways: readonly Way[],
  stream = streamFor("0", floor.id),
): Plan {
  const palette = paletteFor(content);
  const cells = new Uint8Array(VOLUME).fill(palette.valueOf[floor.rock], ...spanOf(floor.depth));
  const lists = { rooms: [], features: [], sites: [], spareLoot: [], items: [], actors: [], objectives: [] };
  const maps = { haunts: {}, plain: new Map(), fluids: new Map(), running: new Set<Cell>() };
  return { ...palette, ...lists, ...maps, cells, content, floor, ways, stream, start: 0 };
}

export function fillColumn(plan: Plan, foot: Cell, height: number, material: string): void {
  const value = plan.valueOf[material];
  for (let up = 0; up < height; up++) plan.cells[foot + up * LAYER] = value;
}

/** Like `fillColumn`, but it replaces only the floor's native rock. */
export function lineColumn(plan: Plan, foot: Cell, height: number, material: string): void {
  const [rock, value] = [plan.valueOf[plan.floor.rock], plan.valueOf[material]];
  for (let cell = foot; cell < foot + height * LAYER; cell += LAYER) {
    if (plan.cells[cell] === rock) plan.cells[cell] = value;
  }
}

export function fillBox(plan: Plan, box: Box, z: number, height: number, material: string): void {
  for (let y = box.y; y < box.y + box.length; y++) {
    for (let x = box.x; x < box.x + box.width; x++) fillColumn(plan, cellAt(x, y, z), height, material);
  }
}

/** A cell, as a complaint names it. */
export const coordinatesOf = (cell: Cell): string => `${xOf(cell)},${yOf(cell)},${zOf(cell)}`;
