/** What state a creature is in, as far as the other rules need to know. */
import type { Actor } from "../world/state.ts";
import { suffers } from "../world/tags.ts";
import type { Situation } from "../world/world.ts";

export const isHunter = ({ bodies }: Pick<Situation, "bodies">, actor: Actor): boolean =>
  bodies[actor.kind].habits.includes("hunt");

export const isUnaware = ({ mind }: Actor): boolean => mind.mood === "asleep" || mind.mood === "eating";

/** Staggered, choking, blind or down: in no state to answer a blow. */
export const isHelpless = (situation: Pick<Situation, "content">, actor: Actor): boolean =>
  actor.stance === "prone" || actor.fall !== null || suffers(situation, actor, "helpless");

export const isLurking = ({ mind }: Actor): boolean => mind.mood === "lurking";
