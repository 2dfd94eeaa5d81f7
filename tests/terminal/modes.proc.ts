/** The flags that show something else on a terminal than in a pipe. */
import assert from "node:assert/strict";
import { RUN_1, Sandbox } from "../executable.ts";
import { Pty } from "./pty.ts";

Deno.test("the autopilot plays in view with its goal, pauses, and stores nothing", async () => {
  await using box = new Sandbox();
  const pty = new Pty(box, ["--autopilot", "--seed", "1"]);
  await pty.sees(/Autopilot, careful\. Goal: \w+/);
  await pty.press("enter");
  await pty.sees("Autopilot, careful, paused.");
  await pty.press("escape");
  assert.equal(await pty.ended(), 0);
  assert.deepEqual(box.contents(), {});
});

Deno.test("a daily run is kept in the user's own data folder, and --runs has it in a table", async () => {
  await using box = new Sandbox();
  const daily = new Pty(box, ["--daily", "--name", "Ada"]);
  await daily.sees("Day 1");
  await daily.quit();
  assert.match(Object.keys(box.contents()).join("\n"), /^home\/.*hexwork\/vault\.json$/m);
  const list = new Pty(box, ["--runs"]);
  assert.equal(await list.ended(), 0);
  assert.match(list.output, new RegExp(`RUN +NAME +OUTCOME[^]*${RUN_1} +Ada +alive`));
});
