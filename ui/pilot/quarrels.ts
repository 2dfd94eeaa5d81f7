/** Whom the careful pilot goes out of its way to fight, or to leave alone. */
import type { Action, Actor, View } from "../../core/mod.ts";
import { ifSafe } from "../knowledge/safety.ts";
import type { Mission } from "./orders.ts";

export type Stance = "fight" | "spare" | undefined;

export function stanceTo(view: View, creature: Actor, mission: Mission): Stance {
  const { objectives } = view;
  const { kind, mind } = creature;
  if (mission.quarry?.(creature)) return "fight";
  if (objectives.some(({ goal }) => goal.do === "slay" && goal.creature === kind)) return "fight";
  const isSpared = objectives.some(({ goal, contract }) =>
    goal.do === "witness" && goal.cue.by?.includes(kind) ||
    contract.breaches.some(({ cue }) => cue.to?.includes(kind))
  );
  if (isSpared) return "spare";
  if (mind.mood === "hunting" && objectives.some(({ companion }) => companion)) return "fight";
}

/** Its answer to the Watch: the fine if it can be paid, and otherwise the cells. */
export const plea = (view: View): Action =>
  ifSafe(view, { verb: "plead", plea: "pay" }) ?? { verb: "plead", plea: "cells" };
