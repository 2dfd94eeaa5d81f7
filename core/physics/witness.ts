/** How the phases record what they do. */
import { type Cell, depthOf, isWithin } from "../base/space.ts";
import type { CodedLaw } from "../content/laws.ts";
import { changeNear, type FactDraft, factOf, record } from "../world/facts.ts";
import { batchFor, NAMED_IN, nativeOf, type Phase, SLOT_BITS } from "../world/matter.ts";
import { DELVER, type Fact } from "../world/state.ts";
import { delverOf, type World } from "../world/world.ts";
import { seesVoxel } from "./light.ts";

/** What the delver does to a creature, and what an unseen one does, is known only while it is perceived. */
function isNoticed(world: World, { by, to, cell }: FactDraft): boolean {
  if (to === DELVER || by === DELVER && !to) return true;
  const { actors, knowledge } = world.state;
  const kind = to ?? by;
  const isPerceived = (): boolean =>
    actors.some((actor) =>
      actor.kind === kind && isWithin(actor.cell, cell, 1) && knowledge.inSight.includes(actor.id)
    );
  if (kind && world.bodies[kind].tags.includes("unseen")) return isPerceived();
  return seesVoxel(world, delverOf(world), cell) || by === DELVER && isPerceived();
}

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
    `${draft.law} ${draft.to ?? draft.thing ?? draft.topic} ${cause} ${draft.also ?? null} ${
      depthOf(draft.cell)
    }`;
  const earlier = factOf(facts, attested[keyFor(draft.cause)] ?? null);
  const reaction: FactDraft = { ...draft, kind: "react" };
  if (earlier && (earlier.noticed || !isNoticed(world, reaction))) return earlier.id;
  const { id } = witness(world, earlier ? { ...reaction, cause: earlier.cause } : reaction);
  return attested[keyFor(draft.cause)] = attested[keyFor(id)] = id;
}

/** The laws that batches undergo in the hot loops: those of liquids, then those of gases. */
const CROSSINGS = [
  ...["liquids_fall", "liquids_seep", "liquids_level", "light_liquids_float"],
  ...["gases_rise", "gases_sink", "rooms_breathe", "drafts_carry"],
] as const satisfies CodedLaw[];

export const crossing = (law: typeof CROSSINGS[number]): number => CROSSINGS.indexOf(law);

/** Notes that the batch of a byte underwent a `crossing`. It costs next to nothing, and is recorded later. */
export function cross({ crossings: { cells, noted } }: World, law: number, byte: number, cell: Cell): void {
  const index = law << 8 | byte;
  if (cells[index] === 0) noted.push(index);
  cells[index] = cell;
}

/** Records each crossing once in a batch's story, and once more when the delver first sees it at work. */
export function recordCrossings(world: World): void {
  const { state, crossings: { cells, noted } } = world;
  if (noted.length === 0) return;
  for (const index of noted) {
    const byte = index & 255;
    const law = CROSSINGS[index >> 8];
    const phase = index >> 8 < crossing("gases_rise") ? "liquid" : "gas";
    const cell = cells[index];
    cells[index] = 0;
    const topic = state.palette[phase][(byte >> SLOT_BITS) - 1];
    const batch = state.batches[phase][byte];
    if (!batch) {
      beginStory(world, phase, { law, cell, topic });
      continue;
    }
    const draft: FactDraft = { kind: "react", law, cell, cause: batch.cause, topic };
    if (!batch.laws.includes(law)) {
      batch.laws.push(law);
      batch.cause = witness(world, draft).id;
    } else if (!state.knowledge.laws.includes(law) && isNoticed(world, draft)) witness(world, draft);
  }
  noted.length = 0;
}

/** What has always lain there begins a story where it is disturbed. The rest takes that up as it mingles. */
function beginStory(world: World, phase: Phase, draft: { law: string; cell: Cell; topic: string }): void {
  const { law, cell, topic } = draft;
  const byte = batchFor(
    world,
    phase,
    topic,
    attest(world, { ...draft, cause: changeNear(world.state, cell, 2) }),
  );
  const { laws } = world.state.batches[phase][byte];
  if (!laws.includes(law)) laws.push(law);
  for (const name of NAMED_IN[phase]) {
    if (world.fields[name].cells[cell] === nativeOf(byte)) world.fields[name].set(cell, byte);
  }
}
