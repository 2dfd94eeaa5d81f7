/** Finds the cells that hold something for the painters of matter. */
import { BOTTOM_Z, type Cell, cellAt, has, LAYER, OPAQUE, SIDE, TOP_Z, TRACE } from "../../../core/mod.ts";
import type { Easel } from "./easel.ts";

/** What a cell shows, as bits. */
export const Shows = { Fitting: 1, Liquid: 2, Puddle: 4, Gas: 8, Fire: 16 } as const;

/** How far from the eye liquids and gases are looked for, in metres. */
const REACH = { level: 28, up: 7, down: 12 } as const;

export class Gatherer {
  /** What shows in each cell that has anything. A `Puddle` is only remembered. */
  readonly shows = new Map<Cell, number>();
  // The fields four cells at a time, since nearly all are empty.
  readonly #depth: Uint32Array;
  readonly #density: Uint32Array;
  readonly #puddles: Uint32Array;

  constructor(private readonly easel: Easel) {
    const { matter, puddles } = easel.scene.view;
    const wordsOf = ({ buffer, byteOffset, length }: Uint8Array): Uint32Array =>
      new Uint32Array(buffer, byteOffset, length >> 2);
    this.#depth = wordsOf(matter.depth);
    this.#density = wordsOf(matter.density);
    this.#puddles = wordsOf(puddles);
  }

  /** Fills `shows` for the present camera, and returns its cells so that none hides one that comes later. */
  gather(): Cell[] {
    const { easel, shows } = this;
    const { view, fittings, bounds, camera: { eye } } = easel.scene;
    shows.clear();
    for (const cell of fittings) shows.set(cell, Shows.Fitting);
    for (const cell of view.matter.fires.keys()) {
      if (bounds.holds(cell) && easel.take(cell) && view.knowledgeOf(cell) === "seen") {
        this.#add(cell, Shows.Fire);
      }
    }
    this.#scan();

    const keys = new Int32Array(shows.size);
    const x = Math.floor(eye.x), y = Math.floor(eye.y), z = Math.floor(eye.z) - BOTTOM_Z;
    let count = 0;
    for (const cell of shows.keys()) {
      const steps = Math.abs(cell % SIDE - x) + Math.abs((cell / SIDE | 0) % SIDE - y) +
        Math.abs((cell / LAYER | 0) - z);
      keys[count++] = -steps << 21 | cell;
    }
    return Array.from(keys.sort(), (key) => key & (1 << 21) - 1);
  }

  #scan(): void {
    const { bounds, camera: { eye } } = this.easel.scene;
    const depth = this.#depth, density = this.#density, puddles = this.#puddles;
    const x = Math.floor(eye.x), y = Math.floor(eye.y), level = Math.floor(eye.z);
    const west = Math.max(0, bounds.west, x - REACH.level) >> 2;
    const east = Math.min(SIDE - 1, bounds.east, x + REACH.level) >> 2;
    const north = Math.max(1, bounds.north, y - REACH.level);
    const south = Math.min(SIDE - 2, bounds.south, y + REACH.level);
    const top = Math.min(TOP_Z - 1, bounds.high, level + REACH.up);
    for (let z = Math.max(BOTTOM_Z + 1, bounds.low, level - REACH.down); z <= top; z++) {
      for (let y = north, row = cellAt(0, north, z) >> 2; y <= south; y++, row += SIDE >> 2) {
        for (let word = row + west; word <= row + east; word++) {
          if ((depth[word] | density[word] | puddles[word]) === 0) continue;
          for (let cell = word << 2; cell < word + 1 << 2; cell++) this.#look(cell);
        }
      }
    }
  }

  #look(cell: Cell): void {
    const { view } = this.easel.scene;
    const { matter, puddles } = view;
    const present = (matter.depth[cell] > 0 ? Shows.Liquid : 0) |
      (matter.density[cell] >= TRACE ? Shows.Gas : 0);
    if (present === 0 && puddles[cell] === 0 || !this.easel.take(cell)) return;
    // What is inside a pipe or a hidden vent must not show on its wall.
    if (has(view.terrain, cell, OPAQUE)) return;
    if (view.knowledgeOf(cell) === "seen") this.#add(cell, present);
    else if (puddles[cell] !== 0) this.#add(cell, Shows.Puddle);
  }

  #add(cell: Cell, bits: number): void {
    this.shows.set(cell, bits | (this.shows.get(cell) ?? 0));
  }
}
