/** The classes of failure. Each has its own exit code. */
export type FaultClass = "unmet" | "usage" | "invalid" | "io" | "limit" | "unavailable";

/** A failure that the user can act on. Its message names the cause and, where there is one, the remedy. */
export class Fault extends Error {
  constructor(
    readonly faultClass: FaultClass,
    /** The stable word for it in an `error` record. */
    readonly code: string,
    message: string,
    /** The line of the user's file that caused it. */
    readonly line: number | null = null,
    /** More for the `data` of an `error` record. */
    readonly details: object = {},
  ) {
    super(message);
  }
}
