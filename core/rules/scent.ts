/** The delver leaves a trail, and a creature with a nose can follow it as far as it stays dry. */
import { type Cell, distance } from "../base/space.ts";
import { attest } from "../physics/witness.ts";
import { causeOf } from "../world/matter.ts";
import type { Actor } from "../world/state.ts";
import type { World } from "../world/world.ts";

const FRESH_TICKS = 600;
/** How many footprints ahead a tracker makes for. */
const LEAD = 3;

/** The next place on the trail that a creature is standing by; null if there is none, or it is lost in the wet. */
export function followTrail(world: World, actor: Actor): Cell | null {
  const { state, matter } = world;
  const { trail, tick } = state;
  const at = trail.findLastIndex((print) =>
    !print.wet && tick - print.tick < FRESH_TICKS && distance(print.cell, actor.cell) <= 1
  );
  if (at < 0 || at === trail.length - 1) return null;
  const { mind, cell, kind } = actor;
  if (trail[at + 1].wet) {
    const also = causeOf(state, "liquid", matter.liquid[trail[at + 1].cell]);
    attest(world, { law: "water_breaks_scent", cell, to: kind, topic: kind, cause: mind.cause, also });
    return null;
  }
  mind.cause = attest(world, { law: "scent_leaves_a_trail", cell, to: kind, topic: kind, cause: mind.cause });
  const ahead = trail.slice(at + 1, at + 1 + LEAD);
  const firstWet = ahead.findIndex(({ wet }) => wet);
  mind.mood = "searching";
  mind.until = tick + world.content.balance.patience_ticks;
  return mind.goal = ahead.at(firstWet < 0 ? -1 : firstWet - 1)!.cell;
}
