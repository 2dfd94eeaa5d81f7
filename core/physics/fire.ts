/** Phase 6. A fire lives on its fuel and its air, and gives off smoke. Its heat acts through the laws. */
import { type Cell, FACES, WARMED } from "../base/space.ts";
import { WorkList } from "../base/worklist.ts";
import type { Def } from "../content/schema.ts";
import { FULL, gasAt, indexFire, liquidAt } from "../world/matter.ts";
import type { Fire } from "../world/state.ts";
import { AIRTIGHT, has, materialAt, WATERTIGHT } from "../world/terrain.ts";
import { setVoxel, type Situation, type World } from "../world/world.ts";
import { airOf } from "./air.ts";
import { takeGas } from "./gases.ts";
import { takeLiquid } from "./liquids.ts";
import { giveOff } from "./release.ts";
import { attest } from "./witness.ts";

/** How long a burning gas lasts: long enough to touch off its neighbours. */
const FLASH_TICKS = 3;
const SMOKE_EVERY = 4;
const SMOKE = 40;
const AIR_CHECK_EVERY = 20;
/** A room of more cubic metres than this never runs out of air. */
const AMPLE_AIR = 160;
/** For how many ticks a cubic metre of air feeds one fire. */
const AIR_TICKS = 8;

const room = new WorkList();

const spillBurns = ({ terrain, matter }: Situation, cell: Cell): Def<"liquid">["burns"] =>
  has(terrain, cell, WATERTIGHT) ? undefined : liquidAt(matter, cell)?.burns;

/** Whether there is something of this sort at a cell that a fire could live on. */
export function canBurn(situation: Situation, cell: Cell, fuel: Fire["fuel"]): boolean {
  const { terrain, matter } = situation;
  // A cell has one fire. A ladder that stands in burning oil takes it over, and hands it back when it is gone.
  const fire = matter.warmth[cell] > 0 ? matter.fires.get(cell) : undefined;
  if (fire && (fire.fuel !== "liquid" || fuel !== "material")) return false;
  if (fuel === "gas") return gasAt(matter, cell) !== undefined;
  if (fuel === "liquid") return spillBurns(situation, cell) !== undefined;
  const breathes = (face: number): boolean =>
    !has(terrain, cell + face, AIRTIGHT) && matter.depth[cell + face] < FULL;
  return materialAt(terrain, cell)?.burns !== undefined && FACES.some(breathes);
}

export function ignite(world: World, cell: Cell, fuel: Fire["fuel"], cause: number): void {
  if (!canBurn(world, cell, fuel)) return;
  quench(world, cell);
  const fire = { cell, fuel, litAt: world.state.tick, cause };
  world.state.fires.push(fire);
  indexFire(world.matter, fire, 1);
  for (const offset of [0, ...WARMED]) {
    if (world.heaps[cell + offset] > 0) world.queues.exposed.add(cell + offset);
  }
  world.revision++;
  if (fuel === "gas") takeGas(world, cell, FULL);
}

export function quench(world: World, cell: Cell): void {
  const fire = world.matter.fires.get(cell);
  if (!fire) return;
  indexFire(world.matter, fire, -1);
  world.state.fires.splice(world.state.fires.indexOf(fire), 1);
  world.revision++;
}

export function burn(world: World): void {
  for (const fire of [...world.state.fires]) {
    // One that starves takes others with it.
    if (world.matter.fires.get(fire.cell) !== fire) continue;
    if (feed(world, fire)) starve(world, fire);
    else {
      quench(world, fire.cell);
      if (fire.fuel === "material") ignite(world, fire.cell, "liquid", fire.cause);
    }
  }
}

/** Burns one tick's fuel. Returns whether the fire goes on. */
function feed(world: World, { cell, fuel, litAt, cause }: Fire): boolean {
  const age = world.state.tick - litAt + 1;
  if (fuel === "gas") return age <= FLASH_TICKS;
  const material = materialAt(world.terrain, cell)!;
  const burns = fuel === "liquid" ? spillBurns(world, cell) : material.burns;
  if (!burns) return false;
  if (age % SMOKE_EVERY === 0) {
    giveOff(
      world,
      cell,
      burns.smoke,
      SMOKE,
      attest(world, { law: "fire_smokes", cell, cause, topic: burns.smoke }),
    );
  }
  if (age % burns.ticks !== 0) return true;
  if (fuel === "liquid") takeLiquid(world, cell, true, 1);
  else {
    const fact = attest(world, { law: "fire_consumes", cell, cause, topic: material.id });
    setVoxel(world, cell, material.burns!.into, fact);
  }
  return fuel === "liquid";
}

/** Puts out a fire, with the others in its room, once they have used up air that no draft renews. */
function starve(world: World, { cell, litAt, cause }: Fire): void {
  const age = world.state.tick - litAt + 1;
  if (age % AIR_CHECK_EVERY !== 0) return;
  const pull = airOf(world);
  const { fires, warmth } = world.matter;
  let burnt = 0;
  room.clear();
  room.add(cell);
  for (let index = 0; index < room.length; index++) {
    if (room.length > AMPLE_AIR || pull[room.cells[index]] > 0) return;
    const fire = warmth[room.cells[index]] > 0 ? fires.get(room.cells[index]) : undefined;
    if (fire) burnt += world.state.tick - fire.litAt;
    for (let face = 0; face < FACES.length; face++) {
      const next = room.cells[index] + FACES[face];
      if (!has(world.terrain, next, AIRTIGHT) || warmth[next] > 0 && fires.has(next)) room.add(next);
    }
  }
  if (burnt < room.length * AIR_TICKS) return;
  attest(world, { law: "fire_needs_air", cell, cause, topic: "fire" });
  // They go out together, or each would light the others again.
  for (const at of room.cells.subarray(0, room.length)) {
    // The measure that was alight is lost, or a spark could keep a closet burning for ever on it.
    if (fires.get(at)?.fuel === "liquid") takeLiquid(world, at, true, 1);
    quench(world, at);
  }
}
