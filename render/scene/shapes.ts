/** The shapes that a voxel can be drawn in. The rules know only cubes; treads and slopes are for the eye. */
import { type Direction, DX, DY, LAYER, SIDE } from "../../core/mod.ts";
import { dot, times, type Vector, vector } from "./vector.ts";

export const AXES: readonly Direction[] = [0, 2, 4, 6];

export const Kind = { Wall: 0, Floor: 1, Ceiling: 2, Slope: 3, Tread: 4, Riser: 5, Post: 6 } as const;

/** A flat side of a shape, in a unit voxel. A point on it is `origin + u * across + v * up`. */
export interface Facet {
  readonly id: number;
  readonly kind: number;
  /** Points outwards, with whole components. */
  readonly normal: Vector;
  /** `normal` dotted with any point of the facet. */
  readonly offset: number;
  readonly origin: Vector;
  readonly across: Vector;
  readonly up: Vector;
  /** Dotted with an offset from `origin`, these give u and v. */
  readonly toU: Vector;
  readonly toV: Vector;
  /** Cell offsets: to the cell that it looks into, and to the voxels that carry it on in u and v. */
  readonly front: number;
  readonly strideU: number;
  readonly strideV: number;
}

/** A union of convex pieces, each being what is left of the cube behind some facets. */
export type Shape = readonly (readonly Facet[])[];

const TREADS = 3;
const POST_WIDTH = 0.4;

const EAST = vector(1, 0, 0);
const SOUTH = vector(0, 1, 0);
const UP = vector(0, 0, 1);

let facetCount = 0;

function facet(kind: number, normal: Vector, origin: Vector, across: Vector, up: Vector): Facet {
  const strideOf = ({ x, y, z }: Vector): number =>
    Math.sign(x) + Math.sign(y) * SIDE + Math.sign(z) * LAYER | 0;
  return {
    id: facetCount++,
    kind,
    normal,
    offset: dot(normal, origin),
    origin,
    across,
    up,
    toU: times(across, 1 / dot(across, across)),
    toV: times(up, 1 / dot(up, up)),
    front: kind <= Kind.Ceiling ? strideOf(normal) : LAYER,
    strideU: strideOf(across),
    strideV: strideOf(up),
  };
}

const outwards = (side: Direction): Vector => vector(DX[side], DY[side], 0);
const along = (side: Direction): Vector => DX[side] === 0 ? EAST : SOUTH;

/** The start of a level line that runs along one side of the voxel, `inset` from it. */
function lineAt(side: Direction, inset: number, z: number): Vector {
  const place = (step: number): number => step === 0 ? 0 : step > 0 ? 1 - inset : inset;
  return vector(place(DX[side]), place(DY[side]), z);
}

/** The cube's own walls, by half their compass direction. */
export const WALLS: readonly Facet[] = AXES.map((side) =>
  facet(Kind.Wall, outwards(side), lineAt(side, 0, 0), along(side), UP)
);
export const TOP: Facet = facet(Kind.Floor, UP, UP, EAST, SOUTH);
export const UNDERSIDE: Facet = facet(Kind.Ceiling, times(UP, -1), vector(0, 0, 0), EAST, SOUTH);

/** A flight that descends towards each side. On every tread and riser, v is 1 at the nose. */
export const FLIGHTS: readonly Shape[] = AXES.map((side) =>
  Array.from({ length: TREADS }, (_, step) => {
    const low = step / TREADS, high = (step + 1) / TREADS;
    return [
      facet(Kind.Tread, UP, lineAt(side, high, high), along(side), times(outwards(side), 1 / TREADS)),
      facet(Kind.Riser, outwards(side), lineAt(side, low, low), along(side), times(UP, 1 / TREADS)),
    ];
  })
);

const SLOPES = AXES.map((side) => {
  const [x, y] = [DX[side], DY[side]];
  return facet(Kind.Slope, vector(x, y, 1), lineAt(side, 0, 0), along(side), vector(-x, -y, 1));
});

/** A piece of roof, by the set of sides towards which it falls, a bit for each. */
export const ROOFS: readonly Shape[] = Array.from(
  { length: 1 << AXES.length },
  (_, sides) => [SLOPES.filter((_, index) => sides >> index & 1)],
);

export const POST: Shape = [
  AXES.map((side) =>
    facet(Kind.Post, outwards(side), lineAt(side, (1 - POST_WIDTH) / 2, 0), along(side), UP)
  ),
];
