/** The `.hexdemo` format: the identity and the ending in the header, the deflated events in the body. */
import { encode } from "cborg";
import { deflateSync, Inflate } from "fflate";
import * as v from "valibot";
import { Demo, RunEvent } from "../core/mod.ts";
import { joinBytes } from "./bytes.ts";
import { decodeNext, Size } from "./cbor.ts";
import { seal, unseal } from "./envelope.ts";
import { corrupt, reading, tooLarge } from "./faults.ts";
import { LIMITS } from "./limits.ts";

const DemoHeader = v.strictObject({
  ...v.omit(Demo, ["events"]).entries,
  eventCount: Size,
  unpackedBytes: Size,
});

/** Deflate expands about a thousandfold at most, so a slice of this size gives at most 16 MiB. */
const SLICE_BYTES = 16 * 1024;

/** The same run always gives the same bytes. */
export function encodeDemo({ events, ...ending }: Demo): Uint8Array {
  const unpacked = joinBytes(events.map((event) => encode(event)));
  const header = { ...ending, eventCount: events.length, unpackedBytes: unpacked.length };
  return seal("demo", header, deflateSync(unpacked));
}

/** Checks all but the rules and content, which `Run.start` does. `name` is the file's, for messages. */
export function decodeDemo(bytes: Uint8Array, name: string): Demo {
  return reading(name, () => {
    const { header: { eventCount, unpackedBytes, ...ending }, body } = unseal("demo", DemoHeader, bytes);
    if (eventCount > LIMITS.events) throw tooLarge("its run", LIMITS.events, "events");
    if (unpackedBytes > LIMITS.unpackedBytes) throw tooLarge("its run", LIMITS.unpackedBytes, "bytes");
    return { ...ending, events: decodeEvents(inflateExactly(body, unpackedBytes), eventCount) };
  });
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

/** Each event is checked before the next is decoded, so junk never piles up in memory. */
function decodeEvents(bytes: Uint8Array, count: number): RunEvent[] {
  const events: RunEvent[] = [];
  let rest = bytes;
  while (events.length < count && rest.length > 0) {
    const [event, after] = decodeNext(RunEvent, rest);
    events.push(event);
    rest = after;
  }
  if (events.length < count || rest.length > 0) throw corrupt(`it does not hold exactly ${count} events`);
  return events;
}
