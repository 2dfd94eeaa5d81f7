/** How a townsperson gets to where they are due, and sees to the doors on the way. */
import { bearing, type Cell, distance, isWithin, STRIDE } from "../../base/space.ts";
import { DUTIES } from "../../content/folk.ts";
import { isJammed } from "../../physics/lifts.ts";
import { type Actor, type Fire, hauntKey } from "../../world/state.ts";
import { BARS, BLOCKS, has } from "../../world/terrain.ts";
import { findRoute, inReach, stepTo } from "../../world/ways.ts";
import { actorIn, delverOf, type World } from "../../world/world.ts";
import type { Action, Outcome } from "../action.ts";
import { placeOf, stintOf } from "../town/folk.ts";
import { footingNear, stationOf, WALKER } from "../town/hours.ts";
import { hauntsFor, isDoorAmiss } from "../town/houses.ts";
import { judgeStep } from "../verbs/walking.ts";
import { shunnedBy } from "./caution.ts";
import { setMood } from "./moods.ts";
import { Rambler, WAIT } from "./routes.ts";
import { runFrom, STRENGTH, type Urge } from "./urge.ts";

/** Nobody shuts a door in the face of one who is this near it. */
const COURTESY = 2;
const ACROSS_THE_ROOM = 10;
/** They run from flames that are this near, and keep from a place that has any. */
const SCORCHING = 2;
const DOORS = hauntKey("door", "");
/** Someone who is where they should be looks up this often. */
const AT_EASE: Outcome = { ticks: 15, deeds: [] };

export function errandOf(world: World, actor: Actor): Urge | null {
  if (!(actor.kind in world.content.townsperson)) return null;
  const station = stationOf(world, actor.kind);
  return station === undefined
    ? null
    : { strength: STRENGTH.errand, action: () => run(world, actor, station) };
}

function run(world: World, actor: Actor, station: Cell): Action | Outcome | null {
  const { kind, mind, cell } = actor;
  const { routes } = world.state.town;
  const fire = fireNear(world, cell, SCORCHING);
  if (fire) return runFrom(world, actor, fire.cell);
  if (fireNear(world, station, SCORCHING) && fireNear(world, cell, 2 * SCORCHING)) return AT_EASE;
  const stint = stintOf(world, kind);
  const isThere = mind.home === station && !routes[kind];
  const swing = doorAtHand(world, actor);
  if (swing) return swing;
  // At leisure they mill about, by the habits of their body.
  if (isThere && !DUTIES.includes(stint)) return null;
  const door = doorToSeeTo(world, actor, stint);
  if (door !== undefined && (cell === station || routes[kind]?.at(-1) === door)) {
    return walk(world, actor, door);
  }
  mind.home = station;
  const goal = footingNear(world, station) ?? cell;
  if (cell !== goal) return walk(world, actor, goal);
  delete routes[kind];
  if (stint === "bed") setMood(world, actor, "asleep", null, 0, null);
  return AT_EASE;
}

const fireNear = ({ state }: World, cell: Cell, metres: number): Fire | undefined =>
  state.fires.find((fire) => isWithin(fire.cell, cell, metres));

/** Whether a door can be swung without being shut on anyone. */
function isClear(world: World, door: Cell): boolean {
  const { actors, town: { routes } } = world.state;
  const isComing = ({ kind, cell }: Actor): boolean =>
    cell === door || !!routes[kind]?.slice(0, -1).slice(0, COURTESY + 1).includes(door);
  return has(world.terrain, door, BLOCKS) ||
    !isWithin(delverOf(world).cell, door, COURTESY) && !actors.some(isComing);
}

/** Whoever passes a door that is amiss puts it right. */
function doorAtHand(world: World, actor: Actor): Action | undefined {
  const { terrain, state: { town: { haunts } } } = world;
  let first = Infinity;
  for (const key in haunts) {
    if (!key.startsWith(DOORS)) continue;
    const cell = haunts[key].find((door) =>
      isWithin(door, actor.cell, 1) && inReach(terrain, actor.cell, door) &&
      isDoorAmiss(world, key.slice(DOORS.length), door) && isClear(world, door)
    );
    if (cell !== undefined && cell < first) first = cell;
  }
  if (first < Infinity) return { verb: has(terrain, first, BLOCKS) ? "open" : "close", cell: first };
}

/** They cross the room for a door, but do not leave a counter to shut one. */
function doorToSeeTo(world: World, actor: Actor, stint: string): Cell | undefined {
  const room = stint === "rounds" ? world.content.townsperson[actor.kind].home : placeOf(world, actor.kind)!;
  return world.state.town.haunts[hauntKey("door", room)]?.find((door) =>
    isWithin(door, actor.cell, ACROSS_THE_ROOM) && (stint !== "post" || has(world.terrain, door, BLOCKS)) &&
    isDoorAmiss(world, room, door) && isClear(world, door)
  );
}

/** The next move of a way that is worked out once, and again only if they are put off it. */
function walk(world: World, actor: Actor, goal: Cell): Action | Outcome {
  const { terrain, state: { town: { routes } } } = world;
  const shuns = shunnedBy(world, actor);
  const leadsTo = (cell: Cell): boolean =>
    distance(actor.cell, cell) === 1 && !shuns(cell) &&
    stepTo(terrain, actor.cell, bearing(actor.cell, cell) ?? 0, WALKER.height, BARS) === cell;
  let route: Cell[] | null | undefined = routes[actor.kind];
  if (route?.[0] === actor.cell) route.shift();
  if (route?.at(-1) !== goal || !leadsTo(route[0])) {
    const avoids = (cell: Cell): boolean =>
      shuns(cell) || has(terrain, cell, BLOCKS) && isJammed(world, cell);
    route = findRoute(terrain, { ...WALKER, avoids }, actor.cell, (cell) => cell === goal);
  }
  if (!route) {
    delete routes[actor.kind];
    return { ticks: world.content.balance.patience_ticks, deeds: [] };
  }
  routes[actor.kind] = route;
  const [next] = route;
  if (has(terrain, next, BLOCKS)) return { verb: "open", cell: next };
  const other = actorIn(world, next, WALKER.height, actor);
  const step: Action = { verb: "step", direction: bearing(actor.cell, next)! };
  if (!other) return step;
  return sidestep(world, actor, route) ?? squeezePast(world, actor, other) ??
    (mayPass(world, actor, other, route) ? step : WAIT);
}

/** A delver who stands in or beside a door is changed places with, and so keeps nobody in or out. */
function squeezePast(world: World, actor: Actor, other: Actor): Outcome | undefined {
  if (other !== delverOf(world) || other.mind.mood === "asleep") return;
  if (!hauntsFor(world, "door").some(([, door]) => isWithin(door, other.cell, 1))) return;
  const verdict = judgeStep(world, actor, bearing(actor.cell, other.cell)!, true);
  return typeof verdict === "string" ? undefined : verdict;
}

/** A step round whoever is in the way, that comes back to the route. */
function sidestep(world: World, actor: Actor, route: Cell[]): Action | undefined {
  const rambler = new Rambler(world, actor);
  for (let direction = 0; route.length > 1 && direction < STRIDE.length; direction++) {
    const cell = rambler.safeStep(direction);
    if (cell === undefined || !inReach(world.terrain, cell, route[1])) continue;
    route[0] = cell;
    return { verb: "step", direction };
  }
}

/** They change places with a neighbour who is coming the other way or standing idle, and queue behind any other. */
function mayPass(world: World, actor: Actor, other: Actor, route: Cell[]): boolean {
  if (!(other.kind in world.content.townsperson) || other.mind.mood === "asleep") return false;
  const theirs = world.state.town.routes[other.kind];
  if (theirs) return theirs.slice(0, 2).includes(actor.cell);
  return route.length > 1 || stationOf(world, other.kind) !== other.cell;
}
