import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { digestOf } from "./hash.ts";

/** The whole state of a random stream: four 32-bit words. A draw advances it in place. */
export type Stream = number[];

/** The stream of one subsystem. Streams with different tags never disturb each other. */
export function streamFor(seed: string, tag: string): Stream {
  const words = new DataView(digestOf([seed, tag]).buffer);
  return [0, 4, 8, 12].map((offset) => words.getInt32(offset));
}

/** A whole number from `low` to `high`, both included. */
export function between(stream: Stream, low: number, high: number): number {
  const generator = xoroshiro128plusFromState(stream);
  const drawn = uniformInt(generator, low, high);
  stream.splice(0, stream.length, ...generator.getState());
  // V8 would hold it as a float, and so every cell that is worked out from it.
  return drawn | 0;
}

export const chance = (stream: Stream, percent: number): boolean => between(stream, 0, 99) < percent;

export const pick = <T>(stream: Stream, choices: readonly T[]): T =>
  choices[between(stream, 0, choices.length - 1)];

export function shuffled<T>(stream: Stream, values: readonly T[]): T[] {
  const deck = [...values];
  for (let last = deck.length - 1; last > 0; last--) {
    const other = between(stream, 0, last);
    [deck[last], deck[other]] = [deck[other], deck[last]];
  }
  return deck;
}
