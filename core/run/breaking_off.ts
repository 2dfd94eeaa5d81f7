/** Who may break off a long action before it has done its work. */
import { distance } from "../base/space.ts";
import type { Action } from "../rules/action.ts";
import { isHelpless } from "../rules/minds/moods.ts";
import { isLong } from "../rules/verbs/tasks.ts";
import type { Actor } from "../world/state.ts";
import type { View } from "./view.ts";

/** The nearest foe that could wind up at the delver within the ticks that an action takes. */
export function breakerOf(view: View, action: Action, ticks: number): Actor | undefined {
  if (!isLong(view.content, action, ticks)) return;
  return view.threats.find((foe) => {
    if (foe.mind.mood === "asleep" || isHelpless(view, foe)) return false;
    const { attacks, step_ticks } = view.bodies[foe.kind];
    const strides = foe.mind.mood === "hunting" ? Math.floor(ticks / step_ticks) : 0;
    return attacks.some(({ reach }) => distance(foe.cell, view.delver.cell) <= reach + strides);
  });
}
