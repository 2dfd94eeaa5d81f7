/** What the pilot is for. Each mission says when it is over, and which leg to walk next. */
import {
  bearing,
  type Cell,
  depthOf,
  distance,
  floorAt,
  FOOTING,
  has,
  inReach,
  LAYER,
  levelOf,
  type Sighting,
  STRIDE,
  xOf,
  yOf,
  zOf,
} from "../../core/mod.ts";
import { callOn } from "./calling.ts";
import { type CellTest, type Chart, isFrontier } from "./chart.ts";
import { type Climb, climb, rest } from "./chores.ts";
import { Leg } from "./leg.ts";
import { lootOf, tellLeft } from "./loot.ts";
import type { Mission, Stop } from "./orders.ts";
import { prizesOf } from "./outfit.ts";
import { isOnStair, type Place, placesOf, waysOf } from "./places.ts";
import { reckless } from "./reckless.ts";
import { ifSafe } from "./safety.ts";
import { stonesOf } from "./stones.ts";

export type Goal =
  | { kind: "travel"; place: string }
  /** To within reach of something that has no name to travel by. */
  | { kind: "visit"; place: Place }
  | { kind: "explore" | "objective" | "rest" | "reckless" }
  | { kind: "climb"; verb: Climb };

export interface Manner {
  /** A careful pilot fights, heals and tends the lantern. Otherwise it stops at anything new. */
  careful: boolean;
  /** Items that are to be left where they lie. */
  leaves: ReadonlySet<number>;
}

const missed = (say: string): Stop => ({ met: false, say });

export function missionFor(chart: Chart, goal: Goal, { careful, leaves }: Manner): Mission {
  const { view } = chart;
  switch (goal.kind) {
    case "explore":
      return explore(chart, leaves, careful, true);
    case "objective":
      return hunt(chart, leaves);
    case "reckless":
      return reckless(chart, () => changeFloor(chart, "down", true));
    case "visit": {
      const { sign, isStoodOn } = goal.place;
      const isOn = (cell: Cell): boolean => cell === sign;
      const isBeside = (cell: Cell): boolean => inReach(view.terrain, cell, sign);
      return visit(chart, goal.place, isStoodOn && chart.routeTo(isOn) ? isOn : isBeside);
    }
    case "rest":
      return rest(view);
    case "climb":
      return climb(view, goal.verb);
  }
  if (goal.place === "up" || goal.place === "down") return changeFloor(chart, goal.place, careful);
  if (goal.place in view.content.townsperson) return callOn(chart, goal.place);
  const place = placesOf(view).find(({ id }) => id === goal.place);
  const unknown = missed(`You know of no way to "${goal.place}" from here.`);
  return place ? visit(chart, place) : { check: () => unknown, plan: () => unknown };
}

function visit(
  chart: Chart,
  { name, sign }: Place,
  isThere: CellTest = (cell) => STRIDE.indexOf(sign - cell) % 2 === 0,
): Mission {
  const { view } = chart;
  return {
    check: () =>
      isThere(view.delver.cell) ? { met: true, face: bearing(view.delver.cell, sign) ?? undefined } : null,
    plan() {
      // The edge of the map that is nearest to a place on another floor is seldom the way to it.
      const rise = Math.sign(view.depth - depthOf(sign));
      const route = chart.routeTo(isThere) ?? (rise === 0 ? chart.routeTowards(sign) : null);
      if (route) return new Leg(view, route);
      return rise === 0
        ? missed(`You know of no way to ${name}.`)
        : changeFloor(chart, rise > 0 ? "up" : "down", true).plan();
    },
  };
}

/** Goes to the next floor by whichever known stair, ladder or rope is nearest. One who `seeks` looks for one. */
function changeFloor(chart: Chart, way: "up" | "down", seeks: boolean): Mission {
  const { view } = chart;
  const sign = way === "down" ? 1 : -1;
  const start = view.depth;
  const [first] = waysOf(view, way);
  const depth = first ? depthOf(first.far) : view.depth + sign;
  const arrival = (): (cell: Cell) => boolean => {
    const stairs = view.connectors.filter(({ kind }) => kind === "stairwell");
    const ends = view.connectors.map(({ top, foot }) => way === "down" ? foot : top);
    const isOnFloor = (cell: Cell): boolean =>
      sign * (levelOf(depth) - zOf(cell)) >= 0 && has(view.terrain, cell - LAYER, FOOTING) &&
      !stairs.some((stair) =>
        isOnStair(cell, stair) || distance(cell, way === "down" ? stair.foot : stair.top) <= 1
      );
    return (cell) => depthOf(cell) === depth && (ends.includes(cell) || isOnFloor(cell));
  };
  return {
    check() {
      const { cell } = view.delver;
      return arrival()(cell) ? { met: true, face: first?.far === cell ? first.heading : undefined } : null;
    },
    plan() {
      const [known] = waysOf(view, way);
      const stair = known?.kind === "stairwell" ? known : undefined;
      const find = (): Cell[] | null =>
        chart.routeTo(arrival()) ?? (known && (stair || !seeks) ? chart.routeTowards(known.far) : null);
      // A player who asks to go down does not mean by way of the floor above. A way up may dip, if it must.
      const route = seeks ? find() : chart.keepingOff((cell) => sign * (depthOf(cell) - start) < 0, find) ??
        (way === "up" ? find() : null);
      if (route) return new Leg(view, route);
      const toEdge = seeks && floorAt(view.content, depth) && chart.routeTo((cell) => isFrontier(view, cell));
      return toEdge
        ? new Leg(view, toEdge, (end) => isFrontier(view, end))
        : missed(`You know of no way ${way}.`);
    },
  };
}

function explore(chart: Chart, leaves: ReadonlySet<number>, seeksPrizes = false, copies = false): Mission {
  const { view } = chart;
  const stones = (): Sighting[] => copies && view.carriedLight ? stonesOf(view) : [];
  const wanted =
    (): Sighting[] => [...lootOf(view, leaves), ...stones(), ...seeksPrizes ? prizesOf(view) : []];
  const lootAt = (cell: Cell, loot: Sighting[]): Sighting | undefined =>
    loot.find((thing) => inReach(view.terrain, cell, thing.cell));
  return {
    check() {
      const thing = lootAt(view.delver.cell, lootOf(view, leaves));
      const stone = lootAt(view.delver.cell, stones());
      return thing && ifSafe(view, { verb: "take", item: thing.id }) ||
        stone && ifSafe(view, { verb: "read", item: stone.id }) || null;
    },
    plan() {
      const loot = wanted();
      const toLoot = loot.length > 0 && chart.routeTo((cell) => !!lootAt(cell, loot), true);
      if (toLoot) return new Leg(view, toLoot, (end) => !!lootAt(end, wanted()));
      const isOnTheWayDown = view.connectors.some((stair) => isOnStair(view.delver.cell, stair));
      if (view.depth === 0 && isOnTheWayDown) return changeFloor(chart, "down", true).plan();
      if (view.depth === 0) return { met: true, say: `You know every stone of ${view.floor.name}.` };
      const toEdge = chart.routeTo((cell) => isFrontier(view, cell), true);
      if (!toEdge) {
        const left = seeksPrizes ? [] : tellLeft(view, leaves);
        return {
          met: true,
          say: ["You have seen all of this floor that can be reached.", ...left].join(" "),
        };
      }
      return new Leg(view, toEdge, (end) => isFrontier(view, end));
    },
  };
}

/** Patrols go from one square of this side to another. */
const BEAT = 4;
const beatOf = (cell: Cell): string => `${Math.floor(xOf(cell) / BEAT)} ${Math.floor(yOf(cell) / BEAT)}`;

/** Goes down to the quarry of the contracts in hand, and seeks it out. Fighting it is for the tactics. */
function hunt(chart: Chart, leaves: ReadonlySet<number>): Mission {
  const { view } = chart;
  const searching = explore(chart, leaves);
  const lastWalked = new Map<string, number>();
  /** Where the quarry was last seen. It is followed even when the way there leads out of sight of it. */
  let lead: Cell | null = null;
  const open = () => view.contracts.find(({ status }) => status === "accepted")?.def.hunt;

  function follow(): Leg | null {
    const seenAt = lead;
    const route = seenAt !== null && chart.routeTo((cell) => inReach(view.terrain, cell, seenAt));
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
      const isFresh = lead === null ? view.depth === quarry.depth : seen && distance(lead, seen.cell) > 1;
      if (seen && isFresh) lead = seen.cell;
      return searching.check();
    },
    plan() {
      const { depth } = open()!;
      // The way to the quarry may dip into another floor.
      const chase = follow();
      if (chase) return chase;
      if (view.depth !== depth) {
        return changeFloor(chart, view.depth < depth ? "down" : "up", true).plan();
      }
      const leg = searching.plan();
      if (leg instanceof Leg) return leg;
      const patrol = chart.routeToBest((cell) => lastWalked.get(beatOf(cell)) ?? -1, true);
      return patrol ? new Leg(view, patrol) : missed("There is nowhere left to look.");
    },
  };
}
