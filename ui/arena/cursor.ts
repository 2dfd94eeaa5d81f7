/** Where the arena places things: the faced cell, or a cursor. Both go by the terrain that the delver knows. */
import {
  BLOCKS,
  type Cell,
  COMPASS,
  type Direction,
  distance,
  FACES,
  has,
  isWithinWorld,
  LAYER,
  STRIDE,
  turned,
  type View,
} from "../../core/mod.ts";
import { indexIn, type Input, RELATIVE, SIDEWAYS } from "../input/inputs.ts";

/** It is on top of anything up to this high, and inside anything higher. */
const HIGHEST_LEDGE = 4;
/** How far it goes from the delver. */
const LEASH = 16;
const FIRST_DISTANCE = 3;

const RISES: Partial<Record<Input, number>> = { ascend: LAYER, descend: -LAYER };

/** The cell in a column that lies on its ground, or in the top of its pool. */
function surfaceAt({ terrain, puddles }: View, cell: Cell): Cell {
  for (let up = 0; up <= HIGHEST_LEDGE && isWithinWorld(cell + up * LAYER); up++) {
    let at = cell + up * LAYER;
    if (has(terrain, at, BLOCKS)) continue;
    while (puddles[at] === 0 && !has(terrain, at - LAYER, BLOCKS) && isWithinWorld(at - LAYER)) at -= LAYER;
    return at;
  }
  return cell;
}

const isHollowNear = ({ terrain }: View, cell: Cell): boolean =>
  [0, ...FACES].some((face) => !has(terrain, cell + face, BLOCKS));

export const facedCell = (view: View, facing: Direction): Cell =>
  surfaceAt(view, view.delver.cell + STRIDE[facing]);

export class Cursor {
  #cell: Cell;
  /** Once raised or lowered it keeps its height, until it is back on the ground. */
  #isHeld = false;

  /** It starts a safe few metres ahead, or short of a wall. */
  constructor(private readonly view: View, facing: Direction) {
    this.#cell = facedCell(view, facing);
    for (let out = 1; out < FIRST_DISTANCE && !has(view.terrain, this.#cell, BLOCKS); out++) {
      const next = surfaceAt(view, this.#cell + STRIDE[facing]);
      if (!has(view.terrain, next, BLOCKS)) this.#cell = next;
    }
  }

  get cell(): Cell {
    return this.#isHeld ? this.#cell : surfaceAt(this.view, this.#cell);
  }

  /** `ahead` is the way that "forward" goes. Undefined for an input that is no move; else whether it went. */
  move(input: Input, ahead: Direction): boolean | undefined {
    const turn = indexIn(RELATIVE, SIDEWAYS[input] ?? input);
    const step = RISES[input] ?? STRIDE[turn >= 0 ? turned(ahead, turn) : indexIn(COMPASS, input)];
    if (step === undefined) return;
    const { view } = this;
    const next = this.cell + step;
    const away = (cell: Cell): number => distance(cell, view.delver.cell);
    if (!isWithinWorld(next) || away(next) > Math.max(LEASH, away(this.cell))) return false;
    // It goes a metre into a ceiling or a floor, and no farther.
    if (RISES[input] && !isHollowNear(view, next)) return false;
    this.#cell = next;
    if (RISES[input]) this.#isHeld = next !== surfaceAt(view, next);
    return true;
  }
}
