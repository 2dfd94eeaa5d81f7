import { TICK_MS } from "../../core/mod.ts";
import { type Grid, Picture } from "../../render/mod.ts";
import type { Stage } from "../app/stage.ts";
import { Vantage } from "../app/vantage.ts";
import { type Gesture, isIn } from "../input/gesture.ts";
import type { Input } from "../input/inputs.ts";
import type { Preferences } from "../preferences/preferences.ts";
import { Narrator } from "../reader/narrator.ts";
import type { Telling } from "../reader/reader.ts";
import { surroundings } from "../screens/around.ts";
import { drawKeyed } from "../screens/hud.ts";
import { STYLE } from "../screens/theme.ts";
import { drawReel, legendRowOf, timelineOf } from "./frame.ts";
import type { Reel } from "./reel.ts";

const SPEEDS = [0.5, 1, 2, 4, 8, 16];
/** How many actions a short skip covers, and the last moments. */
const SKIP = 10;
/** How long a seek runs between two frames. */
const SLICE_MS = 50;

/** Each skip, from a place in a reel of some length. */
const SKIPS: Partial<Record<Input, (place: number, length: number) => number>> = {
  "turn-left": (place) => place - SKIP,
  "turn-right": (place) => place + SKIP,
  "left": (place, length) => place - Math.ceil(length / 10),
  "right": (place, length) => place + Math.ceil(length / 10),
  "forward-left": () => 0,
  "back-left": (_, length) => length - SKIP,
  "hold": (place) => place + 1,
  "take": (place) => place - 1,
};

/** A replay on the screen. */
export class Viewer implements Stage {
  readonly #picture = new Picture();
  readonly #vantage = new Vantage();
  readonly #narrator = new Narrator();
  #speed = SPEEDS.indexOf(2);
  #isPaused = false;
  #hasLeft = false;
  #seeking: { to: number; share: number; work: Generator<number> } | null = null;

  constructor(private readonly reel: Reel, private readonly preferences: Preferences) {}

  /** Goes to the last moments, and plays them as slowly as they were lived. */
  toLastMoments(): this {
    this.#speed = SPEEDS.indexOf(1);
    this.#seek(this.reel.length - SKIP);
    return this;
  }

  name(): string {
    return "replay";
  }

  press(key: string): void {
    const { reel, preferences: { keymap } } = this;
    const input = keymap.inputFor(key, false);
    if (!input || this.#vantage.adjust(input)) return;
    if (input === "escape" || input === "quit") this.#hasLeft = true;
    if (input === "confirm" || input === "actions") this.#isPaused = !this.#isPaused;
    if (input === "forward") this.#speed = Math.min(SPEEDS.length - 1, this.#speed + 1);
    if (input === "back") this.#speed = Math.max(0, this.#speed - 1);
    if (input === "around") surroundings(reel.view, reel.facing).forEach((text) => reel.log.say(text));
    if (input === "wait" || input === "hold" || input === "take") this.#isPaused = true;
    if (input === "wait" && !this.#seeking) reel.step();
    const to = SKIPS[input]?.(this.#seeking?.to ?? reel.place, reel.length);
    if (to !== undefined) this.#seek(to);
  }

  point(grid: Grid, at: Gesture): void {
    const line = timelineOf(grid);
    if (at.gesture === "drag") this.#vantage.drag(at.cols, at.rows);
    else if (at.gesture === "click" && isIn(at, line)) {
      this.#seek(Math.round(this.reel.length * (at.x - line.x) / (line.cols - 1)));
    }
  }

  draw(grid: Grid, now: number | null): boolean {
    const { settings } = this.preferences;
    const projector = { picture: this.#picture, vantage: this.#vantage, settings };
    const easing = drawReel(grid, this.reel, projector, this.#pace, this.#seeking ? null : now);
    if (settings.hints) {
      drawKeyed(grid, legendRowOf(grid), this.#legend(grid.cols >= 120), STYLE.dim, STYLE.key);
    }
    return easing;
  }

  tell(): Telling {
    const { reel } = this;
    if (this.#seeking) return {};
    const news = this.#narrator.newsIn(reel.log);
    return { news, standing: { legend: this.#legend(true), pace: this.#pace, subtitle: reel.subtitle } };
  }

  beatMs(): number | null {
    if (this.#seeking) return 1;
    return this.#isPaused || this.reel.hasEnded ? null : TICK_MS / SPEEDS[this.#speed];
  }

  beat(): void {
    if (!this.#seeking) return this.reel.step();
    for (const until = performance.now() + SLICE_MS; this.#seeking && performance.now() < until;) {
      const { done, value } = this.#seeking.work.next();
      if (done) this.#seeking = null;
      else this.#seeking.share = value;
    }
  }

  isOver(): boolean {
    return this.#hasLeft;
  }

  get #pace(): string {
    if (this.#seeking) return `SEEKING ${Math.floor(100 * this.#seeking.share)}%`;
    return this.reel.hasEnded ? "END" : this.#isPaused ? "PAUSED" : `REPLAY x${SPEEDS[this.#speed]}`;
  }

  #legend(isWhole: boolean): string {
    const keys = (...inputs: Input[]): string =>
      inputs.map((input) => this.preferences.keymap.label(input)).join(" ");
    return [
      `${keys("confirm")} pause`,
      `${keys("turn-left", "turn-right")} skip`,
      ...isWhole
        ? [`${keys("left", "right")} far`, `${keys("take", "hold")} step`, `${keys("back-left")} end`]
        : [],
      `${keys("forward", "back")} speed`,
      `${keys("camera")} camera`,
      `${keys("escape")} leave`,
    ].join("  ");
  }

  #seek(place: number): void {
    const to = Math.max(0, Math.min(this.reel.length, place));
    this.#seeking = { to, share: 0, work: this.reel.seek(to) };
    this.beat();
  }
}
