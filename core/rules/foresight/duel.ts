/** How a fight would go if the delver only traded blows, to the end. */
import type { Gate } from "../../content/creatures.ts";
import type { Body } from "../../world/body.ts";
import { type Actor, DELVER } from "../../world/state.ts";
import type { Situation } from "../../world/world.ts";
import { answerOf, woundsAtHand } from "../combat/answers.ts";
import { armourOf, blowOf, blunted, through } from "../combat/arms.ts";

export interface Trade {
  /** The damage of each of the delver's blows. */
  dealt: number;
  blows: number;
  /** The HP that the answers take. The killing blow has none. */
  cost: number;
}

const isUsual = (gate: Gate): boolean => gate.while.length === 0;

const usualArmour = ({ armour, hide }: Body): number =>
  hide.filter(isUsual).reduce((sum, layer) => sum + layer.armour, armour);

/** Against an actor as it is, or else against a fresh one of its body. */
export function tradeOf(situation: Situation, body: Body, actor?: Actor): Trade {
  const delver = situation.state.actors.find(({ kind }) => kind === DELVER)!;
  const { damage, pierce } = blowOf(situation);
  const dealt = through(actor ? armourOf(situation, actor) : usualArmour(body), damage, pierce);
  const attack = actor
    ? answerOf(situation, actor)
    : body.attacks.find((one) => woundsAtHand(one) && isUsual(one));
  const blows = Math.ceil((actor ?? body).hp / dealt);
  const answer = attack ? blunted(situation, delver, attack.damage, attack.pierce).amount : 0;
  return { dealt, blows, cost: (blows - 1) * answer };
}
