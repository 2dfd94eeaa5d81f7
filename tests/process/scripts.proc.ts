/** Scripts that go well, and what they leave behind. */
import assert from "node:assert/strict";
import { FIRST_CONTRACT, RUN_1, Sandbox, scriptOf } from "../executable.ts";

const SCRIPT = ["--headless-script", FIRST_CONTRACT];

Deno.test("the first contract is paid, gives the same records twice, and stores nothing", async () => {
  await using box = new Sandbox();
  const [first, second] = await Promise.all([box.succeed(SCRIPT), box.succeed(SCRIPT)]);
  assert.equal(first.stdout, second.stdout);
  const [start, end] = [first.records[0], first.records.at(-1)];
  assert.deepEqual([start.record_kind, start.data.seed, start.data.storage], ["start", "1", "memory"]);
  assert.deepEqual([end.record_kind, end.data.copper, end.data.day], ["end", 25 - 8, 2]);
  assert.match(end.data.canonical_hash, /^[0-9a-f]{64}$/);
  const answers = first.records.slice(1, -1);
  assert.deepEqual(answers.map((record) => record.command_index), answers.map((_, index) => index + 1));
  for (const { schema_version, status, code, run_id } of first.records) {
    assert.deepEqual([schema_version, status, code, run_id], [1, "ok", "ok", null]);
  }
  assert.deepEqual(box.contents(), {});
});

for (const seed of ["0", `${2n ** 53n + 1n}`, `${2n ** 64n - 1n}`]) {
  Deno.test(`seed ${seed} ends in one state in memory, on disk, loaded and replayed`, async () => {
    await using box = new Sandbox();
    const [inMemory, onDisk] = await Promise.all([
      box.endOf([...SCRIPT, "--seed", seed]),
      box.endOf([...SCRIPT, "--seed", seed, "--data-dir", "data"]),
    ]);
    assert.equal(onDisk.seed, seed);
    assert.deepEqual(inMemory, onDisk);
    assert.deepEqual(await Promise.all([box.loaded(), box.replayed()]), [onDisk, onDisk]);
  });
}

Deno.test("a run that is split between two processes ends as it does in one", async () => {
  await using box = new Sandbox();
  const [before, after] = [["travel down", "advance 7"], ["advance 30", "travel up"]];
  const play = (lines: string[], ...args: string[]) =>
    box.endOf(["--headless-script", "-", ...args], { stdin: scriptOf(...lines) });
  const [whole] = await Promise.all([play([...before, ...after]), play(before, "--data-dir", "data")]);
  assert.deepEqual(await play(after, "--data-dir", "data", "--load", RUN_1, "--seed", "1"), whole);
});

Deno.test("--version names the release, the rules and the formats", async () => {
  await using box = new Sandbox();
  const version = await box.succeed(["--version"]);
  assert.match(version.stdout, /^hexwork \d+\.\d+\.\d+ \(rules \d+; formats: .*demo \d+.*\)\n$/);
  assert.deepEqual(box.contents(), {});
});

Deno.test("--runs lists each run, a damaged one too, and creates nothing", async () => {
  await using box = new Sandbox();
  const env = { HEXWORK_DATA_DIR: "data" };
  assert.equal((await box.succeed(["--runs"], { env })).stdout, "");
  assert.deepEqual(box.contents(), {});

  const delver = ["--seed", "007", "--name", "Ádá 灯", "--ancestry", "MUDBORN", "--calling", "1"];
  await box.succeed(["--headless-script", "-", ...delver], { env, stdin: scriptOf("advance 12") });
  box.write("data/runs/run-00000000000000000002/run.save", "not a save");
  const [whole, damaged] = (await box.succeed(["--runs"], { env })).records;
  assert.deepEqual(whole.data, {
    ...{ run_id: RUN_1, name: "Ádá 灯", seed: "7", mode: "classic" },
    ...{ ancestry: "mudborn", calling: "lampbearer", outcome: "alive", depth: 0, tick: 12 },
  });
  assert.deepEqual([whole.code, damaged.code], ["ok", "corrupt"]);
  assert.match(damaged.data.problem, /run\.save is damaged/);
});

Deno.test("paths are relative to where the user stands, not to where a task runs", async () => {
  await using box = new Sandbox();
  box.write("user/my script.hex", scriptOf("save"));
  const args = ["--headless-script", "my script.hex", "--data-dir", "my data"];
  const { records } = await box.succeed(args, { env: { INIT_CWD: box.at("user") } });
  assert.deepEqual(records.slice(1, 3).map((record) => record.record_kind), ["milestone", "ack"]);
  assert.ok(box.contents()[`user/my data/runs/${RUN_1}/run.save`]);
});

Deno.test("a failed expectation saves, stops, and prints a command that repeats it", async () => {
  await using box = new Sandbox();
  const script = box.write("it's.hex", scriptOf("advance 5", "expect copper = 99", "advance 5"));
  const flags = ["--headless-script", script, "--seed", "9", "--name", "O'Hara", "--size", "80x24"];
  const { code, stderr, records } = await box.run([...flags, "--data-dir", "data"]);
  const [message, remedy] = stderr.split("\n");
  assert.deepEqual([code, records.at(-1).code, records.at(-1).data.line], [1, "expectation-failed", 3]);
  assert.equal(message, `hexwork: ${box.at(script)}:3: expect copper = 99 failed: it is 0`);
  assert.equal(
    remedy,
    `To repeat it: hexwork --headless-script '${box.path}/it'\\''s.hex' --seed 9 --name 'O'\\''Hara' ` +
      `--size 80x24 --data-dir "$(mktemp -d)"`,
  );
  assert.equal((await box.loaded()).tick, 5);
});

Deno.test("a run whose latest snapshot is damaged loads whole, and says so", async () => {
  await using box = new Sandbox();
  const stored = ["--headless-script", "-", "--data-dir", "data"];
  const end = await box.endOf(stored, { stdin: scriptOf("travel inn") });
  box.write(`data/runs/${RUN_1}/run.save`, "");
  const { code, stderr, records } = await box.run([...stored, "--load", "1"], { stdin: scriptOf() });
  assert.deepEqual([code, records.at(-1).data], [0, end]);
  assert.match(stderr, /^hexwork: The latest snapshot was damaged.*\n$/);
});
