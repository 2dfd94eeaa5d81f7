/** Sets a planned floor going under the real laws, and proves its routes again each time that it comes to rest. */
import { type Cell, depthOf } from "../base/space.ts";
import type { Problems } from "../content/check.ts";
import { floorsBelow } from "../content/rooms.ts";
import type { Content, Def } from "../content/schema.ts";
import { stagesOf, worsen } from "../rules/stages.ts";
import { gasAt, liquidAt } from "../world/matter.ts";
import { materialAt } from "../world/terrain.ts";
import { delverOf, setVoxel, type World } from "../world/world.ts";
import { applyPlan, planFloor, TRIAL_SEEDS } from "../worldgen/generate.ts";
import { placeOf, type Plan, spanOf, Unbuildable } from "../worldgen/plan.ts";
import { proveRoutes } from "../worldgen/prove.ts";
import { risksOf } from "../worldgen/walks.ts";
import { connectorsOf } from "../worldgen/works.ts";
import { bareWorld } from "./genesis.ts";
import { identityOf } from "./run.ts";
import { tick } from "./tick.ts";

/** A floor that is still moving after so many ticks fails. */
const PATIENCE = 600;
/** The stages keep a floor moving for longer than that, and it is proved as it stands after so many. */
const GLANCE = 60;
const SEEDS_TO_FIT = 12;

/** What goes wrong with a floor once it is left to itself, has all its works worked, or is worsened; or null. */
export function trialOf(seed: string, plan: Plan): string | null {
  const world = worldFor(seed, plan);
  const standing = standingPlanOf(world, plan);
  const comeToRest = (): void => {
    const ticks = settle(world, PATIENCE);
    if (ticks >= 200) console.log("SLOW", seed, plan.floor.id, ticks, world.queues.liquids.length, world.queues.gases.length, world.queues.contacts.length, world.state.fires.length);
    proveSound(world);
    const now = standing();
    proveRoutes(now, risksOf(now));
  };
  const steps: Record<string, () => void> = {
    "once it has settled"() {
      wake(world, plan);
      comeToRest();
      proveNothingFell(world);
    },
    "once its levers and plates have fired"() {
      if (swingAll(world, plan, isSwitch)) comeToRest();
    },
    "once its gates and doors are opened by hand"() {
      if (swingAll(world, plan, isShut)) comeToRest();
    },
    // Damp and water are meant to make the old ways dangerous, so here a route may run a risk.
    "at the last stage"() {
      for (const stage of stagesOf(plan.content)) worsen(world, stage, plan.floor.depth, null);
      settle(world, GLANCE);
      proveRoutes(standing());
    },
  };
  for (const [when, step] of Object.entries(steps)) {
    try {
      step();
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
    plan.ways.flatMap(connectorsOf),
  );
  applyPlan(world, plan);
  world.state.formed = Object.values(content.floor).map(({ depth }) => depth);
  return world;
}

function cellsWhere(
  { cells, materials, floor }: Plan,
  test: (def: Material) => unknown,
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

type Material = Def<"material">;

const isSwitch = (def: Material, other: Material): boolean =>
  def.shape === other.shape && def.tags.includes("conductive") !== other.tags.includes("conductive");

/** A door, a vent, a lock or a sluice, whatever it takes to work it. */
const isShut = (def: Material, other: Material): boolean => def.shape !== "open" && other.shape === "open";

/** Swings each voxel that was laid as one of some materials, and still is. Says whether there were any. */
function swingAll(world: World, plan: Plan, isWorked: (def: Material, other: Material) => boolean): boolean {
  const { terrain, content: { material } } = world;
  const cells = cellsWhere(plan, (def) => def.swings_to && isWorked(def, material[def.swings_to]))
    .filter((cell) => terrain.cells[cell] === plan.cells[cell]);
  for (const cell of cells) setVoxel(world, cell, materialAt(terrain, cell)!.swings_to!, null);
  return cells.length > 0;
}

/** Runs the laws until nothing moves. */
function settle(world: World, patience: number): number {
  const { state, queues: { liquids, gases, contacts, shaken } } = world;
  state.actors.length = 1;
  let ticks = 0;
  for (; ticks < patience && state.outcome === "alive"; ticks++) {
    tick(world);
    if ([liquids, gases, contacts, shaken, state.fires].every(({ length }) => length === 0)) break;
  }
  return ticks;
}

function proveNothingFell({ state }: World): void {
  const fallen = state.facts.find(({ law }) => law === "the_unsupported_falls");
  if (fallen) throw new Unbuildable(`nothing holds up the ${fallen.topic} at ${placeOf(fallen.cell)}`);
}

function proveSound(world: World): void {
  if (delverOf(world).lastWound !== null) throw new Unbuildable("the foot of the stair is not safe");
}

/** Gives the floor as it stands whenever it is asked. An objective that is a thing is followed wherever it goes. */
function standingPlanOf({ terrain, matter, fields, state }: World, plan: Plan): () => Plan {
  const [first, end] = spanOf(plan.floor.depth);
  // The far ends of its connectors are in the plan alone.
  const cells = plan.cells.slice();
  const things = plan.objectives.map(({ kind, cell }) =>
    state.items.find((item) => item.kind === kind && item.cell === cell)
  );
  return () => {
    cells.set(terrain.cells.subarray(first, end), first);
    const fluids: Plan["fluids"] = new Map();
    const note = (cell: Cell): boolean => {
      const def = cell >= first && cell < end && (liquidAt(matter, cell) ?? gasAt(matter, cell));
      if (def) fluids.set(cell, { substance: def.id, amount: matter.depth[cell] || matter.density[cell] });
      return true;
    };
    for (const field of [fields.depth, fields.density]) field.every(note);
    const items = state.items.flatMap(({ kind, cell }) =>
      cell !== null && depthOf(cell) === plan.floor.depth ? [{ kind, cell }] : []
    );
    const objectives = plan.objectives.map(({ kind, cell }, index) => {
      const now = things[index] ? things[index].cell : cell;
      if (now === null) throw new Unbuildable(`the ${kind} at ${placeOf(cell)} is destroyed`);
      return { kind, cell: now };
    });
    return { ...plan, cells, fluids, items, objectives };
  };
}
