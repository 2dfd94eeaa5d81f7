/** Whole runs, played with keys in a real terminal of 80x24. */
import assert from "node:assert/strict";
import { type Goal, Pilot } from "../../ui/pilot/pilot.ts";
import { RUN_1, Sandbox, scriptOf } from "../executable.ts";
import { Player } from "./player.ts";
import { Pty } from "./pty.ts";

const DELVER = { seed: "1", name: "Ada" };
const MOST_MOVES = 3000;

/** Creates a delver, takes the contract and goes down. */
async function descend(box: Sandbox) {
  const pty = new Pty(box, ["--data-dir", "data", "--seed", DELVER.seed]);
  await pty.create(DELVER.name);
  const player = new Player(pty, DELVER);
  await player.travel("notice_board");
  await player.send("confirm");
  await player.pick("accept");
  await pty.sees("You take the contract");
  await player.press("lantern");
  await player.travel("down");
  await pty.sees("Floor 1");
  return { pty, player, view: player.twin.view };
}

/** Presses the keys for what a careful pilot would do, until it stops. While `yields`, only stands there. */
async function follow(player: Player, goal: Goal, yields = () => false) {
  const pilot = new Pilot(player.twin.view, goal, { careful: true, leaves: new Set() });
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    if (yields()) {
      await player.press("hold");
      if (player.twin.menus.top?.menu.id === "dare") await player.pick("yes");
    } else {
      const move = pilot.next();
      if (!("verb" in move)) return move;
      await player.perform(move);
    }
  }
  assert.fail(`${goal.kind} did not end`);
}

Deno.test("the first contract is played with keys, continued in a new process, and replayed", async () => {
  await using box = new Sandbox();
  const { pty, player, view } = await descend(box);

  const carried = view.pack.length;
  await player.send("inventory");
  await player.pick("drop");
  await pty.sees("You set down the");
  assert.equal(view.pack.length, carried - 1);
  await player.press("take");
  await pty.sees("You take the");
  assert.equal(view.pack.length, carried);

  await player.press("explore");
  assert.ok((await follow(player, { kind: "objective" })).met);
  await pty.sees("Be paid at the notice board");
  assert.ok((await follow(player, { kind: "travel", place: "up" })).met);
  await player.travel("notice_board");
  await player.send("confirm");
  await player.pick("turn_in");
  await pty.sees("You are paid 25 copper.");
  await player.travel("inn");
  await player.send("confirm");
  await player.pick("sleep");
  await pty.sees(/17 copper.*Day 2/);
  await pty.press("Q");
  assert.equal(await pty.ended(), 0);
  assert.match(pty.text, new RegExp(`Ada is saved as ${RUN_1}`));

  const again = new Pty(box, ["--data-dir", "data"]);
  await again.sees("Continue: Ada, in town, day 2");
  await again.press("enter");
  await again.sees(/17 copper.*Day 2/);
  await again.press("ctrl+c");
  assert.equal(await again.ended(), 0);

  const states = await Promise.all([box.loaded(), box.replayed()]);
  const hash = player.twin.session.run.hash();
  assert.deepEqual(states.map((state) => state.canonical_hash), [hash, hash]);
});

Deno.test("a delver who does not fight back dies, sees why, and stays dead", async () => {
  await using box = new Sandbox();
  const { pty, player, view } = await descend(box);
  const isHunted = () => view.outcome === "alive" && view.threats.some(({ mind }) => mind.mood === "hunting");
  await follow(player, { kind: "objective" }, isHunted);
  await pty.sees(/You are dead[^]*Ada, .*died in[^]*How it came about[^]*at the end .* you for \d/);
  assert.ok(box.contents()[`data/runs/${RUN_1}/death.committed`], "the death is shown before it is buried");
  await pty.press("escape");
  await pty.sees("New delver");
  assert.doesNotMatch(pty.text, /Continue/);
  await pty.press("d");
  await pty.sees(/Lineage: 1 gone before[^]*Ada died in[^]*Ghosts: 1/);
  await pty.press("escape");
  await pty.sees("New delver");
  await pty.press("e");
  await pty.sees(/Replays[^]*Ada, floor 1/);
  await pty.press("enter");
  await pty.sees("You take the contract");
  await pty.press("escape");
  await pty.sees("New delver");
  await pty.press("Q");
  assert.equal(await pty.ended(), 0);

  const { outcome, canonical_hash } = await box.replayed();
  assert.deepEqual([outcome, canonical_hash], ["died", player.twin.session.run.hash()]);
  const load = await box.run(["--data-dir", "data", "--load", "1", "--headless-script", "-"], {
    stdin: scriptOf(),
  });
  assert.deepEqual([load.code, load.records[0].code], [3, "dead"]);
});
