import assert from "node:assert/strict";
import { Fault } from "../../core/mod.ts";
import { Grid } from "../../render/mod.ts";
import { MemoryDisk } from "../../save/testing/memory_disk.ts";
import { load, open } from "../../save/testing/play.ts";
import { preferences, startRun } from "../../tests/playthrough.ts";
import { delve } from "./delve.ts";
import type { Stage } from "../app/stage.ts";

/** A run in play on a disk that can fail, with a screen that the test works by hand. */
function sitting() {
  const disk = new MemoryDisk();
  const store = open(disk).create(startRun());
  let showing: { stage: Stage; resolve(): void; reject(error: Error): void };
  const show = (stage: Stage) => new Promise<void>((resolve, reject) => showing = { stage, resolve, reject });
  const ended = delve({ show }, preferences, store).catch((error) => error);
  async function press(...keys: string[]) {
    for (const key of keys) {
      showing.stage.press(key);
      if (showing.stage.isOver()) showing.resolve();
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return {
    ...{ disk, store, ended, press },
    failAfter: (steps: number) => disk.failingStep = disk.steps + steps,
    signal: () => showing.reject(new Fault("io", "signal", "stopped by SIGTERM")),
    hasClock: () => Boolean(showing.stage.beatMs?.()),
    beat: () => showing.stage.beat!(),
    text() {
      const grid = new Grid(80, 24);
      showing.stage.draw(grid, 0);
      return grid.lines().join("\n");
    },
    hashAfterPowerCut: () => load(disk.afterPowerCut()).run.hash(),
  };
}

Deno.test("a failed write stops play at once, and is retried with no time passing", async () => {
  const game = sitting();
  game.failAfter(1);
  await game.press(";");
  assert.match(game.text(), /Not saved[^]*run\.history/);
  const hash = game.store.run.hash();
  game.failAfter(1);
  await game.press(";", "up", "escape", "enter");
  assert.match(game.text(), /Try 2:/);
  await game.press("enter");
  assert.doesNotMatch(game.text(), /Not saved/);
  assert.deepEqual([game.store.run.hash(), game.hashAfterPowerCut()], [hash, hash]);
  await game.press(";");
  assert.equal(game.store.run.view.tick, 2);
});

Deno.test("live time stops with a failed write, and goes on after the save", async () => {
  const game = sitting();
  await game.press("p");
  game.failAfter(1);
  game.beat();
  await game.press("unbound");
  assert.equal(game.hasClock(), false);
  await game.press("enter");
  assert.equal(game.hasClock(), true);
});

Deno.test("whichever step of the last save fails, the folder's sync too, quitting waits for a retry", async () => {
  const screens = [] as string[];
  for (let step = 1;; step++) {
    const game = sitting();
    await game.press(";");
    game.failAfter(step);
    await game.press("Q");
    if (game.disk.steps < game.disk.failingStep) break;
    screens.push(game.text());
    await game.press("enter");
    assert.equal(await game.ended, "game");
    assert.equal(game.hashAfterPowerCut(), game.store.run.hash());
  }
  assert.ok(screens.every((screen) => screen.includes("Not saved")));
  assert.match(screens.at(-1)!, /cannot sync/);
});

Deno.test("giving up, or a signal, never claims a save that failed", async () => {
  for (const givesUp of [true, false]) {
    const game = sitting();
    game.failAfter(1);
    await game.press(";");
    game.failAfter(1);
    await (givesUp ? game.press("Q") : game.signal());
    const { faultClass, message } = await game.ended;
    assert.equal(faultClass, "io");
    assert.match(message, /is not saved: cannot write/);
  }
});
