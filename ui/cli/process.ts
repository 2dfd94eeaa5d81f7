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

/** Runs work to its end, letting the event loop turn now and then. A latched signal stops it between steps. */
export async function drive(work: Iterable<void>, latch: SignalLatch): Promise<void> {
  for (const _step of work) if (performance.now() - lastBreath > BREATH_MS) await breathe(latch);
  if (performance.now() - lastBreath > BREATH_MS) await breathe(latch);
}

async function breathe(latch: SignalLatch): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  lastBreath = performance.now();
  if (latch.signal) throw stoppedBy(latch.signal);
}
