/** What a voxel or a thing passes for, in the picture and on the map alike. */
import {
  type Cell,
  type Content,
  type Def,
  FITTINGS,
  LAYER,
  materialAt,
  SIDES,
  type View,
} from "../core/mod.ts";
import { type Colour, luminance, mix, scale, WHITE } from "./colour.ts";
import { strongest } from "./indexed.ts";

export type Material = Def<"material">;

const FITTED: ReadonlySet<string> = new Set(FITTINGS);
const ROUND = [...SIDES, LAYER];
/** The least luminance of a glyph that stands for a substance. */
const LEGIBLE = 150;

export const isFitting = (material: Material | undefined): boolean => FITTED.has(material?.pattern ?? "none");

/** It asks the content, since the view's own terrain passes a hidden material off as solid. */
export const isHidden = (content: Content, material: Material | undefined): boolean =>
  material !== undefined && content.material[material.id].tags.includes("hidden");

/** The voxel value that a cell shows. A hidden one shows the commonest wall round it. */
export function guiseOf({ content, terrain }: View, cell: Cell): number {
  const own = materialAt(terrain, cell);
  if (!isHidden(content, own)) return terrain.cells[cell];
  const walls = ROUND.map((offset) => terrain.cells[cell + offset])
    .filter((value) =>
      terrain.materials[value]?.shape === "solid" && !isHidden(content, terrain.materials[value])
    );
  const countOf = (value: number): number => walls.filter((wall) => wall === value).length;
  if (walls.length > 0) return walls.reduce((best, wall) => countOf(wall) > countOf(best) ? wall : best);
  return terrain.materials.findIndex((def) => def?.pattern === own!.pattern && def.colour === own!.colour);
}

/** A colour, made pale enough to write with on a dark ground. Tar and soot need it. */
export function inkFor(colour: Colour): Colour {
  const bright = scale(colour, Math.min(1.35, 255 / Math.max(1, strongest(colour))));
  const level = luminance(bright);
  return level >= LEGIBLE ? bright : mix(bright, WHITE, (LEGIBLE - level) / (255 - level));
}

/** The liquid or gas that a kind of item holds. */
export function contentsOf(content: Content, { holds }: Def<"item">): Def<"liquid"> | Def<"gas"> | undefined {
  return holds && (content.liquid[holds.substance] ?? content.gas[holds.substance]);
}
