import { Fault } from "../../core/mod.ts";
import type { BlackBox } from "../../save/mod.ts";
import {
  BELL,
  colourDepth,
  isInteractive,
  latchSignals,
  Terminal,
  type TerminalEvent,
  tonesOf,
} from "../../term/mod.ts";
import type { Stage } from "../app/stage.ts";
import { type Gesture, keyUnder } from "../input/gesture.ts";
import type { Preferences } from "../preferences/preferences.ts";
import { Reader } from "../reader/reader.ts";
import type { Chime } from "../screens/chimes.ts";
import type { Flags } from "./flags.ts";
import { Gate } from "./gate.ts";
import { stoppedBy } from "./long_work.ts";
import { fits, Painter } from "./painter.ts";

/** The terminal loop. It draws only when something changed, and drops frames, never ticks, on a slow link. */
export class Screen {
  readonly #painter = new Painter(colourDepth(Deno.env.toObject()));
  readonly #reader: Reader | null;
  readonly #terminal: Terminal;
  readonly #gate = new Gate();
  #lastChime?: Chime;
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

  constructor(
    private readonly preferences: Preferences,
    { screenReader }: Flags,
    private readonly box?: BlackBox,
  ) {
    Screen.assertAvailable();
    preferences.onSettled = () => this.refresh();
    latchSignals((signal) => this.#stop(stoppedBy(signal)));
    this.#reader = screenReader ? new Reader() : null;
    this.#terminal = Terminal.open((events) => this.#guarded(() => this.#handle(events)), !screenReader);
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

  close(): Promise<void> {
    this.#end();
    return this.#terminal.leave();
  }

  get #fits(): boolean {
    return this.#reader !== null || fits(this.#terminal.size);
  }

  #handle(events: TerminalEvent[]): void {
    for (const event of events) {
      if (event.kind === "closed") {
        return this.#stop(new Fault("io", "terminal-closed", "the terminal was closed"));
      }
      if (event.kind === "drained" && !this.#owesFrame) return;
      if (event.kind === "resize" || event.kind === "redraw") this.#painter.encoder.reset();
      if (event.kind === "redraw") this.#gate.startle();
      if (event.kind === "focus") this.#isPaused = !event.focused;
      if (event.kind === "mouse") this.#point(event);
    }
    const keys = events.flatMap((event) => event.kind === "key" ? event.name : []);
    for (const key of this.#gate.thinned(keys, performance.now())) this.#press(key);
    this.#update();
    if (keys.length > 0) this.#gate.ready(performance.now());
  }

  #press(name: string): void {
    // Ctrl-Z stops the clock until the next key, whether or not the process can be stopped.
    this.#isPaused = name === "ctrl+z";
    if (this.#isPaused) return this.#terminal.suspend();
    if (!this.#fits && name !== "ctrl+c") return;
    if (!this.#gate.admits(name, performance.now()) || this.#reader?.takes(name)) return;
    this.#send(name, (stage) => stage.press(name));
  }

  #point(at: Gesture): void {
    if (!this.#fits || this.#gate.isDeaf(performance.now())) return;
    this.#isPaused = false;
    const key = keyUnder(this.#painter.grid, at);
    if (key !== undefined) this.#send(key, (stage) => stage.press(key));
    else this.#send(`${at.gesture} ${at.x},${at.y}`, (stage) => stage.point?.(this.#painter.grid, at));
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
    if (this.#reader) this.#read(showing.stage, this.#reader);
    else this.#draw(showing.stage);
    this.#sound(showing.stage.chime?.());
    this.#schedule(showing.stage);
  }

  #draw(stage: Stage): void {
    const [terminal, painter, { settings }] = [this.#terminal, this.#painter, this.preferences];
    clearTimeout(this.#frameTimer);
    this.#owesFrame = terminal.busy;
    if (this.#owesFrame) return;
    const frame = painter.paint(stage, terminal.size, settings);
    const seen = this.#gate.sending(performance.now());
    terminal.useMouse(settings.mouse);
    terminal.show(frame, (ms) => {
      painter.shown(frame.length, ms);
      seen();
    });
    if (painter.againIn === null || this.#isPaused && painter.againIn === stage.stirsIn?.()) return;
    this.#frameTimer = setTimeout(() => this.refresh(), painter.againIn);
  }

  #read(stage: Stage, reader: Reader): void {
    this.#terminal.say(reader.read(stage.tell()).map((line) => `${line}\r\n`).join(""));
    this.#gate.sending(performance.now())();
  }

  #sound(chime: Chime | undefined): void {
    const { sound } = this.preferences.settings;
    if (!chime || chime === this.#lastChime) return;
    this.#lastChime = chime;
    if (sound === "tones") this.#terminal.say(tonesOf(chime.notes));
    if (sound === "bell" && chime.rings) this.#terminal.say(BELL);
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
