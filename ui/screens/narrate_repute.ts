/** The facts of talk, gossip and the Watch, in sentences. */
import type { Fact, View } from "../../core/mod.ts";
import { wordsOfTale } from "./regard.ts";
import { type Teller } from "./teller.ts";
import { capital, clause, itemName, who } from "./words.ts";

/** A fact about a tale has the rumour as its topic, and the victim as `to`. */
const tale = ({ topic, thing, to }: Fact, view: View): string =>
  wordsOfTale(view, { rumour: topic!, thing, victim: to });

const quote = (view: View, person: string, words: string): string => `${who(view, person)}: "${words}"`;

export const REPUTE_TELLERS = {
  say({ to, topic, thing, amount }, view) {
    const speech = quote(view, to!, topic!.replace(/\{thing\}/i, `the ${thing && itemName(view, thing)}`));
    return amount ? `You tell your news. ${speech}` : speech;
  },
  rumour: ({ topic }, view) =>
    `It will be said that ${wordsOfTale(view, { rumour: topic!, thing: null, victim: null })}.`,
  witnessed(fact, view) {
    const { by, amount, law, thing } = fact;
    if (law === "owners_know_their_own") {
      return `${who(view, by!)} knows the ${itemName(view, thing!)} in your pack.`;
    }
    const others = amount > 1
      ? ` and ${amount === 2 ? "one other" : `${amount - 1} others`} now know`
      : " now knows";
    const alarm = view.content.rumour[fact.topic!].regard < 0 ? "Seen! " : "";
    return `${alarm}${by ? capital(who(view, by)) : "Somebody"}${others} that ${tale(fact, view)}.`;
  },
  cry: ({ by, topic, amount }, view) =>
    quote(view, by!, view.content.rumour[topic!].cry!.text) + (amount ? ` ${amount} more heard that.` : ""),
  gossip: (fact, view) => `You overhear ${who(view, fact.by!)} passing it on that ${tale(fact, view)}.`,
  weighed: (fact, view) => `Word has reached ${who(view, fact.by!)} that ${tale(fact, view)}.`,
  amends: ({ to, thing }, view) =>
    `${who(view, to!)} has the ${itemName(view, thing!)} back, and will bring no charge.`,
  stopped: ({ to, topic }, view) => quote(view, to!, view.content.bylaw[topic!].text),
  challenge: ({ by }, view) => quote(view, by!, "Halt! You have a charge to answer."),
  plead: ({ topic }, view) => view.content.plea[topic!].text,
  seize: ({ by, thing }, view) => `${who(view, by!)} seizes the ${itemName(view, thing!)}.`,
  jail: ({ amount }) => `You are locked up for ${amount === 1 ? "the night" : `${amount} nights`}.`,
  jostle: ({ by }, view) => `${who(view, by!)} squeezes past you to get through the door.`,
  spared: ({ by }, view) => `${who(view, by!)} clubs you to the ground.`,
  illegal: ({ thing, topic }, view) =>
    `The ${itemName(view, thing!)} is banned here. ${view.content.ban[topic!].why}`,
  clock({ topic, amount }, { content }) {
    const { name, faction } = content.clock[topic!];
    const days = Math.abs(amount) === 1 ? "a day" : `${Math.abs(amount)} days`;
    return `For ${content.faction[faction].name} in town, ${clause(name)} is ${days} ${
      amount > 0 ? "nearer" : "further off"
    }.`;
  },
} satisfies Partial<Record<Fact["kind"], Teller>>;

/** The facts that are told in the colour of danger. */
export const ALARMS: readonly Fact["kind"][] = ["cry", "challenge", "seize", "spared", "illegal"];
