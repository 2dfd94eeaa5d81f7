/** Random caves full of whatever there is, anywhere in the world, its edges and corners included. */
import * as fc from "fast-check";
import { BLOCKS, BOTTOM_Z, type Cell, cellAt, has, LAYER, SIDE, TOP_Z, xOf, yOf } from "../../core/mod.ts";
import { fits } from "../../core/world/ways.ts";
import { actorIn } from "../../core/world/world.ts";
import { CONTENT } from "../chains/scene.ts";
import { cellsOf, type Site, type Size, Vault } from "./vault.ts";

export const CAVE: Size = [5, 5, 4];

export interface Stock {
  materials: readonly string[];
  substances: readonly string[];
  items: readonly string[];
  creatures: readonly string[];
}

export const EVERYTHING: Stock = {
  materials: Object.keys(CONTENT.material).filter((id) => {
    const { tags, shape } = CONTENT.material[id];
    // One plain wall stands for all of them.
    return id === "rock" || shape !== "solid" || tags.some((tag) => tag !== "hard");
  }),
  substances: [...Object.keys(CONTENT.liquid), ...Object.keys(CONTENT.gas)],
  items: Object.keys(CONTENT.item),
  creatures: Object.keys(CONTENT.creature),
};

const spot = fc.nat(CAVE[0] * CAVE[1] * CAVE[2] - 1);

/** Up to `most` of a few kinds, since things that meet their own kind and one other go on longest. */
const scattered = (
  kinds: readonly string[],
  most: number,
): fc.Arbitrary<readonly { kind: string; spot: number; amount: number }[]> =>
  kinds.length === 0 ? fc.constant([]) : fc.tuple(
    fc.array(fc.constantFrom(...kinds), { minLength: 1, maxLength: 4 }),
    fc.array(fc.tuple(spot, fc.integer({ min: 1, max: 480 })), { maxLength: most, size: "max" }),
  ).map(([few, places]) =>
    places.map(([spot, amount], index) => ({ kind: few[index % few.length], spot, amount }))
  );

const along = (low: number, high: number, middle: number) => fc.constantFrom(low, high, middle);

export const caves = ({ materials, substances, items, creatures }: Stock) =>
  fc.noBias(fc.record({
    x: along(1, SIDE - 1 - CAVE[0], 40),
    y: along(1, SIDE - 1 - CAVE[1], 40),
    z: along(BOTTOM_Z + 1, TOP_Z - CAVE[2], -20),
    materials: scattered(materials, 40),
    substances: scattered(substances, 14),
    items: scattered(items, 8),
    creatures: scattered(creatures, 3),
    flames: fc.array(spot, { maxLength: 30, size: "max" }),
  }));

export type Cave = ReturnType<typeof caves> extends fc.Arbitrary<infer T> ? T : never;

/** Hollows a cave out of the rock and stocks it. All of it is awake. */
export function dig(cave: Cave, site: Site = {}): { vault: Vault; cells: Cell[] } {
  const vault = new Vault(site);
  const { world } = vault;
  vault.fill(Math.max(BOTTOM_Z, cave.z - 4), Math.min(TOP_Z, cave.z + CAVE[2] + 4));
  const cells = cellsOf(cellAt(cave.x, cave.y, cave.z), CAVE);
  vault.carve(cells);
  for (const { kind, spot } of cave.materials) vault.carve([cells[spot]], kind);
  for (const cell of cells) for (const name of ["contacts", "shaken"] as const) world.queues[name].add(cell);
  const isOpen = (spot: number) => !has(world.terrain, cells[spot], BLOCKS);
  for (const { kind, spot, amount } of cave.substances) {
    if (isOpen(spot)) vault.pour([cells[spot]], kind, amount);
  }
  for (const { kind, spot } of cave.items) if (isOpen(spot)) vault.put(kind, cells[spot]);
  for (const { kind, spot } of cave.creatures) {
    const { height } = world.bodies[kind];
    if (fits(world.terrain, cells[spot], height, BLOCKS) && !actorIn(world, cells[spot], height)) {
      vault.loose(kind, cells[spot], true);
    }
  }
  vault.light(cave.flames.map((spot) => cells[spot]));
  return { vault, cells };
}

/** The cells that lie just beyond one metre of rock round a cave, or across the edge of the world from it. */
export function beyond({ x, y, z }: Cave): Cell[] {
  const inner = new Set(cellsOf(cellAt(x - 1, y - 1, z - 1), [CAVE[0] + 2, CAVE[1] + 2, CAVE[2] + 2]));
  const shell = cellsOf(cellAt(x - 3, y - 3, z - 2), [CAVE[0] + 6, CAVE[1] + 6, CAVE[2] + 4]);
  const isInside = (cell: Cell) =>
    cell >= LAYER && cell < cellAt(0, 0, TOP_Z) &&
    [xOf(cell), yOf(cell)].every((at) => at > 0 && at < SIDE - 1);
  return shell.filter((cell) => !inner.has(cell) && isInside(cell));
}
