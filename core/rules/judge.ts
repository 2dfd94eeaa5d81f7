import { distance } from "../base/space.ts";
import { type Actor, DELVER, type Item } from "../world/state.ts";
import { packOf, type Situation } from "../world/world.ts";
import { type Action, isRefusal, type Verdict } from "./action.ts";
import { judgeClaw } from "./clawing.ts";
import { wrenched } from "./combat/answers.ts";
import { judgeAttack } from "./combat/attacks.ts";
import { judgeShove, judgeStrike, judgeThrow } from "./combat/fighting.ts";
import { judgeContract } from "./contracts/dealing.ts";
import { judgeAnswer, judgeOffer } from "./effects/choices.ts";
import { isCompound, unfold } from "./effects/working.ts";
import { judgeStudy } from "./gods/hymnal.ts";
import { judgeSong } from "./gods/singing.ts";
import { judgeDeal } from "./market/shops.ts";
import { isLurking } from "./minds/moods.ts";
import { judgePlea } from "./repute/charges.ts";
import { judgeSleep } from "./town/inn.ts";
import { judgeTalk } from "./town/talk.ts";
import { judgeApply } from "./verbs/applying.ts";
import { judgeHandling, refusalToPart } from "./verbs/handling.ts";
import { judgePower, judgeTrick } from "./verbs/powers.ts";
import { judgeCombine } from "./verbs/recipes.ts";
import {
  judgeJam,
  judgeListen,
  judgePour,
  judgeRest,
  judgeSearch,
  judgeTie,
  judgeTool,
} from "./verbs/tools.ts";
import { foiledBy, judgeClimb, judgeStance, judgeStep, judgeSwing } from "./verbs/walking.ts";

/**
 * Decides whether an action is legal and all that it will do. It changes nothing and draws nothing.
 * Dispatch asks it about the truth and a forecast asks it about the View, so the two cannot drift apart.
 * A refusal takes no time, so reach is asked first: nothing is learnt by trying far cells and items.
 */
export function judge(situation: Situation, actor: Actor, action: Action): Verdict {
  const verdict = judgeVerb(situation, actor, action);
  if (isRefusal(verdict) || !verdict.deeds.some(isCompound)) return verdict;
  return { ...verdict, deeds: verdict.deeds.flatMap((deed) => unfold(situation, deed)) };
}

const carried = (situation: Situation, id: number): Item | undefined =>
  packOf(situation).find((item) => item.id === id);

function judgeVerb(situation: Situation, actor: Actor, action: Action): Verdict {
  if (action.verb === "answer") return judgeAnswer(situation, actor, action);
  if (situation.state.continuation?.who === actor.id) return "busy";
  if ("item" in action) return judgeWithItem(situation, actor, action);
  switch (action.verb) {
    case "trick": {
      const other = "other" in action ? carried(situation, action.other) : undefined;
      if ("other" in action && !other) return "not-carried";
      return judgeTrick(situation, actor, action.trick, "cell" in action ? { cell: action.cell } : { other });
    }
    case "sing":
      return judgeSong(situation, actor, action);
    case "study":
      return judgeStudy(situation, actor, action.hymn);
    case "deal":
      return judgeDeal(situation, action);
    case "wait":
      return { ticks: 1, deeds: [] };
    case "step":
      return wrenched(situation, actor, judgeStep(situation, actor, action.direction));
    case "ascend":
    case "descend":
      return wrenched(situation, actor, judgeClimb(situation, actor, action.verb === "ascend" ? 1 : -1));
    case "stand":
    case "crouch":
    case "lie":
      return judgeStance(situation, actor, action.verb === "lie" ? "prone" : action.verb);
    case "strike":
      return (actor.kind === DELVER ? judgeStrike : judgeAttack)(situation, actor, action.cell);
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
    case "claw":
      return judgeClaw(situation, actor, action.cell);
    case "search":
      return judgeSearch(situation, actor);
    case "listen":
      return judgeListen(actor);
    case "rest":
      return judgeRest(situation, actor);
    case "plead":
      return judgePlea(situation, action.plea);
    case "talk":
      return judgeTalk(situation, actor, action.cell);
    case "accept":
    case "turn_in":
    case "abandon":
      return judgeContract(situation, action);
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
  const item = carried(situation, action.item) ?? items.find(({ id }) => id === action.item);
  const lurker = item ? undefined : actors.find((other) => other.id === action.item && isLurking(other));
  if (lurker && action.verb === "take" && distance(lurker.cell, actor.cell) <= 1) {
    return foiledBy(situation, actor, lurker);
  }
  if (!item || distance(item.cell ?? actor.cell, actor.cell) > 1) return "nothing-there";
  if (action.verb === "offer") return refusalToPart(situation, item) ?? judgeOffer(situation, actor, item);
  if ("other" in action) {
    const other = carried(situation, action.other);
    if (!other) return "not-carried";
    return action.verb === "combine"
      ? judgeCombine(situation, actor, item, other)
      : judgePower(situation, actor, action.verb, item, { other });
  }
  if (!("cell" in action)) return judgeHandling(situation, actor, action.verb, item);
  const { verb, cell } = action;
  if (item.cell !== null) return "not-carried";
  const fitted = verb === "apply" && item.cell === null && judgeApply(situation, actor, item, cell);
  if (fitted && !isRefusal(fitted)) return fitted;
  if (verb === "apply" || verb === "set") return judgePower(situation, actor, verb, item, { cell });
  return refusalToPart(situation, item) ?? AIMED[verb](situation, actor, item, cell);
}
