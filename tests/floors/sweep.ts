/** What every floor of every seed must be. The quick sweep and the soak both ask this. */
import assert from "node:assert/strict";
import { depthOf, floorsBelow, LAYER, planFloor, STRIDE } from "../../core/mod.ts";
import { trialOf } from "../../core/run/trial.ts";
import { decisionsIn, DULLEST } from "../../core/worldgen/finish.ts";
import type { Plan } from "../../core/worldgen/plan.ts";
import { prove } from "../../core/worldgen/prove.ts";
import { walkableIn } from "../../core/worldgen/prove_roles.ts";
import { CONTENT } from "../chains/scene.ts";

export function sweep(seed: string): void {
  for (const floor of floorsBelow(CONTENT)) {
    const where = `${floor.id} on seed ${seed}`;
    const plan = planFloor(CONTENT, seed, floor);
    const ends = plan.ways.filter(({ top, foot }) => [top, foot].map(depthOf).includes(floor.depth));
    assert.ok(ends.length >= 3, `${where} has ${ends.length} connectors`);
    // In play a floor is taken in the end even if it sprawls. Here it is not.
    let walkable: number[] = [];
    assert.doesNotThrow(() => walkable = walkableIn(plan, prove(plan)), where);
    assert.deepEqual(dullPlacesIn(plan, walkable), [], where);
    assert.equal(trialOf(seed, plan), null, where);
  }
}

function dullPlacesIn(plan: Plan, walkable: number[]): number[] {
  const dull = new Set(walkable.map((cell) => cell % LAYER));
  let edge = decisionsIn(plan).map((cell) => cell % LAYER);
  for (const place of edge) dull.delete(place);
  for (let steps = 0; steps < DULLEST; steps++) {
    edge = edge.flatMap((place) =>
      STRIDE.map((stride) => place + stride).filter((next) => dull.delete(next))
    );
  }
  return [...dull];
}
