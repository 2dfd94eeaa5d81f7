/** How the phases record what they do. */
import type { Cell } from "../base/space.ts";
import type { CodedLaw } from "../content/physics.ts";
import { changeNear, type FactDraft, factOf, record } from "../world/facts.ts";
import { type Phase, SLOT_BITS } from "../world/matter.ts";
import { DELVER, type Fact } from "../world/state.ts";
import { delverOf, type World } from "../world/world.ts";
import { seesVoxel } from "./light.ts";

const isNoticed = (world: World, { by, to, cell }: FactDraft): boolean =>
  by === DELVER || to === DELVER || seesVoxel(world, delverOf(world), cell);

/** Records a fact, as noticed if it involves the delver or happens in sight. */
export function witness(world: World, draft: FactDraft): Fact {
  return record(world.state, { ...draft, noticed: isNoticed(world, draft) });
}

/**
 * Records that a law acted, and returns the fact's id. A law that keeps acting for the same reasons, or
 * that feeds itself as a fire does, is one fact, or two if the delver comes upon it later.
 */
export function attest(world: World, draft: Omit<FactDraft, "kind"> & { law: string }): number {
  const { attested, facts } = world.state;
  const keyFor = (cause: number | null = null): string =>
    `${draft.law} ${draft.to ?? draft.thing ?? draft.topic} ${cause} ${draft.also ?? null}`;
  const earlier = factOf(facts, attested[keyFor(draft.cause)] ?? null);
  const reaction: FactDraft = { ...draft, kind: "react" };
  if (earlier && (earlier.noticed || !isNoticed(world, reaction))) return earlier.id;
  const { id } = witness(world, earlier ? { ...reaction, cause: earlier.cause } : reaction);
  return attested[keyFor(draft.cause)] = attested[keyFor(id)] = id;
}

/**
 * Gathers the laws that batches undergo in the hot loop of a phase, and records them after it: each
 * once in a batch's story, and once more when the delver first sees it at work.
 */
export class Crossings<Law extends CodedLaw> {
  /** For each byte and law, one more than a cell where it acted in this tick. */
  readonly #cells: Int32Array;
  readonly #noted: number[] = [];

  constructor(private readonly phase: Phase, private readonly laws: readonly Law[]) {
    this.#cells = new Int32Array(256 * laws.length);
  }

  note(law: Law, byte: number, cell: Cell): void {
    const index = byte * this.laws.length + this.laws.indexOf(law);
    if (this.#cells[index] === 0) this.#noted.push(index);
    this.#cells[index] = cell + 1;
  }

  flush(world: World): void {
    const { state } = world;
    for (const index of this.#noted.splice(0)) {
      const byte = Math.floor(index / this.laws.length);
      const law = this.laws[index % this.laws.length];
      const cell = this.#cells[index] - 1;
      this.#cells[index] = 0;
      // What has always lain there begins its story when something first disturbs it.
      const batch = state.batches[this.phase][byte] ??= {
        origin: null,
        cause: changeNear(state, cell, 2),
        laws: [],
        madeAt: 0,
      };
      const topic = state.palette[this.phase][(byte >> SLOT_BITS) - 1];
      const draft: FactDraft = { kind: "react", law, cell, cause: batch.cause, topic };
      if (!batch.laws.includes(law)) {
        batch.laws.push(law);
        batch.cause = witness(world, draft).id;
      } else if (!state.knowledge.laws.includes(law) && isNoticed(world, draft)) witness(world, draft);
    }
  }
}
