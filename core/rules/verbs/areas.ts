/** The cells that a blow or a power covers. */
import { bearing, type Cell, distance, FACES, LAYER, STRIDE, turned } from "../../base/space.ts";
import type { Area } from "../../content/blows.ts";
import { lineBetween } from "../../physics/rays.ts";
import type { Actor } from "../../world/state.ts";
import { BLOCKS, has, type Terrain } from "../../world/terrain.ts";
import { inReach } from "../../world/ways.ts";
import { isIn, type Situation } from "../../world/world.ts";

/** The line from one cell to another, up to and with the first that stops it. It cuts no corner. */
function lineTo(terrain: Terrain, from: Cell, to: Cell): Cell[] {
  const cells: Cell[] = [];
  for (const cell of lineBetween(from, to)) {
    if (!inReach(terrain, cells.at(-1) ?? from, cell)) break;
    cells.push(cell);
    if (has(terrain, cell, BLOCKS)) break;
  }
  return cells;
}

/** Whether something so many metres long gets from one cell to another: straight, or over a metre's lip. */
export function isWithin(terrain: Terrain, from: Cell, to: Cell, reach: number): boolean {
  if (distance(from, to) <= 1) return inReach(terrain, from, to);
  const joins = (a: Cell, b: Cell): boolean => !has(terrain, a, BLOCKS) && lineTo(terrain, a, b).at(-1) === b;
  return distance(from, to) <= reach && (joins(from, to) || joins(from + LAYER, to) ||
    !has(terrain, to, BLOCKS) && !has(terrain, to + LAYER, BLOCKS) && joins(from + LAYER, to + LAYER));
}

/** The open cells within so many metres of one, by an open way, and the walls round them. */
export function cellsRound(terrain: Terrain, centre: Cell, radius: number): Cell[] {
  const cells = new Set([centre]);
  for (const cell of cells) {
    if (cell !== centre && has(terrain, cell, BLOCKS)) continue;
    for (const face of FACES) if (distance(cell + face, centre) <= radius) cells.add(cell + face);
  }
  return [...cells];
}

/** Null if the aim is out of reach, or round a corner. */
export function areaOf({ terrain }: Situation, from: Cell, aim: Cell, area: Area): Cell[] | null {
  const { shape, reach, radius } = area;
  if (!isWithin(terrain, from, aim, reach)) return null;
  if (shape === "ring") return cellsRound(terrain, from, reach).filter((cell) => cell !== from);
  if (shape === "burst") return cellsRound(terrain, aim, radius);
  const direction = bearing(from, aim);
  if (shape === "single" || direction === null) return [aim];
  if (shape === "arc") {
    const beside = [-1, 1].map((turn) => aim - STRIDE[direction] + STRIDE[turned(direction, turn)]);
    return [aim, ...beside.filter((cell) => isWithin(terrain, from, cell, reach))];
  }
  const before = lineTo(terrain, from, aim).filter((cell) => cell !== aim);
  const cells = [...before, aim];
  for (let cell = aim; cells.length < reach && !has(terrain, cell, BLOCKS); cells.push(cell)) {
    if (!inReach(terrain, cell, cell += STRIDE[direction])) break;
  }
  return cells;
}

/** Each body that has any part in these cells, once. */
export function bodiesIn(situation: Situation, cells: readonly Cell[], except?: Actor): Actor[] {
  const [low, high] = [Math.min(...cells) - LAYER, Math.max(...cells)];
  const near = situation.state.actors.filter((actor) =>
    actor.cell >= low && actor.cell <= high && actor !== except
  );
  const bodies = new Set<Actor>();
  for (const cell of cells) for (const actor of near) if (isIn(situation, actor, cell)) bodies.add(actor);
  return [...bodies];
}
