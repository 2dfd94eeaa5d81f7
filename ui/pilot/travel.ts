/** Going to a place, or to the next floor. */
import {
  bearing,
  type Cell,
  depthOf,
  distance,
  floorAt,
  FOOTING,
  has,
  LAYER,
  levelOf,
  squaredDistance,
  STRIDE,
  zOf,
} from "../../core/mod.ts";
import { isOnStair, type Place, WAY_NAMES, waysOf } from "../knowledge/places.ts";
import { barAt } from "../knowledge/range.ts";
import { isOnCar } from "../knowledge/safety.ts";
import { BOLDNESS, type CellTest, type Chart, isFrontier } from "./chart.ts";
import { Leg } from "./leg.ts";
import { missed, type Mission, type Stop } from "./orders.ts";

/** How many metres further from its goal travel will go, to look round a corner. */
const WORTH_A_LOOK = 8;

const stridesApart = (a: Cell, b: Cell): number => distance(a % LAYER, b % LAYER);

export function visit(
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
export function approach(chart: Chart, { name, sign }: Place): Leg | Stop {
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
