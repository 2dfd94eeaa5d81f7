/**
 * The `run.history` format: a header with no body, then records. A record is all that happened between two
 * showings of the screen, so it reaches the disk whole or not at all.
 *
 *     length (4) | length with its bits flipped (4) | format version (1) | CBOR | link (8)
 *
 * A link is the start of the SHA-256 of the eight bytes before the record and the record itself, so the
 * last link stands for the whole file. The length is written twice so that damage to it is never mistaken
 * for a torn end, which is dropped with no copy kept.
 */
import { encode } from "cborg";
import * as v from "valibot";
import { countEvents, digest, Entry, Hash, hashOf, type Identity, type Run } from "../core/mod.ts";
import { joinBytes, sameBytes, viewOf } from "./bytes.ts";
import { decodeAs, Size } from "./cbor.ts";
import { openHeader, seal } from "./envelope.ts";
import { corrupt, reading, tooLarge } from "./faults.ts";
import type { Folder } from "./folder.ts";
import { FORMATS, upgrading, versionOf } from "./formats.ts";
import { LIMITS } from "./limits.ts";

export const HISTORY = "run.history";

const LENGTH_BYTES = 8;
const LINK_BYTES = 8;

const HistoryHeader = v.strictObject({ id: v.string(), identityDigest: Hash });

const Stored = v.strictTuple([v.array(Entry), Size, v.string(), v.boolean()]);

/** What has happened since the last record, and where that left the run. */
export interface Passage {
  entries: Entry[];
  tick: number;
  diagnosticHash: string;
  /** Whether the run had ended for good. */
  isOver: boolean;
}

export const passageOf = (run: Run, entries: Entry[]): Passage => ({
  entries,
  tick: run.view.tick,
  diagnosticHash: run.diagnosticHash(),
  isOver: run.isOver,
});

/** A point between two records: where it is, and how far the run had come by then. */
export const Place = v.strictObject({
  offset: v.pipe(Size, v.minValue(LINK_BYTES), v.maxValue(LIMITS.historyBytes)),
  link: v.instance(Uint8Array) as v.GenericSchema<Uint8Array>,
  tick: Size,
  eventCount: Size,
});
export type Place = v.InferOutput<typeof Place>;

export interface HistoryRecord extends Passage {
  end: Place;
}

/** The records from some place to the end of the file. */
export interface Tail {
  records: HistoryRecord[];
  /** The place after the last whole record. */
  end: Place;
  /** What follows `end`, if anything: a record whose writing was cut short, or bytes that are no record. */
  flaw: "torn" | "damaged" | null;
}

/** The bytes of a history with no records, and the place at their end. */
export function newHistory(id: string, identity: Identity): { bytes: Uint8Array; end: Place } {
  const bytes = seal(FORMATS.history, { id, identityDigest: hashOf(identity) }, new Uint8Array());
  return { bytes, end: startOf(bytes) };
}

function startOf(header: Uint8Array): Place {
  return { offset: header.length, link: header.slice(-LINK_BYTES), tick: 0, eventCount: 0 };
}

/** The record to write at `place`, and the place after it. */
export function encodeRecord(place: Place, passage: Passage): { bytes: Uint8Array; end: Place } {
  const encoded = encode([passage.entries, passage.tick, passage.diagnosticHash, passage.isOver]);
  // Each record has its version, since a later release appends to the file that an earlier one began.
  const record = joinBytes([
    new Uint8Array(LENGTH_BYTES),
    Uint8Array.of(versionOf(FORMATS.history)),
    encoded,
  ]);
  viewOf(record).setUint32(0, record.length - LENGTH_BYTES);
  viewOf(record).setUint32(4, ~(record.length - LENGTH_BYTES));
  const bytes = joinBytes([record, linkOf(place, record)]);
  return { bytes, end: placeAfter(place, passage, bytes) };
}

function linkOf(place: Place, record: Uint8Array): Uint8Array {
  return digest(joinBytes([place.link, record])).subarray(0, LINK_BYTES);
}

function placeAfter(place: Place, { entries, tick }: Passage, record: Uint8Array): Place {
  const end = {
    offset: place.offset + record.length,
    link: record.slice(-LINK_BYTES),
    tick,
    eventCount: place.eventCount + countEvents(entries),
  };
  if (end.eventCount > LIMITS.events) throw tooLarge("the run", LIMITS.events, "events");
  if (end.offset > LIMITS.historyBytes) throw tooLarge("the run's history", LIMITS.historyBytes, "bytes");
  return end;
}

function read(folder: Folder, offset: number, length: number): Uint8Array {
  const bytes = folder.read(HISTORY, offset, length);
  if (!bytes) throw corrupt("the file is missing");
  return bytes;
}

/** Checks the header, and returns the place after it. */
function readStart(folder: Folder, id: string): Place {
  const front = read(folder, 0, LIMITS.headerBytes);
  const { header, bodyAt } = openHeader(FORMATS.history, HistoryHeader, front);
  if (header.id !== id) throw corrupt("it belongs to another run");
  return startOf(front.subarray(0, bodyAt));
}

/** Reads a run's history after a place. Before the place, only the header is read. */
export function readTail(folder: Folder, id: string, start: Place): Tail {
  return reading(folder.pathOf(HISTORY), () => {
    readStart(folder, id);
    const linkAt = start.offset - LINK_BYTES;
    if (read(folder, LIMITS.historyBytes, 1).length > 0) throw tooLarge("it", LIMITS.historyBytes, "bytes");
    const bytes = read(folder, linkAt, LIMITS.historyBytes - linkAt);
    if (!sameBytes(bytes.subarray(0, LINK_BYTES), start.link)) {
      throw corrupt("it does not reach the snapshot");
    }
    const records: HistoryRecord[] = [];
    const { end, flaw } = decodeRecords(start, bytes.subarray(LINK_BYTES), (record) => records.push(record));
    const isOver = records.some((record) => record.isOver);
    if (flaw === "damaged" && !isOver && showsDeath(end, bytes.subarray(end.offset - linkAt))) {
      throw corrupt(`the run has ended, but the record at byte ${end.offset} does not match its digest`);
    }
    return { records, end, flaw };
  });
}

/** All the entries from a run's start up to a place. */
export function readEntries(folder: Folder, id: string, upTo: Place): Entry[] {
  return reading(folder.pathOf(HISTORY), () => {
    const start = readStart(folder, id);
    const entries: Entry[] = [];
    const bytes = read(folder, start.offset, Math.max(0, upTo.offset - start.offset));
    const { end, flaw } = decodeRecords(
      start,
      bytes,
      (record) => record.entries.forEach((entry) => entries.push(entry)),
    );
    if (flaw === "damaged") throw corrupt(`the record at byte ${end.offset} does not match its digest`);
    if (hashOf(end) !== hashOf(upTo)) throw corrupt("it does not reach the snapshot");
    return entries;
  });
}

function decodeRecords(
  start: Place,
  bytes: Uint8Array,
  take: (record: HistoryRecord) => void,
): Omit<Tail, "records"> {
  let end = start;
  for (let rest = bytes; rest.length > 0; rest = bytes.subarray(end.offset - start.offset)) {
    const length = recordLength(rest);
    const record = rest.subarray(0, length);
    if (!isWhole(end, record)) {
      // A write that was cut short lacks its last byte, or after a power cut has zeros from there on.
      return { end, flaw: rest.subarray(length - 1).every((byte) => byte === 0) ? "torn" : "damaged" };
    }
    const schema = upgrading(FORMATS.history, record[LENGTH_BYTES], "entry", Stored);
    const [entries, tick, diagnosticHash, isOver] = decodeAs(
      schema,
      record.subarray(LENGTH_BYTES + 1, -LINK_BYTES),
    );
    const passage = { entries, tick, diagnosticHash, isOver };
    end = placeAfter(end, passage, record);
    take({ ...passage, end });
  }
  return { end, flaw: null };
}

/** In CBOR, the head of a text of eight letters, and `true`. */
const [EIGHT_LETTERS, TRUE] = [0x68, 0xf5];

/**
 * Whether the record of a final death is anywhere in some damaged bytes. No length or link among them can be
 * trusted, so it is known by how it ends: a diagnostic hash, in which one byte may be wrong, and `true`.
 */
function showsDeath(place: Place, bytes: Uint8Array): boolean {
  // If that `true` is itself what was damaged, putting it back makes the record whole.
  if (bytes.length > LINK_BYTES && isWhole(place, bytes.with(-LINK_BYTES - 1, TRUE))) return true;
  const fits = (byte: number, index: number): boolean =>
    index === 0 ? byte === EIGHT_LETTERS : /[0-9a-f]/.test(String.fromCharCode(byte));
  for (let at = bytes.indexOf(TRUE, 9); at >= 0; at = bytes.indexOf(TRUE, at + 1)) {
    if (bytes.subarray(at - 9, at).filter(fits).length >= 8) return true;
  }
  return false;
}

/** The length of the record that `bytes` begin with; if that is unreadable, of the length field alone. */
function recordLength(bytes: Uint8Array): number {
  if (bytes.length < LENGTH_BYTES) return LENGTH_BYTES;
  const view = viewOf(bytes);
  const length = view.getUint32(0);
  return (length ^ view.getUint32(4)) === -1 ? LENGTH_BYTES + length + LINK_BYTES : LENGTH_BYTES;
}

function isWhole(place: Place, record: Uint8Array): boolean {
  return sameBytes(linkOf(place, record.subarray(0, -LINK_BYTES)), record.subarray(-LINK_BYTES));
}
