/** How a command that failed says so: one plain message, a record where programs read, and an exit code. */
import { Fault, type FaultClass } from "../../core/mod.ts";
import { plain } from "../../render/mod.ts";
import { writeAll } from "../../term/mod.ts";
import { errorRecord, type Position } from "../headless/records.ts";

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
    super(fault.faultClass, fault.code, fault.message, fault.line);
  }
}

export function asFault(error: unknown): Fault {
  if (error instanceof Fault) return error;
  return new Fault("limit", "internal", `a fault in the game itself, not in your input: ${error}`);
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

function tell(stream: typeof Deno.stdout, text: string): void {
  try {
    writeAll(stream, text);
  } catch {
    // The reader has gone. The exit code still says what happened.
  }
}
