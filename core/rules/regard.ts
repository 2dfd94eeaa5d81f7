/** What one person thinks of the delver, and what the town will not have carried. */
import type { Def } from "../content/schema.ts";
import type { Item } from "../world/state.ts";
import type { Tale } from "../world/state/repute.ts";
import type { Situation } from "../world/world.ts";

/** The View will do for this, as well as a `Situation`. */
type Books = Pick<Situation, "content"> & ({ state: Accounts } | Accounts);
type Accounts = { ledger: Readonly<Situation["state"]["ledger"]> };

const ledgerOf = (books: Books): Accounts["ledger"] => "state" in books ? books.state.ledger : books.ledger;

export const knows = ({ known }: Tale, person: string): boolean => known.some((one) => one.person === person);

/** One part of what a person thinks: the standing of their faction, or a tale that has reached them. */
export type Reason = { amount: number } & ({ faction: string } | { tale: Tale });

/** A wrong counts double with whoever suffered it, and half once it has been answered for. */
function weightOf(rumour: Def<"rumour">, tale: Tale, { id, faction }: Def<"townsperson">): number {
  const amount = (rumour.among[faction!] ?? rumour.regard) * (tale.victim === id ? 2 : 1);
  return tale.answered ? Math.trunc(amount / 2) : amount;
}

/** The weightiest come first. */
export function reasonsOf(books: Books, person: string): Reason[] {
  const { standing, repute } = ledgerOf(books);
  const def = books.content.townsperson[person];
  const reasons: Reason[] = repute.tales.filter((tale) => knows(tale, person))
    .map((tale) => ({ tale, amount: weightOf(books.content.rumour[tale.rumour], tale, def) }));
  if (def.faction) reasons.push({ faction: def.faction, amount: standing[def.faction] ?? 0 });
  return reasons.filter(({ amount }) => amount !== 0).sort((a, b) => Math.abs(b.amount) - Math.abs(a.amount));
}

/** From -100 to 100, and 0 for a stranger. */
export const regardOf = (books: Books, person: string): number =>
  Math.max(-100, Math.min(100, reasonsOf(books, person).reduce((sum, { amount }) => sum + amount, 0)));

export const isStolen = ({ cell, owner }: Item): boolean => cell === null && owner !== null;
