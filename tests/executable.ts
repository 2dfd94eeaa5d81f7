/** The game as a real process, in a folder of its own. `HEXWORK_BIN` names a built game to test instead. */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

export const PROJECT = dirname(import.meta.dirname!);
export const FIRST_CONTRACT = join(PROJECT, "tests/scripts/first_contract.hex");
export const RUN_1 = "run-00000000000000000001";

const MAIN = join(PROJECT, "main.ts");
const PERMISSIONS = Deno.readTextFileSync(MAIN).split("\n")[0].match(/--(allow-|deny-|no-prompt)\S*/g)!;

/** Never through `deno task`, whose wrapper would take the signals that are meant for the game. */
export const fromSource = (...denoFlags: string[]) => [
  ...[Deno.execPath(), "run", "--quiet", `--config=${join(PROJECT, "deno.json")}`],
  ...[...PERMISSIONS, ...denoFlags, MAIN],
];

const built = Deno.env.get("HEXWORK_BIN");
export const GAME = built ? [resolve(built)] : fromSource();

/** Only a game that hangs takes this long, however loaded the machine. */
export const PATIENCE_MS = 90_000;

export const scriptOf = (...lines: string[]) => ["HEXWORK-COMMANDS 1", ...lines, ""].join("\n");
const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

export type Words = readonly string[];

export interface Options {
  stdin?: string | Uint8Array<ArrayBuffer>;
  env?: Record<string, string>;
  /** The command that starts the game. */
  game?: Words;
}

/** A temporary working directory, which also holds the default data root. Declare it with `await using`. */
export class Sandbox {
  readonly path = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "hexwork-" }));
  /** What must end before the folder goes. */
  readonly processes = new AsyncDisposableStack();

  /** Without what would point the game at the tester's own runs, content or working directory. */
  get env(): Record<string, string> {
    const inherited = Object.entries(Deno.env.toObject())
      .filter(([name]) => !/^(HEXWORK_.*|INIT_CWD|npm_execpath|STY)$/.test(name));
    const env = Object.fromEntries(inherited);
    if (Deno.build.os !== "darwin") return { ...env, XDG_DATA_HOME: this.at("home") };
    // There the data root goes by HOME, and so would Deno's cache.
    return { DENO_DIR: join(env.HOME, "Library/Caches/deno"), ...env, HOME: this.at("home") };
  }

  at(...names: string[]) {
    return join(this.path, ...names);
  }

  write(name: string, data: string | Uint8Array) {
    Deno.mkdirSync(dirname(this.at(name)), { recursive: true });
    Deno.writeFileSync(this.at(name), typeof data === "string" ? new TextEncoder().encode(data) : data);
    return name;
  }

  /** Every name in the sandbox, with a digest for each file. */
  contents() {
    const entries = readdirSync(this.path, { recursive: true, withFileTypes: true }).map((entry) => {
      const path = join(entry.parentPath, entry.name);
      const digest = entry.isFile() && createHash("sha256").update(Deno.readFileSync(path)).digest("hex");
      return [path.slice(this.path.length + 1), digest];
    });
    return Object.fromEntries(entries);
  }

  spawn(args: Words, { env = {}, game = GAME }: Options = {}) {
    const child = new Deno.Command(game[0], {
      args: [...game.slice(1), ...args],
      cwd: this.path,
      clearEnv: true,
      env: { ...this.env, ...env },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).spawn();
    return this.processes.use(child);
  }

  /** Runs the game to its end. */
  async run(args: Words, options: Options = {}) {
    const child = this.spawn(args, options);
    // A game that refuses its input does not read to the end of it.
    const fed = new Blob([options.stdin ?? ""]).stream().pipeTo(child.stdin).catch(() => {});
    const [{ code, stdout, stderr }] = await Promise.all([child.output(), fed]);
    return {
      code,
      bytes: stdout,
      stdout: textOf(stdout),
      stderr: textOf(stderr),
      get records() {
        return textOf(stdout).split("\n").slice(0, -1).map((line) => JSON.parse(line));
      },
    };
  }

  /** Runs the game, which must succeed without a word on standard error. */
  async succeed(args: Words, options?: Options) {
    const result = await this.run(args, options);
    assert.deepEqual([result.code, result.stderr], [0, ""]);
    return result;
  }

  /** The data of the `end` record of a script or replay that must succeed. */
  async endOf(args: Words, options?: Options) {
    const last = (await this.succeed(args, options)).records.at(-1);
    assert.equal(last.record_kind, "end");
    return last.data;
  }

  /** The state in which a new process finds the first run of the data root `data`. */
  loaded() {
    return this.endOf(["--data-dir", "data", "--load", "1", "--headless-script", "-"], { stdin: scriptOf() });
  }

  /** Exports the first run of `data` as `run.hexdemo`, and returns the state that its replay ends in. */
  async replayed() {
    const { bytes } = await this.succeed(["--data-dir", "data", "--export-demo", "1"]);
    return this.endOf(["--replay", this.write("run.hexdemo", bytes), "--verify"]);
  }

  async [Symbol.asyncDispose]() {
    await this.processes.disposeAsync();
    Deno.removeSync(this.path, { recursive: true });
  }
}
