/** Standard output and standard error. */
import { Fault } from "../../core/mod.ts";
import { plain } from "../../render/mod.ts";
import { writeAll } from "../../term/mod.ts";

export function print(output: string | Uint8Array): void {
  try {
    writeAll(Deno.stdout, output);
  } catch (error) {
    throw new Fault("io", "output-failed", `cannot write to standard output: ${(error as Error).message}`);
  }
}

export function warn(message: string): void {
  tell(Deno.stderr, `hexwork: ${plain(message)}\n`);
}

/** Shows how far long work has come, if a person is looking. Null ends the line. */
export function showProgress(share: number | null, work = "Proving the checkpoint"): void {
  if (!Deno.stderr.isTerminal()) return;
  tell(Deno.stderr, share === null ? "\r\x1b[K" : `\r${work}: ${Math.floor(share * 100)}%`);
}

/** Writes what need not arrive. */
export function tell(stream: typeof Deno.stdout, text: string): void {
  try {
    writeAll(stream, text);
  } catch {
    // The reader has gone. The exit code still says what happened.
  }
}
