/** The facts of buying, selling and owing, in sentences. */
import type { Fact } from "../../core/mod.ts";
import { type Teller, thing } from "./teller.ts";
import { a, itemName, withSubject } from "./words.ts";
import { tellPerk } from "./workings.ts";

const DUNS: Record<string, string> = {
  interest: "Another morning, and the debt has grown.",
  tuition: "You remember what you paid to learn, and so it is still to be paid for.",
};

export const MARKET_TELLERS = {
  buy: (fact, view) =>
    `You buy ${a(itemName(view, fact.thing!))}.${
      view.content.item[fact.thing!].slot ? " It is in your pack, to be put on." : ""
    }`,
  sell: (fact, view) => `You sell ${thing(fact, view)}.`,
  hire: (fact, view) =>
    withSubject(view.content.service[fact.topic!].told, fact.thing ? thing(fact, view) : "you"),
  fee: () => null,
  train({ topic, amount }, { content, growth }) {
    const { name, ranks } = content.skill[topic!];
    const pips = growth.pips[topic!];
    const rank = ranks.find(({ at }) => at <= pips && at > pips - amount);
    return `You are put through it. ${name}: ${pips}.${
      rank ? ` You gain ${tellPerk(content, rank.lends, false)}.` : ""
    }`;
  },
  dun: (fact, view) =>
    DUNS[fact.topic!] ??
      `The verger finds you, and takes ${fact.thing ? thing(fact, view) : "what is in your purse"}.`,
} satisfies Partial<Record<Fact["kind"], Teller>>;
