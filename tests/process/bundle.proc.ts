/** The build tasks, and what they make, away from the checkout. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleTo, CHECKOUT, DIST, runtimeFlags } from "../../tools/build.ts";
import { FIRST_CONTRACT, playScript } from "../playthrough.ts";

function run(command: string, args: string[], options: Deno.CommandOptions) {
  const { code, stdout, stderr } = new Deno.Command(command, { args, ...options }).outputSync();
  return { code, out: new TextDecoder().decode(stdout), errors: new TextDecoder().decode(stderr) };
}

const task = (name: string, env = {}, cwd = CHECKOUT) => run(Deno.execPath(), ["task", name], { cwd, env });

function testInFolder(name: string, test: (folder: string) => unknown) {
  Deno.test(name, async () => {
    const folder = Deno.makeTempDirSync({ prefix: "hexwork " });
    try {
      await test(folder);
    } finally {
      Deno.removeSync(folder, { recursive: true });
    }
  });
}

/** A user with an empty home: no package is cached there. */
const bareEnv = (HOME: string) => ({
  HOME,
  PATH: [dirname(Deno.execPath()), "/usr/bin", "/bin"].join(delimiter),
});

/** Runs the game by its first line. */
function assertPlays(game: string, folder: string) {
  const cwd = join(folder, "elsewhere");
  Deno.mkdirSync(cwd);
  Deno.writeTextFileSync(join(cwd, "contract.hex"), FIRST_CONTRACT);
  Deno.writeTextFileSync(join(cwd, "deno.json"), "another project's, and not even JSON");
  const env = bareEnv(folder);
  const { code, out, errors } = run(game, ["--headless-script", "contract.hex"], {
    cwd,
    env,
    clearEnv: true,
  });
  assert.deepEqual({ code, errors }, { code: 0, errors: "" });
  const end = JSON.parse(out.trimEnd().split("\n").at(-1)!);
  assert.equal(end.data.canonical_hash, playScript(FIRST_CONTRACT).demo.finalHash);
}

testInFolder("a copy of the bundle plays the first contract anywhere, as the source does", (folder) => {
  assert.equal(task("bundle").code, 0);
  const copy = join(folder, "game.js");
  Deno.copyFileSync(join(DIST, "hexwork.js"), copy);
  assertPlays(copy, folder);
  assert.doesNotMatch(Deno.readTextFileSync(copy), /terminal-kit|rot-js|fast-check|node-pty|@xterm/);
});

/** Commits the files as they stand to a repository of their own, and clones that by its URL. */
function cloneIn(cwd: string) {
  const origin = ["--git-dir=origin", `--work-tree=${CHECKOUT}`];
  for (
    const args of [
      ["init", "--bare", "origin"],
      [...origin, "add", "--all"],
      [...origin, "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "--message=All"],
      ["clone", pathToFileURL(join(cwd, "origin")).href, "clone"],
    ]
  ) execFileSync("git", args, { cwd, env: bareEnv(cwd), stdio: "pipe" });
  return join(cwd, "clone");
}

testInFolder("install from a clone replaces an old hexwork with one that outlives the clone", (folder) => {
  const [game, clone] = [join(folder, "bin", "hexwork"), cloneIn(folder)];
  Deno.mkdirSync(dirname(game));
  Deno.writeTextFileSync(game, "an old version");
  assert.match(task("install", { DENO_INSTALL_ROOT: folder }, clone).out, /Add .*bin to your PATH/);
  Deno.removeSync(clone, { recursive: true });
  assert.deepEqual([...Deno.readDirSync(dirname(game))].map(({ name }) => name), ["hexwork"]);
  assertPlays(game, folder);
});

testInFolder("install says what to do when it cannot write", (folder) => {
  Deno.writeTextFileSync(join(folder, "bin"), "a file in the way");
  const { code, errors } = task("install", { DENO_INSTALL_ROOT: folder });
  assert.equal(code, 1);
  assert.match(errors, /Cannot install in .*\nSet DENO_INSTALL_ROOT/);
});

Deno.test("compile on a substitute runtime packs the game, and leaves no binary in dist", () => {
  const binary = join(DIST, "hexwork");
  const stamp = () => existsSync(binary) && Deno.statSync(binary).mtime;
  const before = stamp();
  const { code, out, errors } = task("compile", { DENORT_BIN: Deno.execPath() });
  assert.equal(code, 0, errors);
  assert.match(out, /only a check/);
  assert.deepEqual(stamp(), before);
});

testInFolder("compile explains itself when its base runtime cannot be downloaded", async (cache) => {
  // Deno's cache without any base runtime, and a proxy that lets nothing through.
  const { denoDir } = JSON.parse(run(Deno.execPath(), ["info", "--json"], {}).out);
  const downloads = readdirSync(join(denoDir, "dl")).filter((name) => name.startsWith("esbuild"));
  Deno.mkdirSync(join(cache, "dl"));
  for (const part of ["npm", "gen", ...downloads.map((name) => join("dl", name))]) {
    Deno.symlinkSync(join(denoDir, part), join(cache, part));
  }
  await using proxy = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response(null, { status: 403 }),
  );
  const { code, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["task", "compile"],
    cwd: CHECKOUT,
    clearEnv: true,
    env: { ...bareEnv(cache), DENO_DIR: cache, HTTPS_PROXY: `http://127.0.0.1:${proxy.addr.port}` },
  }).output();
  assert.equal(code, 1);
  assert.match(new TextDecoder().decode(stderr), /could not download its base runtime[^]*deno task bundle/);
});

Deno.test("the play task and the builds have the same permissions and heap", () => {
  const { tasks } = JSON.parse(Deno.readTextFileSync(join(CHECKOUT, "deno.json")));
  assert.deepEqual(tasks.play.match(/--(allow-|no-prompt|v8-flags)\S*/g), runtimeFlags());
});

testInFolder("the bundle finds what it loads late: Node's modules, and the Unicode libraries", (cwd) => {
  const game = join(cwd, "game.js");
  bundleTo(game);
  Deno.writeTextFileSync(join(cwd, "name.hex"), "HEXWORK-COMMANDS 1\ninput chapel\nobserve screen\n");
  const output = (...args: string[]) => run(game, args, { cwd, env: bareEnv(cwd), clearEnv: true }).out;
  assert.match(output("--help"), /--headless-script/);
  assert.match(output("--headless-script", "name.hex", "--name", "日本"), /"lines":.*日本/);
});
