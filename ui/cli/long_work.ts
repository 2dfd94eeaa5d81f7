/** Staying responsive to signals during long work. */
import { Fault } from "../../core/mod.ts";
import { type SignalLatch } from "../../term/mod.ts";
import { showProgress } from "./output.ts";

const BREATH_MS = 50;

export const stoppedBy = (signal: string): Fault => new Fault("io", "signal", `stopped by ${signal}`);

let lastBreath = 0;
const isBreathDue = (): boolean => performance.now() - lastBreath > BREATH_MS;

/**
 * Runs work to its end, letting the event loop turn now and then. A latched signal stops it between steps.
 * A step that yields a number says what share of a proof is done.
 */
export async function drive<T>(work: Iterator<number | void, T>, latch: SignalLatch): Promise<T> {
  let isShown = false;
  try {
    for (let step = work.next();; step = work.next()) {
      if (step.done) return step.value;
      if (!isBreathDue()) continue;
      if (typeof step.value === "number") showProgress(step.value);
      isShown ||= typeof step.value === "number";
      await breathe(latch);
    }
  } finally {
    if (isShown) showProgress(null);
  }
}

/** Lets the event loop turn if it has not for a while, and throws if a signal has come. */
export async function breathe(latch: SignalLatch): Promise<void> {
  if (isBreathDue()) {
    await new Promise((resolve) => setTimeout(resolve));
    lastBreath = performance.now();
  }
  if (latch.signal) throw stoppedBy(latch.signal);
}
