/** The doors and lamps of the town, which keep the hours of its folk. */
import type { Cell } from "../../base/space.ts";
import { landmarkRooms } from "../../content/rooms.ts";
import { isJammed } from "../../physics/lifts.ts";
import { FULL_SUN, HOUR_TICKS, sunAt } from "../../world/clock.ts";
import { hauntKey, STREET, type Use } from "../../world/state.ts";
import { BLOCKS, has, materialAt } from "../../world/terrain.ts";
import { setVoxel, type World } from "../../world/world.ts";
import { canSwing, leavesOf } from "../effects/cell.ts";
import { isAbed, isDead, placeOf, roleOf, stintOf } from "./folk.ts";

/** Each cell that was built for a use, with the place that it belongs to. */
export function hauntsFor({ state }: World, use: Use): [place: string, cell: Cell][] {
  const prefix = hauntKey(use, "");
  const { haunts } = state.town;
  return Object.keys(haunts).filter((key) => key.startsWith(prefix)).sort()
    .flatMap((key) => haunts[key].map((cell): [string, Cell] => [key.slice(prefix.length), cell]));
}

/** A house's door stands open while someone is due at a counter inside. A camp keeps its doors shut. */
function isOpenHouse(world: World, room: string): boolean {
  if (world.content.room[room]?.role === "camp") return false;
  const rooms = landmarkRooms(world.content);
  return Object.keys(world.content.townsperson).some((id) =>
    rooms[roleOf(world, id).post!] === room && stintOf(world, id) === "post" && !isDead(world, id)
  );
}

/** Whether a door of a house or a camp is not as it should be at this hour, and can be put right. */
export const isDoorAmiss = (world: World, room: string, door: Cell): boolean =>
  materialAt(world.terrain, door)!.swings_to !== undefined &&
  has(world.terrain, door, BLOCKS) === isOpenHouse(world, room) && !isJammed(world, door);

/** Puts right those of the doors that nobody need be seen to swing. */
export function swingDoors(world: World, isUnwatched: (cell: Cell) => boolean): void {
  for (const [room, door] of hauntsFor(world, "door")) {
    if (!isUnwatched(door) || !isDoorAmiss(world, room, door) || !canSwing(world, door)) continue;
    const into = materialAt(world.terrain, door)!.swings_to!;
    for (const leaf of leavesOf(world, door)) setVoxel(world, leaf, into, null);
  }
}

/** Street lamps burn from dusk to dawn, and a house's while anyone in it is up, or only just abed. */
export function tendLamps(world: World): void {
  const { content, state: { tick, items } } = world;
  const up = Object.keys(content.townsperson).filter((id) =>
    !isAbed(world, id) || !isAbed(world, id, tick - HOUR_TICKS)
  );
  const lit = new Set(up.map((id) => placeOf(world, id)));
  if (sunAt(tick) < FULL_SUN || sunAt(tick + HOUR_TICKS) < FULL_SUN) lit.add(STREET);
  const wanted = new Map(hauntsFor(world, "lamp").map(([place, cell]) => [cell, lit.has(place)]));
  for (const lamp of items) {
    const { fixed, light } = content.item[lamp.kind];
    if (!fixed || !light || wanted.get(lamp.cell!) !== !lamp.lit) continue;
    lamp.lit = !lamp.lit;
    world.revision++;
  }
}
