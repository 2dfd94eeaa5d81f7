/** Phase 11, for townsfolk. Where the delver is they walk their hours; elsewhere the schedule alone moves them. */
import { footOf } from "../base/fixed.ts";
import { memo } from "../base/memo.ts";
import { type Cell, depthOf, LAYER } from "../base/space.ts";
import { landmarkRooms } from "../content/rooms.ts";
import type { Content } from "../content/schema.ts";
import { isJammed } from "../physics/lifts.ts";
import { HOUR_TICKS } from "../world/clock.ts";
import { type Actor, hauntKey } from "../world/state.ts";
import { BLOCKS, FOOTING, has, materialAt } from "../world/terrain.ts";
import { findRoute } from "../world/ways.ts";
import { actorIn, addActor, delverOf, setVoxel, vacate, type World } from "../world/world.ts";
import { canSwing, leavesOf } from "./effects_cell.ts";
import { isAbed, isDead, roleOf, stintOf } from "./folk.ts";
import { setMood } from "./moods.ts";

/** A watchman goes on to the next corner this often. */
const BEAT_TICKS = HOUR_TICKS / 2;

export const WALKER = { height: 2, opensDoors: true };

/** Who may want each haunt, in the order in which its cells are dealt to them. */
export const claimsOf = memo((content: Content): Record<string, string[]> => {
  const claims: Record<string, string[]> = {};
  for (const { id, day, home, post } of Object.values(content.townsperson)) {
    for (const stint of new Set(["bed", ...Object.values(day)])) {
      (claims[keyOf(content, stint, home, post)] ??= []).push(id);
    }
  }
  return claims;
});

function keyOf(content: Content, stint: string, home: string, post?: string): string {
  if (stint === "bed") return hauntKey("bed", home);
  if (stint === "post") return hauntKey("post", post!);
  return stint === "rounds" ? hauntKey("beat", content.room[home].floor!) : hauntKey("nest", stint);
}

/** The cell at which someone is due now; undefined if no such place has been built. */
export function stationOf(world: World, id: string): Cell | undefined {
  const { content, state } = world;
  const [stint, role] = [stintOf(world, id), roleOf(world, id)];
  const key = keyOf(content, stint, content.townsperson[id].home, role.post);
  const [cells, claims] = [state.town.haunts[key], claimsOf(content)[key]];
  if (!cells) return;
  const turn = claims.indexOf(stint === "bed" ? id : role.id);
  const place = stint === "rounds"
    ? Math.floor(state.tick / BEAT_TICKS) + Math.floor(turn * cells.length / claims.length)
    : turn;
  return cells[place % cells.length];
}

/** Whether a house's door should stand open: it does while someone is due at a counter inside. */
export function isOpenHouse(world: World, room: string): boolean {
  const rooms = landmarkRooms(world.content);
  return Object.keys(world.content.townsperson).some((id) =>
    rooms[roleOf(world, id).post!] === room && stintOf(world, id) === "post" && !isDead(world, id)
  );
}

/** Whether a house has a door that is not as it should be at this hour. */
export function isDoorAmiss(world: World, room: string): boolean {
  const [door] = world.state.town.haunts[hauntKey("door", room)] ?? [];
  return door !== undefined && materialAt(world.terrain, door)!.swings_to !== undefined &&
    has(world.terrain, door, BLOCKS) === isOpenHouse(world, room);
}

/** Adds the folk whose beds are on a floor that has just been formed. */
export function settleFolk(world: World, haunts: Record<string, Cell[]>): void {
  Object.assign(world.state.town.haunts, structuredClone(haunts));
  for (const { id, home } of Object.values(world.content.townsperson)) {
    const beds = haunts[hauntKey("bed", home)];
    if (beds) {
      putInPlace(
        world,
        addActor(world, id, beds[claimsOf(world.content)[hauntKey("bed", home)].indexOf(id)]),
      );
    }
  }
  swingDoors(world, Object.keys(haunts));
}

/** On the hour, the folk who are not being watched are where they should be, and so are their doors. */
export function keepHours(world: World): void {
  const { state, content } = world;
  const delver = delverOf(world);
  const isUnwatched = (cell: Cell): boolean =>
    delver.mind.mood === "asleep" || depthOf(cell) !== depthOf(delver.cell);
  const folk = state.actors.filter(({ kind }) => kind in content.townsperson);
  for (const actor of folk) {
    if (isUnwatched(actor.cell)) putInPlace(world, actor);
    else if (actor.mind.mood === "asleep" && !isAbed(world, actor.kind)) {
      setMood(world, actor, "idle", null, 0, null);
    }
  }
  const { haunts } = state.town;
  swingDoors(world, Object.keys(haunts).filter((key) => isUnwatched(haunts[key][0])));
}

function putInPlace(world: World, actor: Actor): void {
  const { terrain, state } = world;
  const station = stationOf(world, actor.kind);
  // One who has fallen to another floor has to walk back.
  if (station === undefined || depthOf(station) !== depthOf(actor.cell) || actor.fall) return;
  const isFree = (cell: Cell): boolean =>
    !has(terrain, cell, BLOCKS) && has(terrain, cell - LAYER, FOOTING) && !world.matter.fires.has(cell) &&
    !actorIn(world, cell, WALKER.height, actor);
  const way = findRoute(terrain, WALKER, station, isFree, NEARBY);
  if (!way) return;
  const cell = way.at(-1) ?? station;
  if (cell !== actor.cell) vacate(world, actor);
  Object.assign(actor, { cell, at: footOf(cell), arrivesAt: state.tick, stance: "stand", windUp: null });
  actor.mind.home = station;
  delete state.town.routes[actor.kind];
  setMood(world, actor, isAbed(world, actor.kind) ? "asleep" : "idle", null, 0, null);
}

/** How many cells round a station are tried, when it is taken. */
const NEARBY = 30;

function swingDoors(world: World, keys: string[]): void {
  for (const key of keys) {
    const [use, room] = key.split(" ");
    const [door] = world.state.town.haunts[key];
    if (use !== "door" || !isDoorAmiss(world, room) || isJammed(world, door) || !canSwing(world, door)) {
      continue;
    }
    const into = materialAt(world.terrain, door)!.swings_to!;
    for (const leaf of leavesOf(world, door)) setVoxel(world, leaf, into, null);
  }
}
