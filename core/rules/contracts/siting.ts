/** Sets out what a goal needs, in the world as it is when the delver comes to its floor. */
import { type Cell, depthOf, isWithin, LAYER, STRIDE } from "../../base/space.ts";
import { type Goal, LIFT, putOf, STAIR } from "../../content/contracts.ts";
import type { Def } from "../../content/schema.ts";
import { winchOf } from "../../physics/lifts.ts";
import { release } from "../../physics/release.ts";
import { tallyKey } from "../../world/facts.ts";
import { itemsAt, itemsWithin } from "../../world/items.ts";
import type { Job } from "../../world/state.ts";
import { BARS, BLOCKS, CLIMBABLE, FOOTING, has, materialAt } from "../../world/terrain.ts";
import { findRoute, fits } from "../../world/ways.ts";
import { actorIn, addActor, addItem, delverOf, hangUp, setVoxel, type World } from "../../world/world.ts";
import { perilAt } from "../parties.ts";

/** How many cells round a place are looked at for room. */
const SEARCHED = 400;

export const slainOf = ({ state }: World, creature: string, depth: number): number =>
  state.tallies[tallyKey("died", creature, depth)] ?? 0;

/** The cell that stands for a place on a floor. Undefined if it is not there, or no longer. */
function anchorOf({ state, content }: World, at: string, depth: number): Cell | undefined {
  const isHere = (cell: Cell | null): cell is Cell => cell !== null && depthOf(cell) === depth;
  const stairs = state.connectors.filter(({ kind }) => kind === "stairwell");
  const stair = [...stairs.map(({ foot }) => foot), ...stairs.map(({ top }) => top)].find(isHere);
  const landmark = state.items.find(({ kind, cell }) => content.item[kind].landmark === at && isHere(cell));
  const room = state.sites.find((site) => site.kind === "room" && site.id === at && isHere(site.cell));
  return at === STAIR ? stair : landmark?.cell ?? room?.cell ?? stair;
}

/** The free, firm and harmless cells that can be walked to from one, nearest first. */
function roomRound(world: World, from: Cell): Cell[] {
  const { terrain, matter } = world;
  const delver = delverOf(world);
  const avoids = (cell: Cell): boolean => {
    const ground = materialAt(terrain, cell - LAYER);
    return depthOf(cell) !== depthOf(from) || ground?.swings_to !== undefined || ground?.bears !== undefined;
  };
  const cells: Cell[] = [];
  findRoute(terrain, { height: 2, opensDoors: true, avoids }, from, (cell) => {
    const isFree = fits(terrain, cell, 2, BLOCKS) && !actorIn(world, cell, 2) && matter.depth[cell] <= 1 &&
      !materialAt(terrain, cell)?.swings_to && itemsAt(world, cell).length === 0;
    if (isFree && !perilAt(world, delver, cell)) cells.push(cell);
    return false;
  }, SEARCHED);
  return cells;
}

/** Whether a voxel built at a cell would leave every way open: what is round it is one broad stretch of level ground. */
function isOutOfTheWay(world: World, cell: Cell): boolean {
  const { terrain, state } = world;
  const ring = STRIDE.map((stride) => cell + stride);
  const isOpen = ring.map((near) => fits(terrain, near, 2, BARS) && has(terrain, near - LAYER, FOOTING));
  const isWall = (near: Cell): boolean => has(terrain, near, BARS) && has(terrain, near + LAYER, BARS);
  return isOpen.filter(Boolean).length >= 5 &&
    isOpen.filter((open, index) => open && !isOpen[(index + 1) % ring.length]).length <= 1 &&
    ring.every((near, index) => isOpen[index] ? !has(terrain, near, BLOCKS | CLIMBABLE) : isWall(near)) &&
    !state.connectors.some(({ top, foot }) => isWithin(top, cell, 2) || isWithin(foot, cell, 2)) &&
    itemsWithin(world, cell, 1).length === 0;
}

/** The winch of a floor's lift that is of a material or, if that has been mended, the one that it became. */
function winchAt({ state, terrain }: World, material: string, depth: number): Cell | null {
  const cells = state.lifts.filter(({ foot }) => depthOf(foot + LAYER) === depth).flatMap(winchOf);
  const sound = cells.filter((cell) =>
    has(terrain, cell, BLOCKS) && !materialAt(terrain, cell)!.tags.includes("broken")
  );
  return cells.find((cell) => materialAt(terrain, cell)?.id === material) ?? sound[0] ?? null;
}

export function setOut(world: World, goal: Goal): NonNullable<Job["sites"][number]> {
  // Quarry that lives on the floor counts whenever it died. Quarry that is set out counts from now.
  const slain = goal.do === "slay" && putOf(goal, goal.creature) > 0
    ? slainOf(world, goal.creature, goal.depth)
    : 0;
  if (goal.at === LIFT && "material" in goal) {
    return { cell: winchAt(world, goal.material, goal.depth), slain };
  }
  const anchor = goal.at ? anchorOf(world, goal.at, goal.depth) : undefined;
  if (anchor === undefined) return { cell: null, slain };
  let cell = goal.do === "fill" || goal.do === "bring" ? roomRound(world, anchor)[0] ?? anchor : anchor;
  if ("material" in goal) {
    const room = roomRound(world, anchor);
    cell = room.find((free) => isOutOfTheWay(world, free)) ?? room[0] ?? anchor;
    setVoxel(world, cell, goal.material, null);
  }
  const room = goal.put.length > 0 ? roomRound(world, cell) : [];
  const next = (): Cell => room.shift() ?? anchor;
  for (const put of goal.put) {
    if ("substance" in put) release(world, next(), put.substance, put.amount, null);
    else {
      for (let count = 0; count < put.count; count++) {
        if ("item" in put) addItem(world, put.item, next());
        else if (room.length > 0) {
          hangUp(world, addActor(world, put.creature, next(), put.asleep ? "asleep" : "idle"));
        }
      }
    }
  }
  return { cell, slain };
}

/** Stands a companion as near to a cell as there is room. */
export function callUp(world: World, { companion }: Def<"contract">, near: Cell): Job["companion"] {
  const [cell] = roomRound(world, near);
  return cell === undefined ? null : { id: addActor(world, companion!, cell).id, cell };
}
