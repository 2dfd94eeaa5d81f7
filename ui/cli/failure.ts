/** How a command that failed says so: one plain message, a record where programs read, and an exit code. */
import { Fault, type FaultClass } from "../../core/mod.ts";
import { plain } from "../../render/mod.ts";
import { writeAll } from "../../term/mod.ts";
import { errorRecord, type Position } from "../headless/records.ts";
import { asFault } from "./crash.ts";

const EXIT_CODES: Record<FaultClass, number> = {
  unmet: 1,
  usage: 2,
  invalid: 3,
  io: 4,
  limit: 5,
  unavailable: 6,
};

/** A fault in the middle of a script: where it happened, and what to run next. */
export class Failure extends Fault {
  constructor(fault: Fault, readonly position: Position, readonly remedy?: string) {
    super(fault.faultClass, fault.code, fault.message, fault.line, fault.details);
    this.cause = fault.cause;
  }
}

/** Reports an error, and returns the exit code. */
export function report(error: unknown, withRecord: boolean): number {
  const fault = asFault(error);
  const { position, remedy } = fault as Partial<Failure>;
  warn(fault.message);
  if (remedy) tell(Deno.stderr, `${plain(remedy)}\n`);
  if (withRecord) tell(Deno.stdout, errorRecord(fault, position));
  return EXIT_CODES[fault.faultClass];
}

export function warn(message: string): void {
  tell(Deno.stderr, `hexwork: ${plain(message)}\n`);
}

/** Shows how far long work has come, if a person is looking. Null ends the line. */
export function showProgress(share: number | null, work = "Proving the checkpoint"): void {
  if (!Deno.stderr.isTerminal()) return;
  tell(Deno.stderr, share === null ? "\r\x1b[K" : `\r${work}: ${Math.floor(share * 100)}%`);
}

function tell(stream: typeof Deno.stdout, text: string): void {
  try {
    writeAll(stream, text);
  } catch {
    // The reader has gone. The exit code still says what happened.
  }
}
