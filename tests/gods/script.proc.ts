/** A bargain through the real executable, with nothing staged. */
import assert from "node:assert/strict";
import { Sandbox } from "../executable.ts";
import script from "../scripts/bargains.hex" with { type: "text" };

Deno.test("a bargain is struck in one process and broken in the next, and the demo replays", async () => {
  await using box = new Sandbox();
  const [before, after] = script.split(/(?=travel down)/);
  const args = ["--headless-script", "-", "--data-dir", "data"];
  await box.succeed(args, { stdin: before });
  const { records } = await box.succeed([...args, "--load", "1"], { stdin: `HEXWORK-COMMANDS 1\n${after}` });
  const screen = records.find(({ data }) => data.lines).data.lines.join("\n");
  assert.match(screen, /-8 {2}Breaking Borrowed Flame, floor 1[^]*\+2 {2}Offering a flask of oil, in town/);
  assert.equal((await box.replayed()).canonical_hash, records.at(-1).data.canonical_hash);
});
