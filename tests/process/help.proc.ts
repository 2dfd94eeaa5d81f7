import assert from "node:assert/strict";
import manual from "../../docs/scripts.md" with { type: "text" };
import { Sandbox, scriptOf } from "../executable.ts";

const flagsIn = (text: string) => [...new Set(text.match(/--[a-z][a-z-]*/g))].sort();

Deno.test("--help names the flags that the manual does, and writes nothing", async () => {
  await using box = new Sandbox();
  assert.deepEqual(flagsIn((await box.succeed(["--help"])).stdout), flagsIn(manual));
  assert.deepEqual(box.contents(), {});
});

Deno.test("--size is the size of the screen that a script observes", async () => {
  await using box = new Sandbox();
  const { records } = await box.succeed(["--headless-script", "-", "--size", "91x27"], {
    stdin: scriptOf("observe screen"),
  });
  const { lines } = records[1].data;
  assert.deepEqual([Math.max(...lines.map((line: string) => line.length)), lines.length], [91, 27]);
});
