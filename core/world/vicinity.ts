/** The delver's floor and the two beside it. Beyond them nothing thinks, shines or is seen, and little is done. */
import { bandOf, type Cell, cellAt, depthOf } from "../base/space.ts";
import { itemsBetween } from "./items.ts";
import { type Item } from "./state.ts";
import { delverOf, type Situation } from "./world.ts";

/** What lies still beyond the vicinity is seen to this many times less often. */
export const SELDOM = 10;

export class Vicinity {
  readonly #first: Cell;
  readonly #end: Cell;
  readonly #tick: number;

  constructor(situation: Situation) {
    const depth = depthOf(delverOf(situation).cell);
    this.#first = cellAt(0, 0, bandOf(depth + 1).low);
    this.#end = cellAt(0, 0, bandOf(Math.max(0, depth - 1)).high + 1);
    this.#tick = situation.state.tick;
  }

  has(cell: Cell): boolean {
    return cell >= this.#first && cell < this.#end;
  }

  itemsIn(situation: Situation): readonly Item[] {
    return itemsBetween(situation, this.#first, this.#end - 1);
  }

  /** Whether a body or an item that is at rest is seen to in this tick. Far ones take turns, by their ids. */
  attends(id: number, cell: Cell): boolean {
    return this.has(cell) || (this.#tick + id) % SELDOM === 0;
  }
}
