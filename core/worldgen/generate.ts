import { Fault } from "../base/fault.ts";
import { streamFor } from "../base/random.ts";
import { LAYER } from "../base/space.ts";
import { release } from "../physics/release.ts";
import type { Problems } from "../content/check.ts";
import type { Content, Def } from "../content/schema.ts";
import { sightingOf } from "../rules/perception.ts";
import { paletteOf } from "../world/terrain.ts";
import { addActor, addItem, type World } from "../world/world.ts";
import { layCellars } from "./cellars.ts";
import { blankPlan, type Plan, spanOf, Unbuildable } from "./plan.ts";
import { prove } from "./prove.ts";
import { planConnectors } from "./stairs.ts";
import { layStreet } from "./street.ts";

const ATTEMPTS = 200;
/** The check is far less patient than play, so a floor that passes it will not fail in the middle of a run. */
const TRIAL_ATTEMPTS = 10;
const TRIAL_SEEDS = ["1", "2", "3"];

export const floorAt = (content: Content, depth: number): Def<"floor"> | undefined =>
  Object.values(content.floor).find((floor) => floor.depth === depth);

/** A proved plan of one floor. It depends on the content, the seed and the depth alone. */
export function planFloor(content: Content, seed: string, floor: Def<"floor">, attempts = ATTEMPTS): Plan {
  const palette = paletteOf(content, Object.keys(content.material));
  const stream = streamFor(seed, `floor ${floor.depth}`);
  const [stair] = planConnectors(seed);
  for (let attempt = 1;; attempt++) {
    try {
      const plan = blankPlan(palette, floor);
      if (floor.layout === "street") layStreet(plan, floor, content, stair, stream);
      else layCellars(plan, floor, content, stair, stream);
      prove(plan, content, stair);
      return plan;
    } catch (error) {
      if (!(error instanceof Unbuildable)) throw error;
      if (attempt < attempts) continue;
      throw new Fault(
        "invalid",
        "bad-content",
        `${floor.id} cannot be built for seed ${seed}: ${error.message}`,
      );
    }
  }
}

/** Makes a plan part of the world. The town is known to the delver from the start. */
export function applyPlan(world: World, plan: Plan): void {
  const { depth } = plan.floor;
  const [first, end] = spanOf(depth);
  const voxels = plan.cells.subarray(first, end);
  world.fields.material.paste(first, voxels);
  world.state.formed.push(depth);
  world.revision++;
  // Lamps that shone on the unformed floor have to be cast again.
  for (const { cell } of world.beams.values()) world.altered.add(cell);
  // Whatever had come to rest on the unformed floor may now go on.
  for (let cell = end; cell < end + LAYER && depth > 0; cell++) {
    if (world.matter.depth[cell] > 0) world.queues.liquids.add(cell);
    if (world.matter.density[cell] > 0) world.queues.gases.add(cell);
  }
  for (const { cell, substance, amount } of plan.fluids) release(world, cell, substance, amount, null);
  world.state.lifts.push(...plan.lifts);
  const items = plan.items.map(({ kind, cell }) => addItem(world, kind, cell));
  for (const { kind, cell, mood } of plan.actors) addActor(world, kind, cell, mood);
  if (depth > 0) return;
  world.fields.memory.paste(first, voxels);
  world.state.knowledge.things.push(...items.map(sightingOf));
}

/** A content check: every floor can be built and proved on a few seeds. */
export function* floorsCanBeBuilt(content: Content): Problems {
  for (const floor of Object.values(content.floor)) {
    try {
      for (const seed of TRIAL_SEEDS) planFloor(content, seed, floor, TRIAL_ATTEMPTS);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      yield [["floor", floor.id], error.message];
    }
  }
}
