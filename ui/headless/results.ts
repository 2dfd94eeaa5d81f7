/** What the autopilot's runs came to, as the data of `result` and `summary` records. */
import { DELVER, epitaphKeyOf, type Run } from "../../core/mod.ts";
import type { Verdict } from "../app/autopilot.ts";
import { positionOf } from "./records.ts";

export interface Result {
  seed: string;
  ancestry: string;
  calling: string;
  outcome: Verdict["outcome"];
  depth: number;
  tick: number;
  actions: number;
  /** The creature or the law of the last wound; null unless the delver died. */
  cause: string | null;
  laws_seen: number;
  canonical_hash: string;
}

export function resultOf(run: Run, verdict: Verdict): Result {
  const { identity: { seed, ancestry, calling }, depth, tick, laws, causesOfDeath, content } = run.view;
  const last = causesOfDeath.at(-1);
  return {
    ...{ seed, ancestry, calling, outcome: verdict.outcome, depth, tick, actions: run.eventCount },
    cause: last
      ? last.by && last.by !== DELVER ? last.by : last.law ?? epitaphKeyOf(content, last) ?? null
      : null,
    laws_seen: laws.length,
    canonical_hash: run.hash(),
    ...verdict.outcome === "stalled" &&
      {
        goal: verdict.goal,
        reason: verdict.reason,
        refused_leg: verdict.refusedLeg?.map(positionOf) ?? null,
      },
  };
}

/** Counts only, so that the summaries of two ranges add up to that of both. */
export class Summary {
  runs = 0;
  readonly outcomes = { won: 0, died: 0, stalled: 0, timeout: 0 };
  readonly deaths_by_depth: Record<number, number> = {};
  readonly deaths_by_cause: Record<string, number> = {};

  add({ outcome, depth, cause }: Result): void {
    this.runs++;
    this.outcomes[outcome]++;
    if (outcome !== "died") return;
    this.deaths_by_depth[depth] = (this.deaths_by_depth[depth] ?? 0) + 1;
    this.deaths_by_cause[`${cause}`] = (this.deaths_by_cause[`${cause}`] ?? 0) + 1;
  }
}
