import { type Grid, Picture } from "../../render/mod.ts";
import type { Keymap } from "../input/keymap.ts";
import { Narrator } from "../reader/narrator.ts";
import type { Telling } from "../reader/reader.ts";
import { drawKeyed } from "../screens/hud.ts";
import { STYLE } from "../screens/theme.ts";
import type { Autopilot } from "./autopilot.ts";
import { drawApp } from "./draw.ts";
import type { Stage } from "./stage.ts";

/** The milliseconds between moves, and at the quickest pace how many are made at once. */
const PACES = [[600, 1], [300, 1], [120, 1], [40, 1], [16, 4], [16, 32]];

/** The autopilot in view. The keys set its pace and the camera, and never reach the run. */
export class Spectator implements Stage {
  readonly #picture = new Picture();
  readonly #narrator = new Narrator();
  #pace = 2;
  #isPaused = false;
  #hasLeft = false;

  constructor(private readonly pilot: Autopilot, private readonly keymap: Keymap) {}

  name(): string {
    return "autopilot";
  }

  press(key: string): void {
    const input = this.keymap.inputFor(key, false);
    if (!input || this.pilot.lives.app.vantage.adjust(input)) return;
    if (input === "escape" || input === "quit") this.#hasLeft = true;
    if (input === "confirm") this.#isPaused = !this.#isPaused;
    if (input === "forward") this.#pace = Math.min(PACES.length - 1, this.#pace + 1);
    if (input === "back") this.#pace = Math.max(0, this.#pace - 1);
  }

  draw(grid: Grid, now: number | null): boolean {
    const easing = drawApp(grid, this.pilot.lives.app, this.#picture, now);
    drawKeyed(grid, grid.rows - 2, this.#state, STYLE.ribbon, STYLE.ribbonKey);
    drawKeyed(grid, grid.rows - 1, this.#keys, STYLE.text, STYLE.key);
    return easing;
  }

  tell(): Telling {
    return {
      news: this.#narrator.newsIn(this.pilot.lives.app.log),
      standing: { keys: this.#keys, state: this.#state },
    };
  }

  beatMs(): number | null {
    return this.#isPaused || this.pilot.verdict ? null : PACES[this.#pace][0];
  }

  beat(): void {
    const { pilot } = this;
    pilot.lives.app.log.markRead();
    for (let moves = 0; moves < PACES[this.#pace][1] && !pilot.verdict; moves++) {
      for (const _share of pilot.move());
    }
  }

  isOver(): boolean {
    return this.#hasLeft;
  }

  get #state(): string {
    const { policy, goal, verdict } = this.pilot;
    if (!verdict) return `Autopilot, ${policy}${this.#isPaused ? ", paused" : ""}. Goal: ${goal}.`;
    return verdict.outcome === "stalled"
      ? `It has stalled, with the goal: ${verdict.goal}. ${verdict.reason}`
      : { won: "It has won.", died: "It has died.", timeout: "Its ticks have run out." }[verdict.outcome];
  }

  get #keys(): string {
    const key = this.keymap.label.bind(this.keymap);
    return [
      `${key("confirm")} ${this.#isPaused ? "go on" : "pause"}`,
      `${key("forward")} ${key("back")} pace ${this.#pace + 1} of ${PACES.length}`,
      `${key("camera")} camera`,
      `${key("escape")} leave`,
    ].join("  ");
  }
}
