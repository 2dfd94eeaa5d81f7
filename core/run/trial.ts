/** Sets a planned floor going under the real laws, and proves its routes again each time that it comes to rest. */
import { type Cell, depthOf } from "../base/space.ts";
import type { Problems } from "../content/check.ts";
import { floorsBelow } from "../content/rooms.ts";
import type { Content } from "../content/schema.ts";
import { stagesOf, worsen } from "../rules/stages.ts";
import { gasAt, liquidAt } from "../world/matter.ts";
import { materialAt } from "../world/terrain.ts";
import { delverOf, setVoxel, type World } from "../world/world.ts";
import { applyPlan, planFloor, TRIAL_SEEDS } from "../worldgen/generate.ts";
import { placeOf, type Plan, spanOf, Unbuildable } from "../worldgen/plan.ts";
import { proveRoutes } from "../worldgen/prove.ts";
import { risksOf } from "../worldgen/walks.ts";
import { bareWorld } from "./genesis.ts";
import { identityOf } from "./run.ts";
import { tick } from "./tick.ts";

/** What is still moving after so many ticks is proved as it then stands. */
const PATIENCE = 200;
const SEEDS_TO_FIT = 12;

/** What goes wrong with a floor once it is left to itself, has its switches thrown, or is worsened; or null. */
export function trialOf(seed: string, plan: Plan): string | null {
  const world = worldFor(seed, plan);
  const steps: [when: string, set: (world: World, plan: Plan) => void, isRisky: boolean][] = [
    ["once it has settled", wake, false],
    ["once its mechanisms have fired", throwSwitches, true],
    [
      "at the last stage",
      (world) => stagesOf(plan.content).forEach((stage) => worsen(world, stage, plan.floor.depth, null)),
      true,
    ],
  ];
  for (const [when, set, isRisky] of steps) {
    try {
      set(world, plan);
      settle(world);
      if (!isRisky) proveSound(world);
      const now = planOf(world, plan);
      proveRoutes(now, isRisky ? undefined : risksOf(now));
    } catch (error) {
      if (error instanceof Unbuildable) return `${when}, ${error.message}`;
      throw error;
    }
  }
  return null;
}

/** A content check: every floor passes its trial on a few seeds, and has room for each of its features on some. */
export function* floorsHoldUp(content: Content): Problems {
  for (const floor of floorsBelow(content)) {
    const misfits = new Set(Object.keys(floor.features));
    for (let seed = 1; seed <= TRIAL_SEEDS.length || misfits.size > 0 && seed <= SEEDS_TO_FIT; seed++) {
      const plan = planFloor(content, `${seed}`, floor);
      for (const { id } of plan.features) misfits.delete(id);
      const problem = seed <= TRIAL_SEEDS.length && trialOf(`${seed}`, plan);
      if (problem) yield [["floor", floor.id], `on seed ${seed}, ${problem}`];
    }
    for (const id of misfits) {
      yield [["floor", floor.id, "features", id], "its drawing matches nowhere on this floor"];
    }
  }
}

/** The floor alone, with nobody on it but a delver at the foot of the stair. */
function worldFor(seed: string, plan: Plan): World {
  const { content } = plan;
  const [[ancestry], [calling]] = [content.ancestry, content.calling].map(Object.keys);
  const world = bareWorld(
    content,
    identityOf(content, { seed, name: "the delver", ancestry, calling }),
    plan.start,
  );
  applyPlan(world, plan);
  world.state.formed = Object.values(content.floor).map(({ depth }) => depth);
  return world;
}

function cellsWhere(
  { cells, materials, floor }: Plan,
  test: (def: NonNullable<Plan["materials"][0]>) => unknown,
): Cell[] {
  const passes = materials.map((def) => !!def && !!test(def));
  const found: Cell[] = [];
  for (let [cell, end] = spanOf(floor.depth); cell < end; cell++) if (passes[cells[cell]]) found.push(cell);
  return found;
}

/** Disturbs all that was laid asleep, as a passing foot might. */
function wake({ queues, matter }: World, plan: Plan): void {
  for (const cell of plan.fluids.keys()) {
    if (matter.depth[cell] > 0) queues.liquids.add(cell);
    queues.contacts.add(cell);
  }
  for (const cell of cellsWhere(plan, ({ hangs, span }) => hangs || span)) queues.shaken.add(cell);
}

function throwSwitches(world: World, plan: Plan): void {
  const { material } = world.content;
  const conducts = (id: string): boolean => material[id].tags.includes("conductive");
  for (
    const cell of cellsWhere(plan, ({ id, swings_to }) => swings_to && conducts(id) !== conducts(swings_to))
  ) {
    const { swings_to, shape } = materialAt(world.terrain, cell)!;
    if (swings_to && material[swings_to].shape === shape) setVoxel(world, cell, swings_to, null);
  }
}

function settle(world: World): void {
  const { state, queues: { liquids, gases, contacts, shaken } } = world;
  state.actors.length = 1;
  for (let ticks = 0; ticks < PATIENCE && state.outcome === "alive"; ticks++) {
    tick(world);
    if ([liquids, gases, contacts, shaken, state.fires].every(({ length }) => length === 0)) return;
  }
}

function proveSound(world: World): void {
  const fallen = world.state.facts.find(({ law }) => law === "the_unsupported_falls");
  if (fallen) throw new Unbuildable(`nothing holds up the ${fallen.topic} at ${placeOf(fallen.cell)}`);
  if (delverOf(world).lastWound !== null) throw new Unbuildable("the foot of the stair is not safe");
}

/** The floor as it now stands. A supply that has been swept away is no longer an objective. */
function planOf({ terrain, matter, state }: World, plan: Plan): Plan {
  const fluids: Plan["fluids"] = new Map();
  for (let [cell, end] = spanOf(plan.floor.depth); cell < end; cell++) {
    const amount = matter.depth[cell] || matter.density[cell];
    const def = amount > 0 && (liquidAt(matter, cell) ?? gasAt(matter, cell));
    if (def) fluids.set(cell, { substance: def.id, amount });
  }
  const items = state.items.flatMap(({ kind, cell }) =>
    cell !== null && depthOf(cell) === plan.floor.depth ? [{ kind, cell }] : []
  );
  const objectives = plan.objectives.filter(({ kind, cell }) =>
    kind in plan.content.creature || items.some((item) => item.cell === cell)
  );
  // The far ends of its connectors are in the plan alone.
  const cells = plan.cells.slice();
  cells.set(terrain.cells.subarray(...spanOf(plan.floor.depth)), spanOf(plan.floor.depth)[0]);
  return { ...plan, cells, fluids, items, objectives };
}
