/** The small values that all content schemas share. */
import * as v from "valibot";

export const Id = v.pipe(
  v.string(),
  v.regex(/^[a-z][a-z0-9_]{0,47}$/, "expected an id of lower-case letters, digits and _, at most 48 long"),
);

/** The id of an entry in one of these tables. In the state, such an id is checked on load and can be retired. */
export const IdOf = (...tables: string[]): v.GenericSchema<string> => v.pipe(Id, v.metadata({ tables }));

/** A list that may be left out. */
export const listOf = <T extends v.GenericSchema>(value: T) => v.optional(v.array(value), () => []);

export const atLeastOne = <T extends v.GenericSchema>(value: T, noun = "") =>
  v.pipe(v.array(value), v.nonEmpty(`expected at least one ${noun}`.trim()));

export const Ids = listOf(Id);

export const Text = v.pipe(
  v.string(),
  v.maxLength(512),
  v.regex(/^\P{Cc}+$/u, "expected one line of text, not empty, with no control characters"),
);

/** Text with blanks in it, for the log to fill. */
export const Sentence = v.pipe(
  v.string(),
  v.maxLength(512),
  v.regex(
    /^(?:[^{}\p{Cc}]|\{(?:it|other|\w+\|\w+)\})+$/u,
    "expected one line, with only {it}, {other} or a verb such as {catch|catches} in braces",
  ),
);

export const Letter = v.pipe(v.string(), v.regex(/^[!-~]$/, "expected one ASCII character"));

/** Written "#rrggbb"; read as a number. */
export const Colour = v.pipe(
  v.string(),
  v.regex(/^#[0-9a-fA-F]{6}$/, 'expected a colour such as "#c89250"'),
  v.transform((text) => parseInt(text.slice(1), 16)),
);

/** A block of ASCII, read as rows of equal width. Blank lines round it do not count. */
export const Drawing = v.pipe(
  v.string(),
  v.maxLength(4096),
  v.regex(/^[ -~\n]*[!-~][ -~\n]*$/, "expected a drawing in plain ASCII, with no tabs"),
  v.transform((text) => {
    const rows = text.replace(/^( *\n)+/, "").trimEnd().split("\n").map((row) => row.trimEnd());
    const width = Math.max(...rows.map((row) => row.length));
    return rows.map((row) => row.padEnd(width));
  }),
);

export function whole(low: number, high: number): v.GenericSchema<number> {
  const message = `expected a whole number from ${low} to ${high}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(low, message), v.maxValue(high, message));
}

export const Ticks = whole(1, 600);
export const Flag = v.optional(v.boolean(), false);

export const Light = v.strictObject({ colour: Colour, radius: whole(1, 12) });
export type Light = v.InferOutput<typeof Light>;

export const Price = whole(0, 100_000);

export const Amount = whole(1, 1000);
