const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

/** A signal that asks the process to end. */
export type StopSignal = typeof STOP_SIGNALS[number];

/** Holds a request to end until the caller is ready for it. */
export interface SignalLatch {
  /** The first signal that arrived, if any has. */
  readonly signal: StopSignal | undefined;
  /** Gives the signals their usual effect again. It is safe to call twice. */
  release(): void;
}

/**
 * Keeps those signals from ending the process, so that it can finish an action and save.
 * `onSignal` hears only the first. Signals arrive when the event loop turns, so long work must yield.
 */
export function latchSignals(onSignal?: (signal: StopSignal) => void): SignalLatch {
  let latched: StopSignal | undefined;
  const releases = STOP_SIGNALS.map((signal) =>
    listen(signal, () => {
      if (latched) return;
      latched = signal;
      onSignal?.(signal);
    })
  );
  return {
    get signal(): StopSignal | undefined {
      return latched;
    },
    release(): void {
      for (const release of releases.splice(0)) release();
    },
  };
}

/** Listens for a signal, and returns the function that stops listening. */
export function listen(signal: Deno.Signal, listener: () => void): () => void {
  Deno.addSignalListener(signal, listener);
  return () => Deno.removeSignalListener(signal, listener);
}
