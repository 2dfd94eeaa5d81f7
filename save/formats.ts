/** The versions of the files. The state inside them has its own: the rules version. */
import * as v from "valibot";
import { Fault } from "../core/mod.ts";
import { corrupt } from "./faults.ts";

export const RELEASE = "1.0.0";

/** A release's number, as a file gives it. It is shown to the player. */
export const Release = v.pipe(v.string(), v.regex(/^[\w.+-]{1,32}$/));

/** The values that a file is decoded into. */
export type Part = "header" | "body" | "entry";

export interface Format {
  name: string;
  magic: string;
  /** The first takes a value of version 1 to version 2, and so on. To change a format, add one. */
  upgrades: readonly ((value: unknown, part: Part) => unknown)[];
}

export const FORMATS = {
  save: { name: "save", magic: "HEXWSAVE", upgrades: [] },
  history: { name: "history", magic: "HEXWHIST", upgrades: [] },
  demo: { name: "demo", magic: "HEXWDEMO", upgrades: [] },
  vault: { name: "vault", magic: "HEXWORK-VAULT", upgrades: [] },
  marker: { name: "death marker", magic: "HEXWORK-DEATH", upgrades: [] },
} satisfies Record<string, Format>;

/** The version that this release writes. */
export const versionOf = (format: Format): number => format.upgrades.length + 1;

export const FORMAT_VERSIONS: Record<string, number> = Object.fromEntries(
  Object.entries(FORMATS).map(([id, format]) => [id, versionOf(format)]),
);

export function checkVersion(format: Format, version: number): void {
  const known = versionOf(format);
  if (version > known) {
    throw new Fault(
      "invalid",
      "newer-format",
      `it has ${format.name} format ${version} and this release reads format ${known}; open it with a newer HEXWORK`,
    );
  }
  if (version < 1) throw corrupt(`there is no ${format.name} format ${version}`);
}

/** A schema that reads a value of any earlier version as one of this release's. */
export function upgrading<T>(
  format: Format,
  version: number,
  part: Part,
  schema: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, T> {
  checkVersion(format, version);
  const steps = format.upgrades.slice(version - 1);
  if (steps.length === 0) return schema;
  return v.pipe(
    v.unknown(),
    v.transform((old) => steps.reduce((value, step) => step(value, part), old)),
    schema,
  );
}
