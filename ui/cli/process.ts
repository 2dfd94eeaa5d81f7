/** Standard output, and staying responsive to signals during long work. */
import { Fault } from "../../core/mod.ts";
import { type SignalLatch, writeAll } from "../../term/mod.ts";

const BREATH_MS = 50;

export function print(output: string | Uint8Array): void {
  try {
    writeAll(Deno.stdout, output);
  } catch (error) {
    throw new Fault("io", "output-failed", `cannot write to standard output: ${(error as Error).message}`);
  }
}

export const stoppedBy = (signal: string): Fault => new Fault("io", "signal", `stopped by ${signal}`);

let lastBreath = 0;
const isBreathDue = (): boolean => performance.now() - lastBreath > BREATH_MS;

/** Runs work to its end, letting the event loop turn now and then. A latched signal stops it between steps. */
export async function drive(work: Iterable<void>, latch: SignalLatch): Promise<void> {
  for (const _step of work) if (isBreathDue()) await breathe(latch);
}

/** Lets the event loop turn if it has not for a while, and throws if a signal has come. */
export async function breathe(latch: SignalLatch): Promise<void> {
  if (isBreathDue()) {
    await new Promise((resolve) => setTimeout(resolve));
    lastBreath = performance.now();
  }
  if (latch.signal) throw stoppedBy(latch.signal);
}
