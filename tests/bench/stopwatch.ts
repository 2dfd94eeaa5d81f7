/**
 * A program in a real terminal of 80x24, and the time until it writes something. The terminal is that of
 * util-linux's `script`: under Deno, node-pty polls an idle terminal, and so hears a frame up to 60 ms late.
 */
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ASK } from "../../term/link.ts";
import { REACTION_MS } from "../../ui/cli/gate.ts";
import { sum } from "./sample.ts";
import { ENV, HOME } from "./scratch.ts";

const SCRIPT = "/usr/bin/script";
const PATIENCE_MS = 60_000;
/** No output for this long means that the program has finished drawing. */
const QUIET_MS = REACTION_MS + 50;
const RESTLESS_MS = 3000;

/** Why nothing can be timed in a terminal here, if that is so. */
export const NO_TERMINAL: string | null = Deno.build.os === "linux" && existsSync(SCRIPT)
  ? null
  : `it needs ${SCRIPT} from util-linux`;

const shellWord = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

export class Stopwatch {
  readonly #terminal: Deno.ChildProcess;
  readonly #keys: WritableStreamDefaultWriter<Uint8Array>;
  readonly #ended: Promise<void>;
  #pid = 0;
  #launchedAt = 0;
  #output = "";
  #heard = (): void => {};

  private constructor(private readonly command: string) {
    // The shell waits for a line, so that setting up the terminal is not on the clock.
    const args = ["-qfc", `stty cols 80 rows 24; echo "pid $$."; read _; exec ${command}`, "/dev/null"];
    const options = { args, env: ENV, clearEnv: true, cwd: HOME, stdin: "piped", stdout: "piped" } as const;
    this.#terminal = new Deno.Command(SCRIPT, options).spawn();
    this.#keys = this.#terminal.stdin.getWriter();
    this.#ended = this.#listen();
  }

  static async launch(...command: string[]): Promise<Stopwatch> {
    const watch = new Stopwatch(command.map(shellWord).join(" "));
    await watch.#timeOf(/pid \d+\./);
    watch.#pid = Number(/\d+/.exec(watch.#output));
    watch.#launchedAt = watch.type("\n");
    return watch;
  }

  /** The milliseconds from launch until the output matches. */
  async until(pattern: RegExp): Promise<number> {
    return await this.#timeOf(pattern) - this.#launchedAt;
  }

  /** Returns when the keys were sent. */
  type(keys: string): number {
    this.#output = "";
    const now = performance.now();
    this.#keys.write(new TextEncoder().encode(keys));
    return now;
  }

  /** Lets the program come to rest, and gives the milliseconds from a key until the output matches. */
  async answer(key: string, pattern: RegExp): Promise<number> {
    await this.#rest();
    const pressedAt = this.type(key);
    return await this.#timeOf(pattern) - pressedAt;
  }

  /** Lets the program come to rest, and gives what it then writes, and its share of a core, over some time. */
  async idle(ms: number): Promise<{ bytes: number; cpu: number }> {
    await this.#rest();
    const [start, used] = [performance.now(), this.#cpuMs];
    await sleep(ms);
    return { bytes: this.#output.length, cpu: (this.#cpuMs - used) / (performance.now() - start) };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    try {
      Deno.kill(this.#pid, "SIGKILL");
    } catch (error) {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    }
    await this.#ended;
    await this.#keys.close();
  }

  /** The time for which its threads have run. */
  get #cpuMs(): number {
    const threads = `/proc/${this.#pid}/task`;
    const nanoseconds = [...Deno.readDirSync(threads)].map(({ name }) =>
      parseInt(Deno.readTextFileSync(`${threads}/${name}/schedstat`))
    );
    return sum(nanoseconds) / 1e6;
  }

  /** A scene with a fire in it never comes to rest, so it is waited for only so long. */
  async #rest(): Promise<void> {
    const until = performance.now() + RESTLESS_MS;
    do {
      this.#output = "";
      await sleep(QUIET_MS);
    } while (this.#output && performance.now() < until);
  }

  async #listen(): Promise<void> {
    const decoder = new TextDecoder();
    for await (const bytes of this.#terminal.stdout) {
      const text = decoder.decode(bytes);
      this.#output += text;
      // As a terminal does, or the game would wait before its next frame.
      const answers = "\x1b[0n".repeat(text.split(ASK).length - 1);
      if (answers) this.#keys.write(new TextEncoder().encode(answers)).catch(() => {});
      this.#heard();
    }
  }

  #timeOf(pattern: RegExp): Promise<number> {
    const { promise, resolve, reject } = Promise.withResolvers<number>();
    const giveUp = (): void =>
      reject(
        new Error(`${this.command} never wrote ${pattern}: ${JSON.stringify(this.#output.slice(-500))}`),
      );
    const timer = setTimeout(giveUp, PATIENCE_MS);
    this.#ended.then(giveUp);
    this.#heard = () => pattern.test(this.#output) && resolve(performance.now());
    this.#heard();
    return promise.finally(() => clearTimeout(timer));
  }
}

/** The game ends each frame by ending a synchronized update. */
export const frameWith = (text: string): RegExp => new RegExp(`${text && `${text}.*`}\\[\\?2026l`, "s");

/** Measures one launch after another. The first fills the caches, and is left out. */
export async function launches<T>(count: number, launch: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length <= count) results.push(await launch());
  return results.slice(1);
}
