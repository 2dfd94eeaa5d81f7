/** Which contracts are on offer, from whom, and how each stands. It reads only what the delver knows. */
import { stir } from "../../base/hash.ts";
import { memo } from "../../base/memo.ts";
import type { Content, Def } from "../../content/schema.ts";
import { dayOf } from "../../world/clock.ts";
import { itemsWithin } from "../../world/items.ts";
import { inReach } from "../../world/ways.ts";
import { delverOf, type Situation } from "../../world/world.ts";
import { allMet } from "../terms.ts";
import { goodsFor } from "./goods.ts";

type Contract = Def<"contract">;

export const CONTRACT_STATUSES = ["unposted", "offered", "accepted", "fulfilled", "paid", "failed"] as const;
export type ContractStatus = typeof CONTRACT_STATUSES[number];

export const MOST_IN_HAND = 4;
const MOST_POSTED = { board: 5, person: 2 };
/** Work is offered down to so many floors below the deepest that has been reached. */
const AHEAD = 2;
/** At this standing a faction has no more work to give. */
const UNWELCOME = -10;
/** The day's lot weighs as much as this many floors. */
const SHUFFLE = 3;

const byGiver = memo((content: Content) => Map.groupBy(Object.values(content.contract), ({ from }) => from));

const deepestOf = ({ goals }: Contract): number => Math.max(...goals.map(({ depth }) => depth));

export const rivalsOf = memo((content: Content, { id, rivals }: Contract): Contract[] =>
  Object.values(content.contract).filter((other) => rivals.includes(other.id) || other.rivals.includes(id))
);

function isOpen(situation: Situation, contract: Contract): boolean {
  const { contracts, deepest, fallen, standing } = situation.state.ledger;
  const isTaken = ({ id }: Contract): boolean => Object.hasOwn(contracts, id);
  const isWelcome = !Object.hasOwn(fallen, contract.from) && (standing[contract.faction] ?? 0) > UNWELCOME;
  return isWelcome && !isTaken(contract) && deepestOf(contract) <= deepest + AHEAD &&
    !rivalsOf(situation.content, contract).some(isTaken) && allMet(situation, contract.terms);
}

/** What a board or a person offers today: the urgent, then what follows from earlier work, then what is near the delver's depth. */
export function offersFrom(situation: Situation, giver: string): Contract[] {
  const { content, state: { tick, ledger } } = situation;
  const all = byGiver(content).get(giver) ?? [];
  const rankOf = (contract: Contract): number => {
    if (contract.urgent) return -2;
    if (contract.terms.some(({ of }) => of === "contract")) return -1;
    const lot = stir(dayOf(tick), all.indexOf(contract)) % SHUFFLE;
    return Math.abs(deepestOf(contract) - ledger.deepest - 1) + (dayOf(tick) > 1 ? lot : 0);
  };
  return all.filter((contract) => isOpen(situation, contract)).sort((a, b) => rankOf(a) - rankOf(b))
    .slice(0, MOST_POSTED[giver in content.townsperson ? "person" : "board"]);
}

export const giversOf = (content: Content): string[] => [...byGiver(content).keys()];

export function statusOf(situation: Situation, contract: Contract): ContractStatus {
  const { contracts, jobs } = situation.state.ledger;
  if (!Object.hasOwn(contracts, contract.id)) {
    return offersFrom(situation, contract.from).includes(contract) ? "offered" : "unposted";
  }
  if (contracts[contract.id] !== "accepted") return contracts[contract.id];
  const goal = contract.goals[jobs[contract.id].stage];
  return !goal || goal.do === "bring" && goodsFor(situation, goal).length === goal.count
    ? "fulfilled"
    : "accepted";
}

/** The boards and the givers of work who are in the delver's reach. */
export function giversAtHand(situation: Situation): string[] {
  const { content, terrain, state } = situation;
  const here = delverOf(situation).cell;
  return [
    ...itemsWithin(situation, here, 1).flatMap(({ kind }) => {
      const { service, landmark } = content.item[kind];
      return service === "contracts" ? landmark ?? [] : [];
    }),
    ...state.actors.flatMap(({ kind, cell }) =>
      byGiver(content).has(kind) && inReach(terrain, here, cell) ? kind : []
    ),
  ];
}
