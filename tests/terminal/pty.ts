/** The game in a real pseudo-terminal, and an emulator that shows what a player would see. */
import assert from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { REACTION_MS } from "../../ui/cli/gate.ts";
import { GAME, PATIENCE_MS, type Sandbox } from "../executable.ts";

export const SIZE = { cols: 80, rows: 24 };

/**
 * A shell outlives the game, to tell how it left the terminal. The game is its direct child, under the
 * process id that is printed first.
 */
const shellScript = (redirection: string) => `
  trap : HUP
  before=$(stty -g)
  sh -c 'echo "pid $$." >&2; exec "$@"' sh "$@" ${redirection}
  status=$?
  [ "$(stty -g)" = "$before" ] && settings=restored || settings=changed
  echo "exit $status, settings $settings."
  read -r _
  exit $status
`;

/** Starts the game as a job. When that stops it tells of the terminal as above, and a line brings it back. */
export const AS_A_JOB = [
  "/bin/sh",
  "-c",
  `set -m; ${shellScript("").replace("exit $status\n", "clear; fg")}`,
  "sh",
];

export interface Setup {
  env?: Record<string, string>;
  size?: typeof SIZE;
}

/** The keys whose name is not what they send. */
const SEQUENCES: Record<string, string> = {
  enter: "\r",
  space: " ",
  tab: "\t",
  escape: "\x1b",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  "ctrl+c": "\x03",
};

export const framesIn = (output: string) => output.split("\x1b[?2026h").slice(1);

export class Pty {
  readonly #emulator = new xterm.Terminal({ ...SIZE, allowProposedApi: true });
  readonly #shell;
  #output = "";
  #onChange = () => {};
  readonly #exited: Promise<number>;
  #isGone = false;
  #arrived = Promise.resolve();
  /** The link to the emulator. Like SSH, it takes all that it is given and passes it on at its own pace. */
  bytesPerSecond = Infinity;

  constructor(box: Sandbox, args: string[], redirection = "", game = GAME, setup: Setup = {}) {
    const env = { ...box.env, TERM: "xterm-256color", COLORTERM: "truecolor", NO_COLOR: "", ...setup.env };
    const { cols, rows } = setup.size ?? SIZE;
    this.#emulator.resize(cols, rows);
    const shell = pty.spawn("/bin/sh", ["-c", shellScript(redirection), "sh", ...game, ...args], {
      ...{ cols, rows },
      cwd: box.path,
      env,
    });
    this.#shell = shell;
    shell.onData((data) => this.#arrived = this.#arrived.then(() => this.#pass(data)));
    this.#emulator.onData((answer) => this.#isGone || shell.write(answer));
    this.#exited = new Promise((resolve) => shell.onExit(({ exitCode }) => resolve(exitCode)));
    let hasExited = false;
    this.#exited.then(() => hasExited = true);
    box.processes.defer(async () => {
      // The whole group, since a test that failed leaves the game running.
      this.#isGone = true;
      if (!hasExited) Deno.kill(-shell.pid, "SIGKILL");
      await Promise.all([this.#exited, this.#arrived]);
      this.#emulator.dispose();
    });
  }

  async #pass(data: string) {
    if (this.#isGone) return;
    if (this.bytesPerSecond < Infinity) await delay(1000 * data.length / this.bytesPerSecond);
    this.#emulator.write(data, () => {
      this.#output += data;
      this.#onChange();
    });
  }

  /** All that has reached the terminal. */
  get output(): string {
    return this.#output;
  }

  /** Every cell of the screen, row by row. */
  get cells() {
    const { buffer: { active }, cols, rows } = this.#emulator;
    return Array.from(
      { length: cols * rows },
      (_, at) => active.getLine(active.baseY + Math.floor(at / cols))!.getCell(at % cols)!,
    );
  }

  get hasMouse(): boolean {
    return this.#emulator.modes.mouseTrackingMode !== "none";
  }

  /** Closes the terminal. The shell keeps the signal to itself, as `nohup` would. Returns the exit code. */
  hangUp() {
    this.#isGone = true;
    (this.#shell as unknown as { destroy(): void }).destroy();
    return this.#exited;
  }

  get lines(): string[] {
    const { buffer: { active }, cols, rows } = this.#emulator;
    return Array.from(
      { length: rows },
      (_, y) => active.getLine(active.baseY + y)!.translateToString(false, 0, cols).trimEnd(),
    );
  }

  get text(): string {
    return this.lines.join("\n");
  }

  /** Waits as long as a player takes to see a frame. After an alarm the game heeds no key before then. */
  react() {
    return delay(REACTION_MS + 5);
  }

  /** Sends the keys in one write, as a player would who has read the screen. */
  async press(...keys: string[]) {
    await this.react();
    this.type(...keys);
  }

  /** Goes down the open menu to the entry that begins with a text, and takes it. */
  async choose(label: string) {
    const selected = () => /\| >. (.*?) *\|/.exec(this.text)?.[1];
    await this.until(() => selected() !== undefined, "a menu");
    await this.react();
    const first = selected();
    for (let at = first; !at!.startsWith(label); at = selected()) {
      this.type("down");
      await this.until(() => selected() !== at, `the entry after ${at}`);
      assert.notEqual(selected(), first, `there is no ${label} to choose:\n${this.text}`);
    }
    const before = this.text;
    this.type("enter");
    await this.until(() => this.text !== before, `something to come of ${label}`);
  }

  /** Clicks on the first place where a text is shown. */
  click(text: string) {
    const y = this.lines.findIndex((line) => line.includes(text));
    assert.ok(y >= 0, `there is no ${text} to click on:\n${this.text}`);
    const report = `\x1b[<0;${this.lines[y].indexOf(text) + 1};${y + 1}`;
    return this.press(`${report}M${report}m`);
  }

  /** Sends the keys in one write, at once. */
  type(...keys: string[]) {
    this.#shell.write(keys.map((key) => SEQUENCES[key] ?? key).join(""));
  }

  signal(signal: Deno.Signal) {
    Deno.kill(Number(/pid (\d+)\./.exec(this.#output)![1]), signal);
  }

  resize(cols: number, rows: number) {
    this.#emulator.resize(cols, rows);
    this.#shell.resize(cols, rows);
  }

  /** Waits for a whole frame of which `holds` is true. */
  async until(holds: () => boolean, wanted: string) {
    const { promise, resolve, reject } = Promise.withResolvers<void>();
    const giveUp = () => reject(new Error(`waited for ${wanted}\nand saw:\n${this.text}`));
    const timer = setTimeout(giveUp, PATIENCE_MS);
    this.#onChange = () => {
      if (this.#emulator.modes.synchronizedOutputMode) return;
      if (holds()) resolve();
      else if (/exit \d, settings \w+\./.test(this.#output.slice(-80))) giveUp();
    };
    this.#onChange();
    await promise.finally(() => clearTimeout(timer));
  }

  sees(wanted: string | RegExp) {
    return this.until(
      () => typeof wanted === "string" ? this.text.includes(wanted) : wanted.test(this.text),
      `${wanted}`,
    );
  }

  /** Has the game draw the screen afresh, and returns that frame. */
  async redrawn() {
    const from = this.#output.length;
    const frame = () => framesIn(this.#output.slice(from)).find((frame) => frame.startsWith("\x1b[m"));
    this.signal("SIGWINCH");
    await this.until(() => frame()?.includes("\x1b[?2026l") ?? false, "a whole frame");
    return frame()!;
  }

  /** From the title screen to the first frame of a new run. */
  async create(name: string) {
    await this.sees("New delver");
    await this.press("enter");
    await this.sees("A new delver");
    await this.press(...name);
    await this.sees(`${name}_`);
    await this.press("enter");
    await this.sees("Day 1");
  }

  async quit() {
    await this.press("ctrl+c");
    assert.equal(await this.ended(), 0);
  }

  /** Waits for a game that was killed to be gone. It may have been in the middle of a frame. */
  async killed() {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#onChange = () => this.#output.includes("exit 137") && resolve();
    this.#onChange();
    await promise;
  }

  /** Waits for the game to end, checks that the terminal is as it found it, and returns the exit code. */
  async ended() {
    const last = /exit (\d+), settings (\w+)\./;
    await this.sees(last);
    const [, code, settings] = last.exec(this.text)!;
    // The shell would echo an answer that the game did not wait for.
    await this.react();
    assert.doesNotMatch(this.text, /\[0n/);
    const { buffer, modes } = this.#emulator;
    assert.deepEqual({
      settings,
      screen: buffer.active.type,
      cursor: this.#output.lastIndexOf("\x1b[?25h") >= this.#output.lastIndexOf("\x1b[?25l"),
      modes: [modes.wraparoundMode, modes.bracketedPasteMode, modes.sendFocusMode, modes.mouseTrackingMode],
      plain: Boolean(
        buffer.active.getLine(buffer.active.baseY + buffer.active.cursorY - 1)!.getCell(0)!
          .isAttributeDefault(),
      ),
    }, {
      settings: "restored",
      screen: "normal",
      cursor: true,
      modes: [true, false, false, "none"],
      plain: true,
    });
    return Number(code);
  }
}
