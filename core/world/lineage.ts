/** What the dead leave to those who come after: knowledge, ghosts and lots, and never goods. */
import * as v from "valibot";
import { hashOf } from "../base/hash.ts";
import { Id, Text } from "../content/values.ts";
import { Count } from "./state/values.ts";

export const MOST = { lots: 256, ghosts: 128, forebears: 32 };
export const WARNING_BYTES = 512;

const LoreIds = v.array(v.pipe(v.string(), v.regex(/^[a-z0-9_:]{1,64}$/)));

/** The kinds of knowledge that are handed down. Each is a set of ids, and merging is their union. */
export const Lore = v.strictObject({ regions: LoreIds, kinds: LoreIds, recipes: LoreIds, hymns: LoreIds });
export type Lore = v.InferOutput<typeof Lore>;

const Forebear = v.strictObject({
  name: Text,
  /** The ending that it chose; null if it died. */
  ending: v.nullable(Id),
  depth: Count,
  day: Count,
});

const Ghost = v.strictObject({
  name: Text,
  depth: Count,
  cell: Count,
  item: Id,
  /** The law and the creature that it died by. */
  law: v.nullable(Id),
  killer: v.nullable(Id),
  warning: v.pipe(Text, v.maxBytes(WARNING_BYTES)),
});
export type Ghost = v.InferOutput<typeof Ghost>;

const Lot = v.strictObject({
  name: Text,
  kind: Id,
  price: Count,
  /** Whatever made the item what it was. A lot outlives the rules that it was made under. */
  attributes: v.record(Id, v.union([v.boolean(), v.pipe(v.number(), v.safeInteger()), Id, v.array(Id)])),
});
export type Lot = v.InferOutput<typeof Lot>;

/** All that one run adds to its lineage. */
export const Bequest = v.strictObject({
  forebear: Forebear,
  lore: Lore,
  ghost: v.nullable(Ghost),
  lots: v.array(Lot),
  /** The lots that it bought, which leave the auction. */
  bought: v.array(Lot),
});
export type Bequest = v.InferOutput<typeof Bequest>;

/** Each list has its oldest entry first. */
export const Lineage = v.strictObject({
  /** How many runs have ended in it. */
  generations: Count,
  lore: Lore,
  forebears: v.pipe(v.array(Forebear), v.maxLength(MOST.forebears)),
  ghosts: v.pipe(v.array(Ghost), v.maxLength(MOST.ghosts)),
  lots: v.pipe(v.array(Lot), v.maxLength(MOST.lots)),
});
export type Lineage = v.InferOutput<typeof Lineage>;

const LORE = Object.keys(Lore.entries) as (keyof Lore)[];
const loreOf = (ids: (kind: keyof Lore) => string[]): Lore =>
  Object.fromEntries(LORE.map((kind) => [kind, ids(kind)])) as Lore;

export const newLineage = (): Lineage => ({
  generations: 0,
  lore: loreOf(() => []),
  forebears: [],
  ghosts: [],
  lots: [],
});

const unionOf = (a: readonly string[], b: readonly string[]): string[] => [...new Set([...a, ...b])].sort();

/** Lots are matched by what they are: the vault may have changed since the run took its copy. */
export function unsold(lots: readonly Lot[], bought: readonly Lot[]): Lot[] {
  const gone = bought.map((lot) => hashOf(lot));
  return lots.filter((lot) => {
    const index = gone.length > 0 ? gone.indexOf(hashOf(lot)) : -1;
    if (index >= 0) gone.splice(index, 1);
    return index < 0;
  });
}

/** A lineage with one more run in it. The oldest ghosts and lots make room for the new. */
export function bequeath(lineage: Lineage, { forebear, lore, ghost, lots, bought }: Bequest): Lineage {
  return {
    generations: lineage.generations + 1,
    lore: loreOf((kind) => unionOf(lineage.lore[kind], lore[kind])),
    forebears: [...lineage.forebears, forebear].slice(-MOST.forebears),
    ghosts: [...lineage.ghosts, ...ghost ? [ghost] : []].slice(-MOST.ghosts),
    lots: [...unsold(lineage.lots, bought), ...lots].slice(-MOST.lots),
  };
}

export const regionAt = (depth: number): string => depth === 0 ? "town:milthollow" : `deep:${depth}`;
