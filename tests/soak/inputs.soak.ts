/** Random inputs through the controller, drawn and stored as in a terminal, with kills at any moment. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Grid, Picture } from "../../render/mod.ts";
import { decodeDemo } from "../../save/mod.ts";
import { MemoryDisk } from "../../save/testing/memory_disk.ts";
import { exported, load, open } from "../../save/testing/play.ts";
import { App } from "../../ui/app/app.ts";
import { drawApp } from "../../ui/app/draw.ts";
import { Session } from "../../ui/app/session.ts";
import { INPUTS } from "../../ui/input/inputs.ts";
import { content, preferences, startRun } from "../playthrough.ts";
import { anySeed, soak, verify } from "./soak.ts";

const GAMES = 300;
const MOVES = 300;

/** A stored game that can be killed and continued. */
class Game {
  disk = new MemoryDisk();
  app: App;
  readonly id: string;
  readonly #picture = new Picture();
  #now = 0;

  constructor(delver: Parameters<typeof startRun>[0], readonly grid: Grid) {
    const store = open(this.disk).create(startRun(delver));
    this.id = store.id;
    this.app = new App(new Session(store.run, store), preferences, true);
  }

  get hash() {
    return this.app.session.run.hash();
  }

  draw() {
    drawApp(this.grid, this.app, this.#picture, this.#now += 16);
  }

  /** Lets time pass as the terminal loop does: live time or the pilot, and nothing under a menu. */
  beat(times: number) {
    const { app } = this;
    for (let beat = 0; beat < times && !app.menus.top && (app.live || app.isPiloted); beat++) {
      if (app.live) app.tick();
      else app.steer();
    }
  }

  continueFrom(disk: MemoryDisk) {
    const { hash } = this;
    const store = load(disk, this.id);
    this.disk = disk;
    this.app = new App(new Session(store.run, store), preferences, true);
    assert.equal(this.hash, hash, "the run that was loaded is not the one that was left");
  }
}

const move = fc.oneof(
  { weight: 30, arbitrary: fc.record({ input: fc.constantFrom(...INPUTS.filter((it) => it !== "quit")) }) },
  // Uniform keys would spend the game in menus, and never find the stair.
  { weight: 15, arbitrary: fc.record({ input: fc.constantFrom("forward", "confirm", "escape" as const) }) },
  { weight: 8, arbitrary: fc.record({ beats: fc.integer({ min: 1, max: 60 }) }) },
  { weight: 2, arbitrary: fc.record({ go: fc.constantFrom("down", "up", "inn", "notice_board", "chapel") }) },
  { weight: 1, arbitrary: fc.record({ stop: fc.constantFrom("kill", "save and cut the power") }) },
);

const game = fc.record({
  delver: fc.record({
    seed: anySeed,
    ancestry: fc.constantFrom(...Object.keys(content.ancestry)),
    calling: fc.constantFrom(...Object.keys(content.calling)),
  }),
  cols: fc.integer({ min: 80, max: 140 }),
  rows: fc.integer({ min: 24, max: 44 }),
  moves: fc.array(move, { maxLength: MOVES, size: "max" }),
});

function perform(game: Game, step: typeof move extends fc.Arbitrary<infer Move> ? Move : never) {
  const { app, disk } = game;
  if ("input" in step) {
    const before = game.hash;
    const wasReady = app.view.ready;
    const code = app.input(step.input);
    if (wasReady && code !== "ok") assert.equal(game.hash, before, `${code} changed the run`);
  } else if ("beats" in step) game.beat(step.beats);
  else if ("go" in step) {
    app.engage({ kind: "travel", place: step.go }, true);
    game.beat(400);
  } else if (step.stop === "kill") game.continueFrom(disk.afterKill());
  else {
    app.session.save();
    game.continueFrom(disk.afterPowerCut());
  }
}

Deno.test("whatever is pressed, the run loads as it was left and its demo verifies", async () => {
  let deepest = 0;
  await soak(GAMES, game, ({ delver, cols, rows, moves }) => {
    const game = new Game(delver, new Grid(cols, rows));
    for (const step of moves) {
      perform(game, step);
      const { hash, app: { view } } = game;
      game.draw();
      assert.equal(game.hash, hash, "drawing changed the run");
      assert.ok(view.delver.hp <= view.body.hp && view.ledger.copper >= 0);
      assert.equal(view.outcome === "alive", view.delver.hp > 0);
      deepest = Math.max(deepest, view.depth);
      if (view.outcome !== "alive") break;
    }
    const demo = decodeDemo(exported(game.disk, game.id), "the demo");
    assert.equal(demo.finalHash, game.hash);
    verify(demo);
  });
  assert.ok(deepest > 0, "no game left the town, so the moves need other weights");
});
