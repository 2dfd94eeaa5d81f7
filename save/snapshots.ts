/** The `run.save` format, and the pair of snapshots that a run's folder keeps. */
import { encode } from "cborg";
import * as v from "valibot";
import { assertPlayable, type Content, Fault, Identity, Run, RunSnapshot as Snapshot } from "../core/mod.ts";
import { sameBytes } from "./bytes.ts";
import { decodeAs, Size } from "./cbor.ts";
import { openHeader, seal, unseal } from "./envelope.ts";
import { corrupt, isCorrupt, reading } from "./faults.ts";
import type { Folder } from "./folder.ts";
import { Place } from "./history.ts";
import { LIMITS } from "./limits.ts";

const LATEST = "run.save";
const PREVIOUS = "run.save.prev";
const TEMPORARY = "run.save.tmp";

/** All that a listing shows of a run, and where its history stood. */
const SaveHeader = v.strictObject({
  id: v.string(),
  identity: Identity,
  outcome: Snapshot.entries.state.entries.outcome,
  depth: Size,
  place: Place,
});
export type SaveHeader = v.InferOutput<typeof SaveHeader>;

/** What was read from the latest snapshot or, failing that, from the previous one. */
export interface Found<T> {
  value: T;
  isPrevious: boolean;
}

export function encodeSave(id: string, run: Run, place: Place): Uint8Array {
  const { identity, outcome, depth } = run.view;
  const header: SaveHeader = { id, identity, outcome, depth, place };
  return seal("save", header, encode(run.snapshot()));
}

/**
 * Makes `bytes` the latest snapshot and keeps the one before. Whichever step fails, one of the two is
 * whole. Only a `Fault` with the code `not-synced` comes after the new one is in place.
 */
export function publish(folder: Folder, bytes: Uint8Array): void {
  if (folder.has(TEMPORARY)) folder.remove(TEMPORARY);
  folder.writeNew(TEMPORARY, bytes);
  verify(folder, bytes);
  refuseLinks(folder);
  if (folder.has(LATEST)) folder.rename(LATEST, PREVIOUS);
  folder.rename(TEMPORARY, LATEST);
  folder.sync();
}

/** A good snapshot is displaced only by one that reads back and parses. */
function verify(folder: Folder, bytes: Uint8Array): void {
  const path = folder.pathOf(TEMPORARY);
  const written = folder.read(TEMPORARY, 0, bytes.length + 1);
  if (!written || !sameBytes(written, bytes)) {
    throw new Fault(
      "io",
      "write-failed",
      `${path} does not read back as written; check the disk, then try again`,
    );
  }
  reading(path, () => decodeAs(Snapshot, unseal("save", SaveHeader, written).body));
}

/** Throws if anything but a plain file has the name of a snapshot. */
export function refuseLinks(folder: Folder): void {
  for (const name of [LATEST, PREVIOUS, TEMPORARY]) folder.has(name);
}

/** Moves a damaged latest snapshot to a name of its own, and returns its path; null if it is missing. */
export function setLatestAside(folder: Folder): string | null {
  if (!folder.has(LATEST)) return null;
  let number = 1;
  while (folder.has(`${LATEST}.damaged-${number}`)) number++;
  const name = `${LATEST}.damaged-${number}`;
  folder.rename(LATEST, name);
  return folder.pathOf(name);
}

export function readSaveHeader(folder: Folder, id: string): SaveHeader {
  const decode = (bytes: Uint8Array): SaveHeader => ofRun(id, openHeader("save", SaveHeader, bytes).header);
  return readEither(folder, LIMITS.headerBytes, decode).value;
}

export function readSave(folder: Folder, id: string, content: Content): Found<{ run: Run; place: Place }> {
  return readEither(folder, LIMITS.packedBytes + 1, (bytes) => {
    const { header, body } = unseal("save", SaveHeader, bytes);
    const { identity, place } = ofRun(id, header);
    // Before the body, since other rules may well have another shape of state.
    assertPlayable(content, identity, identity);
    const run = Run.resume(content, decodeAs(Snapshot, body));
    if (!sameBytes(encode(run.view.identity), encode(identity)) || !isAt(run, place)) {
      throw corrupt("its header and its state disagree");
    }
    return { run, place };
  });
}

function isAt(run: Run, { tick, eventCount }: Place): boolean {
  return run.view.tick === tick && run.eventCount === eventCount;
}

function ofRun(id: string, header: SaveHeader): SaveHeader {
  if (header.id !== id) throw corrupt("it belongs to another run");
  return header;
}

/** Falls back only on damage: a snapshot of other rules or a newer format is whole, and must stand. */
function readEither<T>(folder: Folder, length: number, decode: (bytes: Uint8Array) => T): Found<T> {
  const read = (name: string): T => {
    const bytes = folder.read(name, 0, length);
    return reading(folder.pathOf(name), () => {
      if (!bytes) throw corrupt("the file is missing");
      return decode(bytes);
    });
  };
  try {
    return { value: read(LATEST), isPrevious: false };
  } catch (damage) {
    if (!isCorrupt(damage)) throw damage;
    try {
      return { value: read(PREVIOUS), isPrevious: true };
    } catch (error) {
      throw isCorrupt(error) ? damage : error;
    }
  }
}
