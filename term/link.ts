/**
 * How far the terminal has got. A write says nothing of that, since SSH takes megabytes at once however slow
 * the line, so each frame ends with a question that the terminal answers when it comes to it.
 */

/** A device status report. The answer is `CSI 0 n`. */
export const ASK = "\x1b[5n";

/** With two on their way, the next is drawn while the last travels. */
const MOST_UNANSWERED = 2;
/** How long an answer is waited for: from a terminal that has given none yet, and from one that has. */
const PATIENCE_MS = { first: 1000, later: 5000 };

/** Hears that a frame is on the screen, and how much longer it took than a few bytes do. */
export type OnShown = (ms: number) => void;

export class Link {
  /** A terminal that has never answered is asked only once, and never waited for. */
  answers = false;
  readonly #unanswered: { at: number; onShown?: OnShown }[] = [];
  #leastMs = Infinity;
  #lastAnswerAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #settling = Promise.withResolvers<void>();

  constructor(private readonly onRoom: () => void) {}

  get isFull(): boolean {
    return this.#unanswered.length >= MOST_UNANSWERED;
  }

  /** Resolves once no answer is on its way, which would otherwise be typed into the shell. */
  get settled(): Promise<void> {
    return this.#unanswered.length > 0 ? this.#settling.promise : Promise.resolve();
  }

  asked(onShown?: OnShown): void {
    if (this.#unanswered.push({ at: performance.now(), onShown }) > 1) return;
    this.#settling = Promise.withResolvers();
    this.#wait();
  }

  answered(): void {
    this.answers = true;
    this.#next();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#unanswered.length = 0;
    this.#settling.resolve();
  }

  #wait(): void {
    this.#timer = setTimeout(() => this.#next(), this.answers ? PATIENCE_MS.later : PATIENCE_MS.first);
  }

  #next(): void {
    const [question, now] = [this.#unanswered.shift(), performance.now()];
    if (!question) return;
    clearTimeout(this.#timer);
    if (this.#unanswered.length > 0) this.#wait();
    else this.#settling.resolve();
    this.#leastMs = Math.min(this.#leastMs, now - question.at);
    // The time that it spent behind the frame before it is not its own.
    question.onShown?.(now - Math.max(question.at + this.#leastMs, this.#lastAnswerAt));
    this.#lastAnswerAt = now;
    this.onRoom();
  }
}
