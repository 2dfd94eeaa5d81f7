/** What is built of bars and cords: grates, vents, ladders, ropes, wires and raised gates. */
import {
  BLOCKS,
  type Cell,
  CONDUCTS,
  has,
  LAYER,
  materialAt,
  OPAQUE,
  SIDE,
  SIDES,
  UNKNOWN,
} from "../../../core/mod.ts";
import { luminance, scale } from "../../colour.ts";
import { Role } from "../../grid.ts";
import { inkFor } from "../../guise.ts";
import { vector } from "../vector.ts";
import type { Easel } from "./easel.ts";

/** Thicknesses, in metres. */
const GAUGE = { bar: 0.045, rail: 0.08, rung: 0.07, rope: 0.07, knot: 0.2, wire: 0.045 } as const;
/** How far a ladder stands from its wall, and a wire from what it runs along. */
const STAND_OFF = 0.1;

/** By pattern, the glyphs of an upright that is not a plain bar. A weak one shows it. */
const STRANDS: Readonly<Record<string, string>> = {
  rope: "S",
  knot: "S",
  frayed_rope: "S;'S,",
  rusted_grate: "|:%",
};

const start = vector(0, 0, 0);
const end = vector(0, 0, 0);

const BUILDERS: Readonly<Record<string, (easel: Easel) => void>> = {
  grate: (easel) => lattice(easel, true),
  rusted_grate: (easel) => lattice(easel, true),
  louvres: (easel) => lattice(easel, false),
  ladder,
  rope,
  frayed_rope: rope,
  knot,
  wire,
  raised_gate: raisedGate,
};

/** Paints the fitting of the cell in hand, unless it is one that has art. */
export function paintFitting(easel: Easel): void {
  const { brush, cell, glow, scene: { view } } = easel;
  const { pattern, colour } = materialAt(view.terrain, cell)!;
  const lit = glow.of(colour, cell);
  brush.ink = scale(inkFor(colour), Math.min(1, 0.4 + luminance(lit) / luminance(colour | 0x100)));
  brush.body = scale(lit, 0.5);
  brush.role = Role.Edge;
  brush.strands = STRANDS[pattern] ?? "";
  BUILDERS[pattern]?.(easel);
}

/** A bar between two points of the cell in hand. */
function bar(easel: Easel, from: readonly number[], to: readonly number[], gauge: number): void {
  start.x = easel.x + from[0];
  start.y = easel.y + from[1];
  start.z = easel.z + from[2];
  end.x = easel.x + to[0];
  end.y = easel.y + to[1];
  end.z = easel.z + to[2];
  easel.brush.bar(start, end, gauge);
}

/** Places a point by how far along a flat it lies, and how far up or across. */
type Flat = (along: number, up: number) => readonly number[];

const level = (z: number): Flat => (along, across) => [along, across, z];
const upright = (runsEast: boolean, offset: number): Flat => (along, up) =>
  runsEast ? [along, offset, up] : [offset, along, up];

/** Whether a wall that passes through the cell in hand runs east and west. */
function runsEast({ cell, scene: { view: { terrain } } }: Easel): boolean {
  const own = terrain.cells[cell];
  // What is unknown may as well be the far side as more wall.
  const weightOf = (other: Cell): number =>
    terrain.cells[other] === UNKNOWN
      ? 1
      : terrain.cells[other] === own || has(terrain, other, BLOCKS)
      ? 2
      : 0;
  return weightOf(cell + 1) + weightOf(cell - 1) >= weightOf(cell + SIDE) + weightOf(cell - SIDE);
}

/** How many bars fit in a metre and stay apart on screen, at most `most`. */
const countOf = (cellsToMetre: number, apart: number, most: number): number =>
  Math.max(1, Math.min(most, Math.floor(cellsToMetre / apart)));

function lattice(easel: Easel, isBarred: boolean): void {
  const { cell, depth, scene: { view: { terrain }, camera } } = easel;
  const isOpen = (offset: number): boolean => !has(terrain, cell + offset, BLOCKS);
  const cols = camera.focalCols / depth, rows = camera.focalRows / depth;
  const stands = SIDES.some(isOpen) && !isOpen(-LAYER);
  if (stands) {
    const flat = upright(runsEast(easel), 0.5);
    if (isBarred) mesh(easel, flat, countOf(cols, 2.5, 4), 1);
    else mesh(easel, flat, 0, countOf(rows, 1.2, 5));
  }
  if (stands && !isOpen(LAYER)) return;
  const height = isOpen(LAYER) ? 1 : 0;
  const deep = countOf(rows * Math.abs(camera.eye.z - easel.z - height) / depth, 1.4, 3),
    wide = countOf(cols, 4, 4);
  const looksEast = Math.abs(camera.forward.x) > Math.abs(camera.forward.y);
  mesh(easel, level(height), isBarred ? (looksEast ? deep : wide) : 0, looksEast ? wide : deep);
}

function mesh(easel: Easel, flat: Flat, uprights: number, rails: number): void {
  for (let index = 0.5; index < rails; index++) {
    bar(easel, flat(0, index / rails), flat(1, index / rails), GAUGE.bar);
  }
  for (let index = 0.5; index < uprights; index++) {
    bar(easel, flat(index / uprights, 0), flat(index / uprights, 1), GAUGE.bar);
  }
}

/** It leans on a wall of its cell, or of the cells below if it stands proud of a ledge. */
function ladder(easel: Easel): void {
  const { cell, depth, scene: { view: { terrain }, camera } } = easel;
  let foot = cell;
  while (terrain.cells[foot - LAYER] === terrain.cells[cell]) foot -= LAYER;
  const isWall = (side: number): boolean =>
    terrain.cells[foot + side] !== UNKNOWN && has(terrain, foot + side, OPAQUE);
  const wall = SIDES.find((side) => isWall(side) && !isWall(-side)) ?? SIDES.find(isWall);
  const flat = upright(
    Math.abs(wall ?? SIDE) === SIDE,
    wall === undefined ? 0.5 : wall > 0 ? 1 - STAND_OFF : STAND_OFF,
  );
  const rungs = countOf(camera.focalRows / depth, 1.7, 3);
  for (let index = 0.5; index < rungs; index++) {
    bar(easel, flat(0.2, index / rungs), flat(0.8, index / rungs), GAUGE.rung);
  }
  for (const along of [0.2, 0.8]) bar(easel, flat(along, 0), flat(along, 1), GAUGE.rail);
}

function rope(easel: Easel, top = 1): void {
  // The delver's own rope is held out to one side, clear of the view.
  const { view, camera: { forward } } = easel.scene;
  const aside = easel.cell % LAYER === view.delver.cell % LAYER ? 0.3 : 0;
  const x = 0.5 + (forward.x + forward.y) * aside, y = 0.5 + (forward.y - forward.x) * aside;

  bar(easel, [x, y, 0], [x, y, top], GAUGE.rope);
}

/** The head of a rope, made fast to whatever is beside it. */
function knot(easel: Easel): void {
  const { brush, cell, scene: { view: { terrain } } } = easel;
  const side = SIDES.find((side) =>
    terrain.cells[cell + side] !== UNKNOWN && has(terrain, cell + side, BLOCKS)
  );
  rope(easel, 0.9);
  if (side !== undefined) bar(easel, [0.5, 0.5, 0.9], edgeTowards(side, 1), GAUGE.rope);
  if (brush.moveTo(easel.x + 0.5, easel.y + 0.5, easel.z + 0.9)) brush.word(easel.area > 60 ? "(&&)" : "&");
}

function edgeTowards(side: number, z: number): readonly number[] {
  return Math.abs(side) === 1 ? [0.5 + side / 2, 0.5, z] : [0.5, 0.5 + side / SIDE / 2, z];
}

/** How high in its cell a wire runs: on the ground if there is any, and else overhead. */
export function wireHeight({ cell, scene: { view: { terrain } } }: Easel): number {
  return has(terrain, cell - LAYER, BLOCKS) ? STAND_OFF : 1 - STAND_OFF;
}

/** It runs to every neighbour that conducts, and straight on where it ends. */
function wire(easel: Easel): void {
  const { brush, cell, scene: { view: { terrain } } } = easel;
  const z = wireHeight(easel), middle = [0.5, 0.5, z];
  const joined = SIDES.filter((side) => has(terrain, cell + side, CONDUCTS));
  const sides = joined.length > 1 ? joined : [joined[0] ?? 1, -(joined[0] ?? 1)];
  brush.role = Role.Sprite;
  for (const side of sides) bar(easel, middle, edgeTowards(side, z), GAUGE.wire);
  if (has(terrain, cell + LAYER, CONDUCTS)) bar(easel, middle, [0.5, 0.5, 1 + STAND_OFF], GAUGE.wire);
  if (has(terrain, cell - LAYER, CONDUCTS)) bar(easel, middle, [0.5, 0.5, 0], GAUGE.wire);
  if (brush.moveTo(easel.x + 0.5, easel.y + 0.5, easel.z + z)) brush.word(easel.area > 100 ? "(o)" : "o");
}

/** Two runners, and at the top the teeth of the gate. */
function raisedGate(easel: Easel): void {
  const { brush, cell, scene: { view: { terrain } } } = easel;
  const flat = upright(runsEast(easel), 0.5);
  for (const along of [0.05, 0.95]) bar(easel, flat(along, 0), flat(along, 1), GAUGE.rail);
  if (terrain.cells[cell + LAYER] === terrain.cells[cell]) return;
  bar(easel, flat(0, 0.95), flat(1, 0.95), GAUGE.knot);
  for (let along = 0.2; along < 0.9; along += 0.15) {
    const [x, y, z] = flat(along, 0.76);
    if (brush.moveTo(easel.x + x, easel.y + y, easel.z + z)) brush.word("V");
  }
}
