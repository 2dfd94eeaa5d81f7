/** Flags written out again, for a message that says which command to run next. */
import { type Flags, spelled } from "./flags.ts";

const quoted = (word: string): string =>
  /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** Some of the flags as they were given, for a command that a shell can run again. */
export const repeated = (flags: Flags, ...names: (keyof Flags)[]): string =>
  names.flatMap((name) => {
    const value = flags[name];
    if (value === undefined) return [];
    if (value === true) return [spelled(name)];
    return [spelled(name), quoted(typeof value === "object" ? `${value.cols}x${value.rows}` : `${value}`)];
  }).map((word) => ` ${word}`).join("");
