/** Taking a lift as a player does: call the car, wait for it, step on, haul. */
import { type Action, type Cell, isRefusal, type View, zOf } from "../../core/mod.ts";
import { isAboard, type Lift, liftsOf, type Snag, snagsOf } from "../knowledge/lifts.ts";
import { isOnCar } from "../knowledge/safety.ts";
import { tellRefusal } from "../screens/describe.ts";

/** No car takes longer over a metre, or to start. */
const CAR_TICKS = { metre: 3, start: 8 };
/** A lift that has failed is left alone for so long. */
const SNAG_TICKS = 3000;
/** A ride counts for a step every so many metres, up to a most, and for more if the car has to be called. */
const FARE = { metres: 2, most: 12, call: 3 };

const metresOf = ({ near, far }: Lift): number => Math.abs(zOf(near) - zOf(far));

/** What has to be pulled now to get on with a ride, if anything. */
function haulFor(view: View, lift: Lift): Action | undefined {
  if (isAboard(view, lift)) return { verb: lift.verb };
  const isToCall = view.delver.cell === lift.near && !isOnCar(view, lift.berth);
  return isToCall ? { verb: "pull", cell: lift.berth } : undefined;
}

function snagFor(view: View, { far }: Lift, why: string): Snag {
  const until = view.tick + SNAG_TICKS;
  return { far, why, holds: () => view.tick < until };
}

/** What a hand on the rope tells of why a lift will not run. Only one who is at it can know. */
export function snagAt(view: View, lift: Lift): Snag | undefined {
  const haul = haulFor(view, lift);
  const forecast = haul && view.forecast(haul);
  if (
    forecast && (isRefusal(forecast) || forecast.deeds[0].effect.op !== "haul") && forecast !== "too-heavy"
  ) {
    const why = forecast === "broken"
      ? "The lift's winch is broken."
      : "The lift has lost its car or its weight.";
    return snagFor(view, lift, why);
  }
  const isAtHand = haul || view.delver.cell === lift.near;
  const scales = isAtHand && lift.verb === "ascend" && view.liftLoad;
  if (!scales || scales.load <= scales.limit) return;
  const why = tellRefusal(view, "too-heavy", { verb: "ascend" });
  return { far: lift.far, why, holds: () => view.body.mass + view.burden > scales.limit };
}

/** The rides that a route may take, by the cell at which each begins. */
export function ridesOf(view: View): { from: Cell; to: Cell; toll: number }[] {
  return liftsOf(view).flatMap((lift) => {
    if (snagsOf(view).some(({ far, holds }) => far === lift.far && holds()) || snagAt(view, lift)) return [];
    const fare = Math.min(FARE.most, Math.ceil(metresOf(lift) / FARE.metres));
    if (isAboard(view, lift)) return { from: view.delver.cell, to: lift.far, toll: fare };
    return { from: lift.near, to: lift.far, toll: fare + (isOnCar(view, lift.berth) ? 0 : FARE.call) };
  });
}

export class Ride {
  /** Where the delver last pulled, and the tick by which something should have come of it. */
  #pulled?: { at: Cell; due: number };

  constructor(private readonly view: View, readonly lift: Lift) {}

  /** An action, a cell to step to, or null if the ride has failed. */
  next(): Action | Cell | null {
    const { view, lift } = this;
    const { tick, delver: { cell } } = view;
    const haul = haulFor(view, lift);
    const isCall = haul?.verb === "pull";
    const isOverdue = !!haul && this.#pulled?.at === cell && tick >= this.#pulled.due;
    const snag = snagAt(view, lift) ?? (isOverdue &&
      snagFor(view, lift, `The lift does not ${isCall ? "come" : "move"}: something is holding it.`));
    if (snag) {
      snagsOf(view).push(snag);
      return null;
    }
    if (!haul) return cell === lift.near ? lift.berth : null;
    if (this.#pulled?.at === cell) return { verb: "wait" };
    this.#pulled = {
      at: cell,
      due: tick + CAR_TICKS.start + (isCall ? CAR_TICKS.metre * metresOf(lift) : 0),
    };
    return haul;
  }
}
