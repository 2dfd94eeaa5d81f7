/**
 * The frame that the binary formats share. The header has a digest of its own, so it can be trusted without
 * reading the body. Numbers are 32 bits, big-endian.
 *
 *     magic (8) | version | header length | body length | header (CBOR) | body digest | header digest | body
 */
import { encode } from "cborg";
import type * as v from "valibot";
import { digest } from "../core/mod.ts";
import { joinBytes, sameBytes, viewOf } from "./bytes.ts";
import { decodeAs } from "./cbor.ts";
import { corrupt, tooLarge } from "./faults.ts";
import { checkVersion, type Format, upgrading, versionOf } from "./formats.ts";
import { LIMITS } from "./limits.ts";

const VERSION_AT = 8;
const HEADER_LENGTH_AT = 12;
const BODY_LENGTH_AT = 16;
const HEADER_AT = 20;
const DIGEST_BYTES = 32;

const magicOf = (format: Format): Uint8Array => new TextEncoder().encode(format.magic);

export function seal(format: Format, header: unknown, body: Uint8Array): Uint8Array {
  const encoded = encode(header);
  const front = joinBytes([magicOf(format), new Uint8Array(HEADER_AT - VERSION_AT), encoded, digest(body)]);
  const view = viewOf(front);
  view.setUint32(VERSION_AT, versionOf(format));
  view.setUint32(HEADER_LENGTH_AT, encoded.length);
  view.setUint32(BODY_LENGTH_AT, body.length);
  return joinBytes([front, digest(front), body]);
}

/** Checks and decodes a header, for which the first `LIMITS.headerBytes` of the file are enough. */
export function openHeader<T>(
  format: Format,
  schema: v.GenericSchema<unknown, T>,
  bytes: Uint8Array,
): { header: T; bodyAt: number; version: number } {
  const version = versionIn(format, bytes);
  const headerEnd = HEADER_AT + viewOf(bytes).getUint32(HEADER_LENGTH_AT);
  const digestAt = headerEnd + DIGEST_BYTES;
  const bodyAt = digestAt + DIGEST_BYTES;
  if (bodyAt > Math.min(bytes.length, LIMITS.headerBytes)) throw corrupt("its header is cut short");
  if (!sameBytes(digest(bytes.subarray(0, digestAt)), bytes.subarray(digestAt, bodyAt))) {
    throw corrupt("its header does not match its digest");
  }
  const header = decodeAs(upgrading(format, version, "header", schema), bytes.subarray(HEADER_AT, headerEnd));
  return { header, bodyAt, version };
}

/** Checks a whole file, and gives its decoded header and the bytes of its body. */
export function unseal<T>(
  format: Format,
  schema: v.GenericSchema<unknown, T>,
  bytes: Uint8Array,
): { header: T; body: Uint8Array; version: number } {
  if (bytes.length > LIMITS.packedBytes) throw tooLarge("it", LIMITS.packedBytes, "bytes");
  const { header, bodyAt, version } = openHeader(format, schema, bytes);
  const body = bytes.subarray(bodyAt);
  const length = viewOf(bytes).getUint32(BODY_LENGTH_AT);
  if (body.length !== length) throw corrupt(`its body has ${body.length} bytes instead of ${length}`);
  if (!sameBytes(digest(body), bytes.subarray(bodyAt - 2 * DIGEST_BYTES, bodyAt - DIGEST_BYTES))) {
    throw corrupt("its body does not match its digest");
  }
  return { header, body, version };
}

function versionIn(format: Format, bytes: Uint8Array): number {
  if (!sameBytes(bytes.subarray(0, VERSION_AT), magicOf(format))) {
    throw corrupt(`it does not begin as a HEXWORK ${format.name} does`);
  }
  if (bytes.length < HEADER_AT) throw corrupt("its header is cut short");
  const version = viewOf(bytes).getUint32(VERSION_AT);
  checkVersion(format, version);
  return version;
}
