/** What comes back of a blow: the answer, the touch of a hot or live body, and the grip that it breaks. */
import type { Attack } from "../../content/creatures.ts";
import type { CodedLaw } from "../../content/laws.ts";
import type { Actor, Item } from "../../world/state.ts";
import { bodyIs, itemIs, type Tags, tagsOfActor } from "../../world/tags.ts";
import { inReach } from "../../world/ways.ts";
import type { Situation } from "../../world/world.ts";
import { isRefusal, type Verdict } from "../action.ts";
import { bind, type Deed } from "../deed.ts";
import { isHelpless, passes } from "../minds/moods.ts";
import { actorParty, force, foreseeTouch } from "../parties.ts";
import { react } from "../reactions.ts";
import { blunted } from "./arms.ts";

export const woundsAtHand = ({ damage, from }: Attack): boolean => damage > 0 && from === 1;

/** The attack with which a creature answers: the first that wounds at arm's length. It needs no cooling. */
export const answerOf = (situation: Situation, actor: Actor): Attack | undefined =>
  situation.bodies[actor.kind].attacks.find((attack) =>
    woundsAtHand(attack) && passes(situation, actor, attack)
  );

export function answer(situation: Situation, by: Actor, to: Actor, attack: Attack, law: CodedLaw): Deed[] {
  const { amount, deeds } = blunted(situation, to, attack.damage, attack.pierce);
  return [
    { effect: { op: "hurt", amount, topic: attack.name }, cell: to.cell, by, to, law, also: by.mind.cause },
    ...deeds,
    { effect: { op: "recover", amount: attack.ticks }, cell: by.cell, to: by },
  ];
}

/** The laws of being struck. They act on the weapon, and on a striker who stands within reach. */
export function recoil(
  situation: Situation,
  by: Actor,
  to: Actor,
  striking: Tags,
  isNear: boolean,
  item?: Item,
): Deed[] {
  if (!isNear && !item) return [];
  const parties = { cell: isNear ? by.cell : to.cell, by: to, to: isNear ? by : undefined, item };
  return react(situation, "struck", tagsOfActor(situation, to), striking, parties);
}

/** Two bodies touch in a blow that is struck with nothing, or with metal. */
export function contact(situation: Situation, a: Actor, b: Actor, item?: Item): Deed[] {
  if (item && !(item.id === situation.state.ledger.wielded && itemIs(situation, item, "conductive"))) {
    return [];
  }
  return [[a, b], [b, a]].flatMap(([subject, agent]) => {
    const live = bodyIs(situation, agent, "live") ? [force("current", agent.cell)] : [];
    return foreseeTouch(situation, [actorParty(situation, subject)], [actorParty(situation, agent), ...live])
      .map((deed) => deed.effect.op === "react" ? { ...deed, by: agent } : deed);
  });
}

/** Who has an actor in its grip. */
export function holderOf(situation: Situation, actor: Actor): Actor | undefined {
  if (!actor.conditions.some(({ id }) => id === "held")) return;
  return situation.state.actors.find((other) =>
    other !== actor && other.hp > 0 && inReach(situation.terrain, other.cell, actor.cell) &&
    !isHelpless(situation, other) &&
    situation.bodies[other.kind].attacks.some(({ effects }) => effects.some(({ op }) => op === "grab"))
  );
}

export const letGo = (actor: Actor): Deed[] =>
  bind([{ op: "cure", condition: "held" }], { cell: actor.cell, to: actor });

/** One who is held can always move off, but is answered for it. */
export function wrenched(situation: Situation, actor: Actor, verdict: Verdict): Verdict {
  const holder = holderOf(situation, actor);
  if (!holder || isRefusal(verdict) || verdict.deeds[0]?.effect.op !== "move") return verdict;
  const attack = answerOf(situation, holder);
  const parting = attack ? answer(situation, holder, actor, attack, "grips_hold") : [];
  const { cause } = actor.conditions.find(({ id }) => id === "held")!;
  return {
    ...verdict,
    deeds: [...verdict.deeds, ...parting.map((deed) => ({ ...deed, cause })), ...letGo(actor)],
  };
}
