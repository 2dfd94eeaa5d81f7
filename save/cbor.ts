/** Decoding CBOR that nobody vouches for. */
import { decodeFirst, type Token, Tokenizer, Type } from "cborg";
import * as v from "valibot";
import { corrupt, tooLarge } from "./faults.ts";
import { LIMITS } from "./limits.ts";

const STRICT = {
  strict: true,
  rejectDuplicateMapKeys: true,
  rejectInvalidUtf8: true,
  allowIndefinite: false,
  allowUndefined: false,
  allowInfinity: false,
  allowNaN: false,
  allowBigInt: false,
};

/** Charges each list and map for its declared length before any of it is built. */
class ThriftyTokenizer extends Tokenizer {
  #entries = 0;

  override next(): Token {
    const token = super.next();
    if (token.type === Type.array || token.type === Type.map) this.#entries += token.value;
    if (this.#entries > LIMITS.entries) throw tooLarge("what it holds", LIMITS.entries, "entries");
    return token;
  }
}

/** The first value in `bytes`, checked against a schema, and the bytes after it. */
export function decodeNext<T>(schema: v.GenericSchema<unknown, T>, bytes: Uint8Array): [T, Uint8Array] {
  const [value, rest] = decodeFirst(bytes, { ...STRICT, tokenizer: new ThriftyTokenizer(bytes, STRICT) });
  return [checked(schema, value), rest];
}

/** A copy of a value from a file, if it fits a schema. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  // The schema's own message would quote the file, which could carry escape sequences to the terminal.
  if (!result.success) throw corrupt("it holds a value that the game never writes");
  return result.output;
}

/** The one value in `bytes`, checked against a schema. */
export function decodeAs<T>(schema: v.GenericSchema<unknown, T>, bytes: Uint8Array): T {
  const [value, rest] = decodeNext(schema, bytes);
  if (rest.length > 0) throw corrupt("it goes on after its last value");
  return value;
}

export const Size: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
