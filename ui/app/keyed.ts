/** The action that a verb's own key stands for here and now. */
import { type Action, type Direction, isRefusal, type Refusal, type View } from "../../core/mod.ts";
import type { Input } from "../input/inputs.ts";
import { type Climb, mountFor } from "../pilot/routines.ts";
import type { Goal } from "../pilot/pilot.ts";
import { facedFirst } from "../screens/bearings.ts";
import { warningOf } from "./caution.ts";

/**
 * To the end of a ladder, a rope or a lift's run that is at hand, or else to the next floor. Undefined
 * where one stroke is meant, or there is something to be said first.
 */
export function climbGoal(view: View, verb: Climb): Goal | undefined {
  const forecast = view.forecast({ verb });
  const isSwimming = view.delver.stance === "swim";
  // One who can swim no deeper means the way down.
  if (isSwimming && verb === "descend" && isRefusal(forecast)) return { kind: "travel", place: "down" };
  if (
    isSwimming || forecast === "too-heavy" || forecast === "broken" ||
    warningOf(view, { verb })
  ) return;
  const isAtHand = !isRefusal(forecast) || mountFor(view, verb) !== undefined;
  return isAtHand ? { kind: "climb", verb } : { kind: "travel", place: verb === "ascend" ? "up" : "down" };
}

export function keyedAction(view: View, facing: Direction, input: Input): Action | Refusal {
  const { lantern, delver, threats } = view;
  switch (input) {
    case "wait":
    case "rest":
    case "search":
    case "listen":
    case "ascend":
    case "descend":
      return { verb: input };
    case "crouch":
    case "lie":
      return { verb: delver.stance === (input === "lie" ? "prone" : "crouch") ? "stand" : input };
    case "lantern":
      return lantern ? { verb: lantern.lit ? "snuff" : "light", item: lantern.id } : "not-carried";
    case "shutter":
      return lantern ? { verb: "shutter", item: lantern.id } : "not-carried";
    case "take":
      return facedFirst(view, facing, view.options(({ verb }) => verb === "take"))[0] ??
        "nothing-there";
    case "shove": {
      // One that is too heavy is still the one that was meant, and the refusal says so.
      const shoves = threats.map(({ cell }): Action => ({ verb: "shove", cell }))
        .filter((action) => view.forecast(action) !== "out-of-reach");
      return facedFirst(view, facing, shoves)[0] ?? "nothing-there";
    }
    default:
      return "nothing-there";
  }
}
