import { Fault } from "../../core/mod.ts";
import { Encoder, Grid } from "../../render/mod.ts";
import type { BlackBox } from "../../save/mod.ts";
import { colourDepth, isInteractive, latchSignals, Terminal, type TerminalEvent } from "../../term/mod.ts";
import { type Gesture, keyUnder } from "../input/gesture.ts";
import type { Preferences } from "../preferences/preferences.ts";
import { MIN_SIZE } from "../screens/hud.ts";
import { STYLE } from "../screens/theme.ts";
import { Gate } from "./gate.ts";
import { stoppedBy } from "./process.ts";

/** Something that has the screen for a while: the title, a run or a replay. */
export interface Stage {
  /** For the black box: the screen that is showing, and where the last key has left things. */
  name(): string;
  status?(): string;
  /** Whether its first frame must be seen before any key counts. */
  startles?: boolean;
  /** Returns true if keys that were typed ahead must be dropped. */
  press(key: string): boolean | void;
  /** The same for the mouse, over the frame that was last drawn. */
  point?(grid: Grid, at: Gesture): boolean | void;
  /** Returns true if it wants another frame soon. */
  draw(grid: Grid, now: number): boolean | void;
  /** After `draw`: the time until the frame changes by itself, as flames do; null if it never will. */
  stirsIn?(): number | null;
  /** The time between beats; null while the stage only waits for keys. */
  beatMs?(): number | null;
  /** Like `press`, for the passing of time. */
  beat?(): boolean | void;
  isOver(): boolean;
}

const FRAME_MS = 16;

/** The terminal loop. It draws only when something changed, and drops frames, never ticks, on a slow link. */
export class Screen {
  readonly #encoder = new Encoder(colourDepth(Deno.env.toObject()));
  readonly #terminal: Terminal;
  readonly #gate = new Gate();
  #grid = new Grid(0, 0);
  #showing: { stage: Stage; resolve(): void; reject(error: unknown): void } | null = null;
  #stopped: Fault | null = null;
  #frameTimer: ReturnType<typeof setTimeout> | undefined;
  #beatTimer: ReturnType<typeof setTimeout> | undefined;
  #nextBeat = 0;
  #owesFrame = false;
  #isPaused = false;

  static assertAvailable(): void {
    if (isInteractive()) return;
    throw new Fault(
      "usage",
      "no-terminal",
      "this needs a terminal; without one, use --headless-script or --verify",
    );
  }

  constructor(private readonly preferences: Preferences, private readonly box?: BlackBox) {
    Screen.assertAvailable();
    preferences.onSettled = () => this.refresh();
    latchSignals((signal) => this.#stop(stoppedBy(signal)));
    this.#terminal = Terminal.open((events) => this.#guarded(() => this.#handle(events)));
  }

  /** Shows a stage until it is over. Rejects with a `Fault` at a signal, or if the terminal goes. */
  show(stage: Stage): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) return reject(this.#stopped);
      this.#showing = { stage, resolve, reject };
      if (stage.startles) this.#gate.startle();
      this.refresh();
    });
  }

  /** Draws again, after a change that came neither from a key nor from a beat. */
  refresh(): void {
    this.#guarded(() => this.#update());
  }

  close(): void {
    this.#terminal.close();
  }

  get #fits(): boolean {
    const { cols, rows } = this.#terminal.size;
    return cols >= MIN_SIZE.cols && rows >= MIN_SIZE.rows;
  }

  #handle(events: TerminalEvent[]): void {
    for (const event of events) {
      if (event.kind === "closed") {
        return this.#stop(new Fault("io", "terminal-closed", "the terminal was closed"));
      }
      if (event.kind === "drained" && !this.#owesFrame) return;
      if (event.kind === "resize" || event.kind === "redraw") this.#encoder.reset();
      if (event.kind === "focus") this.#isPaused = !event.focused;
      if (event.kind === "mouse") this.#point(event);
    }
    const keys = events.flatMap((event) => event.kind === "key" ? event.name : []);
    for (const key of this.#gate.thinned(keys, performance.now())) this.#press(key);
    this.#update();
    if (keys.length > 0) this.#gate.ready(performance.now());
  }

  #press(name: string): void {
    // Where the process cannot be stopped, Ctrl-Z stops the clock until the next key.
    this.#isPaused = name === "ctrl+z" && !this.#terminal.suspend();
    if (name === "ctrl+z" || !this.#fits && name !== "ctrl+c") return;
    if (this.#gate.admits(name, performance.now())) this.#send(name, (stage) => stage.press(name));
  }

  #point(at: Gesture): void {
    if (!this.#fits || this.#gate.isDeaf(performance.now())) return;
    const key = keyUnder(this.#grid, at);
    if (key !== undefined) this.#send(key, (stage) => stage.press(key));
    else this.#send(`${at.gesture} ${at.x},${at.y}`, (stage) => stage.point?.(this.#grid, at));
  }

  #send(name: string, deliver: (stage: Stage) => boolean | void): void {
    const stage = this.#showing?.stage;
    if (!stage || stage.isOver()) return;
    this.box?.note(`input ${name}`);
    if (deliver(stage)) this.#gate.startle();
    this.box?.note(`result ${stage.status?.() ?? stage.name()}`);
  }

  #update(): void {
    const showing = this.#showing;
    if (!showing) return;
    if (showing.stage.isOver()) return this.#end()!.resolve();
    this.box?.set("screen", showing.stage.name());
    this.#draw(showing.stage);
    this.#schedule(showing.stage);
  }

  #draw(stage: Stage): void {
    clearTimeout(this.#frameTimer);
    this.#owesFrame = this.#terminal.busy;
    if (this.#owesFrame) return;
    const { cols, rows } = this.#terminal.size;
    if (this.#grid.cols !== cols || this.#grid.rows !== rows) this.#grid = new Grid(cols, rows);
    const grid = this.#grid;
    if (!this.#fits) {
      grid.fill({ x: 0, y: 0, cols, rows }, STYLE.text);
      ["Paused: the window", `must be ${MIN_SIZE.cols}x${MIN_SIZE.rows} or more.`, `It is ${cols}x${rows}.`]
        .forEach((line, y) => grid.text(0, y, line, STYLE.text));
    } else {
      const wait = stage.draw(grid, performance.now())
        ? FRAME_MS
        : this.#isPaused
        ? null
        : stage.stirsIn?.() ?? null;
      if (wait !== null) this.#frameTimer = setTimeout(() => this.refresh(), wait);
    }
    const frame = this.#encoder.encode(grid);
    this.#gate.shown(performance.now());
    this.#terminal.write(frame);
    this.#terminal.useMouse(this.preferences.settings.mouse);
  }

  #schedule(stage: Stage): void {
    const period = this.#isPaused || !this.#fits ? null : stage.beatMs?.() ?? null;
    if (period === null) {
      clearTimeout(this.#beatTimer);
      this.#beatTimer = undefined;
    } else if (this.#beatTimer === undefined) {
      // Beats keep to a grid, so timer slack does not slow the world. After a stall the grid starts anew.
      const now = performance.now();
      this.#nextBeat = (now - this.#nextBeat > period ? now : this.#nextBeat) + period;
      this.#beatTimer = setTimeout(
        () => this.#guarded(() => this.#beat(stage)),
        Math.min(period, this.#nextBeat - now),
      );
    }
  }

  #beat(stage: Stage): void {
    this.#beatTimer = undefined;
    if (stage.beat!()) this.#gate.startle();
    this.#update();
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#end()?.reject(error);
    }
  }

  #stop(fault: Fault): void {
    this.#stopped ??= fault;
    this.#end()?.reject(fault);
  }

  #end(): { resolve(): void; reject(error: unknown): void } | null {
    const showing = this.#showing;
    clearTimeout(this.#frameTimer);
    clearTimeout(this.#beatTimer);
    this.#beatTimer = undefined;
    this.#showing = null;
    return showing;
  }
}
