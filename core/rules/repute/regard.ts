/** What one person thinks of the delver, and what the town will not have carried. */
import type { Content } from "../../content/schema.ts";
import type { Item } from "../../world/state.ts";
import type { Tale } from "../../world/state/repute.ts";
import type { Situation } from "../../world/world.ts";

/** The View will do for this, as well as a `Situation`. */
type Books = Pick<Situation, "content"> & ({ state: Accounts } | Accounts);
type Accounts = { ledger: Readonly<Situation["state"]["ledger"]> };

const ledgerOf = (books: Books): Accounts["ledger"] => "state" in books ? books.state.ledger : books.ledger;

export const knows = ({ known }: Tale, person: string): boolean => known.some((one) => one.person === person);

/** One part of what a person thinks: the standing of their faction, or a tale that has reached them. */
export type Reason = { amount: number } & ({ faction: string } | { tale: Tale });

/** A wrong counts double with whoever suffered it, and half once it has been answered for. */
export function weightOf(content: Content, tale: Tale, person: string): number {
  const { among, regard } = content.rumour[tale.rumour];
  const amount = tale.victim === person
    ? -2 * Math.abs(regard)
    : among[content.townsperson[person].faction!] ?? regard;
  return tale.answered ? Math.trunc(amount / 2) : amount;
}

/** Whether a person keeps a crime to themself, for their faction's friend. */
export function isLoyal({ content, state }: Situation, tale: Tale, person: string): boolean {
  const { faction } = content.townsperson[person];
  const from = faction && content.faction[faction].loyal_from;
  return typeof from === "number" && (state.ledger.standing[faction!] ?? 0) >= from &&
    tale.victim !== person &&
    content.rumour[tale.rumour].crime !== undefined;
}

/** The weightiest come first. */
export function reasonsOf(books: Books, person: string): Reason[] {
  const { standing, repute } = ledgerOf(books);
  const def = books.content.townsperson[person];
  const reasons: Reason[] = repute.tales.filter((tale) => knows(tale, person))
    .map((tale) => ({ tale, amount: weightOf(books.content, tale, person) }));
  if (def.faction) reasons.push({ faction: def.faction, amount: standing[def.faction] ?? 0 });
  return reasons.filter(({ amount }) => amount !== 0).sort((a, b) => Math.abs(b.amount) - Math.abs(a.amount));
}

/** From -100 to 100, and 0 for a stranger. */
export const regardOf = (books: Books, person: string): number =>
  Math.max(-100, Math.min(100, reasonsOf(books, person).reduce((sum, { amount }) => sum + amount, 0)));

export const isStolen = ({ cell, owner }: Item): boolean => cell === null && owner !== null;
