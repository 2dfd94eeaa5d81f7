/** Story on disk: resurrections across processes, and the proof of a checkpoint. */
import assert from "node:assert/strict";
import { type Entry, Run } from "../core/mod.ts";
import { decodeDemo, type RunStore } from "./mod.ts";
import { editedDemo, editedSave, rewriteHistory } from "./testing/forgery.ts";
import { MemoryDisk } from "./testing/memory_disk.ts";
import {
  assertRefusedUntouched,
  content,
  exported,
  finish,
  FIRST,
  FOLDER,
  load,
  newRun,
  open,
  perform,
  pursue,
  replay,
} from "./testing/play.ts";

const { fee } = content.balance.chapel;

function revive(store: RunStore): void {
  finish(store.proveCheckpoint());
  store.run.resurrect();
  store.save();
}

/** Goes down and comes home, which is the checkpoint, and then dies. The process is killed before the chapel. */
const disk = new MemoryDisk();
const first = open(disk).create(newRun("1", "story"));
perform(first.run, [{ verb: "light", item: first.run.view.lantern!.id }]);
for (const place of ["down", "up"]) pursue(first.run, { kind: "travel", place });
const home = first.run.checkpoint!;
pursue(first.run, { kind: "reckless" });
first.save();
const dead = disk.afterKill();

Deno.test("entering the town is the checkpoint, and each death goes back to it with more debt", () => {
  assert(home.state.tick > 0 && home.state.knowledge.depth === 0);
  let later = dead;
  for (const deaths of [1, 2]) {
    const root = open(later = later.afterPowerCut());
    assert.deepEqual([root.living().length, root.buried], [1, []]);
    const store = root.load(FIRST);
    const { laws } = store.run.view;
    revive(store);
    const { view } = store.run;
    assert.deepEqual([view.tick, view.delver.hp, view.ledger.debt], [home.state.tick, 10, deaths * fee]);
    assert(laws.length > home.state.knowledge.laws.length && laws.every((law) => view.laws.includes(law)));
    assert(view.options().some(({ verb }) => verb === "offer"), "the delver is not at the altar");
    assert.equal(load(later.afterKill()).run.hash(), store.run.hash());
    pursue(store.run, { kind: "reckless" });
    store.save();
  }
  assert(replay(exported(later)).awaitsChapel);
});

const raised = dead.afterKill();
revive(load(raised));

/** Makes the last blow before the death a wait. */
function stray(entries: Entry[]): void {
  const last = entries.findLast((entry) => "action" in entry && entry.action.verb === "strike")!;
  Object.assign(last, { action: { verb: "wait" } });
}

Deno.test("tampering with a branch that was rolled back is caught", () => {
  const demo = exported(raised);
  assert.equal(replay(demo).view.ledger.debt, fee);
  const { events } = decodeDemo(demo, "demo");
  assert.partialDeepStrictEqual(events.at(-1), {
    resurrection: { checkpoint: home.hash, place: { tick: home.state.tick } },
  });
  assert.throws(() => replay(editedDemo(demo, ({ events }) => stray(events))), { code: "diverged" });
  for (const field of ["checkpoint", "dead", "restored"]) {
    const forged = editedDemo(
      demo,
      ({ events }) => Object.assign(Object(events.at(-1)).resurrection, { [field]: "0".repeat(64) }),
    );
    assert.throws(() => replay(forged), {
      code: "diverged",
      message: /the death at tick \d+ is not the recorded one/,
    });
  }
});

Deno.test("a checkpoint that the history does not lead to is neither used nor exported, and nothing is discarded", () => {
  const richer = Run.resume(content, { ...structuredClone(home), checkpoint: structuredClone(home) });
  Object.assign(richer.view.ledger, { copper: 999 });
  const { checkpoint: _, ...forged } = richer.snapshot();
  const forgedSave = dead.afterKill();
  const path = `${FOLDER}/run.save`;
  forgedSave.put(path, editedSave(dead.bytesOf(path), ({ body }) => body.snapshot.checkpoint = forged));
  const forgedHistory = dead.afterKill();
  rewriteHistory(
    forgedHistory,
    FIRST,
    (records) => Object.assign(records[1].entries[0], { action: { verb: "wait" } }),
    true,
  );

  for (const later of [forgedSave, forgedHistory]) {
    const store = load(later);
    assertRefusedUntouched(
      later,
      "corrupt",
      () => revive(store),
      /does not lead to the run's checkpoint|tick/,
    );
    assertRefusedUntouched(later, "corrupt", () => exported(later));
    assert(store.run.awaitsChapel);
  }
});

Deno.test("ticks that a death rolled back still count against the limit", () => {
  const store = open(raised.afterKill(), { workLimit: first.run.view.tick - 1 }).load(FIRST);
  assert(store.run.view.tick < first.run.view.tick - 1);
  assert.throws(() => finish(store.proveCheckpoint()), { code: "work-limit" });
});
