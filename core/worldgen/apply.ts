/** The one way from a plan into the world. */
import { type Cell, LAYER } from "../base/space.ts";
import { raiseGhosts } from "../rules/deep/ghosts.ts";
import { sightingOf } from "../rules/sightings.ts";
import { layBelongings } from "../rules/town/belongings.ts";
import { settleFolk } from "../rules/town/hours.ts";
import { hauntsFor } from "../rules/town/houses.ts";
import { batchFor } from "../world/matter.ts";
import { UNKNOWN } from "../world/terrain.ts";
import { addActor, addItem, hangUp, type World } from "../world/world.ts";
import { rollsOf, vary } from "./loot.ts";
import { type Plan, spanOf } from "./plan.ts";
import { risksOf, walkableIn, walkSafely } from "./walks.ts";
import { liftOf, sharedCellsOf } from "./works.ts";

/** Makes a plan part of the world. The town is known to the delver from the start. */
export function applyPlan(world: World, plan: Plan): void {
  const { state } = world;
  const { depth } = plan.floor;
  for (const way of plan.ways) {
    const lift = liftOf(way);
    if (lift && !state.lifts.some(({ top }) => top === lift.top)) state.lifts.push(lift);
  }
  pasteVoxels(world, plan);
  pasteFluids(world, plan);
  state.formed.push(depth);
  state.sites.push(...plan.sites.map((site) => ({ ...site })));
  world.revision++;
  world.wetRevision++;
  world.air.isStale = state.circuitsStale = true;
  // Lamps that shone on the unformed floor have to be cast again.
  for (const { cell } of world.beams.values()) world.altered.add(cell);
  const items = plan.items.map(({ kind, cell }) => addItem(world, kind, cell));
  const rolls = rollsOf(world.content, world.identity.seed, depth, items.map(({ kind }) => kind));
  items.forEach((item, index) => vary(world.content, item, rolls[index]));
  for (const { kind, cell, mood } of plan.actors) hangUp(world, addActor(world, kind, cell, mood));
  settleFolk(world, plan.haunts);
  items.push(...layBelongings(world, plan.haunts));
  raiseGhosts(world, depth, () => walkableIn(plan, walkSafely(plan, risksOf(plan))));
  if (depth > 0) return;
  const [first, end] = spanOf(depth);
  world.fields.memory.paste(first, plan.cells.subarray(first, end));
  for (const leaf of hauntsFor(world, "door").flatMap(([, door]) => [door, door + LAYER])) {
    world.fields.memory.set(leaf, world.terrain.cells[leaf]);
  }
  state.knowledge.things = [...state.knowledge.things, ...items.map(sightingOf)];
}

/** What a connector shares with a floor formed earlier stays as it now is: cut, burnt or moved. */
function pasteVoxels({ fields: { material }, matter, queues }: World, plan: Plan): void {
  const [first, end] = spanOf(plan.floor.depth);
  const shared = plan.ways.flatMap((way) => sharedCellsOf(way, plan.floor));
  const values = shared.map((cell) => (material.cells[cell] === UNKNOWN ? plan : material).cells[cell]);
  material.paste(first, plan.cells.subarray(first, end));
  shared.forEach((cell, index) => material.set(cell, values[index]));
  // Whatever had come to rest against the unformed floor may now go on.
  const wake = (cell: Cell): void => {
    if (matter.depth[cell] > 0) queues.liquids.add(cell);
    if (matter.density[cell] > 0) queues.gases.add(cell);
  };
  shared.forEach(wake);
  for (let cell = end; cell < end + LAYER && plan.floor.depth > 0; cell++) wake(cell);
}

/** Puts a plan's fluids into the world, asleep unless they are meant to run. */
function pasteFluids({ content, state, fields, queues }: World, plan: Plan): void {
  for (const [cell, { substance, amount }] of plan.fluids) {
    const phase = content.liquid[substance] ? "liquid" : "gas";
    fields[phase].set(cell, batchFor({ state, fields }, phase, substance, null));
    fields[phase === "liquid" ? "depth" : "density"].set(cell, amount);
    if (!plan.running.has(cell)) continue;
    queues[phase === "liquid" ? "liquids" : "gases"].add(cell);
    queues.contacts.add(cell);
  }
}
