/** How a command that failed says so: one plain message, a record where programs read, and an exit code. */
import { Fault, type FaultClass } from "../../core/mod.ts";
import { plain } from "../../render/mod.ts";
import { errorRecord, type Position } from "../headless/records.ts";
import { asFault } from "./crash.ts";
import { tell, warn } from "./output.ts";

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
