/** The recovery table: what a start makes of each thing that it can find. */
import assert from "node:assert/strict";
import { joinBytes } from "./bytes.ts";
import { Folder } from "./folder.ts";
import { readTail } from "./history.ts";
import { decodeDemo, listRuns, parseRunId } from "./mod.ts";
import { readSaveHeader } from "./snapshots.ts";
import { editedDemo, editedJson, editedSave } from "./testing/forgery.ts";
import type { MemoryDisk } from "./testing/memory_disk.ts";
import {
  assertFault,
  assertRefusedUntouched,
  content,
  exported,
  FIRST,
  flipped,
  FOLDER,
  liveAndDie,
  load,
  newRun,
  open,
  replay,
  ROOT,
  VAULT,
} from "./testing/play.ts";
import { type Stages, stagesOf } from "./testing/stages.ts";

const { stages } = stagesOf();
const buried = stages.cleared.files();
const at = (name: string) => `${FOLDER}/${name}`;

/** The root at a stage, with files replaced, changed, or with null removed. */
function found(
  stage: keyof Stages,
  changes: Record<string, null | Uint8Array | ((bytes: Uint8Array) => Uint8Array)> = {},
) {
  const disk = stages[stage].afterKill();
  for (const [path, change] of Object.entries(changes)) {
    if (!change) disk.remove(path);
    else disk.put(path, typeof change === "function" ? change(disk.bytesOf(path)) : change);
  }
  return disk;
}

const flipLast = (bytes: Uint8Array) => flipped(bytes, -3);
const refused = (disk: MemoryDisk, code: string, message: RegExp) =>
  assertRefusedUntouched(disk, code, () => open(disk), message);

Deno.test("the steps come in their order, and each leaves its own files", () => {
  const names = (stage: keyof Stages) => stages[stage].list(FOLDER).sort().join(" ");
  const living = "run.history run.save run.save.prev";
  assert.deepEqual(Object.keys(stages).map((stage) => `${stage}: ${names(stage as keyof Stages)}`), [
    `alive: ${living}`,
    `died: ${living}`,
    `snapshot: ${living}`,
    `pending: death.pending ${living}`,
    `demo: death.pending replay.hexdemo ${living}`,
    `epitaph: death.pending epitaph.md replay.hexdemo ${living}`,
    `vault: death.pending epitaph.md replay.hexdemo ${living}`,
    `committed: death.committed death.pending epitaph.md replay.hexdemo ${living}`,
    "cleared: death.committed epitaph.md replay.hexdemo",
  ]);
  assert.deepEqual(stages.epitaph.bytesOf(VAULT), stages.alive.bytesOf(VAULT));
  assert.deepEqual(stages.vault.bytesOf(VAULT), buried[VAULT]);
});

Deno.test("a burial that has its terminal snapshot is finished under any content, at its own prices", () => {
  const dearer = { ...content, hash: "0".repeat(64), item: {} };
  for (const stage of ["snapshot", "pending", "vault"] as const) {
    const disk = found(stage);
    assert.deepEqual(open(disk, { content: dearer }).buried, [FIRST]);
    assert.deepEqual(disk.files(), buried);
  }
  const disk = found("died");
  assertRefusedUntouched(
    disk,
    "other-rules",
    () => open(disk, { content: dearer }),
    /--recover with HEXWORK \d\./,
  );
});

Deno.test("a death stands, whichever snapshot is damaged", () => {
  for (const stage of ["died", "snapshot"] as const) {
    const disk = found(stage, { [at("run.save")]: flipLast });
    assertFault(() => load(disk), "invalid", "dead");
    const { [at("run.save.damaged-1")]: kept, ...rest } = disk.files();
    assert.deepEqual([kept, rest], [flipLast(stages[stage].bytesOf(at("run.save"))), buried]);
  }
  const livingHistory = stages.alive.bytesOf(at("run.history"));
  refused(
    found("snapshot", { [at("run.save")]: flipLast, [at("run.history")]: livingHistory }),
    "corrupt",
    /history/,
  );
});

Deno.test("no flipped byte in the record of a death, or in one before it, brings the delver back", () => {
  const [alive, died] = [stages.alive, stages.died].map((disk) => disk.bytesOf(at("run.history")));
  const { place } = readSaveHeader(new Folder(stages.died, FOLDER), FIRST);
  // A last byte of zero is that of a write that never ended.
  for (let index = alive.length; index < died.length - 1; index++) {
    const disk = found("died", { [at("run.history")]: flipped(died, index) });
    assert.throws(() => readTail(new Folder(disk, FOLDER), FIRST, place), /the run has ended/);
  }
  const disk = found("died", {
    [at("run.save")]: null,
    [at("run.history")]: flipped(died, alive.length - 20),
  });
  assertRefusedUntouched(disk, "corrupt", () => load(disk), /the run has ended/);
});

Deno.test("a death that the history has lost stands, if another file shows it", () => {
  const history = stages.alive.bytesOf(at("run.history"));
  const holed = { [at("run.history")]: joinBytes([history, new Uint8Array(99), Uint8Array.of(1)]) };
  const { [at("run.save")]: terminal, [at("epitaph.md")]: epitaph } = stages.epitaph.files();
  const witnesses = { "run.save.prev": terminal, "run.save.tmp": terminal, "epitaph.md": epitaph };
  for (const [name, bytes] of Object.entries(witnesses)) {
    const disk = found("alive", { ...holed, [at(name)]: bytes });
    assertRefusedUntouched(disk, "conflict", () => load(disk), new RegExp(`${name} shows a death`));
  }
  const living = stages.alive.bytesOf(at("run.save"));
  const halfway = found("alive", {
    ...holed,
    [at("run.save")]: flipLast(terminal),
    [at("run.save.prev")]: living,
  });
  refused(halfway, "conflict", /run\.save shows a death/);
  assert.match(load(found("alive", holed)).notices.join(), /last good record/);
});

Deno.test("a living copy put back does not raise the dead", () => {
  const copy = stages.alive.files(FOLDER);
  refused(found("cleared", copy), "conflict", /run\.save is not from the end of this run/);
  refused(found("pending", copy), "conflict", /run\.save is of a living run/);
  const disk = found("cleared", { ...copy, [at("death.committed")]: null });
  assert.deepEqual(open(disk.afterKill()).living(), []);
  assertRefusedUntouched(disk, "conflict", () => load(disk), /the vault has buried/);
});

Deno.test("files that disagree are a conflict, which names the file and changes nothing", () => {
  const tick = (death: { tick: number }) => death.tick++;
  const conflicts: [MemoryDisk, RegExp][] = [
    [found("pending", { [at("run.save")]: null }), /run\.save is missing.*copy run\.save\.prev over it/],
    [
      found("pending", { [at("death.pending")]: (bytes) => editedJson(bytes, tick) }),
      /death\.pending is not/,
    ],
    [
      found("demo", { [at("replay.hexdemo")]: (bytes) => editedDemo(bytes, ({ events }) => events.pop()) }),
      /demo/,
    ],
    [found("epitaph", { [at("epitaph.md")]: flipLast }), /epitaph\.md is not this run's/],
    [
      found("vault", {
        [VAULT]: (bytes) => editedJson(bytes, (data) => data.receipts[FIRST] = "0".repeat(64)),
      }),
      /another death/,
    ],
    [
      found("pending", { [VAULT]: (bytes) => editedJson(bytes, (data) => data.lineageId = "0".repeat(32)) }),
      /lineage/,
    ],
    [found("committed", { [VAULT]: stages.alive.bytesOf(VAULT) }), /vault\.json has no death of/],
    [found("committed", { [at("death.pending")]: (bytes) => editedJson(bytes, tick) }), /disagrees/],
    [found("committed", { [at("replay.hexdemo")]: flipLast }), /replay\.hexdemo is not the demo/],
    [found("committed", { [at("epitaph.md")]: null }), /epitaph\.md is not the epitaph/],
  ];
  for (const [disk, message] of conflicts) refused(disk, "conflict", message);

  const moved = found("committed");
  moved.rename(FOLDER, `${ROOT}/runs/${parseRunId("2")}`);
  refused(moved, "conflict", /belongs to another run/);
});

Deno.test("the remedies that the conflicts name do work", () => {
  const disks = [
    found("pending", { [at("run.save")]: stages.pending.bytesOf(at("run.save.prev")) }),
    found("vault", { [at("death.pending")]: null }),
    found("vault", { [at("replay.hexdemo")]: null, [at("epitaph.md")]: null }),
  ];
  for (const disk of disks) {
    open(disk);
    assert.deepEqual(disk.files(), buried);
  }
});

Deno.test("what is left to the lineage must follow from the last state", () => {
  const richer = (bytes: Uint8Array) => editedSave(bytes, ({ body }) => body.remains.bequest.lots[0].price++);
  refused(found("snapshot", { [at("run.save")]: richer }), "corrupt", /does not follow from its state/);
});

Deno.test("a damaged vault, or none beside runs, stops everything and changes nothing", () => {
  for (const lock of [new Uint8Array(), null]) {
    for (const damage of [null, flipLast]) {
      const disk = found("alive", { [VAULT]: damage, [`${ROOT}/lock`]: lock });
      assertRefusedUntouched(
        disk,
        "corrupt",
        () => open(disk).create(newRun()),
        /vault\.json.*begin a new lineage/,
      );
    }
  }
});

Deno.test("a damaged history costs the replay, and not the lineage", () => {
  const history = flipped(stages.snapshot.bytesOf(at("run.history")), 500);
  const disk = found("snapshot", { [at("run.history")]: history });
  const root = open(disk);
  assert.match(root.notices.join(), /there is no replay.*run\.history\.damaged-1/);
  assert.deepEqual([root.lineage.generations, disk.bytesOf(at("run.history.damaged-1"))], [1, history]);
});

Deno.test("a buried run is listed and exported with no vault", () => {
  const disk = found("cleared", { [VAULT]: null });
  assert.partialDeepStrictEqual(listRuns(ROOT, disk), [{ id: FIRST, outcome: "died", name: "Zoë" }]);
  assert.equal(replay(exported(disk)).view.outcome, "died");
  assert.deepEqual(exported(stages.died), exported(disk));
});

Deno.test("an heir has the knowledge and none of the goods, in the same world", () => {
  const root = open(found("cleared"));
  const dead = replay(buried[at("replay.hexdemo")]).view;
  const [first, heir] = [newRun(), newRun("1", "classic", root.lineage)];
  const { lore, ghosts: [ghost], lots } = heir.view.identity.lineage;
  assert(lore.regions.includes("town:milthollow") && lore.regions.includes("deep:1"));
  assert.deepEqual([ghost.item, ghost.cell], [dead.pack[0].kind, dead.delver.cell]);
  assert.deepEqual(
    lots.map(({ kind, price }) => [kind, price]),
    dead.pack.map(({ kind }) => [kind, content.item[kind].price]),
  );
  assert.equal(lots[0].attributes.fuel, dead.lantern!.fuel);

  const worldOf = ({ state, fields, queues }: ReturnType<typeof heir.snapshot>) => ({
    state,
    fields,
    queues,
  });
  assert.deepEqual(worldOf(heir.snapshot()), worldOf(first.snapshot()));
  assert(heir.view.connectors.length > first.view.connectors.length);
  const stranger = newRun("2", "classic", root.lineage);
  assert(stranger.view.connectors.length > newRun("2").view.connectors.length);
  assert.deepEqual(stranger.view.identity.lineage.lore, lore);
});

Deno.test("a full lineage lets the oldest lots and ghost go, and says so", () => {
  const full = (bytes: Uint8Array) =>
    editedJson(bytes, ({ lineage }) => {
      lineage.lots = Array(256).fill({ ...lineage.lots[0], name: "Old Wen" });
      lineage.ghosts = Array(128).fill({ ...lineage.ghosts[0], name: "Old Wen" });
    });
  const disk = found("cleared", { [VAULT]: full });
  const root = open(disk);
  const { notices, id } = liveAndDie(root);
  const { lots, ghosts } = root.lineage;
  assert.deepEqual([lots.length, ghosts.length, lots.at(-1)!.name, ghosts.at(-1)!.name], [
    256,
    128,
    "Zoë",
    "Zoë",
  ]);
  assert.match(notices.join(" "), /sells off its oldest \d lots\. The ghost of Old Wen is laid to rest\./);
  assert.equal(decodeDemo(exported(disk, id), "demo").identity.lineage.lots.length, 256);
});

Deno.test("a living run goes on beside a new vault, and is told so", () => {
  const disk = found("alive", {
    [VAULT]: (bytes) => editedJson(bytes, (data) => data.lineageId = "0".repeat(32)),
  });
  assert.match(load(disk).notices.join(), /begun with another vault/);
  assert.deepEqual(load(disk.afterKill()).notices, []);
});

Deno.test("a vault that has given out all its ids refuses one more, and loses nothing", () => {
  const disk = found("cleared", { [VAULT]: (bytes) => editedJson(bytes, (data) => data.runCount = 65_536) });
  const before = disk.files();
  assertFault(() => open(disk).create(newRun()), "limit", "too-large");
  assert.deepEqual(disk.files(), before);
});
