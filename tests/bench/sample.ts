/** Timing, and the games that are timed. */
import type { Run } from "../../core/mod.ts";
import { App } from "../../ui/app/app.ts";
import { Session } from "../../ui/app/session.ts";
import { preferences, startRun } from "../playthrough.ts";

/** Seeds are drawn afresh, so that nothing can be tuned to them. */
export const freshSeed = (): string => `${crypto.getRandomValues(new BigUint64Array(1))[0]}`;
export const freshRun = (): Run => startRun({ seed: freshSeed() });

/** The milliseconds that some work takes. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const repeat = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));

export function percentile(samples: readonly number[], percent: number): number {
  if (samples.length === 0) throw new Error("nothing was measured");
  return samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * percent / 100) - 1];
}

export const median = (samples: readonly number[]): number => percentile(samples, 50);
export const sum = (samples: readonly number[]): number => samples.reduce((a, b) => a + b);
export const mean = (samples: readonly number[]): number => sum(samples) / samples.length;

/** Does an errand of the careful pilot's, and calls `afterAction` between its actions. */
export function errand(app: App, goal: Parameters<App["engage"]>[0], afterAction = (): void => {}): void {
  app.engage(goal, true);
  let stop;
  while (!(stop = app.steer())) afterAction();
  if (!stop.met) throw new Error(`the pilot failed on seed ${app.view.identity.seed}: ${stop.say}`);
}

export const freshApp = (): App => new App(new Session(freshRun()), preferences);
