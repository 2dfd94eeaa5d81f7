/** What the pilot is for. Each mission says when it is over, and which leg to walk next. */
import {
  type Action,
  bearing,
  type Cell,
  depthOf,
  type Direction,
  distance,
  inReach,
  type Sighting,
  STRIDE,
  type View,
  xOf,
  yOf,
} from "../../core/mod.ts";
import { isFrontier, routeTo, routeToBest, routeTowards } from "./chart.ts";
import { Leg } from "./leg.ts";
import { type Place, placesOf } from "./places.ts";

export type Goal = { kind: "travel"; place: string } | { kind: "explore" } | { kind: "objective" };

/** Why the pilot gave back the controls. */
export interface Stop {
  met: boolean;
  say?: string;
  face?: Direction;
}

export interface Mission {
  /** Looked at before every move. An action is something to do on the spot. */
  check(): Stop | Action | null;
  /** The next leg, when there is none or the last one ended. */
  plan(): Leg | Stop;
}

const missed = (say: string): Stop => ({ met: false, say });

export function missionFor(view: View, goal: Goal, leaves: ReadonlySet<number>): Mission {
  if (goal.kind === "explore") return explore(view, leaves);
  if (goal.kind === "objective") return hunt(view, leaves);
  const place = placesOf(view).find(({ id }) => id === goal.place);
  const unknown = missed(`You know of no way to "${goal.place}" from here.`);
  return place ? travel(view, place) : { check: () => unknown, plan: () => unknown };
}

function travel(view: View, { name, end }: Place): Mission {
  const target = "on" in end ? end.on : end.beside;
  const isThere = (cell: Cell): boolean =>
    "on" in end ? cell === target : STRIDE.indexOf(target - cell) % 2 === 0;
  return {
    check() {
      const { cell } = view.delver;
      return isThere(cell) ? { met: true, face: "on" in end ? end.heading : bearing(cell, target)! } : null;
    },
    plan() {
      const route = routeTo(view, isThere) ?? routeTowards(view, target);
      return route ? new Leg(view, route) : missed(`You know of no way ${"on" in end ? "" : "to "}${name}.`);
    },
  };
}

/** The things on this floor that are worth a detour: all that can be carried, but for corpses. */
export function lootOf(view: View, leaves: ReadonlySet<number>): Sighting[] {
  const remains = Object.values(view.content.creature).map((creature) => creature.remains);
  return view.things.filter(({ id, kind, cell }) =>
    !view.content.item[kind].fixed && !remains.includes(kind) && !leaves.has(id) &&
    depthOf(cell) === view.depth
  );
}

function explore(view: View, leaves: ReadonlySet<number>): Mission {
  const lootAt = (cell: Cell, loot: Sighting[]): Sighting | undefined =>
    loot.find((thing) => inReach(view.terrain, cell, thing.cell));
  return {
    check() {
      const thing = lootAt(view.delver.cell, lootOf(view, leaves));
      return thing ? { verb: "take", item: thing.id } : null;
    },
    plan() {
      const loot = lootOf(view, leaves);
      const toLoot = loot.length > 0 && routeTo(view, (cell) => !!lootAt(cell, loot), true);
      if (toLoot) return new Leg(view, toLoot, (end) => !!lootAt(end, lootOf(view, leaves)));
      if (view.depth === 0) return { met: true, say: `You know every stone of ${view.floor.name}.` };
      const toEdge = routeTo(view, (cell) => isFrontier(view, cell), true);
      if (!toEdge) return { met: true, say: "You have seen all of this floor that can be reached." };
      return new Leg(view, toEdge, (end) => isFrontier(view, end));
    },
  };
}

/** Patrols go from one square of this side to another. */
const BEAT = 4;
const beatOf = (cell: Cell): string => `${Math.floor(xOf(cell) / BEAT)} ${Math.floor(yOf(cell) / BEAT)}`;

/** Goes down to the quarry of the contracts in hand, and seeks it out. Fighting it is for the tactics. */
function hunt(view: View, leaves: ReadonlySet<number>): Mission {
  const searching = explore(view, leaves);
  const lastWalked = new Map<string, number>();
  /** Where the quarry was last seen. It is followed even when the way there leads out of sight of it. */
  let lead: Cell | null = null;
  const open = () => view.contracts.find(({ status }) => status === "accepted")?.def.hunt;

  function follow(): Leg | null {
    const seenAt = lead;
    const route = seenAt !== null && routeTo(view, (cell) => inReach(view.terrain, cell, seenAt));
    if (route && route.length > 0) return new Leg(view, route, () => lead === seenAt);
    return lead = null;
  }

  return {
    check() {
      const quarry = open();
      if (!quarry) {
        const isDone = view.contracts.some(({ status }) => status === "fulfilled");
        return isDone ? { met: true } : missed("You have taken no contract.");
      }
      lastWalked.set(beatOf(view.delver.cell), view.tick);
      const seen = view.threats.find(({ kind }) => kind === quarry.creature);
      if (seen && (lead === null || distance(lead, seen.cell) > 1)) lead = seen.cell;
      return searching.check();
    },
    plan() {
      const { depth } = open()!;
      if (view.depth !== depth) {
        return missionFor(view, { kind: "travel", place: view.depth < depth ? "down" : "up" }, leaves).plan();
      }
      const leg = follow() ?? searching.plan();
      if (leg instanceof Leg) return leg;
      const patrol = routeToBest(view, (cell) => lastWalked.get(beatOf(cell)) ?? -1, true);
      return patrol ? new Leg(view, patrol) : missed("There is nowhere left to look.");
    },
  };
}
