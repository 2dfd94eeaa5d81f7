import { between, type Cell, pick, type Stream, streamFor } from "../../core/mod.ts";
import { type Input, INPUTS } from "../input/inputs.ts";
import type { Lives } from "./lives.ts";

export const POLICIES = ["careful", "steel", "reckless", "random"] as const;
export type Policy = typeof POLICIES[number];

/** How many ticks a run is given, those that a death in Story takes back included. */
const USUAL_TICKS: Record<Policy, number> = {
  careful: 600_000,
  steel: 600_000,
  reckless: 600_000,
  random: 50_000,
};

export type Verdict =
  | { outcome: "won" | "died" | "timeout" }
  | { outcome: "stalled"; goal: string; reason: string; refusedLeg: readonly Cell[] | null };

/** Uniform keys would spend the run in menus, and never find the stair. */
const RANDOM_INPUTS: readonly Input[] = [
  ...INPUTS.filter((input) => input !== "quit"),
  ...Array<Input[]>(8).fill(["forward", "confirm", "escape"]).flat(),
  ...Array<Input[]>(2).fill(["descend", "explore", "lantern"]).flat(),
];
/** A random key comes, on average, after so many moves of travel or explore. */
const RANDOM_PATIENCE = 40;

/** Plays a run from where it stands to its end, through the controller that keys and scripts use. */
export class Autopilot {
  verdict: Verdict | null = null;
  #ticks = 0;
  readonly #stream: Stream;

  constructor(
    public lives: Lives,
    readonly policy: Policy,
    private readonly mostTicks = USUAL_TICKS[policy],
  ) {
    this.#stream = streamFor(lives.app.view.identity.seed, "random policy");
  }

  /** What it is trying to do. */
  get goal(): string {
    return this.policy === "random" ? "press any key" : this.lives.app.pilot?.doing ?? "think";
  }

  /** Makes one move. A waking in the chapel may yield, as `Lives.revive` does. */
  *move(): Generator<number> {
    const { lives } = this;
    const { run } = lives.session;
    const { tick } = run.view;
    if (this.policy === "random") this.#pressAnything();
    else this.#steer();
    this.#ticks += run.view.tick - tick;
    if (run.awaitsChapel && this.policy !== "reckless") {
      this.verdict = null;
      yield* lives.revive();
    }
    const { outcome } = run.view;
    if (outcome !== "alive") this.verdict = { outcome };
    else if (this.#ticks >= this.mostTicks) this.verdict ??= { outcome: "timeout" };
  }

  #steer(): void {
    const { app } = this.lives;
    if (!app.pilot) {
      app.engage({ kind: this.policy === "reckless" ? "reckless" : "win" }, true, this.policy === "steel");
    }
    const pilot = app.pilot!;
    const stop = app.steer();
    if (!stop) return;
    this.verdict = {
      outcome: "stalled",
      goal: pilot.doing,
      reason: stop.say ?? "",
      refusedLeg: pilot.refusedLeg,
    };
  }

  #pressAnything(): void {
    const { app } = this.lives;
    if (app.pilot && between(this.#stream, 0, RANDOM_PATIENCE) > 0) app.steer();
    else app.input(pick(this.#stream, RANDOM_INPUTS));
  }
}
