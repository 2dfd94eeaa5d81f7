/** Where the content keeps its lists of effects. */
import type { DataEffect } from "./physics.ts";
import type { Content, Def } from "./schema.ts";
import type { KeyPath } from "./toml.ts";

const LISTS = ["effects", "user", "itself"];

/** Every list of effects in an entry, with its path. */
export function* effectListsIn(value: unknown, path: KeyPath = []): Iterable<[KeyPath, DataEffect[]]> {
  if (typeof value !== "object" || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    const at = [...path, Array.isArray(value) ? Number(key) : key];
    if (LISTS.includes(key) && Array.isArray(inner)) yield [at, inner];
    else yield* effectListsIn(inner, at);
  }
}

/** Every list of effects in the content. */
export function effectListsOf({ art: _art, ...tables }: Content): Iterable<[KeyPath, DataEffect[]]> {
  return effectListsIn(tables);
}

export const effectsOfItem = (def: Def<"item">): DataEffect[] =>
  [...effectListsIn(def)].flatMap(([, effects]) => effects);

/** Every string that stands under one of these keys, or in a list there, with its path. Art is left out. */
export function* stringsUnder(
  value: unknown,
  keys: string[],
  path: KeyPath = [],
): Iterable<[KeyPath, string]> {
  if (typeof value === "string") {
    if (keys.includes(path.findLast((key) => typeof key === "string")!)) yield [path, value];
  } else if (typeof value === "object" && value !== null && path[0] !== "art") {
    for (const [key, inner] of Object.entries(value)) {
      yield* stringsUnder(inner, keys, [...path, Array.isArray(value) ? Number(key) : key]);
    }
  }
}

/** The laws that a power, a trick or a blow carries out. A use or a lesson only speaks of one. */
export const citedLaws = (content: Content): string[] =>
  [...stringsUnder(content, ["law"])].flatMap(([path, law]) =>
    path.includes("uses") || path[0] === "lesson" ? [] : law
  );
