import { canShareMouse, isWrapped } from "./capabilities.ts";
import { KeyDecoder } from "./decoder.ts";
import type { AnswerEvent, InputEvent } from "./keys.ts";
import { ASK, Link, type OnShown } from "./link.ts";
import { writeAll } from "./output.ts";
import { listen } from "./signals.ts";

/** Something that happened at the terminal. */
export type TerminalEvent =
  | Exclude<InputEvent, AnswerEvent>
  /** The size changed, and what the screen shows is no longer known. */
  | { readonly kind: "resize" }
  /** The process is back in the foreground, and the screen must be drawn whole. */
  | { readonly kind: "redraw" }
  /** Something that was written has gone out or been shown, so there may be room for a frame. */
  | { readonly kind: "drained" }
  /** The terminal has gone. No event follows. */
  | { readonly kind: "closed" };

/** A terminal's size in cells. */
export interface Size {
  readonly cols: number;
  readonly rows: number;
}

const Mode = {
  Autowrap: 7,
  Cursor: 25,
  Drags: 1002,
  Focus: 1004,
  SgrMouse: 1006,
  AltScreen: 1049,
  Paste: 2004,
  Synchronized: 2026,
};
const on = (mode: number): string => `\x1b[?${mode}h`;
const off = (mode: number): string => `\x1b[?${mode}l`;
const RESET_STYLE = "\x1b[m";

const TAKE_SCREEN = on(Mode.AltScreen) + off(Mode.Cursor) + off(Mode.Autowrap) + on(Mode.Focus) +
  on(Mode.Paste);
const mouse = (set: typeof on): string => set(Mode.Drags) + set(Mode.SgrMouse);
/** It begins by ending what a frame that was cut short may have left open. */
const RESTORE_SCREEN = off(Mode.Synchronized) + RESET_STYLE + mouse(off) + off(Mode.Paste) + off(Mode.Focus) +
  on(Mode.Autowrap) + on(Mode.Cursor) + off(Mode.AltScreen);

/** Each of these fires before the runtime prints an error or exits. */
const EXIT_EVENTS = ["unload", "error", "unhandledrejection"];
const HAS_JOB_CONTROL = Deno.build.os !== "windows";
/** For a terminal that reports no size, as a serial line does. */
const DEFAULT_SIZE: Size = { cols: 80, rows: 24 };
const READ_BYTES = 4096;
/** Ample time for the runtime's writer thread to begin a write that it has been handed. */
const HANDOVER_MS = 25;

/** The whole screen and the raw keyboard, from `open` until `close` or the end of the process. */
export class Terminal {
  readonly #onEvent: (events: TerminalEvent[]) => void;
  readonly #decoder = new KeyDecoder();
  readonly #link = new Link(() => this.#emit([{ kind: "drained" }]));
  readonly #releases: (() => void)[] = [];
  /** What is still to be written. The first entry is in flight. */
  readonly #backlog: Uint8Array[] = [];
  #size = DEFAULT_SIZE;
  #flushTimer: ReturnType<typeof setTimeout> | undefined;
  #busy = false;
  #closed = false;
  /** While the last answers are waited for, before the screen is given back. */
  #isLeaving = false;
  readonly #canShareMouse = canShareMouse(Deno.env.toObject());
  #hasMouse = false;

  private constructor(onEvent: (events: TerminalEvent[]) => void, private readonly takesScreen: boolean) {
    this.#onEvent = onEvent;
  }

  /**
   * Takes over the terminal, which `isInteractive` must have found. `onEvent` gets the keys of one read
   * in one array, so that those typed ahead can be dropped. No method calls it before returning.
   * Unless it `takesScreen`, only the keyboard is taken, and what is written scrolls as a shell's output does.
   */
  static open(onEvent: (events: TerminalEvent[]) => void, takesScreen = true): Terminal {
    const terminal = new Terminal(onEvent, takesScreen);
    terminal.#watch();
    terminal.#take();
    terminal.#read();
    if (takesScreen) terminal.#ask();
    return terminal;
  }

  get size(): Size {
    return this.#size;
  }

  /** Whether the terminal is behind. Drop frames while it is, and draw again on "drained". */
  get busy(): boolean {
    return this.#busy || this.#link.isFull || this.#isLeaving;
  }

  /** Sends a frame. If the terminal does not say when it has shown one, `onShown` is called at once. */
  show(frame: Uint8Array, onShown: OnShown): void {
    this.#write(frame);
    if (this.#link.answers) this.#ask(onShown);
    else onShown(0);
  }

  #ask(onShown?: OnShown): void {
    this.say(ASK);
    this.#link.asked(onShown);
  }

  /** Sends a copy of the bytes, after any earlier ones, without waiting. No bytes means no "drained". */
  #write(bytes: Uint8Array): void {
    if (this.#closed || bytes.length === 0) return;
    this.#backlog.push(bytes.slice());
    if (!this.#busy) this.#drain();
  }

  /** Sends text, after all that went before it, without waiting. */
  say(text: string): void {
    this.#write(new TextEncoder().encode(text));
  }

  /** Asks for the mouse, or leaves it to the terminal for selecting text. */
  useMouse(isWanted: boolean): void {
    if (!this.#canShareMouse) return;
    if (isWanted !== this.#hasMouse) this.say(mouse(isWanted ? on : off));
    this.#hasMouse = isWanted;
  }

  /**
   * Does what Ctrl-Z does in a shell; "redraw" follows once the process is resumed. Where
   * stopping would hang the shell or is not possible, it does nothing.
   */
  suspend(): void {
    if (this.#isLeaving || !HAS_JOB_CONTROL || isWrapped(Deno.env.toObject())) return;
    this.#isLeaving = true;
    this.#link.settled.then(() => {
      if (this.#closed) return;
      this.#restore();
      // A process needs no permission to signal itself. If no shell could resume it, the kernel ignores this.
      Deno.kill(Deno.pid, "SIGTSTP");
      this.#isLeaving = false;
      this.#resume();
    });
  }

  /** Closes as soon as the terminal has caught up. */
  async leave(): Promise<void> {
    this.#isLeaving = true;
    await this.#link.settled;
    this.close();
  }

  /**
   * Puts the terminal back as it was and closes standard input, so a process opens only one `Terminal`.
   * It is safe to call at any time, and twice.
   */
  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    clearTimeout(this.#flushTimer);
    this.#link.close();
    for (const release of this.#releases) release();
    this.#restore();
    // Nothing else ends the pending read, which would keep the process alive.
    Deno.stdin.close();
  }

  #watch(): void {
    const close = (): void => this.close();
    for (const type of EXIT_EVENTS) {
      addEventListener(type, close);
      this.#releases.push(() => removeEventListener(type, close));
    }
    this.#releases.push(listen("SIGWINCH", () => {
      this.#measure();
      this.#emit([{ kind: "resize" }]);
    }));
    if (HAS_JOB_CONTROL) this.#releases.push(listen("SIGCONT", () => this.#resume()));
  }

  #take(): void {
    unlessGone(() => {
      // Raw mode comes first: in the background it stops the process before anything is drawn.
      Deno.stdin.setRaw(true);
      writeAll(
        Deno.stdout,
        this.takesScreen ? TAKE_SCREEN + (this.#hasMouse ? mouse(on) : "") : on(Mode.Paste),
      );
    });
    this.#measure();
  }

  #resume(): void {
    this.#take();
    queueMicrotask(() => this.#emit([{ kind: "redraw" }]));
  }

  #restore(): void {
    this.#backlog.length = 0;
    // A write in flight cannot be cancelled. Once it has begun, it holds the stream and ours waits behind
    // it; were ours to overtake it, the frame would land on the shell's screen.
    if (this.#busy) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, HANDOVER_MS);
    unlessGone(() => writeAll(Deno.stdout, this.takesScreen ? RESTORE_SCREEN : off(Mode.Paste)));
    unlessGone(() => Deno.stdin.setRaw(false));
  }

  #measure(): void {
    unlessGone(() => {
      const { columns, rows } = Deno.consoleSize();
      this.#size = columns > 0 && rows > 0 ? { cols: columns, rows } : DEFAULT_SIZE;
    });
  }

  async #read(): Promise<void> {
    const buffer = new Uint8Array(READ_BYTES);
    while (!this.#closed) {
      const count = await Deno.stdin.read(buffer).catch(() => null);
      if (count === null) return this.#hangUp();
      clearTimeout(this.#flushTimer);
      this.#hear(this.#decoder.push(buffer.subarray(0, count)));
      const patience = this.#decoder.patience;
      if (patience !== undefined) {
        this.#flushTimer = setTimeout(() => this.#hear(this.#decoder.flush()), patience);
      }
    }
  }

  /** A key that comes before an answer was pressed before that frame was shown, so their order is kept. */
  #hear(events: InputEvent[]): void {
    const batch: TerminalEvent[] = [];
    for (const event of events) {
      if (event.kind !== "answer") batch.push(event);
      else {
        this.#emit(batch.splice(0));
        this.#link.answered();
      }
    }
    this.#emit(batch);
  }

  async #drain(): Promise<void> {
    this.#busy = true;
    while (this.#backlog.length > 0) {
      const bytes = this.#backlog[0];
      const count = await Deno.stdout.write(bytes).catch(() => null);
      if (count === null) break;
      // Restoring the screen empties the backlog, and the rest of that frame is not wanted.
      if (this.#backlog[0] !== bytes) continue;
      if (count < bytes.length) this.#backlog[0] = bytes.subarray(count);
      else this.#backlog.shift();
    }
    this.#busy = false;
    if (this.#backlog.length > 0) this.#hangUp();
    else this.#emit([{ kind: "drained" }]);
  }

  #hangUp(): void {
    if (this.#closed) return;
    this.close();
    this.#onEvent([{ kind: "closed" }]);
  }

  #emit(events: TerminalEvent[]): void {
    if (!this.#closed && events.length > 0) this.#onEvent(events);
  }
}

/** Every call on a terminal that has gone throws. The read loop is what reports the loss. */
function unlessGone(action: () => void): void {
  try {
    action();
  } catch {
    // Nothing is left to set up or restore.
  }
}
