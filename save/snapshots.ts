/** The `run.save` format, and the pair of snapshots that a run's folder keeps. */
import { encode } from "cborg";
import * as v from "valibot";
import {
  AnySnapshot,
  Bequest,
  type Content,
  hashOf,
  hasPlannedConnectors,
  Identity,
  isEditionOf,
  Outcome,
  Run,
  RunSnapshot,
} from "../core/mod.ts";
import { checked, decodeAs, Size } from "./cbor.ts";
import { openHeader, seal, unseal } from "./envelope.ts";
import { corrupt, isCorrupt, reading, unlessDamaged } from "./faults.ts";
import { type Folder, temporaryOf } from "./folder.ts";
import { FORMATS, RELEASE, Release, upgrading } from "./formats.ts";
import { HISTORY, Place } from "./history.ts";
import { LIMITS } from "./limits.ts";

export const LATEST = "run.save";
export const PREVIOUS = "run.save.prev";
export const SNAPSHOT_FILES = [temporaryOf(LATEST), PREVIOUS, LATEST];

/** All that a listing shows of a run. A delver who waits for the chapel is alive. */
export const Summary = v.strictObject({
  ...v.pick(Identity, ["name", "seed", "mode", "ancestry", "calling"]).entries,
  outcome: Outcome,
  depth: Size,
  tick: Size,
});
export type Summary = v.InferOutput<typeof Summary>;

export const LineageId = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

const SaveHeader = v.strictObject({
  id: v.string(),
  lineageId: LineageId,
  release: Release,
  summary: Summary,
  place: Place,
});
export type SaveHeader = v.InferOutput<typeof SaveHeader>;

/** What the last snapshot of a run adds. With it, a burial can be finished under any rules and content. */
const Remains = v.strictObject({ bequest: Bequest, epitaph: v.string() });
export type Remains = v.InferOutput<typeof Remains>;

const SaveBody = v.strictObject({ snapshot: AnySnapshot, remains: v.nullable(Remains) });

export interface Save extends v.InferOutput<typeof SaveBody> {
  header: SaveHeader;
  /** Null if it was played under other rules or content. */
  run: Run | null;
}

function summaryOf({ view: { identity, outcome, depth, tick }, isOver }: Run): Summary {
  const { name, seed, mode, ancestry, calling } = identity;
  return { name, seed, mode, ancestry, calling, outcome: isOver ? outcome : "alive", depth, tick };
}

export function encodeSave(
  ids: Pick<SaveHeader, "id" | "lineageId">,
  run: Run,
  place: Place,
  remains: Remains | null,
  snapshot: RunSnapshot,
): Uint8Array {
  const header: SaveHeader = { ...ids, release: RELEASE, summary: summaryOf(run), place };
  return seal(FORMATS.save, header, encode({ snapshot, remains }));
}

function parseSave(bytes: Uint8Array): Omit<Save, "run"> {
  const { header, body, version } = unseal(FORMATS.save, SaveHeader, bytes);
  return { header, ...decodeAs(upgrading(FORMATS.save, version, "body", SaveBody), body) };
}

/** Checks all of a save that can be checked with this content. */
export function decodeSave(bytes: Uint8Array, id: string, content: Content): Save {
  const save = parseSave(bytes);
  const { header: { summary, place }, snapshot, remains } = save;
  ofRun(id, save.header);
  const run = isEditionOf(content, snapshot.state.edition) ? resumed(content, snapshot) : null;
  const agrees = snapshot.state.tick === place.tick && snapshot.state.eventCount === place.eventCount &&
    (remains === null) === (summary.outcome === "alive") &&
    (!run || hashOf(summaryOf(run)) === hashOf(summary));
  if (!agrees) throw corrupt("its header and its state disagree");
  return { ...save, run };
}

/** The run of a snapshot of these rules and this content. The snapshot is left as it is. */
export function resumed(content: Content, snapshot: AnySnapshot): Run {
  const own = checked(RunSnapshot, snapshot);
  const run = Run.resume(content, own);
  if (!hasPlannedConnectors(content, own.identity.seed, own.state)) {
    throw corrupt("its connectors are not those of its seed");
  }
  return run;
}

/**
 * Makes `bytes` the latest snapshot and keeps the one before. Whichever step fails, one of the two is
 * whole. Only a `Fault` with the code `not-synced` comes after the new one is in place.
 */
export function publish(folder: Folder, bytes: Uint8Array): void {
  folder.replace(LATEST, bytes, (written) => checked(RunSnapshot, parseSave(written).snapshot), PREVIOUS);
}

/** Moves a damaged file to a name of its own, and returns its path; null if it is missing. */
export function setAside(folder: Folder, name: string): string | null {
  if (!folder.has(name)) return null;
  const aside = nameAside(folder, name);
  folder.rename(name, aside);
  return folder.pathOf(aside);
}

/** Copies a damaged history to a name of its own, durably, and returns the path of the copy. */
export function copyHistoryAside(folder: Folder): string {
  const aside = nameAside(folder, HISTORY);
  folder.replace(aside, folder.read(HISTORY, 0, LIMITS.historyBytes)!);
  return folder.pathOf(aside);
}

function nameAside(folder: Folder, name: string): string {
  let number = 1;
  while (folder.has(`${name}.damaged-${number}`)) number++;
  return `${name}.damaged-${number}`;
}

/** Whether a file is there and has the header of a run's last snapshot, whatever has become of its body. */
export function isTerminal(folder: Folder, name: string, id: string): boolean {
  const bytes = folder.read(name, 0, LIMITS.headerBytes);
  try {
    const header = bytes && openHeader(FORMATS.save, SaveHeader, bytes).header;
    return header?.id === id && header.summary.outcome !== "alive";
  } catch {
    return false;
  }
}

export function readSaveHeader(folder: Folder, id: string): SaveHeader {
  const decode = (bytes: Uint8Array): SaveHeader =>
    ofRun(id, openHeader(FORMATS.save, SaveHeader, bytes).header);
  return readEither(folder, LIMITS.headerBytes, decode).value;
}

export function readSave(folder: Folder, id: string, content: Content): Save & { isPrevious: boolean } {
  const { value, isPrevious } = readEither(
    folder,
    LIMITS.packedBytes + 1,
    (bytes) => decodeSave(bytes, id, content),
  );
  return { ...value, isPrevious };
}

/**
 * The snapshot before the latest, unless it is missing or its header is damaged. Its bytes are read now, and
 * decoded only by `snapshot`, which leaves the state unchecked and gives nothing if the body is damaged.
 */
export function readPrevious(
  folder: Folder,
  id: string,
): { place: Place; snapshot(): AnySnapshot | undefined } | undefined {
  const bytes = folder.read(PREVIOUS, 0, LIMITS.packedBytes + 1);
  if (!bytes) return;
  const decoded = <T>(decode: () => T): T | undefined => unlessDamaged(() => reading(PREVIOUS, decode));
  const header = decoded(() => ofRun(id, openHeader(FORMATS.save, SaveHeader, bytes).header));
  return header && { place: header.place, snapshot: () => decoded(() => parseSave(bytes).snapshot) };
}

function ofRun(id: string, header: SaveHeader): SaveHeader {
  if (header.id !== id) throw corrupt("it belongs to another run");
  return header;
}

/** Falls back only on damage: a snapshot of a newer format is whole, and must stand. */
function readEither<T>(
  folder: Folder,
  length: number,
  decode: (bytes: Uint8Array) => T,
): { value: T; isPrevious: boolean } {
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
