import * as v from "valibot";
import { Fault } from "../base/fault.ts";
import { hashOf } from "../base/hash.ts";
import { isRefusal } from "../rules/action.ts";
import { Hash, Identity, Outcome } from "../world/identity.ts";
import { Count } from "../world/state.ts";
import { CHECK_TICKS, Entry, isAnchor } from "./events.ts";
import type { Run } from "./run.ts";

/** A whole run as its inputs: enough to play it again, and to tell whether that came out the same. */
export const Demo = v.strictObject({
  identity: Identity,
  events: v.array(Entry),
  finalTick: Count,
  finalHash: Hash,
  outcome: Outcome,
});
export type Demo = v.InferOutput<typeof Demo>;

/** A replay's progress, as of the last point at which its state was known to be the recorded one. */
class Playback {
  #good: { tick: number; eventCount: number };

  constructor(private readonly run: Run) {
    this.#good = { tick: run.view.tick, eventCount: run.eventCount };
  }

  *play(entries: Iterable<Entry>, finalTick: number): Generator<void> {
    const { run } = this;
    for (const entry of entries) {
      yield* this.#idleUntil(entry.tick);
      if ("action" in entry) {
        const result = run.dispatch(entry.action);
        const event = run.eventCount + 1;
        if (isRefusal(result)) {
          throw this.diverged(
            `event ${event} (${entry.action.verb} at tick ${entry.tick}) is refused: ${result}`,
            event,
          );
        }
        yield;
        continue;
      }
      if ("check" in entry) {
        const isDue = entry.tick % CHECK_TICKS === 0 && entry.tick > this.#good.tick;
        if (!isDue || !run.hash().startsWith(entry.check)) throw this.differs();
      } else if (isAnchor(entry) || !run.awaitsChapel || hashOf(run.resurrect()) !== hashOf(entry)) {
        throw this.diverged(`the death at tick ${entry.tick} is not the recorded one`, undefined, entry.tick);
      }
      this.#good = { tick: run.view.tick, eventCount: run.eventCount };
      if ("resurrection" in entry) yield;
    }
    yield* this.#idleUntil(finalTick);
  }

  differs(): Fault {
    return this.diverged(`the state at tick ${this.run.view.tick} is not the recorded one`);
  }

  /** Where no one event is to blame, the first of the interval is named. */
  diverged(problem: string, event = this.#good.eventCount + 1, tick = this.run.view.tick): Fault {
    const { tick: from, eventCount } = this.#good;
    const interval = { from_tick: from, to_tick: tick };
    return new Fault(
      "invalid",
      "diverged",
      `${problem}; it first goes wrong between ticks ${from} and ${tick}, at or after event ${
        eventCount + 1
      }`,
      null,
      { interval, event },
    );
  }

  *#idleUntil(tick: number): Generator<void> {
    const { run } = this;
    while (run.view.tick < tick && run.isRunning) yield run.tick();
    if (run.view.tick !== tick) {
      throw this.diverged(`the run cannot get from tick ${run.view.tick} to tick ${tick}`);
    }
  }
}

/**
 * Plays recorded entries into a run, through the same dispatch as live play, and then on to `finalTick`.
 * It yields after each tick, so the caller sets the pace. Throws a `Fault` if an entry does not fit.
 */
export function playEvents(run: Run, entries: Iterable<Entry>, finalTick: number): Generator<void> {
  return new Playback(run).play(entries, finalTick);
}

/** The entries that a replay plays: those after the last anchor. */
export const sinceAnchor = (entries: readonly Entry[]): Entry[] =>
  entries.slice(entries.findLastIndex(isAnchor) + 1);

/** Plays a demo into a run that was begun from its identity or its last anchor, and checks how it ends. */
export function* playDemo(run: Run, demo: Demo): Generator<void> {
  const playback = new Playback(run);
  yield* playback.play(sinceAnchor(demo.events), demo.finalTick);
  if (run.hash() !== demo.finalHash || run.view.outcome !== demo.outcome) throw playback.differs();
}
