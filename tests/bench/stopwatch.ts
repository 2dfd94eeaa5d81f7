/** A program in a real terminal of 80x24, and the time until it writes something. */
import { spawn } from "@lydell/node-pty";
import { delimiter, dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { HOME } from "./scratch.ts";

const PATIENCE_MS = 60_000;
/** No output for this long means that the program has finished drawing. */
const QUIET_MS = 60;

const env = {
  HOME,
  PATH: [dirname(Deno.execPath()), "/usr/bin", "/bin"].join(delimiter),
  LANG: "C.UTF-8",
  COLORTERM: "truecolor",
};

export class Stopwatch {
  readonly #pty: ReturnType<typeof spawn>;
  readonly #exited: Promise<unknown>;
  readonly #launchedAt = performance.now();
  #output = "";
  #heard = (): void => {};

  constructor(readonly command: string, args: string[]) {
    this.#pty = spawn(command, args, { name: "xterm-256color", cols: 80, rows: 24, cwd: HOME, env });
    this.#exited = new Promise((resolve) => this.#pty.onExit(resolve));
    this.#pty.onData((text) => {
      this.#output += text;
      this.#heard();
    });
  }

  /** The milliseconds from launch until the output matches. */
  async until(pattern: RegExp): Promise<number> {
    return await this.#timeOf(pattern) - this.#launchedAt;
  }

  type(keys: string): void {
    this.#output = "";
    this.#pty.write(keys);
  }

  /** Lets the program come to rest, and gives the milliseconds from a key until the output matches. */
  async answer(key: string, pattern: RegExp): Promise<number> {
    do {
      this.#output = "";
      await sleep(QUIET_MS);
    } while (this.#output);
    const pressedAt = performance.now();
    this.type(key);
    return await this.#timeOf(pattern) - pressedAt;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#pty.kill("SIGKILL");
    await this.#exited;
  }

  #timeOf(pattern: RegExp): Promise<number> {
    const { promise, resolve, reject } = Promise.withResolvers<number>();
    const giveUp = (): void =>
      reject(
        new Error(`${this.command} never wrote ${pattern}: ${JSON.stringify(this.#output.slice(-500))}`),
      );
    const timer = setTimeout(giveUp, PATIENCE_MS);
    this.#exited.then(giveUp);
    this.#heard = () => pattern.test(this.#output) && resolve(performance.now());
    this.#heard();
    return promise.finally(() => clearTimeout(timer));
  }
}

/** The game ends each frame by ending a synchronized update. */
export const frameWith = (text: string): RegExp => new RegExp(`${text}.*\\[\\?2026l`, "s");

/** Measures one launch after another. The first fills the caches, and is left out. */
export async function launches<T>(count: number, launch: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length <= count) results.push(await launch());
  return results.slice(1);
}
