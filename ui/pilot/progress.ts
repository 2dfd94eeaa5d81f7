import type { Cell, View } from "../../core/mod.ts";

/**
 * The stall monitor. To get on is to tread new ground or to advance a contract. The map is no measure: a long
 * way home adds nothing to it, and a swinging door changes it for ever.
 */
export class Progress {
  readonly #trodden = new Set<Cell>();
  #last: { mark: string; tick: number };

  constructor(private readonly view: View, private readonly mostTicks: number) {
    this.#last = { mark: "", tick: view.tick };
  }

  /** Call it before each move. Gives the stop, once there has been no progress for too long. */
  stall(): { met: false; say: string } | undefined {
    const { delver, objectives, tick } = this.view;
    const work = objectives.map(({ goal, progress }) => goal.text + progress);
    const mark = `${this.#trodden.add(delver.cell).size} ${work}`;
    if (mark !== this.#last.mark) this.#last = { mark, tick };
    if (tick - this.#last.tick <= this.mostTicks) return;
    return { met: false, say: `Nothing has come of the last ${this.mostTicks} ticks.` };
  }
}
