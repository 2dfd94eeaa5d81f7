import assert from "node:assert/strict";
import { type Invocation, parseFlags } from "./flags.ts";

const parse = (line: string, env = {}) =>
  parseFlags(line.split(" "), { INIT_CWD: "/home/ada", ...env }) as Invocation;

Deno.test("only a script or a demo can be standard input", () => {
  const flags = parse("--headless-script /dev/stdin --data-dir - --content-root /dev/stdin");
  assert.deepEqual([flags.headlessScript, flags.dataDir, flags.contentRoot], [
    "-",
    "/home/ada/-",
    "/dev/stdin",
  ]);
  assert.equal(parse("--replay -").replay, "-");
});

Deno.test("a flag outranks its variable, and an empty variable is not set", () => {
  const env = { HEXWORK_DATA_DIR: "runs", HEXWORK_CONTENT_ROOT: "" };
  assert.deepEqual([parse("--runs", env).dataDir, parse("--runs", env).contentRoot], [
    "/home/ada/runs",
    undefined,
  ]);
  assert.equal(parse("--runs --data-dir=/other", env).dataDir, "/other");
});

Deno.test("a name is trimmed, as it is when typed into the game", () => {
  assert.equal(parse("--name \u00a0Ada\u00a0").name, "Ada");
});

Deno.test("a flag that is wrong, or would be ignored, is a usage error", () => {
  const refusals = {
    "--seed 1 --seed 2": /--seed is given twice/,
    "--calling 1 --calling 2": /--calling is given twice/,
    "--data-dir --runs": /--data-dir needs a value before --runs/,
    "--name --seed=4": /--name needs a value/,
    "--seed": /argument missing/,
    "--seed -1": /a seed is a whole number/,
    "--seed 1e3": /a seed is a whole number/,
    "--name a\x1b[2J": /control characters/,
    "--data-dir=": /cannot be empty/,
    "--load latest": /not a run id/,
    "--load 1 --name Ada": /--name is for new runs/,
    "--verify": /--verify needs --replay/,
    "--size 80x24": /--size needs --headless-script/,
    "--headless-script - --size 79x24": /from 80x24/,
    "--replay a --work-limit 0": /from 1 to/,
    "--runs --check-content": /does nothing with --runs/,
    "--arena --load 1": /--load does nothing with --arena/,
    "--arena --data-dir runs": /--data-dir does nothing with --arena/,
    "--arena --headless-script - --data-dir runs": /--data-dir does nothing with --arena/,
    "--arena --headless-script - --load 1": /--load does nothing with --arena/,
    "--arena --work-limit 9": /--work-limit does nothing with --arena/,
    "--arena --replay a": /--arena does nothing with --replay/,
    "--arena --runs": /--arena does nothing with --runs/,
    "--arena --check-content": /--arena does nothing with --check-content/,
    "--story --daily": /--story and --daily exclude each other/,
    "--story --arena": /--story does nothing with --arena/,
    "--story --arena --headless-script -": /exclude each other/,
    "--daily --seed 1": /--seed does nothing with --daily/,
    "--daily --calling 2": /--calling does nothing with --daily/,
    "--daily --headless-script -": /needs --date/,
    "--daily --date 2031-01-01": /--date needs --headless-script/,
    "--date 2031-01-01 --headless-script -": /--date needs --daily/,
    "--daily --date 2031-02-29 --headless-script -": /a day of the calendar/,
    "--recover --seed 1": /--seed does nothing with --recover/,
    "script.hex": /too many arguments/,
  };
  for (const [line, message] of Object.entries(refusals)) {
    assert.throws(() => parse(line), { faultClass: "usage", message }, line);
  }
});
