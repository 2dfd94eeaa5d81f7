import { closest, distance } from "fastest-levenshtein";

const MOST_LISTED = 12;

/** What to say of a word that is none of those known, if there is anything short to say. */
export function adviceOn(word: string, known: readonly string[]): string | undefined {
  const nearest = closest(word.toLowerCase(), known);
  // A word that shares too little with any other is no slip of the finger, and a guess would mislead.
  if (distance(word.toLowerCase(), nearest) <= Math.ceil(word.length / 2)) {
    return `the nearest is "${nearest}"`;
  }
  return known.length <= MOST_LISTED ? `it is one of ${known.join(", ")}` : undefined;
}
