/** The `.hexdemo` format: the ending in the header; the identity and the entries, deflated, in the body. */
import { encode } from "cborg";
import { deflateSync, Inflate } from "fflate";
import * as v from "valibot";
import { Demo, Entry, Identity } from "../core/mod.ts";
import { joinBytes } from "./bytes.ts";
import { decodeNext, Size } from "./cbor.ts";
import { seal, unseal } from "./envelope.ts";
import { corrupt, reading, tooLarge } from "./faults.ts";
import { FORMATS, RELEASE, Release, upgrading } from "./formats.ts";
import { LIMITS } from "./limits.ts";

const DemoHeader = v.strictObject({
  ...v.omit(Demo, ["identity", "events"]).entries,
  release: Release,
  entryCount: Size,
  unpackedBytes: Size,
});

/** Deflate expands about a thousandfold at most, so a slice of this size gives at most 16 MiB. */
const SLICE_BYTES = 16 * 1024;

export interface DemoFile extends Demo {
  /** The release that played its last part. */
  release: string;
}

/** The same run always gives the same bytes. */
export function encodeDemo(demo: Demo | DemoFile): Uint8Array {
  const { identity, events, finalTick, finalHash, outcome } = demo;
  const release = "release" in demo ? demo.release : RELEASE;
  const unpacked = joinBytes([identity, ...events].map((value) => encode(value)));
  const sizes = { entryCount: events.length, unpackedBytes: unpacked.length };
  return seal(FORMATS.demo, { finalTick, finalHash, outcome, release, ...sizes }, deflateSync(unpacked));
}

/** Checks all but the rules and content, which `beginReplay` does. `name` and `remedy` are for messages. */
export function decodeDemo(bytes: Uint8Array, name: string, remedy?: string): DemoFile {
  return reading(name, () => {
    const { header: { entryCount, unpackedBytes, ...ending }, body, version } = unseal(
      FORMATS.demo,
      DemoHeader,
      bytes,
    );
    if (entryCount > LIMITS.events + LIMITS.checks) throw tooLarge("its run", LIMITS.events, "events");
    if (unpackedBytes > LIMITS.unpackedBytes) throw tooLarge("its run", LIMITS.unpackedBytes, "bytes");
    const unpacked = inflateExactly(body, unpackedBytes);
    const [identity, rest] = decodeNext(upgrading(FORMATS.demo, version, "body", Identity), unpacked);
    return { ...ending, identity, events: decodeEntries(rest, entryCount, version) };
  }, remedy);
}

/** Inflates a slice at a time, so a body that lies about its size is stopped as soon as it outgrows it. */
function inflateExactly(packed: Uint8Array, length: number): Uint8Array {
  const parts: Uint8Array[] = [];
  let left = length;
  const inflater = new Inflate((part) => {
    left -= part.length;
    if (left < 0) throw corrupt("its events are longer than its header says");
    parts.push(part);
  });
  for (let at = 0; at < packed.length; at += SLICE_BYTES) {
    inflater.push(packed.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= packed.length);
  }
  if (left > 0) throw corrupt("its events are shorter than its header says");
  return joinBytes(parts);
}

/** Each entry is checked before the next is decoded, so junk never piles up in memory. */
function decodeEntries(bytes: Uint8Array, count: number, version: number): Entry[] {
  const schema = upgrading(FORMATS.demo, version, "entry", Entry);
  const entries: Entry[] = [];
  let rest = bytes;
  while (entries.length < count && rest.length > 0) {
    const [entry, after] = decodeNext(schema, rest);
    entries.push(entry);
    rest = after;
  }
  if (entries.length < count || rest.length > 0) throw corrupt(`it does not hold exactly ${count} entries`);
  return entries;
}
