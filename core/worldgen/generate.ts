import { Fault } from "../base/fault.ts";
import { streamFor } from "../base/random.ts";
import { type Cell, depthOf, LAYER } from "../base/space.ts";
import type { Problems } from "../content/check.ts";
import type { Content, Def } from "../content/schema.ts";
import { layBelongings } from "../rules/belongings.ts";
import { raiseGhosts } from "../rules/ghosts.ts";
import { settleFolk } from "../rules/hours.ts";
import { hauntsFor } from "../rules/houses.ts";
import { sightingOf } from "../rules/sightings.ts";
import { UNKNOWN } from "../world/terrain.ts";
import { addActor, addItem, hangUp, type World } from "../world/world.ts";
import { raiseAltars } from "./altars.ts";
import { layRooms } from "./below.ts";
import { frameOf, type Pins } from "./connectors.ts";
import { namedRoomsAreReached, scatterLoot, signpost } from "./finish.ts";
import { pasteFluids } from "./fluids.ts";
import { inscribe } from "./inscriptions.ts";
import { rollsOf, vary } from "./loot.ts";
import { blankPlan, type Plan, spanOf, Unbuildable } from "./plan.ts";
import { prove } from "./prove.ts";
import { walkableIn } from "./prove_roles.ts";
import { seatsAreRoomy } from "./sketch.ts";
import { layStreet } from "./street.ts";
import { risksOf, walkSafely } from "./walks.ts";
import { liftOf, sharedCellsOf } from "./works.ts";

const ATTEMPTS = 200;
/** After so many, the teaching room may stand in the way of the sketch, to be near the stair. */
const FAITHFUL_ATTEMPTS = 4;
/** After so many, a floor that can be played is taken even if it sprawls. */
const PICKY_ATTEMPTS = 40;
/** The check is far less patient than play, so a floor that passes it will not fail in the middle of a run. */
const TRIAL_ATTEMPTS = 10;
export const TRIAL_SEEDS = ["1", "2", "3"];

export const floorAt = (content: Content, depth: number): Def<"floor"> | undefined =>
  Object.values(content.floor).find((floor) => floor.depth === depth);

/** Whether a way leads down to a floor. None does to one that was added under a bottom that the run had formed. */
export const isJoined = ({ connectors }: Pins, depth: number): boolean =>
  depth === 0 || connectors.some(({ foot }) => depthOf(foot) === depth);

/** A proved plan of one floor. It depends on the content, the seed and the depth alone. */
export function planFloor(
  content: Content,
  seed: string,
  floor: Def<"floor">,
  pins?: Pins,
  attempts = ATTEMPTS,
): Plan {
  const stream = streamFor(seed, `floor ${floor.depth}`);
  const frame = frameOf(content, seed, pins);
  const ways = frame.waysFrom(floor.depth).filter(({ foot }) => depthOf(foot) >= floor.depth);
  for (let attempt = 1;; attempt++) {
    try {
      const plan = blankPlan(content, floor, ways, stream);
      if (floor.layout === "street") layStreet(plan, floor, stream);
      else layRooms(plan, frame.siteOf(floor), attempt > FAITHFUL_ATTEMPTS);
      const safe = walkSafely(plan, risksOf(plan));
      if (floor.layout === "rooms") scatterLoot(plan, floor, safe);
      inscribe(plan, seed, safe);
      signpost(plan, safe);
      raiseAltars(plan, safe);
      // Last of all, so that what is proved is what is played.
      prove(plan, attempt > PICKY_ATTEMPTS);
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

/** A content check: every floor can be built and proved on a few seeds. */
export function* floorsCanBeBuilt(content: Content): Problems {
  for (const floor of Object.values(content.floor)) {
    if (floor.layout === "rooms") yield* seatsAreRoomy(content, floor);
    try {
      for (const seed of TRIAL_SEEDS) {
        yield* namedRoomsAreReached(planFloor(content, seed, floor, undefined, TRIAL_ATTEMPTS), seed);
      }
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      yield [["floor", floor.id], error.message];
    }
  }
}
