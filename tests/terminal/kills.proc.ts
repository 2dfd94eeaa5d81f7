/** What is left when the game is killed, or crashes. */
import assert from "node:assert/strict";
import { DataRoot } from "../../save/mod.ts";
import { KEEPING, newRun, perform, wayToDie } from "../../save/testing/play.ts";
import { fromSource, PROJECT, RUN_1, Sandbox } from "../executable.ts";
import { killAndResume } from "./killer.ts";
import { Player } from "./player.ts";
import { Pty } from "./pty.ts";

Deno.test("a game killed in creation, at a waiting choice, on a key and on the road resumes where it was", async () => {
  const struck = await killAndResume(1, ["choice", "key", "travel"]);
  assert.deepEqual(struck.slice(0, 3), ["creation", "choice", "key"]);
});

/** A bug in the second tick of any action. */
const BUG = `
  import { Run } from "file://${PROJECT}/core/mod.ts";
  Run.prototype.tick = function brokenTick() { throw new TypeError("a planted bug"); };`;

Deno.test("a crash restores the terminal and leaves its epitaph, and the run resumes just before it", async () => {
  await using box = new Sandbox();
  const game = fromSource(`--preload=${box.at(box.write("bug.js", BUG))}`);
  const pty = new Pty(box, ["--data-dir", "data", "--seed", "7"], "", game);
  await pty.create("Ada");
  await pty.press("l");
  assert.equal(await pty.ended(), 5);
  assert.match(pty.lines.join(""), /a planted bug.*crash-epitaph\.md/);
  assert.doesNotMatch(pty.text, /brokenTick/);
  assert.match(
    Deno.readTextFileSync(box.at("data/crash-epitaph.md")),
    new RegExp(
      `Run ${RUN_1}\n- Seed 7\n- Tick 1\n- Last canonical hash \\w{64} at tick 0[^]*brokenTick[^]*input l\n`,
    ),
  );
  const again = new Pty(box, ["--data-dir", "data", "--load", "1"], "", game);
  await again.sees("resumes just before it");
  await again.press("Q");
  assert.equal(await again.ended(), 0);
  assert.match(Deno.readTextFileSync(box.at("data/blackbox/deaths/000001.log")), /input l\ncrash TypeError/);
});

Deno.test("a death in Story is shown, and then the delver wakes in the chapel, owing", async () => {
  await using box = new Sandbox();
  const root = DataRoot.open(box.at("data"), KEEPING);
  const store = root.create(newRun("1", "story"));
  const actions = wayToDie();
  perform(store.run, actions.slice(0, -1));
  store.save();
  root.close();

  const pty = new Pty(box, ["--data-dir", "data", "--load", "1"]);
  await pty.sees("Floor");
  const player = new Player(pty, store.run);
  await player.perform(actions.at(-1)!);
  await pty.sees(/You are dead[^]*Wake in the chapel/);
  await pty.press("escape");
  await pty.sees(/owes 12[^]*You wake on the chapel floor[^]*Make an offering/);
  pty.signal("SIGKILL");
  await pty.killed();
  assert.partialDeepStrictEqual(await box.replayed(), { outcome: "alive", debt: 12, depth: 0 });
});
