/** Taking a contract, being paid for it, and giving it up. */
import type { Def } from "../../content/schema.ts";
import type { Situation } from "../../world/world.ts";
import type { Action, Verdict } from "../action.ts";
import { byDelver, type Deed } from "../deed.ts";
import { tithed } from "../market/debt.ts";
import { deedsOfDealings } from "../terms.ts";
import { goodsFor } from "./goods.ts";
import { giversAtHand, MOST_IN_HAND, offersFrom, statusOf } from "./offers.ts";

type Contract = Def<"contract">;
type ContractAction = Extract<Action, { contract: string }>;

/** Work is taken from its giver. It is paid by the giver or at any board, and can be given up anywhere. */
export function judgeContract(situation: Situation, { verb, contract: id }: ContractAction): Verdict {
  const { content, state: { ledger } } = situation;
  const givers = giversAtHand(situation);
  if (verb !== "abandon" && givers.length === 0) return "no-service";
  const contract = content.contract[id];
  const status = contract && statusOf(situation, contract);
  if (verb === "accept") {
    if (status !== "offered" || !givers.includes(contract.from)) return "not-on-offer";
    if (Object.keys(ledger.jobs).length >= MOST_IN_HAND) return "hands-full";
    const deeds = [
      ...byDelver(situation, [{ op: verb, topic: id }]),
      ...deedsOfDealings(situation, contract.advance),
    ];
    return { ticks: 1, deeds };
  }
  if (status !== "accepted" && status !== "fulfilled") return "not-on-offer";
  if (verb === "abandon") return { ticks: 1, deeds: deedsOfFailure(situation, contract) };
  if (!givers.some((giver) => giver === contract.from || !(giver in content.townsperson))) {
    return "no-service";
  }
  return status === "accepted" ? "not-done" : { ticks: 1, deeds: deedsOfPayment(situation, contract) };
}

function deedsOfPayment(situation: Situation, contract: Contract): Deed[] {
  const { id, copper, faction, standing, goals, reward } = contract;
  const goods = goals.flatMap((goal) => goal.do === "bring" ? goodsFor(situation, goal) : []);
  const [opening] = byDelver(situation, [{ op: "turn_in", topic: id }]);
  return [
    opening,
    ...goods.map((item): Deed => ({ ...opening, effect: { op: "hand_over" }, item })),
    ...byDelver(situation, tithed(situation, copper)),
    ...deedsOfDealings(situation, [{ op: "standing", faction, amount: standing }, ...reward]),
  ];
}

export function deedsOfFailure(situation: Situation, { id, faction, standing, forfeit }: Contract): Deed[] {
  return [
    ...byDelver(situation, [{ op: "fail", topic: id }]),
    ...deedsOfDealings(situation, [{ op: "standing", faction, amount: -standing }, ...forfeit]),
  ];
}

/** What can be taken or turned in here. Giving up is asked for by name, and never suggested. */
export function contractOptions(situation: Situation): ContractAction[] {
  const givers = giversAtHand(situation);
  return [
    ...givers.flatMap((giver) => offersFrom(situation, giver))
      .map(({ id }): ContractAction => ({ verb: "accept", contract: id })),
    ...Object.keys(givers.length > 0 ? situation.state.ledger.jobs : {}).sort()
      .map((contract): ContractAction => ({ verb: "turn_in", contract })),
  ];
}
