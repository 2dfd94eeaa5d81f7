/** The few facts of a run that are never forgotten: the first time that each notable thing happened. */
import { DECLINE } from "../content/boons.ts";
import { factsFrom } from "../world/facts.ts";
import { DELVER, type Fact, type Milestone, type State } from "../world/state.ts";

function milestoneOf({ kind, tick, to, topic, amount, law }: Fact): Milestone | undefined {
  if (kind === "entered" || kind === "raised") return { kind, tick, amount };
  if (kind === "died" && to !== DELVER) return { kind, tick, id: to! };
  if (kind === "accept" || kind === "turn_in" || kind === "fail") return { kind, tick, id: topic! };
  if (kind === "answer" && topic !== DECLINE && law === null) return { kind, tick, id: topic! };
  if (kind === "pledged" || kind === "kept" || kind === "broken") return { kind, tick, id: topic! };
}

const keyOf = (entry: Milestone): string => `${entry.kind} ${"id" in entry ? entry.id : entry.amount}`;

/** Takes in the noticed facts from one id on. */
export function writeChronicle(state: State, firstFact: number): void {
  const { chronicle } = state;
  for (const fact of factsFrom(state, firstFact)) {
    const entry = fact.noticed && milestoneOf(fact);
    if (entry && !chronicle.some((earlier) => keyOf(earlier) === keyOf(entry))) chronicle.push(entry);
  }
}

/** The floors on which the delver has stood, shallowest first. */
export function depthsReached(chronicle: readonly Milestone[]): number[] {
  const depths = chronicle.flatMap((entry) => entry.kind === "entered" ? [entry.amount] : []);
  return [...new Set([0, ...depths])].sort((a, b) => a - b);
}
