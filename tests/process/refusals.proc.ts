/** Bad input of every kind gets its exit class and one plain message, and changes nothing on disk. */
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { decodeDemo, encodeDemo } from "../../save/mod.ts";
import { GAME, type Options, PROJECT, RUN_1, Sandbox, scriptOf, type Words } from "../executable.ts";

const STORED = ["--data-dir", "data", "--headless-script"];

/** `code` is that of the only record, or null where there must be none. */
async function assertRefused(
  box: Sandbox,
  args: Words,
  exit: number,
  code: string | null,
  message: RegExp,
  options?: Options,
) {
  const before = box.contents();
  const result = await box.run(args, options);
  assert.match(result.stderr, /^hexwork: \P{Cc}+\n$/u);
  assert.match(result.stderr, message);
  assert.equal(result.code, exit, result.stderr);
  assert.deepEqual(
    result.records.map((record) => [record.status, record.code]),
    code ? [["error", code]] : [],
  );
  assert.deepEqual(box.contents(), before);
  return result;
}

const flipped = (bytes: Uint8Array, at = bytes.length - 20) => bytes.with(at, bytes[at] ^ 1);

Deno.test("bad flags", async () => {
  await using box = new Sandbox();
  const stdin = scriptOf();
  const refused = (args: Words, message: RegExp, code: string | null = null) =>
    assertRefused(box, args, 2, code, message, { stdin });
  await Promise.all([
    refused(["--autopilot", "--screen-reader"], /needs a terminal/),
    refused(["--size", "90x30"], /--size needs --headless-script or --export-ansi/),
    refused([...STORED, "-", "--sead", "1"], /unknown option '--sead'.*--seed/),
    refused([...STORED, "-", "--seed", `${2n ** 64n}`], /from 0 to 18446744073709551615/),
    refused([...STORED, "-", "--calling", "7"], /not one of 1 Lampbearer/, "usage"),
    refused(["--runs", "--seed", "1"], /--seed does nothing with --runs/),
    refused(["--runs", "--data-dir", "/"], /cannot be the data root/),
    refused(["--data-dir", "data"], /needs a terminal.*--headless-script/),
  ]);
});

Deno.test("bad scripts, whose good lines do not run either", async () => {
  await using box = new Sandbox();
  const scripts = [
    [scriptOf("save", "travel in"), 2, "bad-script", /0\.hex:3: unknown place "in"; the nearest is "inn"/],
    ["", 2, "bad-script", /1\.hex:1: a script begins with/],
    [scriptOf("save", "\x1b[2J\x9b2J"), 2, "bad-script", /2\.hex:3: unknown command/],
    [scriptOf(...Array(501).fill("advance 10000")), 5, "work-limit", /3\.hex:502: .*--work-limit/],
    [scriptOf() + "\n".repeat(8 << 20), 5, "too-large", /4\.hex is over the limit/],
  ] as const;
  scripts.forEach(([text], index) => box.write(`${index}.hex`, text));
  const results = await Promise.all([
    ...scripts.map(([, exit, code, message], index) =>
      assertRefused(box, [...STORED, `${index}.hex`], exit, code, message)
    ),
    assertRefused(box, [...STORED, "missing.hex"], 4, "read-failed", /missing\.hex: no such file/),
    assertRefused(box, [...STORED, "-"], 2, "bad-script", /standard input:1:/, { stdin: "save\n" }),
    assertRefused(box, [...STORED, "-"], 5, "too-large", /256 bytes/, { stdin: "x".repeat(1 << 20) }),
  ]);
  for (const { stdout } of results) assert.match(stdout, /^\P{Cc}+\n$/u);
});

Deno.test("standard input that cannot be read", async () => {
  await using box = new Sandbox();
  const game = ["/bin/sh", "-c", 'exec "$@" < .', "sh", ...GAME];
  await assertRefused(box, [...STORED, "-"], 4, "read-failed", /standard input: is a directory/i, { game });
});

Deno.test("bad content", async () => {
  await using box = new Sandbox();
  const refused = (root: string, message: RegExp, args = [...STORED, "-"]) =>
    assertRefused(box, [...args, "--content-root", root], 3, "bad-content", message, { stdin: scriptOf() });
  const mods = {
    syntax: "# Mine.\n[item.cup\n",
    typo: "# Mine.\n[itme.cup]\n",
    latin1: Uint8Array.from('# Mine.\nname = "caf\xe9"\n', (letter) => letter.charCodeAt(0)),
  };
  for (const [root, text] of Object.entries(mods)) {
    cpSync(join(PROJECT, "assets/data"), box.at(root), { recursive: true });
    box.write(`${root}/mine.toml`, text);
  }
  Deno.mkdirSync(box.at("empty"));
  for (const name of ["notepad/mine.toml.txt", "deep/a/b/c/mine.toml", "alone/mine.toml"]) {
    box.write(name, "");
  }
  await Promise.all([
    refused("syntax", /mine\.toml:2: /),
    refused("typo", /mine\.toml:2: .*itme/, ["--check-content"]),
    refused("latin1", /mine\.toml:2: .*UTF-8/),
    refused("missing", /missing is not a folder/),
    refused("notepad", /mine\.toml\.txt would not be read/),
    refused("deep", /mine\.toml would not be read, since it is more than 2 folders deep/),
    refused("alone", /a mod is a whole copy of assets\/data/),
    refused("empty", /holds no \.toml files/),
  ]);
});

Deno.test("bad saves and demos", async (test) => {
  await using box = new Sandbox();
  await box.succeed([...STORED, "-"], { stdin: scriptOf("travel inn") });
  const { bytes } = await box.succeed(["--data-dir", "data", "--export-demo", "1"]);
  const load = (args: Words, exit: number, code: string, message: RegExp) =>
    assertRefused(box, [...STORED, "-", "--load", ...args], exit, code, message, { stdin: scriptOf() });

  await test.step("a demo that is damaged, altered, of other rules or too long", async () => {
    const demo = decodeDemo(bytes, "demo");
    const demos = [
      [bytes.slice(0, -1), "corrupt", /0\.hexdemo is damaged/],
      [flipped(bytes), "corrupt", /1\.hexdemo is damaged/],
      [scriptOf(), "corrupt", /2\.hexdemo/],
      [bytes.with(11, 99), "newer-format", /99/],
      [
        encodeDemo({ ...demo, events: demo.events.slice(0, -1) }),
        "diverged",
        /4\.hexdemo cannot be replayed/,
      ],
      [encodeDemo({ ...demo, identity: { ...demo.identity, rulesVersion: 0 } }), "other-rules", /rules/],
    ] as const;
    demos.forEach(([data], index) => box.write(`${index}.hexdemo`, data));
    await Promise.all([
      ...demos.map(([, code, message], index) =>
        assertRefused(box, ["--replay", `${index}.hexdemo`], 3, code, message)
      ),
      assertRefused(box, ["--replay", "-", "--work-limit", "1"], 5, "work-limit", /--work-limit/, {
        stdin: bytes,
      }),
    ]);
  });

  await test.step("a run that is not there, or has another seed", async () => {
    await load(["2"], 3, "no-such-run", /--runs lists/);
    await load(["1", "--story"], 3, "mode-mismatch", /is a classic run, not a story one/);
    await load(["1", "--seed", "2"], 3, "seed-mismatch", /has seed 1, not 2/);
  });

  await test.step("a run with both snapshots damaged", async () => {
    for (const name of ["run.save", "run.save.prev"]) {
      const path = `data/runs/${RUN_1}/${name}`;
      box.write(path, flipped(Deno.readFileSync(box.at(path))));
    }
    await Promise.all([
      load(["1"], 3, "corrupt", /run\.save is damaged/),
      assertRefused(box, ["--data-dir", "data", "--export-demo", "1"], 3, null, /run\.save is damaged/),
    ]);
  });
});
