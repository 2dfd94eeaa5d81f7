/** Reads the delver's memory from above: one tile for each square of a level slice. */
import {
  BLOCKS,
  BOTTOM_Z,
  type Cell,
  cellAt,
  has,
  LAYER,
  levelOf,
  materialAt,
  SIDE,
  STRIDE,
  type Terrain,
  TOP_Z,
  turned,
  UNKNOWN,
  type View,
  zOf,
} from "../../core/mod.ts";
import { guiseOf, isFitting, type Material } from "../guise.ts";

export interface Tile {
  /** A `void` is open as far down as is known. */
  readonly kind: "wall" | "fitting" | "ground" | "void";
  readonly material: Material;
  /** Where one would stand, or the voxel itself. */
  readonly cell: Cell;
  /** How far that lies above the slice. */
  readonly rise: number;
}

/** How far above the slice ground can lie. Whatever is higher in town is a wall or a roof. */
const HIGHEST = { town: 1, below: 3 } as const;
/** Whatever is open deeper than this is a shaft. */
const DEEPEST = 5;
/** From the street, only so many steps of a stair show before it passes under the houses. */
const STEPS_IN_THE_OPEN = 2;

/** What the delver knows of one slice. It is good until the run next changes. */
export class Survey {
  /** The height of the slice. */
  readonly level: number;
  readonly #view: View;
  readonly #terrain: Terrain;
  readonly #highest: number;
  /** The known steps of stairs near the slice, by square. They show through the rock over them. */
  readonly #steps: Map<number, Cell>;

  constructor(view: View, slice: number) {
    const wanted = zOf(view.delver.cell) + slice;
    this.level = Math.max(BOTTOM_Z + 1, Math.min(TOP_Z - HIGHEST.below - 1, wanted));
    this.#view = view;
    this.#terrain = view.terrain;
    this.#highest = this.level >= levelOf(0) ? HIGHEST.town : HIGHEST.below;
    this.#steps = new Map(knownSteps(view, this.level).map((cell) => [cell % LAYER, cell]));
  }

  /** The ends of the known stairs in the slice. An heir knows some that stand in unmapped ground. */
  get stairEnds(): Cell[] {
    return this.#view.connectors.flatMap(({ kind, top, foot }) => kind === "stairwell" ? [top, foot] : [])
      .filter((cell) => this.holds(cell));
  }

  /** Null where nothing is known. */
  tileAt(x: number, y: number): Tile | null {
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE) return null;
    const step = this.#steps.get(x + y * SIDE);
    if (step !== undefined) return this.#tile("ground", step - LAYER, step, 0);

    const foot = cellAt(x, y, this.level);
    const material = materialAt(this.#terrain, foot);
    if (isWorks(material)) return this.#tile("fitting", foot, foot, 0);
    // A wire or a vent at the height of the head is worth more than the floor or wall under it.
    if (material && !material.hangs && isFitting(materialAt(this.#terrain, foot + LAYER))) {
      return this.#tile("fitting", foot + LAYER, isClear(material) ? foot : foot + LAYER, 0);
    }
    if (isClear(material)) return this.#below(foot);
    for (let rise = 1; rise <= this.#highest; rise++) {
      const cell = foot + rise * LAYER;
      if (isSolid(materialAt(this.#terrain, cell - LAYER)) && isClear(materialAt(this.#terrain, cell))) {
        return this.#tile("ground", cell - LAYER, cell, rise);
      }
    }
    if (material) return this.#isBuried(foot) ? null : this.#tile("wall", foot, foot, 0);
    if (isSolid(materialAt(this.#terrain, foot + LAYER))) return this.#tile("wall", foot + LAYER, foot, 0);
    return isClear(materialAt(this.#terrain, foot - LAYER)) ? this.#below(foot - LAYER) : null;
  }

  /** Whether something at a cell belongs on this map: nothing solid lies between it and the slice. */
  holds(cell: Cell): boolean {
    if (this.#steps.get(cell % LAYER) === cell) return true;
    const rise = zOf(cell) - this.level;
    if (rise > HIGHEST.below || rise < -DEEPEST) return false;
    for (let up = 1; up <= -rise; up++) {
      if (isSolid(materialAt(this.#terrain, cell + up * LAYER))) return false;
    }
    return true;
  }

  /** The rock under the town is known through and through, but only its faces are worth drawing. */
  #isBuried(cell: Cell): boolean {
    return this.level < levelOf(0) &&
      STRIDE.every((stride) => isSolid(materialAt(this.#terrain, cell + stride)));
  }

  /** What lies under an open cell. */
  #below(open: Cell): Tile | null {
    let cell = open, rise = zOf(open) - this.level;
    for (; rise >= -DEEPEST && zOf(cell) > BOTTOM_Z; rise--, cell -= LAYER) {
      const under = materialAt(this.#terrain, cell - LAYER);
      if (!under) break;
      if (isClear(under)) continue;
      const isTrodden = has(this.#terrain, cell - LAYER, BLOCKS) && under.shape !== "obstacle" ||
        !isWorks(under);
      return this.#tile(
        isTrodden ? "ground" : "fitting",
        cell - LAYER,
        isTrodden ? cell : cell - LAYER,
        rise,
      );
    }
    return rise < 0 ? this.#tile("void", open, cell, rise) : null;
  }

  #tile(kind: Tile["kind"], voxel: Cell, cell: Cell, rise: number): Tile {
    return { kind, material: this.#terrain.materials[guiseOf(this.#view, voxel)]!, cell, rise };
  }
}

/** Doors, and what the eye sees past. */
function isWorks(material: Material | undefined): boolean {
  return material !== undefined &&
    (isFitting(material) || material.swings_to !== undefined && material.shape !== "solid");
}

function isClear(material: Material | undefined): boolean {
  return material?.pattern === "none";
}

function isSolid(material: Material | undefined): boolean {
  return material !== undefined && !isClear(material) && !isFitting(material);
}

function knownSteps({ connectors, terrain }: View, level: number): Cell[] {
  return connectors.flatMap(({ kind, top, foot, heading }) => {
    const isNear = zOf(top) >= level - HIGHEST.below && zOf(foot) <= level + HIGHEST.below;
    if (kind !== "stairwell" || !isNear) return [];
    const length = level >= levelOf(0) ? STEPS_IN_THE_OPEN : zOf(top) - zOf(foot);
    return Array.from({ length: length + 1 }, (_, step) => top + step * (STRIDE[heading] - LAYER))
      .flatMap((left) => [left, left + STRIDE[turned(heading, 2)]])
      .filter((cell) => Math.abs(zOf(cell) - level) <= HIGHEST.below)
      .filter((cell) => terrain.cells[cell - LAYER] !== UNKNOWN && !has(terrain, cell, BLOCKS));
  });
}
