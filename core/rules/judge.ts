import { distance } from "../base/space.ts";
import type { Actor } from "../world/state.ts";
import type { Situation } from "../world/world.ts";
import type { Action, Verdict } from "./action.ts";
import { judgeApply } from "./applying.ts";
import { judgeAnswer, judgeOffer } from "./choices.ts";
import { judgeShove, judgeStrike, judgeThrow } from "./fighting.ts";
import { judgeHandling } from "./handling.ts";
import { isLurking } from "./moods.ts";
import { judgeJam, judgeListen, judgePour, judgeRest, judgeSearch, judgeTie, judgeTool } from "./tools.ts";
import { judgeContract, judgeSleep, judgeTalk } from "./town.ts";
import { foiledBy, judgeClimb, judgeStance, judgeStep, judgeSwing } from "./walking.ts";

/**
 * Decides whether an action is legal and all that it will do. It changes nothing and draws nothing.
 * Dispatch asks it about the truth and a forecast asks it about the View, so the two cannot drift apart.
 * A refusal takes no time, so reach is asked first: nothing is learnt by trying far cells and items.
 */
export function judge(situation: Situation, actor: Actor, action: Action): Verdict {
  if (action.verb === "answer") return judgeAnswer(situation, actor, action);
  if (situation.state.continuation?.who === actor.id) return "busy";
  if ("item" in action) return judgeWithItem(situation, actor, action);
  switch (action.verb) {
    case "wait":
      return { ticks: 1, deeds: [] };
    case "step":
      return judgeStep(situation, actor, action.direction);
    case "ascend":
    case "descend":
      return judgeClimb(situation, actor, action.verb === "ascend" ? 1 : -1);
    case "stand":
    case "crouch":
    case "lie":
      return judgeStance(situation, actor, action.verb === "lie" ? "prone" : action.verb);
    case "strike":
      return judgeStrike(situation, actor, action.cell);
    case "shove":
      return judgeShove(situation, actor, action.cell);
    case "open":
    case "close":
    case "pull":
      return judgeSwing(situation, actor, action.verb, action.cell);
    case "light":
    case "cut":
    case "dig":
      return judgeTool(situation, actor, action.verb, action.cell);
    case "search":
      return judgeSearch(situation, actor);
    case "listen":
      return judgeListen(actor);
    case "rest":
      return judgeRest(situation, actor);
    case "talk":
      return judgeTalk(situation, actor, action.cell);
    case "accept":
    case "turn_in":
      return judgeContract(situation, actor, action.verb, action.contract);
    case "sleep":
      return judgeSleep(situation, actor);
  }
}

const AIMED = { throw: judgeThrow, pour: judgePour, tie: judgeTie, jam: judgeJam, apply: judgeApply };

function judgeWithItem(
  situation: Situation,
  actor: Actor,
  action: Extract<Action, { item: number }>,
): Verdict {
  const { items, actors } = situation.state;
  const item = items.find(({ id }) => id === action.item);
  const lurker = item ? undefined : actors.find((other) => other.id === action.item && isLurking(other));
  if (lurker && action.verb === "take" && distance(lurker.cell, actor.cell) <= 1) {
    return foiledBy(situation, actor, lurker);
  }
  if (!item || distance(item.cell ?? actor.cell, actor.cell) > 1) return "nothing-there";
  if (action.verb === "offer") return judgeOffer(situation, actor, item);
  if (!("cell" in action)) return judgeHandling(situation, actor, action.verb, item);
  return item.cell === null ? AIMED[action.verb](situation, actor, item, action.cell) : "not-carried";
}
