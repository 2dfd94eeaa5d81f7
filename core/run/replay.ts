import * as v from "valibot";
import { Fault } from "../base/fault.ts";
import { isRefusal } from "../rules/action.ts";
import { Identity } from "../world/identity.ts";
import { Count } from "../world/state.ts";
import { type Run, RunEvent } from "./run.ts";

/** A whole run as its inputs: enough to play it again, and to tell whether that came out the same. */
export const Demo = v.strictObject({
  identity: Identity,
  events: v.array(RunEvent),
  finalTick: Count,
  finalHash: v.string(),
});
export type Demo = v.InferOutput<typeof Demo>;

const diverged = (problem: string): Fault => new Fault("invalid", "diverged", problem);

/**
 * Plays recorded events into a run, through the same dispatch as live play, and then on to `finalTick`.
 * It yields after each tick, so the caller sets the pace. Throws a `Fault` if an event does not fit.
 */
export function* playEvents(run: Run, events: Iterable<RunEvent>, finalTick: number): Generator<void> {
  function* idleUntil(tick: number): Generator<void> {
    while (run.view.tick < tick && run.view.outcome === "alive") yield run.tick();
    if (run.view.tick !== tick) {
      throw diverged(`the run cannot get from tick ${run.view.tick} to tick ${tick}`);
    }
  }

  for (const { tick, action } of events) {
    yield* idleUntil(Math.min(tick, finalTick));
    const result = tick < finalTick ? run.dispatch(action) : "busy";
    if (isRefusal(result)) {
      throw diverged(`event ${run.eventCount + 1} (${action.verb} at tick ${tick}) is refused: ${result}`);
    }
    yield;
  }
  yield* idleUntil(finalTick);
}

/** Plays a demo into a run that was started from its identity, and checks the final hash. */
export function* playDemo(run: Run, demo: Demo): Generator<void> {
  yield* playEvents(run, demo.events, demo.finalTick);
  if (run.hash() !== demo.finalHash) {
    throw diverged(`the state at tick ${demo.finalTick} is not the recorded one`);
  }
}
