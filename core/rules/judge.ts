import { distance } from "../base/space.ts";
import type { Actor } from "../world/state.ts";
import type { Situation } from "../world/world.ts";
import type { Action, Verdict } from "./action.ts";
import { judgeStrike, judgeThrow } from "./fighting.ts";
import { judgeHandling } from "./handling.ts";
import { judgeContract, judgeSleep, judgeTalk } from "./town.ts";
import { judgeStep, judgeSwing } from "./walking.ts";

/**
 * Decides whether an action is legal and all that it will do. It changes nothing and draws nothing.
 * Dispatch asks it about the truth and a forecast asks it about the View, so the two cannot drift apart.
 * A refusal takes no time, so reach is asked first: nothing is learnt by trying far cells and items.
 */
export function judge(situation: Situation, actor: Actor, action: Action): Verdict {
  switch (action.verb) {
    case "wait":
      return { ticks: 1, deeds: [] };
    case "step":
      return judgeStep(situation, actor, action.direction);
    case "strike":
      return judgeStrike(situation, actor, action.cell);
    case "open":
    case "close":
      return judgeSwing(situation, actor, action.verb, action.cell);
    case "talk":
      return judgeTalk(situation, actor, action.cell);
    case "accept":
    case "turn_in":
      return judgeContract(situation, actor, action.verb, action.contract);
    case "sleep":
      return judgeSleep(situation, actor);
  }
  const item = situation.state.items.find(({ id }) => id === action.item);
  if (!item || distance(item.cell ?? actor.cell, actor.cell) > 1) return "nothing-there";
  if (action.verb !== "throw") return judgeHandling(situation, actor, action.verb, item);
  return item.cell === null ? judgeThrow(situation, actor, item, action.cell) : "not-carried";
}
