/** Reads the delver's memory from above: one tile for each square of a floor's plan. */
import {
  BLOCKS,
  type Cell,
  cellAt,
  type Def,
  has,
  LAYER,
  levelOf,
  materialAt,
  SIDE,
  STRIDE,
  type Terrain,
  turned,
  UNKNOWN,
  type View,
  zOf,
} from "../core/mod.ts";

type Material = Def<"material">;

export interface Tile {
  readonly kind: "wall" | "door" | "doorway" | "ground";
  readonly material: Material;
  /** Where one would stand, or the foot of the wall. */
  readonly cell: Cell;
  /** How far that lies above the floor's level. */
  readonly rise: number;
}

/** How far above its level a floor's ground can lie. Whatever is higher in town is a wall or a roof. */
const HIGHEST = { town: 1, below: 3 } as const;
const DEEPEST = 2;
/** From the street, only so many steps of a stair show before it passes under the houses. */
const STEPS_IN_THE_OPEN = 2;

/** What the delver knows of the present floor. It is good until the run next changes. */
export class Survey {
  readonly #terrain: Terrain;
  readonly #level: number;
  readonly #highest: number;
  /** The known steps of the stairs between floors, by square. They lie outside the floor's own heights. */
  readonly #steps: Map<number, Cell>;

  constructor(view: View) {
    this.#terrain = view.terrain;
    this.#level = levelOf(view.depth);
    this.#highest = view.depth === 0 ? HIGHEST.town : HIGHEST.below;
    this.#steps = new Map(knownSteps(view).map((cell) => [cell % LAYER, cell]));
  }

  /** Null where nothing is known. */
  tileAt(x: number, y: number): Tile | null {
    if (x < 0 || y < 0 || x >= SIDE || y >= SIDE) return null;
    const terrain = this.#terrain;
    const step = this.#steps.get(x + y * SIDE);
    if (step !== undefined) {
      return { kind: "ground", material: materialAt(terrain, step - LAYER)!, cell: step, rise: 0 };
    }

    const foot = cellAt(x, y, this.#level);
    const material = materialAt(terrain, foot);
    if (material?.swings_to) {
      return { kind: material.shape === "door" ? "door" : "doorway", material, cell: foot, rise: 0 };
    }
    for (let rise = this.#highest; rise >= -DEEPEST; rise--) {
      const cell = foot + rise * LAYER;
      const ground = materialAt(terrain, cell - LAYER);
      if (isDrawn(ground) && isClear(terrain, cell)) return { kind: "ground", material: ground, cell, rise };
    }
    const wall = material ?? materialAt(terrain, foot + LAYER);
    return isDrawn(wall) ? { kind: "wall", material: wall, cell: foot, rise: 0 } : null;
  }

  /** Whether something at a cell belongs on this map. */
  holds(cell: Cell): boolean {
    const rise = zOf(cell) - this.#level;
    return rise >= -DEEPEST && rise <= HIGHEST.below || this.#steps.get(cell % LAYER) === cell;
  }
}

function isDrawn(material: Material | undefined): material is Material {
  return material !== undefined && material.pattern !== "none";
}

function isClear(terrain: Terrain, cell: Cell): boolean {
  return materialAt(terrain, cell)?.pattern === "none";
}

function knownSteps({ connectors, terrain, delver }: View): Cell[] {
  const isInStreet = zOf(delver.cell) >= levelOf(0);
  return connectors.flatMap(({ top, foot, heading }) => {
    const length = isInStreet ? STEPS_IN_THE_OPEN : zOf(top) - zOf(foot);
    return Array.from({ length: length + 1 }, (_, step) => top + step * (STRIDE[heading] - LAYER))
      .flatMap((left) => [left, left + STRIDE[turned(heading, 2)]])
      .filter((cell) => terrain.cells[cell - LAYER] !== UNKNOWN && !has(terrain, cell, BLOCKS));
  });
}
