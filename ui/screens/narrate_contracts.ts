/** What the log says of contracts. */
import type { Def, Fact, View } from "../../core/mod.ts";
import { itemName } from "./words.ts";

const contractOf = ({ topic }: Fact, { content }: View): Def<"contract"> => content.contract[topic!];
const saying =
  (sentence: (contract: Def<"contract">, fact: Fact) => string) => (fact: Fact, view: View): string =>
    sentence(contractOf(fact, view), fact);

export const CONTRACT_TELLERS = {
  accept: saying(({ name }) => `You take the contract: ${name}.`),
  turn_in: saying(({ name }) => `You turn in ${name}.`),
  fail: saying(({ name }) => `You have failed ${name}.`),
  progress: saying(({ name, goals }, { amount }) => {
    const [count, ...others] = goals.flatMap((goal) => "count" in goal && goal.count > 1 ? goal.count : []);
    return `${name}: ${amount} ${others.length > 0 ? "so far" : `of ${count}`}.`;
  }),
  next_goal: saying(({ goals }, { amount }) => `Next: ${goals[amount]?.text}.`),
  fulfilled: saying(({ name }) => `${name} is done. Go and be paid at any board.`),
  hand_over: (fact: Fact, view: View): string => `You hand over the ${itemName(view, fact.thing!)}.`,
};
