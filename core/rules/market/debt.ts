/** What it costs to owe the chapel: a tithe of all pay, interest each morning, and in the end the verger. */
import { depthOf } from "../../base/space.ts";
import { isEquipped, priceOf } from "../../world/gear.ts";
import { delverOf, packOf, type Situation, type World } from "../../world/world.ts";
import { bind, type Deed, type Effect } from "../deed.ts";

export const repayment = (amount: number): Effect[] =>
  amount > 0 ? [{ op: "copper", amount: -amount }, { op: "debt", amount: -amount }] : [];

/** Pays the delver, and takes the chapel's share back. */
export const tithed = ({ state, content }: Situation, pay: number): Effect[] => [
  { op: "copper", amount: pay },
  ...repayment(Math.min(state.ledger.debt, Math.floor(pay * content.balance.chapel.tithe / 100))),
];

/** What was learnt outlasts a death in Story, so what it cost is paid again: from the purse, or else on account. */
export function billFor({ state }: Situation, tuition: number): Effect[] {
  const paid = Math.min(tuition, state.ledger.copper);
  const parts = [{ op: "copper", amount: -paid }, { op: "debt", amount: tuition - paid }] as const;
  return tuition > 0 ? [{ op: "dun", topic: "tuition" }, ...parts.filter(({ amount }) => amount !== 0)] : [];
}

/** Each morning a debt grows. A great one is collected from a debtor who is in town: in copper, or else in kind. */
export function deedsOfDunning(world: World): Deed[] {
  const { content, state: { ledger: { debt, copper } } } = world;
  const { interest, most_interest, distrains_at } = content.balance.chapel;
  const delver = delverOf(world);
  const parties = { cell: delver.cell, to: delver };
  if (debt === 0) return [];
  const amount = Math.min(most_interest, Math.ceil(debt * interest / 100));
  const deeds = bind([{ op: "dun", topic: "interest" }, { op: "debt", amount }], parties);
  if (debt < distrains_at || depthOf(delver.cell) > 0) return deeds;
  const verger: Effect = { op: "dun", topic: "verger" };
  if (copper > 0) {
    return [...deeds, ...bind([verger, ...repayment(Math.min(copper, debt + amount))], parties)];
  }
  const [item] = packOf(world)
    .filter((item) =>
      !isEquipped(world, item) && !content.item[item.kind].light && priceOf(content, item) > 0
    )
    .sort((a, b) => priceOf(content, b) - priceOf(content, a));
  if (!item) return deeds;
  const credit: Effect = { op: "debt", amount: -Math.min(priceOf(content, item), debt + amount) };
  return [...deeds, ...bind([verger, { op: "consume" }], { ...parties, item }), {
    effect: credit,
    ...parties,
  }];
}
