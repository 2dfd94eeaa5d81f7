/** Every way out of the game leaves the terminal as it was, and the run on disk. */
import assert from "node:assert/strict";
import { GAME, RUN_1, Sandbox, scriptOf } from "../executable.ts";
import { AS_A_JOB, Pty } from "./pty.ts";

/** A new run in which one action has been played, and is in no snapshot yet. */
async function begin(box: Sandbox) {
  const pty = new Pty(box, ["--data-dir", "data", "--seed", "1"]);
  await pty.create("Ada");
  await pty.press("l");
  await pty.sees("You light the lantern");
  return pty;
}

const savedTick = async (box: Sandbox) =>
  (await box.succeed(["--runs", "--data-dir", "data"])).records[0].data.tick;

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
  Deno.test(`${signal} saves, restores the terminal and exits 4`, async () => {
    await using box = new Sandbox();
    const pty = await begin(box);
    pty.signal(signal);
    assert.equal(await pty.ended(), 4);
    assert.match(pty.text, new RegExp(`hexwork: stopped by ${signal}; ${RUN_1} is saved`));
    assert.ok(await savedTick(box) > 0);
  });
}

Deno.test("Ctrl-Z gives the shell its terminal; fg redraws at the new size, and live time waits for a key", async () => {
  await using box = new Sandbox();
  const pty = new Pty(box, ["--data-dir", "data", "--seed", "1"], "", [...AS_A_JOB, ...GAME]);
  await pty.create("Ada");
  await pty.press("p", "l");
  await pty.sees(/LIVE[^]*You light the lantern/);
  await pty.press("\x1a");
  assert.ok(await pty.ended() > 128);
  pty.resize(120, 36);
  await pty.press("enter");
  await pty.until(() => pty.lines[34].includes("help") && pty.hasMouse, "the ribbon on line 35");
  const history = () => box.contents()[`data/runs/${RUN_1}/run.history`];
  const before = history();
  for (let ticks = 0; ticks < 4; ticks++) await pty.react();
  assert.equal(history(), before);
  await pty.press("l");
  await pty.sees("You snuff");
  await pty.press("Q");
  assert.equal(await pty.ended(), 0);
});

Deno.test("a game that is killed resumes at the last key", async () => {
  await using box = new Sandbox();
  const pty = await begin(box);
  pty.signal("SIGKILL");
  await pty.sees("exit 137");
  assert.deepEqual([await savedTick(box), (await box.loaded()).event_count], [0, 1]);
});

Deno.test("leaving while a delver is being made writes no run", async () => {
  await using box = new Sandbox();
  const pty = new Pty(box, ["--data-dir", "data"]);
  await pty.sees("New delver");
  await pty.press("enter");
  await pty.sees("A new delver");
  await pty.press("ctrl+c");
  assert.equal(await pty.ended(), 0);
  assert.deepEqual(Object.keys(box.contents()).sort(), [
    "data",
    "data/blackbox",
    "data/blackbox/current.log",
    "data/lock",
  ]);
});

Deno.test("a save that fails on quitting is told, and can be tried again", async () => {
  await using box = new Sandbox();
  const pty = await begin(box);
  const obstacle = box.at("data/runs", RUN_1, "run.save.tmp");
  Deno.mkdirSync(obstacle);
  await pty.press("Q");
  await pty.sees("Not saved");
  Deno.removeSync(obstacle);
  await pty.press("enter");
  assert.equal(await pty.ended(), 0);
  assert.ok(await savedTick(box) > 0);
});

Deno.test("a window that is too small pauses the game, which can still be left", async () => {
  await using box = new Sandbox();
  const pty = await begin(box);
  pty.resize(60, 20);
  await pty.sees("It is 60x20.");
  pty.resize(120, 36);
  await pty.until(() => pty.lines[34].includes("help"), "the ribbon on line 35");
  pty.resize(79, 24);
  await pty.sees("It is 79x24.");
  await pty.press("l", "ctrl+c");
  assert.deepEqual([await pty.ended(), (await box.loaded()).event_count], [0, 1]);
});

Deno.test("the replay viewer plays a demo to its end, and is left with Escape", async () => {
  await using box = new Sandbox();
  await box.succeed(["--headless-script", "-", "--data-dir", "data"], { stdin: scriptOf("input lantern") });
  await box.replayed();
  const pty = new Pty(box, ["--replay", "run.hexdemo"]);
  await pty.sees(/You light the lantern[^]*it matches the recorded run/);
  await pty.press("escape");
  assert.equal(await pty.ended(), 0);
});

Deno.test("with its input or its output redirected, the game points to scripts", async () => {
  for (const redirection of ["< /dev/null", "> /dev/null"]) {
    await using box = new Sandbox();
    const pty = new Pty(box, ["--data-dir", "data"], redirection);
    assert.deepEqual([await pty.ended(), box.contents()], [2, {}]);
    assert.match(pty.lines.join(""), /needs a terminal.*--headless-script/);
  }
});
