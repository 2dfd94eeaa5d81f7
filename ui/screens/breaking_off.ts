/** Who may break off a long action before it has done its work. */
import { type Action, type Actor, distance, isHelpless, type View } from "../../core/mod.ts";

/** These do their work from the start, so there is nothing to break off. */
const AT_ONCE: readonly Action["verb"][] = ["step", "ascend", "descend", "strike", "listen", "sleep"];

/** The nearest foe that could wind up at the delver within the ticks that an action takes. */
export function breakerOf(view: View, { verb }: Action, ticks: number): Actor | undefined {
  if (ticks <= view.content.balance.handle_ticks || AT_ONCE.includes(verb)) return;
  return view.threats.find((foe) => {
    if (foe.mind.mood === "asleep" || isHelpless(view, foe)) return false;
    const { attacks, step_ticks } = view.bodies[foe.kind];
    const strides = foe.mind.mood === "hunting" ? Math.floor(ticks / step_ticks) : 0;
    return attacks.some(({ reach }) => distance(foe.cell, view.delver.cell) <= reach + strides);
  });
}
