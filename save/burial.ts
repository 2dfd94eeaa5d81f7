/**
 * The end of a run, from its terminal snapshot on. Every step can be done twice, so a burial that was cut
 * short is finished by the code that began it. All is checked before anything is written.
 */
import { bequestOf, type Content, type Demo, hashOf } from "../core/mod.ts";
import { hexDigest, sameBytes } from "./bytes.ts";
import { decodeDemo, encodeDemo } from "./demo.ts";
import { corrupt, isCorrupt, reading } from "./faults.ts";
import type { Folder } from "./folder.ts";
import { HISTORY, readEntries } from "./history.ts";
import { LIMITS } from "./limits.ts";
import { COMMITTED, conflict, type Death, DEMO, EPITAPH, type Grave, PENDING } from "./markers.ts";
import {
  decodeSave,
  LATEST,
  PREVIOUS,
  type Remains,
  type Save,
  setAside,
  SNAPSHOT_FILES,
} from "./snapshots.ts";
import type { Vault } from "./vault.ts";

/** The file steps, each told of once it is durable. */
export type Step = "snapshot" | "pending" | "demo" | "epitaph" | "vault" | "committed" | "cleared";

export interface Burial {
  id: string;
  folder: Folder;
  vault: Vault;
  content: Content;
  done(step: Step): void;
  /** Hears what the player must be told. */
  tell(notice: string): void;
}

interface Terminal extends Save {
  remains: Remains;
  death: Death;
}

const MOVE_RUN = "restore it from a copy, or move the run's folder away";
const LIVING_FILES = [HISTORY, ...SNAPSHOT_FILES];

/** Whether the names in a run's folder show a burial that has begun and not ended. */
export const isBeingBuried = (names: string[]): boolean =>
  names.includes(PENDING.name) ||
  names.includes(COMMITTED.name) && LIVING_FILES.some((name) => names.includes(name));

export function bury(burial: Burial): void {
  const { folder } = burial;
  for (const name of [...LIVING_FILES, DEMO, EPITAPH]) folder.has(name);
  const [pending, committed] = [PENDING.read(folder), COMMITTED.read(folder)];
  if (committed) {
    checkGrave(burial, committed, pending);
    // Whoever wrote the marker may have died before it could sync.
    folder.sync();
  }
  clear(burial, committed ?? commit(burial, pending));
}

function commit(burial: Burial, pending: Death | null): Grave {
  const { id, folder, vault, done, tell } = burial;
  const terminal = readTerminal(burial);
  const { death, remains, header: { summary } } = terminal;
  if (pending && hashOf(pending) !== hashOf(death)) {
    throw conflict(folder.pathOf(PENDING.name), `is not the marker of the ${LATEST} beside it`, MOVE_RUN);
  }
  checkVault(burial, death, false);
  const demo = demoOf(burial, terminal);
  const epitaph = new TextEncoder().encode(remains.epitaph);
  const written = folder.read(EPITAPH, 0, epitaph.length + 1);
  if (written && !sameBytes(written, epitaph)) {
    throw conflict(folder.pathOf(EPITAPH), "is not this run's epitaph");
  }

  folder.sync();
  if (!pending) PENDING.write(folder, death);
  done("pending");
  if (demo && !folder.has(DEMO)) folder.replace(DEMO, demo, (bytes) => decodeDemo(bytes, DEMO));
  if (demo) done("demo");
  if (!written) folder.replace(EPITAPH, epitaph);
  done("epitaph");
  vault.merge(id, hashOf(death), remains.bequest).forEach(tell);
  done("vault");
  const grave = { death, summary, demoDigest: demo && hexDigest(demo), epitaphDigest: hexDigest(epitaph) };
  COMMITTED.write(folder, grave);
  done("committed");
  return grave;
}

function readTerminal({ id, folder, content }: Burial): Terminal {
  const path = folder.pathOf(LATEST);
  const remedy = `copy ${PREVIOUS} over it, or move the run's folder away`;
  const bytes = folder.read(LATEST, 0, LIMITS.packedBytes + 1);
  if (!bytes) throw conflict(path, "is missing in the middle of a burial", remedy);
  const save = reading(path, () => {
    const save = decodeSave(bytes, id, content);
    if (save.run && save.remains && hashOf(bequestOf(save.run.view)) !== hashOf(save.remains.bequest)) {
      throw corrupt("what it leaves to the lineage does not follow from its state");
    }
    return save;
  }, remedy);
  const { header, snapshot: { state, hash }, remains } = save;
  if (!remains) throw conflict(path, "is of a living run, beside the marker of a death", MOVE_RUN);
  const death = {
    lineageId: header.lineageId,
    id,
    tick: state.tick,
    stateHash: hash,
    snapshotDigest: hexDigest(bytes),
    contentHash: state.edition.contentHash,
    effectDigest: hashOf(remains.bequest),
  };
  return { ...save, remains, death };
}

function checkVault({ id, folder, vault }: Burial, death: Death, needsReceipt: boolean): void {
  const remedy = `restore the vault that goes with ${folder.path}, or move that folder away`;
  if (death.lineageId !== vault.lineageId) {
    throw conflict(vault.path, `is not of the lineage of ${id}`, remedy);
  }
  const receipt = vault.receiptOf(id);
  if (receipt ? receipt !== hashOf(death) : needsReceipt) {
    throw conflict(vault.path, `has ${receipt ? "another" : "no"} death of ${id}`, remedy);
  }
}

/** The demo that is there, if it is the run's own, or else a new one. Null if the history is past reading. */
function demoOf({ id, folder }: Burial, { header, snapshot }: Terminal): Uint8Array | null {
  const { identity, hash: finalHash, state: { tick: finalTick, outcome } } = snapshot;
  let events: Demo["events"] | undefined;
  try {
    events = readEntries(folder, id, header.place);
  } catch (error) {
    // A death must not hold up the whole lineage for want of its replay.
    if (!isCorrupt(error)) throw error;
  }
  const ending = { identity, finalTick, finalHash, outcome, release: header.release };
  const written = folder.read(DEMO, 0, LIMITS.packedBytes + 1);
  if (!written) return events ? encodeDemo({ ...ending, events }) : null;
  const path = folder.pathOf(DEMO);
  // Compared as decoded, since another release may have packed it.
  const demo = decodeDemo(written, path, "move it away, and the burial will write it anew");
  if (hashOf(demo) === hashOf({ ...ending, events: events ?? demo.events })) {
    return written;
  }
  throw conflict(path, "is not this run's demo");
}

function checkGrave(
  burial: Burial,
  { death, demoDigest, epitaphDigest }: Grave,
  pending: Death | null,
): void {
  const { id, folder } = burial;
  const refuse = (name: string, problem: string): never => {
    throw conflict(folder.pathOf(name), problem, MOVE_RUN);
  };
  const digestOf = (name: string): string | null => {
    const bytes = folder.read(name, 0, LIMITS.packedBytes + 1);
    return bytes && hexDigest(bytes);
  };
  if (death.id !== id) refuse(COMMITTED.name, "belongs to another run");
  if (pending && hashOf(pending) !== hashOf(death)) refuse(PENDING.name, `disagrees with ${COMMITTED.name}`);
  checkVault(burial, death, true);
  if (digestOf(DEMO) !== demoDigest) refuse(DEMO, "is not the demo that was committed");
  if (digestOf(EPITAPH) !== epitaphDigest) refuse(EPITAPH, "is not the epitaph that was committed");
  // With the pending marker gone, whatever else is here was put back from a copy.
  const stray = LIVING_FILES.findLast((name) => folder.has(name));
  if (stray && (digestOf(LATEST) ?? (pending && death.snapshotDigest)) !== death.snapshotDigest) {
    throw conflict(folder.pathOf(stray), "is not from the end of this run, which is buried", "move it away");
  }
}

function clear({ folder, done, tell }: Burial, { demoDigest }: Grave): void {
  const keptAt = demoDigest === null && setAside(folder, HISTORY);
  if (demoDigest === null) {
    tell(`The run's history is damaged, so there is no replay.${keptAt ? ` It is kept as ${keptAt}.` : ""}`);
  }
  folder.discard(LIVING_FILES);
  folder.discard([PENDING.name]);
  done("cleared");
}
