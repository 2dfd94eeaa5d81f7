/** Seeded damage to every kind of file. The quick suite and the soak share it. */
import assert from "node:assert/strict";
import { basename } from "node:path";
import { between, pick, type Stream, streamFor } from "../../core/base/random.ts";
import { Fault, hashOf, type Run } from "../../core/mod.ts";
import { hexDigest, joinBytes, sameBytes } from "../bytes.ts";
import { LIMITS, listRuns } from "../mod.ts";
import { type Edit, editedDemo, editedJson, editedSave, rewriteHistory } from "./forgery.ts";
import { MemoryDisk } from "./memory_disk.ts";
import { act, exported, FIRST, liveAndDie, newRun, open, replay, ROOT, VAULT } from "./play.ts";
import { stagesOf } from "./stages.ts";

/** The states in which a run was stored, oldest first: their hashes, and each as `unanchored` gives it. */
interface Past {
  hashes: string[];
  states: Set<string>;
}

/** A state, apart from what an anchor changes: the count of events, the edition and what is signed with them. */
function unanchored(run: Run): string {
  const { identity, state, fields, queues } = run.snapshot();
  const continuation = state.continuation && { ...state.continuation, signature: null };
  return hashOf([identity, { ...state, eventCount: null, edition: null, continuation }, fields, queues]);
}

/** One run is buried, one lives with events after its snapshot, and one is at some stage of its burial. */
function corpus() {
  const disk = new MemoryDisk();
  const root = open(disk);
  const pasts = new Map<string, Past>();
  const note = (id: string, run: Run): void => {
    const past = pasts.get(id) ?? { hashes: [], states: new Set() };
    pasts.set(id, past);
    past.hashes.push(run.hash());
    past.states.add(unanchored(run));
  };
  note(FIRST, liveAndDie(root).run);
  const living = root.create(newRun("2", "story", root.lineage));
  for (let count = 0; count < 12; count++) {
    note(living.id, living.run);
    act(living.run);
    if (count % 5 === 4) living.save();
    else living.flush();
  }
  note(living.id, living.run);
  root.close();
  const { id, stages } = stagesOf(disk);
  note(id, open(stages.alive.afterKill()).load(id).run);
  note(id, replay(exported(stages.cleared, id)));
  const lineages = [stages.alive, stages.cleared].map((stage) =>
    JSON.stringify(open(stage.afterKill()).lineage)
  );
  return { stages: Object.entries(stages), ids: [FIRST, living.id, id], pasts, lineages };
}

type Corpus = ReturnType<typeof corpus>;

/** Changes one value somewhere in a tree: to a near one, an extreme one, one of another type, or none. */
function spoiler(stream: Stream): Edit {
  return function spoil(tree) {
    const key = pick(stream, Object.keys(tree));
    const value = tree[key];
    const isBranch = typeof value === "object" && value !== null && !ArrayBuffer.isView(value);
    if (isBranch && Object.keys(value).length > 0 && between(stream, 0, 15) > 0) return spoil(value);
    const near = typeof value === "number"
      ? value + 1
      : typeof value === "string"
      ? value.slice(0, -1) + (value.endsWith("0") ? "1" : "0")
      : !value;
    const other = pick(stream, [
      near,
      near,
      near,
      -1,
      2 ** 31 - 1,
      2 ** 53,
      "\x1b[2J",
      "constructor",
      null,
      [],
      undefined,
    ]);
    if (other !== undefined) tree[key] = other;
    else if (Array.isArray(tree)) tree.splice(Number(key), 1);
    else delete tree[key];
  };
}

const limitOf = (path: string): number =>
  path === VAULT ? LIMITS.vaultBytes : /death\./.test(path) ? LIMITS.markerBytes : LIMITS.packedBytes;

const MUTATIONS: Record<string, (disk: MemoryDisk, path: string, stream: Stream) => void> = {
  truncated: (disk, path, stream) =>
    disk.put(path, disk.bytesOf(path).slice(0, between(stream, 0, disk.bytesOf(path).length - 1))),
  flipped(disk, path, stream) {
    const bytes = disk.bytesOf(path);
    const at = between(stream, 0, Math.min(bytes.length, pick(stream, [24, 400, Infinity])) - 1);
    disk.put(path, bytes.with(at, bytes[at] ^ 1 << between(stream, 0, 7)));
  },
  oversized(disk, path, stream) {
    const more = new Uint8Array(between(stream, 0, 9) === 0 ? limitOf(path) : 70_000).fill(
      pick(stream, [0, 32, 255]),
    );
    disk.put(path, joinBytes([disk.bytesOf(path), more]));
  },
  removed: (disk, path) => disk.remove(path),
  swapped(disk, path, stream) {
    const others = Object.keys(disk.files()).filter((other) => other !== path && other !== `${ROOT}/lock`);
    const twins = others.filter((other) => basename(other) === basename(path));
    disk.put(path, disk.bytesOf(pick(stream, twins.length > 0 ? twins : others)));
  },
  edited(disk, path, stream) {
    const [name, bytes, spoil] = [basename(path), disk.bytesOf(path), spoiler(stream)];
    if (name === "run.history") {
      rewriteHistory(disk, path.split("/").at(-2)!, (records) => {
        const record = pick(stream, records.slice(-4));
        spoil(record.entries.length > 0 ? record.entries[0] : [record]);
      });
    } else if (name.startsWith("run.save")) disk.put(path, editedSave(bytes, spoil));
    else if (name.endsWith(".hexdemo")) {
      disk.put(
        path,
        editedDemo(bytes, (demo) => spoil(pick(stream, [demo.identity, demo.events]))),
      );
    } else if (name.endsWith(".md")) disk.put(path, new TextEncoder().encode("# Forged\n"));
    else disk.put(path, editedJson(bytes, spoil));
  },
};

const startsWith = (bytes: Uint8Array, front: Uint8Array): boolean =>
  sameBytes(bytes.subarray(0, front.length), front);

const verified = new Map<string, string>();

/** Most damage leaves the demo as it was, and the same bytes play the same way. */
function hashAfter(demo: Uint8Array): string {
  const digest = hexDigest(demo);
  if (!verified.has(digest)) verified.set(digest, replay(demo).hash());
  return verified.get(digest)!;
}

/** Runs something that may be refused, but only by a classed error that is fit to show. */
function attempted<T>(action: () => T, outcomes: string[]): T | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    assert(
      ["invalid", "limit"].includes(error.faultClass) && /^\P{Cc}+$/u.test(error.message),
      error.message,
    );
    outcomes.push(error.code);
  }
}

/** Returns the codes of the errors that the damage led to, and "recovered" for each recovery that was stated. */
function check(
  { ids, pasts, lineages }: Corpus,
  stage: string,
  disk: MemoryDisk,
  path: string,
  kind: string,
): string[] {
  const isForged = kind === "edited";
  const outcomes: string[] = [];
  const before = disk.files();
  const id = ids.find((id) => path.includes(id)) ?? ids[1];
  const { hashes, states } = pasts.get(id)!;
  listRuns(ROOT, disk);
  const demo = path.endsWith(".hexdemo") ? before[path] : attempted(() => exported(disk, id), outcomes);
  const replayed = demo && attempted(() => hashAfter(demo), outcomes);
  // A demo names no run, so one that was swapped in is as true as the one that it replaced.
  const ends = path.endsWith(".hexdemo") ? [...pasts.values()].flatMap((past) => past.hashes) : hashes;
  assert(!replayed || ends.includes(replayed), "a demo verifies to a state that never was");

  const root = attempted(() => open(disk), outcomes);
  if (!root) assert.deepEqual(disk.files(), before, "a refused start changed something");
  if (!root) return outcomes;
  // Nothing can tell a vault that was forged whole from a true one.
  assert(
    isForged && path === VAULT || lineages.includes(JSON.stringify(root.lineage)),
    "the lineage is wrong",
  );
  const started = disk.files();
  const store = attempted(() => root.load(id), outcomes);
  if (!store) assert.deepEqual(disk.files(), started, "a refused load changed something");
  const notices = [...root.notices.filter((text) => !/cut short/.test(text)), ...store?.notices ?? []];
  if (notices.length > 0) outcomes.push("recovered");
  const hasDied = id !== ids[1] && (id === FIRST || stage !== "alive");
  const latest = stage === "alive" && id === ids[2] ? hashes[0] : hashes.at(-1);
  const isLatest = store?.run.hash() === latest;
  const [bytes, after] = [before[path], disk.files()];
  const isTorn = notices.some((text) => /only partly written/.test(text)) && startsWith(bytes, after[path]);
  if (store) {
    const isAnchored = notices.some((text) => /resumes before|goes on under/.test(text));
    const isTrue = isAnchored ? states.has(unanchored(store.run)) : hashes.includes(store.run.hash());
    assert(isTrue, "a run loads in a state that never was");
    // A history that was cut between two records, or forged whole, is one that a power cut could have left.
    const mayBeShort = path.endsWith("run.history") && (isForged || kind === "truncated");
    assert(isLatest || mayBeShort || notices.length > 0, "a run is set back, and nobody is told");
    assert(!hasDied || stage === "died" && (mayBeShort || isTorn), "a death is undone");
  }

  // Only a torn record may go unkept, unless the run stands at its last event or is rightly buried.
  const isKept = !bytes || Object.values(after).some((other) => startsWith(other, bytes));
  const isWellBuried = root.buried.includes(id) && JSON.stringify(root.lineage) === lineages[1];
  const isMerged = path === VAULT && root.buried.length > 0;
  const isSpare = isLatest && /run\.history$|\.prev$/.test(path);
  assert(isKept || isSpare || isWellBuried || isMerged || isTorn, "a damaged file is lost");
  return outcomes;
}

/** Returns how often each outcome came. */
export function sweepMutations(seed: number, count: number): Record<string, number> {
  const files = corpus();
  const tally: Record<string, number> = {};
  for (let index = 0; index < count; index++) {
    const stream = streamFor(`${seed}`, `mutation ${index}`);
    const [stage, whole] = pick(stream, files.stages);
    const disk = whole.afterKill();
    const path = pick(stream, Object.keys(disk.files()).filter((path) => path !== `${ROOT}/lock`));
    const kind = pick(stream, [...Object.keys(MUTATIONS), "edited", "edited"]);
    try {
      MUTATIONS[kind](disk, path, stream);
    } catch {
      // The edit left something that cannot even be encoded.
      continue;
    }
    try {
      const outcomes = check(files, stage, disk, path, kind).filter((code) => code !== "dead");
      for (const outcome of new Set(outcomes.length > 0 ? outcomes : ["harmless"])) {
        tally[outcome] = (tally[outcome] ?? 0) + 1;
      }
    } catch (cause) {
      throw new Error(`mutation ${index} of seed ${seed}: ${path} ${kind} at the stage "${stage}"`, {
        cause,
      });
    }
  }
  return tally;
}
