/** Phase 3, for lifts. Car, weight and ropes are ordinary voxels, so they burn, break and jam like any. */
import { type Cell, LAYER, SIDES } from "../base/space.ts";
import { changeNear } from "../world/facts.ts";
import { itemsAt } from "../world/items.ts";
import { DEEP } from "../world/matter.ts";
import type { Lift } from "../world/state.ts";
import { BLOCKS, has, materialAt } from "../world/terrain.ts";
import { actorIn, setPlace, setVoxel, type Situation, type World } from "../world/world.ts";
import { attest } from "./witness.ts";

/** A lift that runs farther than from the town to the first floor does a metre in each tick, and not in three. */
const metreTicksOf = ({ top, foot }: Lift): number => top - foot > 20 * LAYER ? 1 : 3;

export const isHung = ({ terrain }: Situation, cell: Cell): boolean =>
  has(terrain, cell, BLOCKS) && materialAt(terrain, cell)?.hangs === true;

export const isJammed = (situation: Situation, cell: Cell): boolean => itemsAt(situation, cell).length > 0;

/** The cells beside the foot of the car and of the weight, where a winch may stand. */
export const winchOf = ({ foot, weight }: Lift): Cell[] =>
  [foot, foot - foot % LAYER + weight % LAYER].flatMap((pit) => SIDES.map((side) => pit + LAYER + side));

export const isBroken = ({ terrain }: Situation, lift: Lift): boolean =>
  winchOf(lift).some((cell) => materialAt(terrain, cell)?.tags.includes("broken"));

export const isRiding = ({ state }: Situation, cell: Cell): boolean =>
  state.lifts.some(({ car, heading }) => heading !== 0 && car === cell - LAYER);

export function runLifts(world: World): void {
  const { state } = world;
  for (const lift of state.lifts) {
    if (state.tick % metreTicksOf(lift) !== 0 || !isHung(world, lift.car)) continue;
    if (!isHung(world, lift.weight) && lift.car !== lift.foot && lift.heading !== -1) {
      lift.heading = -1;
      lift.cause = attest(world, {
        law: "lifts_balance",
        cell: lift.car,
        cause: changeNear(state, lift.weight, 0),
        topic: "lift",
      });
    }
    if (lift.heading !== 0) travel(world, lift);
  }
}

function travel(world: World, lift: Lift): void {
  const stride = lift.heading * LAYER;
  const hasWeight = isHung(world, lift.weight);
  const rider = actorIn(world, lift.car + LAYER);
  const isFree = (cell: Cell, way: number): boolean =>
    !has(world.terrain, cell + way, BLOCKS) &&
    (way > 0 || !actorIn(world, cell + way) && world.matter.depth[cell + way] < DEEP);
  const isStuck = isJammed(world, lift.car) || hasWeight && isJammed(world, lift.weight);
  if (isStuck) attest(world, { law: "jams_hold", cell: lift.car, cause: lift.cause, topic: "lift" });
  const hasArrived = lift.car === (stride > 0 ? lift.top : lift.foot);
  if (isStuck || hasArrived || !isFree(lift.car, stride) || hasWeight && !isFree(lift.weight, -stride)) {
    // With no weight to hold it, the car goes on down as soon as it can.
    if (hasWeight || hasArrived) lift.heading = 0;
    return;
  }
  if (hasWeight) lift.weight = shift(world, lift, lift.weight, -stride);
  lift.car = shift(world, lift, lift.car, stride);
  if (rider) rider.impetus = lift.cause;
}

/** Moves a hanging voxel a metre, with what stands on it, paying rope out or taking it in. */
function shift(world: World, lift: Lift, cell: Cell, stride: number): Cell {
  const { cause } = lift;
  const { state, terrain, content } = world;
  const [body, rope] = [cell, cell + LAYER].map((voxel) => materialAt(terrain, voxel)!.id);
  const rider = actorIn(world, cell + LAYER);
  setVoxel(world, cell, stride > 0 ? content.balance.air : rope, cause);
  setVoxel(world, cell + stride, body, cause);
  for (const item of itemsAt(world, cell + LAYER)) setPlace(world, item, cell + LAYER + stride);
  if (rider) {
    rider.cell += stride;
    rider.arrivesAt = rider.readyAt = state.tick + metreTicksOf(lift) + 1;
  }
  return cell + stride;
}
