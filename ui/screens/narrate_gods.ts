/** The log's lines for what the gods do. */
import type { Fact, View } from "../../core/mod.ts";
import { tellEnd, tellPrice } from "./words_bargains.ts";
import { signed } from "./words.ts";
import { tellPerk } from "./workings.ts";

type Teller = (fact: Fact, view: View) => string;

const tempered = (temper: "grace" | "wrath", is: string): Teller => ({ topic }, { content }) => {
  const god = content.god[topic!];
  return `${god.name} ${is}: ${tellPerk(content, god[temper].lends, false)}.`;
};

const settled = (how: string, end: string): Teller => ({ topic, amount }, { content }) => {
  const { name, god } = content.bargain[topic!];
  return `You have ${how} ${name}: ${signed(amount)} with ${content.god[god].name}. ${end}`;
};

export const GOD_TELLERS = {
  favour: ({ topic, amount }, { content }) => `Favour with ${content.god[topic!].name}: ${signed(amount)}.`,
  marked({ topic }, { content }) {
    const { text, favour } = content.conduct[topic!];
    const changes = Object.entries(favour).sort((a, b) => b[1] - a[1])
      .map(([god, amount]) => `${signed(amount)} with ${content.god[god].name}`);
    return `For ${text}: ${changes.join(", ")}.`;
  },
  grace: tempered("grace", "is well pleased"),
  wrath: tempered("wrath", "is angry"),
  unmoved: ({ topic }, { content }) => `${content.god[topic!].name} takes its hand off you.`,
  pledged({ topic, amount }, { content }) {
    const bargain = content.bargain[topic!];
    return `${bargain.name} is struck: ${tellPrice(content, bargain)}, ${tellEnd(content, amount)}.`;
  },
  owed({ topic, amount }, { content, ledger }) {
    const { name, demands } = content.bargain[topic!];
    if (amount === 0) return `${name} is paid in full.`;
    const { text } = content.conduct[demands!.conduct];
    return `${name} wants ${text} ${amount > 1 ? `${amount} times` : "once"} more before floor ${
      ledger.pacts[topic!].until
    }.`;
  },
  kept: settled("kept", "The gift goes back."),
  broken: settled("broken", "The gift is gone."),
} satisfies Partial<Record<Fact["kind"], Teller>>;
