/** Where creatures were when they were last in sight. */
import { type Cell, depthOf, distance, type Fact, type View } from "../../core/mod.ts";
import { isPenned } from "./safety.ts";

export interface Trace {
  kind: string;
  cell: Cell;
}

interface Kept extends Trace {
  /** Whether its place has been out of sight since, so that to see it empty is news. */
  isLeft: boolean;
}

export class LastSeen {
  /** By the creature's id, or by the negative of the fact that it is recalled from. */
  readonly #traces = new Map<number, Kept>();

  /** Of an earlier sitting, only sleepers are recalled: the facts say where a creature was first seen. */
  constructor(private readonly view: View) {
    for (const { id, kind, by, to, cell, topic } of view.factsAfter(0)) {
      if (kind === "sighted" || kind === "woke" || kind === "died") {
        const being = kind === "died" ? to : by;
        this.#forget((trace) => trace.kind === being && distance(trace.cell, cell) <= 1);
      }
      if (kind === "sighted" && topic === "asleep") this.#traces.set(-id, { kind: by!, cell, isLeft: true });
    }
  }

  /** Those on this floor that are out of sight now, nearest first. */
  get here(): Trace[] {
    const { creatures, depth, delver } = this.view;
    return [...this.#traces].filter(([id, { cell }]) =>
      depthOf(cell) === depth && !creatures.some((creature) => creature.id === id)
    ).map(([, trace]) => trace).sort((a, b) => distance(a.cell, delver.cell) - distance(b.cell, delver.cell));
  }

  /** Call with the facts that are new, whenever time has passed. */
  update(facts: readonly Fact[]): void {
    const { view } = this;
    const { creatures } = view;
    for (const fact of facts) {
      const { cell } = fact;
      const to = fact.kind === "died" ? fact.to : quarryLostBy(view, fact, facts);
      if (!to) continue;
      const [dead] = [...this.#traces]
        .filter(([id, trace]) => trace.kind === to && !creatures.some((creature) => creature.id === id))
        .sort(([, a], [, b]) => distance(a.cell, cell) - distance(b.cell, cell));
      if (dead) this.#traces.delete(dead[0]);
    }
    this.#forget((trace) => {
      const isSeen = view.knowledgeOf(trace.cell) === "seen";
      trace.isLeft ||= !isSeen;
      // What cannot leave its pool is still in it, wherever it has swum to.
      const isGone = isSeen && trace.isLeft && !isPenned(view, trace.kind);
      return isGone || distance(trace.cell, view.delver.cell) <= 1 ||
        creatures.some(({ cell }) => cell === trace.cell);
    });
    for (const { id, kind, cell } of creatures) {
      if (!view.bodies[kind].person) this.#traces.set(id, { kind, cell, isLeft: false });
    }
  }

  #forget(isGone: (trace: Kept) => boolean): void {
    for (const [id, trace] of this.#traces) if (isGone(trace)) this.#traces.delete(id);
  }
}

/** The kind of creature whose death a contract has just counted, though it was not seen. */
export function quarryLostBy(view: View, { kind, topic }: Fact, facts: readonly Fact[]): string | undefined {
  if (kind !== "progress") return;
  const [goal, ...others] = view.content.contract[topic!].goals.filter((goal) =>
    "count" in goal && goal.count > 1
  );
  if (others.length > 0 || goal.do !== "slay") return;
  return facts.some(({ kind, to }) => kind === "died" && to === goal.creature) ? undefined : goal.creature;
}

/** The nearest trace of what a contract in hand calls for. */
export function quarryAmong<T extends Trace>(view: View, traces: readonly T[]): T | undefined {
  const { objectives, depth } = view;
  return traces.find(({ kind }) =>
    objectives.some(({ goal }) => goal.do === "slay" && goal.creature === kind && goal.depth === depth)
  );
}
