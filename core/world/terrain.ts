import type { Cell } from "../base/space.ts";
import type { Content, Def } from "../content/schema.ts";

/** The voxel value of a floor not yet generated, and of a cell that the delver has never perceived. */
export const UNKNOWN = 0;

/** What a material does, as bits. */
export const BLOCKS = 1;
export const OPAQUE = 2;
export const FOOTING = 4;
/** Blocks, and cannot be opened. */
export const BARS = 8;
export const WATERTIGHT = 16;
export const AIRTIGHT = 32;
export const CLIMBABLE = 64;
export const CONDUCTS = 128;

const SEALED = BLOCKS | OPAQUE | BARS | WATERTIGHT | AIRTIGHT;

const SHAPE_TRAITS: Record<Def<"material">["shape"], number> = {
  open: 0,
  solid: SEALED | FOOTING,
  obstacle: BLOCKS | BARS,
  door: BLOCKS | OPAQUE | AIRTIGHT,
  grate: BLOCKS | BARS | FOOTING,
  porous: BLOCKS | BARS | FOOTING | OPAQUE,
  ladder: CLIMBABLE,
  rope: CLIMBABLE,
};

/** What the values of a voxel field mean. */
export interface Palette {
  /** Undefined at `UNKNOWN`. */
  readonly materials: readonly (Def<"material"> | undefined)[];
  readonly traits: Uint8Array;
  readonly valueOf: Readonly<Record<string, number>>;
}

/** Voxels with their meaning. The truth, the delver's memory and a plan are each a terrain. */
export interface Terrain extends Palette {
  readonly cells: Uint8Array;
}

/** As much of a terrain as says what each voxel does. */
export type Voxels = Pick<Terrain, "cells" | "traits">;

export function paletteOf(content: Content, ids: readonly string[]): Palette {
  const materials = [undefined, ...ids.map((id) => content.material[id])];
  return {
    materials,
    traits: Uint8Array.from(
      materials,
      (def) => def ? SHAPE_TRAITS[def.shape] | (def.tags.includes("conductive") ? CONDUCTS : 0) : SEALED,
    ),
    valueOf: Object.fromEntries(ids.map((id, index) => [id, index + 1])),
  };
}

export const has = (terrain: Voxels, cell: Cell, traits: number): boolean =>
  (terrain.traits[terrain.cells[cell]] & traits) !== 0;

export const materialAt = (terrain: Terrain, cell: Cell): Def<"material"> | undefined =>
  terrain.materials[terrain.cells[cell]];
