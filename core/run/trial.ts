/** Sets a planned floor going under the real laws, and proves its routes again each time that it comes to rest. */
import { type Cell, depthOf } from "../base/space.ts";
import type { Problems } from "../content/checks/problems.ts";
import { floorsBelow } from "../content/rooms.ts";
import type { Content, Def } from "../content/schema.ts";
import { stagesOf, worsen } from "../rules/deep/stages.ts";
import { gasAt, liquidAt, SLOT_BITS } from "../world/matter.ts";
import type { Item } from "../world/state.ts";
import { materialAt } from "../world/terrain.ts";
import { delverOf, setVoxel, type World } from "../world/world.ts";
import { applyPlan } from "../worldgen/apply.ts";
import { TRIAL_SEEDS } from "../worldgen/check.ts";
import { planFloor } from "../worldgen/generate.ts";
import { coordinatesOf, type Plan, spanOf, Unbuildable } from "../worldgen/plan.ts";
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
  const things = plan.objectives.map(({ kind, cell }) =>
    world.state.items.find((item) => item.kind === kind && item.cell === cell)
  );
  const standing = standingPlanOf(world, plan, things);
  const comeToRest = (): void => {
    const isAtRest = settle(world, PATIENCE);
    proveSound(world);
    if (!isAtRest) throw new Unbuildable(`it is still moving after ${PATIENCE} ticks`);
    const now = standing();
    const lost = plan.objectives.find((_, index) => things[index]?.cell === null);
    if (lost) throw new Unbuildable(`the ${lost.kind} at ${coordinatesOf(lost.cell)} is destroyed`);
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
    // Damp and water are meant to make the old ways dangerous, so a route may run a risk, and a supply be lost.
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

/** The floor alone, with nobody on it but the plainest delver at the foot of the stair. */
function worldFor(seed: string, plan: Plan): World {
  const { content } = plan;
  const [ancestry, calling] = [content.ancestry, content.calling].map((gifts) =>
    Object.values(gifts).find(({ number }) => number === 1)!.id
  );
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
  const passes = Uint8Array.from(materials, (def) => def && test(def) ? 1 : 0);
  const found: Cell[] = [];
  const [first, end] = spanOf(floor.depth);
  for (let cell = first; cell < end; cell++) if (passes[cells[cell]] === 1) found.push(cell);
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

/** A cheese reeks for ever, and stands in nobody's way. */
const isSmell = (def?: { tags: readonly string[] }): boolean => !!def?.tags.includes("smell");

/** Runs the laws until nothing moves, and says whether that came about. */
function settle(world: World, patience: number): boolean {
  const { state, matter, queues: { liquids, gases, contacts, shaken } } = world;
  state.actors.length = 1;
  for (let ticks = 0; ticks < patience && state.outcome === "alive"; ticks++) {
    tick(world);
    const isStill = [liquids, contacts, shaken, state.fires].every(({ length }) => length === 0);
    // A cheese never stops giving off its smell, however faint.
    if (isStill && gases.toArray().every((cell) => isSmell(matter.gases[matter.gas[cell] >> SLOT_BITS]))) {
      return true;
    }
  }
  return false;
}

function proveNothingFell({ state }: World): void {
  const fallen = state.facts.find(({ law }) => law === "the_unsupported_falls");
  if (fallen) throw new Unbuildable(`nothing holds up the ${fallen.topic} at ${coordinatesOf(fallen.cell)}`);
}

function proveSound(world: World): void {
  if (delverOf(world).lastWound !== null) throw new Unbuildable("the foot of the stair is not safe");
}

/** Gives the floor as it stands whenever it is asked. An objective that is one of `things` goes where that does. */
function standingPlanOf(
  { terrain, matter, fields, state }: World,
  plan: Plan,
  things: (Item | undefined)[],
): () => Plan {
  const [first, end] = spanOf(plan.floor.depth);
  // The far ends of its connectors are in the plan alone.
  const cells = plan.cells.slice();
  return () => {
    cells.set(terrain.cells.subarray(first, end), first);
    const fluids: Plan["fluids"] = new Map();
    const note = (cell: Cell): boolean => {
      const def = cell >= first && cell < end && (liquidAt(matter, cell) ?? gasAt(matter, cell));
      if (def && !isSmell(def)) {
        fluids.set(cell, { substance: def.id, amount: matter.depth[cell] || matter.density[cell] });
      }
      return true;
    };
    for (const field of [fields.depth, fields.density]) field.every(note);
    const items = state.items.flatMap(({ kind, cell }) =>
      cell !== null && depthOf(cell) === plan.floor.depth ? [{ kind, cell }] : []
    );
    const objectives = plan.objectives.flatMap(({ kind, cell }, index) => {
      const now = things[index] ? things[index].cell : cell;
      return now === null ? [] : { kind, cell: now };
    });
    return { ...plan, cells, fluids, items, objectives };
  };
}
