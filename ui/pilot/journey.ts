/** What travel and explore owe to whoever asked for them: a word when a lift fails, and a question before a drop. */
import type { Cell } from "../../core/mod.ts";
import { dropOn } from "../knowledge/drops.ts";
import { isAboard, type Lift, snagsOf } from "../knowledge/lifts.ts";
import type { Chart } from "./chart.ts";
import { Leg } from "./leg.ts";
import type { Mission, Stop } from "./orders.ts";
import { snagAt } from "./ride.ts";

/** Where a mission has no way on but down a drop, its stop names the drop. One that is done is offered none that hurts or wets. */
export function askingBeforeDrops(chart: Chart, mission: Mission): Mission {
  const { view } = chart;
  function plan(): Leg | Stop {
    const stop = mission.plan();
    if (stop instanceof Leg) return stop;
    const leg = chart.dropping(stop.met ? 0 : Infinity, () => mission.plan());
    const drop = leg instanceof Leg && dropOn(view, leg.cells);
    if (!drop || stop.met && view.puddles[drop.to] !== 0) return stop;
    return stop.met
      ? { ...stop, drop }
      : { met: false, say: "The only way on that you know is a drop.", drop };
  }
  return { ...mission, plan };
}

/** Stops when a lift fails on the way, and does not go another way unasked. */
export function tellingOfSnags({ view }: Chart, mission: Mission): Mission {
  const snags = snagsOf(view);
  const known = snags.length;
  function plan(): Leg | Stop {
    const plan = mission.plan();
    return snags.length > known ? { met: false, say: snags.at(-1)!.why } : plan;
  }
  return { ...mission, plan };
}

/** Goes to a lift and rides it, whatever came of the last try. */
export function takeLift(chart: Chart, lift: Lift): Mission {
  const { view } = chart;
  const isNear = (cell: Cell): boolean => cell === lift.near;
  return tellingOfSnags(chart, {
    check: () => view.delver.cell === lift.far ? { met: true, face: lift.heading } : null,
    plan() {
      const snag = snagAt(view, lift);
      if (snag) return { met: false, say: snag.why };
      const route = isAboard(view, lift) ? [] : chart.routeTo(isNear);
      return route
        ? new Leg(view, [...route, lift.far])
        : { met: false, say: "You know of no way to the lift." };
    },
  });
}
