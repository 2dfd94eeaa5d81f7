/** Phase 11, for townsfolk. Where the delver is they walk their hours; elsewhere the schedule alone moves them. */
import { footOf } from "../../base/fixed.ts";
import { memo } from "../../base/memo.ts";
import { type Cell, depthOf, LAYER } from "../../base/space.ts";
import { daysOf } from "../../content/folk.ts";
import type { Content } from "../../content/schema.ts";
import { HOUR_TICKS } from "../../world/clock.ts";
import { record } from "../../world/facts.ts";
import { flameAt, WADING } from "../../world/matter.ts";
import { type Actor, hauntKey } from "../../world/state.ts";
import { BLOCKS, FOOTING, has } from "../../world/terrain.ts";
import { findRoute, fits } from "../../world/ways.ts";
import { actorIn, addActor, delverOf, vacate, type World } from "../../world/world.ts";
import { setMood } from "../minds/moods.ts";
import { isAbed, isDead, roleOf, stintOf } from "./folk.ts";
import { swingDoors, tendLamps } from "./houses.ts";

/** A watchman goes on to the next corner this often. */
const BEAT_TICKS = HOUR_TICKS / 2;

/** How many cells round a station are tried, when it is taken. */
const NEARBY = 30;

export const WALKER = { height: 2, opensDoors: true };

/** Who may want each haunt, in the order in which its cells are dealt to them. */
export const claimsOf = memo((content: Content): Record<string, string[]> => {
  const claims: Record<string, string[]> = {};
  for (const person of Object.values(content.townsperson)) {
    const { id, home, post } = person;
    for (const stint of new Set(["bed", ...daysOf(person).flatMap(Object.values)])) {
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
  swingDoors(world, (door) => Object.values(haunts).flat().includes(door));
  tendLamps(world);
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
  swingDoors(world, isUnwatched);
  tendLamps(world);
}

/** Strikes one of the folk from the roll, and says who will do their work. */
export function mourn(world: World, { kind, cell }: Actor, cause: number): void {
  const { state, content: { townsperson } } = world;
  const { name, heir } = townsperson[kind];
  state.ledger.fallen[kind] = state.tick;
  delete state.town.routes[kind];
  const sequel = heir && !isDead(world, heir)
    ? ` ${townsperson[heir].name} will take on the work tomorrow.`
    : "";
  record(state, { kind: "told", cell, topic: `A bell tolls for ${name}.${sequel}`, cause, noticed: true });
}

/** A station or, if that has been burnt, dug away or blocked, the nearest cell to it that can be stood in. */
export function footingNear(
  { terrain, matter }: World,
  station: Cell,
  suits = (_cell: Cell): boolean => true,
): Cell | undefined {
  const isSound = (cell: Cell): boolean =>
    fits(terrain, cell, WALKER.height, BLOCKS) && has(terrain, cell - LAYER, FOOTING) &&
    flameAt(matter, cell) === undefined && matter.depth[cell] < WADING && suits(cell);
  return isSound(station) ? station : findRoute(terrain, WALKER, station, isSound, NEARBY)?.at(-1);
}

function putInPlace(world: World, actor: Actor): void {
  const { state } = world;
  const station = stationOf(world, actor.kind);
  // One who has fallen to another floor has to walk back.
  if (station === undefined || depthOf(station) !== depthOf(actor.cell) || actor.fall) return;
  const cell = footingNear(world, station, (cell) => !actorIn(world, cell, WALKER.height, actor));
  if (cell === undefined) return;
  if (cell !== actor.cell) vacate(world, actor);
  Object.assign(actor, { cell, at: footOf(cell), arrivesAt: state.tick, stance: "stand", windUp: null });
  actor.mind.home = station;
  delete state.town.routes[actor.kind];
  setMood(world, actor, isAbed(world, actor.kind) ? "asleep" : "idle", null, 0, null);
}
