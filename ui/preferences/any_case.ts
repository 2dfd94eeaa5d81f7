/** Letter case makes no difference in the player's files. */
import * as v from "valibot";

export const lowered = v.transform((value: unknown) =>
  typeof value === "string" ? value.toLowerCase() : value
);

/** A table whose keys are read in any letter case. */
export const anyCase = <T>(table: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T> =>
  v.pipe(
    v.record(v.string(), v.unknown()),
    v.transform((rows): unknown =>
      Object.fromEntries(Object.entries(rows).map(([key, value]) => [key.toLowerCase(), value]))
    ),
    table,
  );
