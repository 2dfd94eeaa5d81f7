import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { encode } from "cborg";

export const digest = (bytes: Uint8Array): Uint8Array => sha256(bytes);

/** SHA-256 of plain data in its canonical encoding, so the order of keys does not matter. */
export const digestOf = (value: unknown): Uint8Array => sha256(encode(value));

export const hashOf = (value: unknown): string => bytesToHex(digestOf(value));

/** Stirs a number into a cheap 32-bit hash. */
export function stir(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}
