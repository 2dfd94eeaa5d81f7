import assert from "node:assert/strict";
import { Sandbox } from "../executable.ts";

Deno.test("--catalog prints the twelve floors of each seed, and stores nothing", async () => {
  await using box = new Sandbox();
  const before = box.contents();
  const [range, one] = await Promise.all(
    [["--seeds", "4..5"], ["--seed", "5"]].map((seeds) => box.succeed(["--catalog", ...seeds])),
  );
  assert.deepEqual(
    range.records.map(({ record_kind, data }) => `${record_kind} ${data.seed} ${data.depth}`),
    ["4", "5"].flatMap((seed) => Array.from({ length: 12 }, (_, index) => `floor ${seed} ${index + 1}`)),
  );
  assert.deepEqual([one.records, box.contents()], [range.records.slice(12), before]);
});

Deno.test("--catalog needs one seed or one range", async () => {
  await using box = new Sandbox();
  const misuses = ["--catalog", "--seeds 1..2", "--catalog --seeds 2..1", "--catalog --seed 1 --seeds 1..2"];
  const results = await Promise.all(misuses.map((words) => box.run(words.split(" "))));
  assert.deepEqual(results.map(({ code }) => code), [2, 2, 2, 2]);
});
