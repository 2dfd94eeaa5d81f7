/** A long goal as a run of short ones, of which only one is in hand at a time. */
import type { Action } from "../../core/mod.ts";
import type { Mission, Stop } from "./orders.ts";

export interface Errand extends Mission {
  doing: string;
}

/** Yields errands, and is told how each ended. */
export type Agenda<Result = Stop> = Generator<Errand, Result, Stop>;

/** So many errands in a row that end with no time passed are a circle. */
const MOST_IDLE = 200;

/** An errand that is done when `next` has no more actions to give. */
export const chore = (doing: string, next: () => Action | undefined): Errand => ({
  doing,
  check: () => next() ?? { met: true },
  plan: () => ({ met: true }),
});

export class Errands {
  #step: IteratorResult<Errand, Stop>;
  #idle = 0;

  constructor(private readonly agenda: Agenda) {
    this.#step = agenda.next({ met: true });
  }

  /** The errand in hand, or how the whole has ended. */
  get current(): Errand | Stop {
    return this.#step.value;
  }

  /** Notes that time has passed. */
  moved(): void {
    this.#idle = 0;
  }

  finish(stop: Stop): void {
    this.#step = ++this.#idle > MOST_IDLE
      ? { done: true, value: { ...stop, met: false } }
      : this.agenda.next(stop);
  }
}

/** The agenda of a goal that is one errand. */
export function* only(errand: Errand): Agenda {
  return yield errand;
}
