/** One action done over and over, so that the player need not: resting, and climbing to the end. */
import { type Action, CLIMBABLE, type Direction, has, isRefusal, LAYER, type View } from "../../core/mod.ts";
import { ifSafe, isOnCar, perilWatch } from "../knowledge/safety.ts";
import type { Mission, Stop } from "./orders.ts";

export type Climb = "ascend" | "descend";

const AXES_FIRST: readonly Direction[] = [0, 2, 4, 6, 1, 3, 5, 7];

const onTheSpot = (check: () => Action | Stop): Mission => ({ check, plan: () => ({ met: false }) });

export function rest(view: View): Mission {
  const hasPerilCome = perilWatch(view);
  return onTheSpot(() => {
    if (hasPerilCome()) return { met: false, say: "It is not safe to rest here." };
    const forecast = view.forecast({ verb: "rest" });
    if (forecast === "no-use") return { met: true, say: "You are whole again." };
    return isRefusal(forecast)
      ? { met: false, say: "There is too little oil to rest on." }
      : { verb: "rest" };
  });
}

/** The first safe step to a cell that passes a test. */
function stepWhere(view: View, suits: (cell: number) => boolean): Direction | undefined {
  return AXES_FIRST.find((direction) => {
    const forecast = view.forecast({ verb: "step", direction });
    return !isRefusal(forecast) && suits(forecast.deeds[0].cell) && ifSafe(view, { verb: "step", direction });
  });
}

/** The direction of a ladder, a rope or a lift within a step that leads this way. */
export function mountFor(view: View, verb: Climb): Direction | undefined {
  return stepWhere(
    view,
    (cell) =>
      verb === "ascend"
        ? has(view.terrain, cell, CLIMBABLE)
        : has(view.terrain, cell - LAYER, CLIMBABLE) || isOnCar(view, cell),
  );
}

export const isRide = (view: View, verb: Climb): boolean => {
  const forecast = view.forecast({ verb });
  return !isRefusal(forecast) && forecast.deeds[0].effect.op === "haul";
};

/** Gets on if need be, goes as far as is safe, and ends facing the way off. */
export function climb(view: View, verb: Climb): Mission {
  const { depth } = view;
  let moves = 0;
  let hasRidden = false;
  return {
    ...onTheSpot(() => {
      const isLegal = !isRefusal(view.forecast({ verb }));
      const direction = moves++ === 0 && !isLegal ? mountFor(view, verb) : undefined;
      if (direction !== undefined) return { verb: "step", direction };
      // A lift's rope goes on up past the end of its run.
      if (hasRidden || !isLegal) {
        const face = stepWhere(view, (cell) => !has(view.terrain, cell - LAYER, CLIMBABLE));
        const say = `It goes no ${verb === "ascend" ? "higher" : "lower"}.`;
        return { met: true, face, say: view.depth === depth ? say : undefined };
      }
      hasRidden = isRide(view, verb);
      return ifSafe(view, { verb }) ?? { met: false, say: "It is not safe to go farther." };
    }),
    defiesHunters: true,
  };
}
