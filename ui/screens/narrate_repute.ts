/** The facts of talk, gossip and the Watch, in sentences. */
import type { Fact, View } from "../../core/mod.ts";

type Teller = (fact: Fact, view: View) => string | null;

export const REPUTE_TELLERS = {
  rumour: () => "That will be talked of.",
  clock({ topic, amount }, { content, ledger }) {
    const { name, length } = content.clock[topic!];
    const count = Math.min(length, ledger.repute.clocks[topic!] ?? 0);
    return `${name} ${amount > 0 ? "comes nearer" : "is put back"}: ${count} of ${length}.`;
  },
} satisfies Partial<Record<Fact["kind"], Teller>>;
