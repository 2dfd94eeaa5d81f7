/** The last moments of a life, as the death screen replays them. */
import assert from "node:assert/strict";
import type { RunStore } from "../../save/mod.ts";
import { MemoryDisk } from "../../save/testing/memory_disk.ts";
import { finish, load, newRun, open, perform, pursue, wayToDie } from "../../save/testing/play.ts";
import { Session } from "../../ui/app/session.ts";
import { Reel } from "../../ui/replay/reel.ts";

/** Plays them to the end, which is checked against the run's hash, and once more from their start. */
function assertReplayed(store: RunStore, least: number) {
  const reel = new Reel(...store.lastMoments());
  assert.ok(reel.length >= least, `only ${reel.length} actions`);
  for (const from of [Math.max(0, reel.length - 10), 0]) {
    finish(reel.seek(from));
    assert.equal(reel.view.outcome, "alive");
    finish(reel.seek(reel.length));
    assert.deepEqual([reel.hasEnded, reel.view.outcome], [true, "died"]);
  }
}

/** As the game does it: with a snapshot at each change of floor and each minute. */
function play(session: Session, actions: ReturnType<typeof wayToDie>) {
  for (const action of actions) {
    perform(session.run, [action]);
    session.commit();
  }
}

for (const mode of ["classic", "story"] as const) {
  Deno.test(`in ${mode}, the last moments are replayed, in a run that was resumed too`, () => {
    const actions = wayToDie();
    for (const left of [0, 3]) {
      const disk = new MemoryDisk();
      const root = open(disk);
      let store = root.create(newRun("1", mode));
      play(new Session(store.run, store), actions.slice(0, actions.length - left));
      if (left > 0) {
        store.save();
        root.close();
        store = load(disk);
        play(new Session(store.run, store), actions.slice(-left));
      }
      assertReplayed(store, 10);
    }
  });
}

Deno.test("in story, a second death replays its own life", () => {
  const store = open(new MemoryDisk()).create(newRun("1", "story"));
  const session = new Session(store.run, store);
  play(session, wayToDie());
  finish(session.revive());
  pursue(store.run, { kind: "reckless" });
  session.commit();
  assertReplayed(store, 10);
});
