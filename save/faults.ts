/** The wording that the failures of several files share. */
import { Fault } from "../core/mod.ts";

/** A problem in bytes that do not know their file's name. `reading` completes the message. */
export const corrupt = (problem: string): Fault => new Fault("invalid", "corrupt", problem);

export const isCorrupt = (error: unknown): error is Fault =>
  error instanceof Fault && error.code === "corrupt";

export function tooLarge(what: string, limit: number, unit: string): Fault {
  return new Fault("limit", "too-large", `${what} is over the limit of ${limit} ${unit}`);
}

export function overWorkLimit(limit: number): Fault {
  return new Fault(
    "limit",
    "work-limit",
    `this takes more than ${limit} ticks; raise the limit with --work-limit`,
  );
}

/** Runs a decoder, and turns whatever it throws into a `Fault` that names the file. */
export function reading<T>(name: string, decode: () => T, remedy = "restore it from a copy"): T {
  try {
    return decode();
  } catch (error) {
    // Libraries throw their own errors at malformed input, in words that would not help a player.
    const fault = error instanceof Fault ? error : corrupt("its contents make no sense");
    const message = fault.code === "corrupt" || fault.code === "diverged"
      ? `${name} is damaged: ${fault.message}; ${remedy}`
      : `${name} cannot be used: ${fault.message}`;
    throw new Fault(fault.faultClass, fault.code === "diverged" ? "corrupt" : fault.code, message);
  }
}

/** Like `reading`, for work that is done a step at a time. */
export function* readingSteps<T>(name: string, work: Iterator<T>): Generator<T> {
  for (;;) {
    const { done, value } = reading(name, () => work.next());
    if (done) return;
    yield value;
  }
}

/** For what the game can do without: any `Fault` gives nothing. */
export function unlessDamaged<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
  }
}

const IO_FAILURES = {
  read: { code: "read-failed", remedy: "check the path and its permissions" },
  write: { code: "write-failed", remedy: "check the free space and the permissions, then try again" },
  sync: { code: "not-synced", remedy: "what was written may not survive a power cut, so save again" },
} as const;

/** Runs an operation on a file, and turns the system's error into a `Fault` of class "io". */
export function attempt<T>(verb: keyof typeof IO_FAILURES, path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    if (error instanceof Fault) throw error;
    const { code, remedy } = IO_FAILURES[verb];
    throw new Fault("io", code, `cannot ${verb} ${path}: ${causeOf(error as Error)}; ${remedy}`);
  }
}

function causeOf(error: Error): string {
  if (error instanceof Deno.errors.NotCapable) return "the runtime does not permit it";
  return error.message.replace(/ \(os error .*/s, "").toLowerCase();
}
