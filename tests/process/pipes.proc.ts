/** A game that is talked to while it runs: standard input, signals, the lock and a reader that leaves. */
import assert from "node:assert/strict";
import { RUN_1, Sandbox, scriptOf } from "../executable.ts";
import { converse } from "./conversation.ts";

Deno.test("standard input is answered line by line, and quit does not wait for its end", async () => {
  await using box = new Sandbox();
  const game = await converse(box);
  assert.equal((await game.ask("advance 3")).tick, 3);
  assert.equal((await game.ask("# No answer to this.\r\nsave\r")).code, "not-stored");
  await game.send("observe st");
  assert.equal((await game.ask("ate")).data.tick, 3);
  assert.equal((await game.ask("quit")).command_index, 4);
  assert.equal((await game.next()).record_kind, "end");
  assert.deepEqual(await game.ended(), { code: 0, stderr: "" });
});

Deno.test("a line that ends in a carriage return is answered at once, and counted once", async () => {
  await using box = new Sandbox();
  const game = await converse(box, "--data-dir", "data");
  await game.send("advance 3\r");
  assert.equal((await game.next()).tick, 3);
  const { code, data } = await game.ask("\nadvnace 3");
  assert.deepEqual([code, data.line, (await game.ended()).code], ["bad-script", 3, 2]);
  assert.equal((await box.loaded()).tick, 3);
});

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  Deno.test(`${signal} saves a waiting script, and exits 4`, async () => {
    await using box = new Sandbox();
    const game = await converse(box, "--data-dir", "data");
    await game.ask("advance 9");
    game.kill(signal);
    assert.equal((await game.next()).code, "signal");
    assert.deepEqual(await game.ended(), { code: 4, stderr: `hexwork: stopped by ${signal}\n` });
    assert.equal((await box.succeed(["--runs", "--data-dir", "data"])).records[0].data.tick, 9);
  });
}

Deno.test("a data root in use is refused but can be read, and a killed game loses nothing", async () => {
  await using box = new Sandbox();
  const game = await converse(box, "--data-dir", "data");
  await game.ask("travel inn");
  const { kind: _, ...state } = (await game.ask("observe state")).data;
  // The black box hears of a result just after it is printed.
  while (!/observe state\nresult .*\n$/.test(Deno.readTextFileSync(box.at("data/blackbox/current.log")))) {
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  const before = box.contents();
  for (const load of [[], ["--load", "1"]]) {
    const second = await box.run(["--headless-script", "-", "--data-dir", "data", ...load], {
      stdin: scriptOf(),
    });
    assert.deepEqual([second.code, second.records[0].code], [6, "data-root-in-use"]);
    assert.match(second.stderr, /^hexwork: another HEXWORK is using .*data; .*\n$/);
  }
  assert.deepEqual(box.contents(), before);
  assert.deepEqual(await box.replayed(), state);
  game.kill("SIGKILL");
  await game.ended();
  assert.deepEqual(await box.loaded(), state);
});

Deno.test("a closed pipe saves the run, and exits 4 with one message", async () => {
  await using box = new Sandbox();
  // More than a pipe holds, so the game is still writing when the reader goes.
  const script = box.write("long.hex", scriptOf("advance 9", ...Array(5000).fill("observe inventory")));
  const child = box.spawn(["--headless-script", script, "--data-dir", "data"]);
  await child.stdin.close();
  let read = "";
  for await (const text of child.stdout.pipeThrough(new TextDecoderStream())) {
    if ((read += text).includes("observation")) break;
  }
  assert.match(await new Response(child.stderr).text(), /^hexwork: .*cannot write to standard output.*\n$/);
  assert.equal((await child.status).code, 4);
  assert.equal((await box.succeed(["--runs", "--data-dir", "data"])).records[0].data.tick, 9);
});

Deno.test("a save that fails is told with its line, and hides no earlier failure", async () => {
  for (
    const [line, message] of [["save", /:3: .*is a folder/], [
      "expect hp = 0",
      /:3: expect.*is a folder/,
    ]] as const
  ) {
    await using box = new Sandbox();
    const game = await converse(box, "--data-dir", "data");
    await game.ask("advance 9");
    const obstacle = box.at("data/runs", RUN_1, "run.save.tmp");
    Deno.mkdirSync(obstacle);
    const { code, command_index, data } = await game.ask(line);
    assert.deepEqual([code, command_index, data.line, (await game.ended()).code], ["unsafe-path", 2, 3, 4]);
    assert.match(data.message, message);
    Deno.removeSync(obstacle);
    assert.equal((await box.loaded()).tick, 9);
  }
});
