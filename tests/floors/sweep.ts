/** What every floor of every seed must be. The quick sweep and the soak both ask this. */
import assert from "node:assert/strict";
import { depthOf, floorsBelow, identityOf, LAYER, planFloor, STRIDE } from "../../core/mod.ts";
import { newWorld } from "../../core/run/genesis.ts";
import { perceive } from "../../core/run/tick.ts";
import { trialOf } from "../../core/run/trial.ts";
import type { World } from "../../core/world/world.ts";
import { decisionsIn, DULLEST } from "../../core/worldgen/scatter.ts";
import { namedRoomsAreReached } from "../../core/worldgen/signposts.ts";
import type { Plan } from "../../core/worldgen/plan.ts";
import { proveDense } from "../../core/worldgen/prove_roles.ts";
import { walkableIn } from "../../core/worldgen/walks.ts";
import { risksOf, walkSafely } from "../../core/worldgen/walks.ts";
import { CONTENT } from "../chains/scene.ts";
import { assertCatalogued } from "./catalogued.ts";

export function sweep(seed: string): void {
  const delver = { seed, name: "Wren", ancestry: "mudborn", calling: "lampbearer" };
  const world = newWorld(CONTENT, identityOf(CONTENT, delver));
  for (const floor of floorsBelow(CONTENT)) {
    try {
      sweepFloor(world, planFloor(CONTENT, seed, floor));
    } catch (cause) {
      throw new Error(`${floor.id} on seed ${seed}: ${(cause as Error).message}`, { cause });
    }
  }
}

function sweepFloor(world: World, plan: Plan): void {
  const { depth } = plan.floor;
  const ends = plan.ways.filter(({ top, foot }) => [top, foot].map(depthOf).includes(depth));
  assert.ok(ends.length >= 3, `it has ${ends.length} connectors`);
  const risks = risksOf(plan);
  const safe = walkSafely(plan, risks);
  // In play a floor is taken in the end even if it sprawls. Here it is not.
  proveDense(plan, safe, risks);
  assert.deepEqual(dullPlacesIn(plan, walkableIn(plan, safe)), []);
  assert.deepEqual([...namedRoomsAreReached(plan, world.identity.seed)], []);
  assert.equal(trialOf(world.identity.seed, plan), null);
  // The run forms the floor for itself, as when the eye first reaches it.
  world.reached = 1 << depth;
  perceive(world);
  assertCatalogued(world, plan);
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
