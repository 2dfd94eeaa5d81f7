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
  squaredDistance,
  STRIDE,
  zOf,
} from "../../core/mod.ts";
import { Attempts } from "./attempts.ts";
import { callOn } from "./calling.ts";
import { BOLDNESS, type CellTest, type Chart, isFrontier } from "./chart.ts";
import { type Climb, climb, rest } from "./chores.ts";
import { quarryAmong, type Trace } from "./last_seen.ts";
import { duckingIn, spoilable } from "./dry.ts";
import type { Drop } from "./drops.ts";
import { askingBeforeDrops, takeLift, tellingOfSnags } from "./journey.ts";
import { Leg } from "./leg.ts";
import { lootOf, tellLeft } from "./loot.ts";
import { lurkersAmong } from "./lurkers.ts";
import { fulfil, goToObjective } from "./objective.ts";
import type { Mission, Stop } from "./orders.ts";
import { prizesOf } from "./outfit.ts";
import { isOnStair, nearestBoard, type Place, placesOf, WAY_NAMES, waysOf } from "./places.ts";
import { barAt } from "./range.ts";
import { reckless } from "./reckless.ts";
import { ifSafe, isOnCar } from "./safety.ts";
import { stonesOf } from "./stones.ts";

export type ShortGoal =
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
  /** The hunters that the player has been stopped for, and so means to walk on from. The pilot adds to it. */
  braved?: Set<number>;
  /** Whether it fights only with plain blows. */
  isSteel?: boolean;
  /** Where creatures that are out of sight were last seen. */
  traces?(): readonly Trace[];
  /** Whether there is anyone to ask before a one-way drop, and the drop that has been agreed to. */
  asks?: boolean;
  dared?: Drop;
}

/** How many metres further from its goal travel will go, to look round a corner. */
const WORTH_A_LOOK = 8;

const stridesApart = (a: Cell, b: Cell): number => distance(a % LAYER, b % LAYER);

const missed = (say: string): Stop => ({ met: false, say });

export function missionFor(chart: Chart, goal: ShortGoal, manner: Manner): Mission {
  const { careful, asks, dared } = manner;
  if (dared) chart.dared = dared;
  const mission = plainMission(chart, goal, manner);
  const isJourney = goal.kind === "travel" || goal.kind === "visit" || goal.kind === "explore" && !careful;
  if (!asks || !isJourney) return mission;
  const asking = askingBeforeDrops(chart, mission);
  return careful ? asking : tellingOfSnags(chart, asking);
}

function plainMission(chart: Chart, goal: ShortGoal, { careful, leaves }: Manner): Mission {
  const { view } = chart;
  const stairs = (way: "up" | "down"): Leg | Stop => changeFloor(chart, way, true).plan();
  switch (goal.kind) {
    case "explore":
      return !careful && stalk(chart) || explore(chart, leaves, careful, true);
    case "objective":
      return fulfil(chart, explore(chart, leaves), stairs);
    case "reckless":
      return reckless(chart, () => changeFloor(chart, "down", true));
    case "visit": {
      const { sign, isStoodOn } = goal.place;
      const isOn = (cell: Cell): boolean => cell === sign;
      const isBeside = (cell: Cell): boolean => inReach(view.terrain, cell, sign);
      const isThere = isStoodOn && chart.routeTo(isOn) ? isOn : isBeside;
      const mission = visit(chart, goal.place, isThere);
      const isShutOff = (): boolean => !careful && depthOf(sign) === view.depth && !chart.routeTo(isThere);
      return { ...mission, plan: () => isShutOff() ? approach(chart, goal.place) : mission.plan() };
    }
    case "rest":
      return rest(view);
    case "climb":
      return climb(view, goal.verb);
  }
  if (goal.place === "up" || goal.place === "down") return changeFloor(chart, goal.place, careful);
  if (goal.place in view.content.townsperson) return callOn(chart, goal.place);
  const objective = view.objectives.find(({ contract }) =>
    goal.place === "objective" || goal.place === contract.id
  );
  if (objective) return goToObjective(chart, objective, stairs);
  const isToBePaid = Object.keys(view.ledger.jobs).some((id) =>
    goal.place === "objective" || goal.place === id
  );
  const wanted = isToBePaid ? nearestBoard(view) : goal.place;
  const place = placesOf(view).find(({ id }) => id === wanted);
  const unknown = missed(`You know of no way to "${goal.place}" from here.`);
  if (place?.lift) return takeLift(chart, place.lift);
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

/** With no known way to a place, goes as near as it can. An edge of the map that is nearly as near comes first. */
function approach(chart: Chart, { name, sign }: Place): Leg | Stop {
  const { view } = chart;
  const cost = (cell: Cell): number =>
    Math.sqrt(squaredDistance(cell, sign)) - (isFrontier(view, cell) ? WORTH_A_LOOK : 0);
  const route = chart.routeToBest(cost, true);
  if (route?.length) return new Leg(view, route);
  const face = bearing(view.delver.cell, sign) ?? undefined;
  const bar = face !== undefined && barAt(view, view.delver.cell + STRIDE[face]);
  const why = bar ? ` The ${bar.name} is in the way: look at it, and at the walls beside it.` : "";
  return { ...missed(`You know of no way nearer to ${name}.${why}`), face };
}

/** What the foremost known way up or down is called, if it is a well, shaft or rope that cannot be come at. */
export function wayShutOff(chart: Chart, way: "up" | "down"): string | undefined {
  const { view } = chart;
  const [known] = waysOf(view, way);
  if (!known || known.kind === "stairwell" || ["rope", "swim"].includes(view.delver.stance)) return;
  return chart.routeTo((cell) => stridesApart(cell, known.near) <= 1 && depthOf(cell) === view.depth)
    ? undefined
    : WAY_NAMES[known.kind];
}

/** Goes to the next floor by whichever known stair, ladder or rope is nearest. One who `seeks` looks for one. */
export function changeFloor(chart: Chart, way: "up" | "down", seeks: boolean): Mission {
  const { view } = chart;
  const sign = way === "down" ? 1 : -1;
  const start = view.depth;
  const [first] = waysOf(view, way);
  const depth = first ? depthOf(first.far) : view.depth + sign;
  const isInWell = (cell: Cell): boolean =>
    view.connectors.some(({ kind, top, foot }) =>
      kind === "well" && stridesApart(cell, top) <= 1 && zOf(cell) < zOf(top) - 1 && zOf(cell) > zOf(foot) + 1
    );
  const arrival = (): (cell: Cell) => boolean => {
    const stairs = view.connectors.filter(({ kind }) => kind === "stairwell");
    const ends = view.connectors.map(({ top, foot }) => way === "down" ? foot : top);
    const isOnFloor = (cell: Cell): boolean =>
      sign * (levelOf(depth) - zOf(cell)) >= 0 && has(view.terrain, cell - LAYER, FOOTING) &&
      !isOnCar(view, cell) &&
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
      // A player who asks for the stair does not mean the well, though that is nearer.
      const byStair = (): Cell[] | null =>
        stair && !seeks && view.delver.stance !== "rope"
          ? chart.keepingOff(isInWell, () => chart.routeTo(arrival()))
          : null;
      const shutOff = !seeks && wayShutOff(chart, way);
      const find = (): Cell[] | null =>
        byStair() ?? chart.routeTo(arrival()) ??
          (known && (stair || !seeks && !shutOff) ? chart.routeTowards(known.far) : null);
      const isEdge = (cell: Cell): boolean => isFrontier(view, cell);
      const seek = (): Leg | null => {
        const route = find();
        const toEdge = !route && seeks && floorAt(view.content, depth) && chart.routeTo(isEdge);
        return route ? new Leg(view, route) : toEdge ? new Leg(view, toEdge, isEdge) : null;
      };
      // One who asks to go down does not mean by way of the floor above. A way up may dip, if it must.
      const mayStray = way === "up" || chart.boldness >= BOLDNESS.roundAbout;
      return chart.keepingOff((cell) => sign * (depthOf(cell) - start) < 0, seek) ??
        (mayStray ? seek() : null) ??
        missed(
          `You know of no way ${shutOff ? `to the ${shutOff} that goes ` : ""}${way}.${
            seeks || !floorAt(view.content, depth) ? "" : " Explore to find one."
          }`,
        );
    },
  };
}

/** Goes up to a contract's quarry that is asleep in sight. From beside it, explore goes on as usual. */
function stalk(chart: Chart): Mission | undefined {
  const { view } = chart;
  const sleepers = view.threats.filter(({ kind, mind }) =>
    mind.mood === "asleep" && !view.bodies[kind].keeper
  );
  const quarry = quarryAmong(view, sleepers);
  if (!quarry) return;
  const isBeside = (cell: Cell): boolean => inReach(view.terrain, cell, quarry.cell);
  if (isBeside(view.delver.cell) || !chart.routeTo(isBeside, true)) return;
  const name = `the ${view.bodies[quarry.kind].name}`;
  const { check, plan } = visit(chart, { id: quarry.kind, name, sign: quarry.cell }, isBeside);
  return {
    check() {
      const arrival = check();
      return arrival && { ...arrival, say: `Here is your quarry, ${name}.` };
    },
    plan,
  };
}

function explore(chart: Chart, leaves: ReadonlySet<number>, seeksPrizes = false, copies = false): Mission {
  const { view } = chart;
  const attempts = new Attempts(view);
  const isForPlayer = copies && !seeksPrizes;
  const isHarried = (): boolean =>
    isForPlayer && view.threats.some(({ mind }) => mind.mood === "hunting" || mind.mood === "searching");
  const stones = (): Sighting[] =>
    copies && view.depth > 0 && view.carriedLight && !isHarried() ? stonesOf(view) : [];
  const wanted = (): Sighting[] => [
    ...lootOf(view, leaves, isForPlayer),
    ...stones(),
    ...seeksPrizes ? prizesOf(view) : [],
  ];
  const lootAt = (cell: Cell, loot: Sighting[]): Sighting | undefined =>
    loot.find((thing) => inReach(view.terrain, cell, thing.cell));
  /** A player is taken past what lurks in a pool only when nothing else is left. */
  function plan(): Leg | Stop {
    const lurkers = isForPlayer && lurkersAmong(view, chart.traces());
    const roundabout = lurkers && chart.keepingOff(lurkers.threatens, () => seek(lurkers.haunts));
    return roundabout instanceof Leg ? roundabout : seek();
  }
  function seek(isPutOff?: CellTest): Leg | Stop {
    const loot = wanted().filter(({ cell }) => !isPutOff?.(cell));
    const toLoot = loot.length > 0 &&
      chart.routeTo((cell) => !!lootAt(cell, loot) && !attempts.isSpent(cell), true);
    if (toLoot) return new Leg(view, attempts.count(toLoot), (end) => !!lootAt(end, wanted()));
    const isOnTheWayDown = view.connectors.some((stair) => isOnStair(view.delver.cell, stair));
    if (view.depth === 0 && isOnTheWayDown) return changeFloor(chart, "down", true).plan();
    if (view.depth === 0) return { met: true, say: `You know every stone of ${view.floor.name}.` };
    const findEdge = (): Cell[] | null =>
      chart.routeTo((cell) => isFrontier(view, cell) && !isPutOff?.(cell) && !attempts.isSpent(cell), true);
    const toEdge = findEdge();
    const past = !toEdge && isForPlayer && chart.overlooking(findEdge);
    const blocker = past &&
      view.creatures.find(({ cell }) => past.includes(cell) || past.includes(cell - LAYER));
    if (blocker) {
      const face = bearing(view.delver.cell, blocker.cell) ?? undefined;
      return {
        ...missed(`The ${view.bodies[blocker.kind].name} is in the way of the rest of this floor.`),
        face,
      };
    }
    if (
      !toEdge && view.delver.stance === "rope" &&
      !chart.routeTo((cell) => has(view.terrain, cell - LAYER, FOOTING), true)
    ) {
      return missed("The rope does not reach the ground. Step off it yourself, or climb back.");
    }
    if (!toEdge) {
      const left = seeksPrizes ? [] : tellLeft(view, leaves);
      return {
        met: true,
        say: ["You have seen all of this floor that can be reached.", ...left].join(" "),
      };
    }
    return new Leg(view, attempts.count(toEdge), (end) => isFrontier(view, end));
  }
  return {
    check() {
      const thing = lootAt(view.delver.cell, lootOf(view, leaves, isForPlayer));
      const stone = lootAt(view.delver.cell, stones());
      return thing && ifSafe(view, { verb: "take", item: thing.id }) ||
        stone && ifSafe(view, { verb: "read", item: stone.id }) || null;
    },
    plan() {
      const paper = isForPlayer && spoilable(view);
      if (!paper) return plan();
      const dry = chart.keepingOff(duckingIn(view), plan);
      return dry instanceof Leg || !(plan() instanceof Leg)
        ? dry
        : { met: true, say: `The way on lies under water, which would soak the ${paper}.` };
    },
  };
}
