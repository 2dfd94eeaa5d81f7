/**
 * The `run.history` format: a header with no body, then records, each an event or a tick that was reached.
 *
 *     length (2) | length with its bits flipped (2) | CBOR | link (8)
 *
 * A link is the start of the SHA-256 of the eight bytes before the record and the record itself, so the
 * last link stands for the whole file. The length is written twice so that damage to it is never mistaken
 * for a torn end, which would drop the good records after it.
 */
import { encode } from "cborg";
import * as v from "valibot";
import { digest, Identity, RunEvent } from "../core/mod.ts";
import { joinBytes, sameBytes, viewOf } from "./bytes.ts";
import { decodeAs, Size } from "./cbor.ts";
import { openHeader, seal } from "./envelope.ts";
import { corrupt, reading, tooLarge } from "./faults.ts";
import type { Folder } from "./folder.ts";
import { LIMITS } from "./limits.ts";

export const HISTORY = "run.history";

const LENGTH_BYTES = 4;
const LINK_BYTES = 8;

const HistoryHeader = v.strictObject({ identity: Identity });

const Entry = v.union([RunEvent.entries.tick, RunEvent]);
export type Entry = v.InferOutput<typeof Entry>;

/** A point between two records: where it is, and how far the run had come by then. */
export const Place = v.strictObject({
  offset: v.pipe(Size, v.minValue(LINK_BYTES), v.maxValue(LIMITS.historyBytes)),
  link: v.instance(Uint8Array) as v.GenericSchema<Uint8Array>,
  tick: Size,
  eventCount: Size,
});
export type Place = v.InferOutput<typeof Place>;

/** The records from some place to the end of the file. */
export interface Tail {
  events: RunEvent[];
  /** The place after the last whole record. */
  end: Place;
  /** Whether part of a record follows `end`. */
  isTorn: boolean;
}

/** The bytes of a history with no records, and the place at their end. */
export function newHistory(identity: Identity): { bytes: Uint8Array; end: Place } {
  const bytes = seal("history", { identity }, new Uint8Array());
  return { bytes, end: startOf(bytes) };
}

function startOf(header: Uint8Array): Place {
  return { offset: header.length, link: header.slice(-LINK_BYTES), tick: 0, eventCount: 0 };
}

/** The record to write at `place`, and the place after it. */
export function encodeRecord(place: Place, entry: Entry): { bytes: Uint8Array; end: Place } {
  const encoded = encode(entry);
  const record = joinBytes([new Uint8Array(LENGTH_BYTES), encoded]);
  viewOf(record).setUint16(0, encoded.length);
  viewOf(record).setUint16(2, ~encoded.length);
  const bytes = joinBytes([record, linkOf(place, record)]);
  return { bytes, end: placeAfter(place, entry, bytes) };
}

function linkOf(place: Place, record: Uint8Array): Uint8Array {
  return digest(joinBytes([place.link, record])).subarray(0, LINK_BYTES);
}

function placeAfter(place: Place, entry: Entry, record: Uint8Array): Place {
  const isMark = typeof entry === "number";
  const end = {
    offset: place.offset + record.length,
    link: record.slice(-LINK_BYTES),
    // Dispatching an action runs its first tick.
    tick: isMark ? entry : entry.tick + 1,
    eventCount: place.eventCount + (isMark ? 0 : 1),
  };
  if (end.eventCount > LIMITS.events) throw tooLarge("the run", LIMITS.events, "events");
  if (end.offset > LIMITS.historyBytes) throw tooLarge("the run's history", LIMITS.historyBytes, "bytes");
  return end;
}

/** Reads a run's history after a place, or all of it. Before the place, only the header is read. */
export function readHistory(folder: Folder, after?: Place): Tail {
  const read = (offset: number, length: number): Uint8Array => {
    const bytes = folder.read(HISTORY, offset, length);
    if (!bytes) throw corrupt("the file is missing");
    return bytes;
  };
  return reading(folder.pathOf(HISTORY), () => {
    const front = read(0, LIMITS.headerBytes);
    const { bodyAt } = openHeader("history", HistoryHeader, front);
    const start = after ?? startOf(front.subarray(0, bodyAt));
    const linkAt = start.offset - LINK_BYTES;
    const bytes = read(linkAt, LIMITS.historyBytes - linkAt + 1);
    if (linkAt + bytes.length > LIMITS.historyBytes) throw tooLarge("it", LIMITS.historyBytes, "bytes");
    if (!sameBytes(bytes.subarray(0, LINK_BYTES), start.link)) {
      throw corrupt("it does not reach the snapshot");
    }
    return decodeRecords(start, bytes.subarray(LINK_BYTES));
  });
}

function decodeRecords(start: Place, bytes: Uint8Array): Tail {
  const events: RunEvent[] = [];
  let end = start;
  for (let rest = bytes; rest.length > 0; rest = bytes.subarray(end.offset - start.offset)) {
    const record = rest.subarray(0, recordLength(rest));
    if (!isWhole(end, record)) {
      // A power cut can leave zeros where the last writes should be. Anything else is a lost record.
      if (rest.subarray(record.length).every((byte) => byte === 0)) return { events, end, isTorn: true };
      throw corrupt(`the record at byte ${end.offset} does not match its digest`);
    }
    const entry = decodeAs(Entry, record.subarray(LENGTH_BYTES, -LINK_BYTES));
    if (typeof entry !== "number") events.push(entry);
    end = placeAfter(end, entry, record);
  }
  return { events, end, isTorn: false };
}

/** The length of the record that `bytes` begin with; if that is unreadable, of the length field alone. */
function recordLength(bytes: Uint8Array): number {
  if (bytes.length < LENGTH_BYTES) return LENGTH_BYTES;
  const view = viewOf(bytes);
  const length = view.getUint16(0);
  return (length ^ view.getUint16(2)) === 0xffff ? LENGTH_BYTES + length + LINK_BYTES : LENGTH_BYTES;
}

function isWhole(place: Place, record: Uint8Array): boolean {
  return sameBytes(linkOf(place, record.subarray(0, -LINK_BYTES)), record.subarray(-LINK_BYTES));
}
