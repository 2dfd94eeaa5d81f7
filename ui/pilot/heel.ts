/** Keeps the pilot from walking away from whoever is following the delver. */
import { type Cell, distance, type View } from "../../core/mod.ts";

/** A companion is waited for from this far behind, unless it has stood still for so many ticks. */
const LAGGING = 5, STILL = 15;
/** No wait lasts longer, even for one that goes round in circles. */
const PATIENCE = 150;

export class Heel {
  #lag: { since: number; cell: Cell; movedAt: number } | null = null;

  constructor(private readonly view: View) {}

  /** Where a companion is who has been left behind, as of the last call of `waits`. */
  get straggler(): Cell | null {
    return this.#lag?.cell ?? null;
  }

  /** Whether to let a tick pass, so that a companion can catch up. */
  waits(): boolean {
    const { objectives, delver, tick } = this.view;
    const [cell] = objectives.flatMap(({ companion }) =>
      companion && distance(companion.cell, delver.cell) >= LAGGING ? companion.cell : []
    );
    if (cell === undefined) {
      this.#lag = null;
      return false;
    }
    const lag = this.#lag ??= { since: tick, cell, movedAt: tick };
    if (cell !== lag.cell) Object.assign(lag, { cell, movedAt: tick });
    return tick < lag.movedAt + STILL && tick < lag.since + PATIENCE;
  }
}
