import assert from "node:assert/strict";
import { Sandbox, scriptOf } from "../executable.ts";

const results = ({ records }) =>
  records.filter(({ record_kind }) => record_kind === "result").map(({ data }) => data);

Deno.test("a range of seeds gives a result for each and a summary, and splits cleanly", async () => {
  await using box = new Sandbox();
  const range = (seeds: string) => box.succeed(["--autopilot", "--policy", "reckless", "--seeds", seeds]);
  const [whole, part] = await Promise.all([range("1..3"), range("3..3")]);
  assert.deepEqual(results(whole).map(({ seed, outcome }) => [seed, outcome]), [
    ["1", "died"],
    ["2", "died"],
    ["3", "died"],
  ]);
  assert.deepEqual(results(part), results(whole).slice(2));
  assert.partialDeepStrictEqual(whole.records.at(-1), {
    record_kind: "summary",
    data: { runs: 3, outcomes: { died: 3 } },
  });
  assert.deepEqual(box.contents(), {});
});

for (const policy of ["careful", "steel", "random"]) {
  Deno.test(`a ${policy} run stops at --max-ticks, and its demo verifies`, async () => {
    await using box = new Sandbox();
    const flags = ["--autopilot", "--policy", policy, "--story", "--max-ticks", "1200", "--data-dir", "data"];
    const [result] = results(await box.succeed(flags));
    assert.equal(result.outcome, "timeout");
    assert.ok(result.actions > 20);
    assert.equal((await box.replayed()).canonical_hash, result.canonical_hash);
  });
}

Deno.test("pilot depth goes down so many floors", async () => {
  await using box = new Sandbox();
  const end = await box.endOf(["--story", "--headless-script", "-"], { stdin: scriptOf("pilot depth 2") });
  assert.deepEqual([end.depth, end.outcome], [2, "alive"]);
});

Deno.test("a flag of the autopilot that would be ignored is refused", async () => {
  await using box = new Sandbox();
  for (
    const flags of [["--policy", "steel"], ["--max-ticks", "5"], [
      "--autopilot",
      "--seeds",
      "1..2",
      "--seed",
      "1",
    ], ["--autopilot", "--policy", "bold"]]
  ) {
    assert.equal((await box.run(flags)).code, 2, flags.join(" "));
  }
});
