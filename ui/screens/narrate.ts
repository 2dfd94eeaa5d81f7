/** Facts into sentences. This is the only place where what happened becomes prose. */
import { COMPASS, dayOf, DELVER, type Fact, floorAt, type View } from "../../core/mod.ts";
import { a, capital, itemName, signed, who } from "./words.ts";

export type Tone = "plain" | "good" | "danger" | "law" | "speech" | "notice";

export interface Message {
  text: string;
  tone: Tone;
}

type Teller = (fact: Fact, view: View) => string | null;

const thing = (fact: Fact, view: View): string => `the ${itemName(view, fact.thing!)}`;
const contract = (fact: Fact, view: View): string => view.content.contract[fact.topic!].name;

const MOODS: Record<string, string> = { hunting: "sees you", searching: "hears it, and comes to look" };

const TELLERS: Partial<Record<Fact["kind"], Teller>> = {
  hurt: tellHurt,
  heal: ({ amount }) => `You recover ${amount} HP.`,
  refuel: (fact, view) => `You pour ${fact.amount} drops into ${thing(fact, view)}.`,
  noise: () => null,
  consume: () => null,
  shatter: (fact, view) => `${thing(fact, view)} shatters.`,
  wind_up: ({ by }, view) => `${who(view, by!)} rears to ${view.bodies[by!].attack!.name}.`,
  miss: ({ by }, view) => `${who(view, by!)}'s ${view.bodies[by!].attack!.name} closes on air.`,
  take: (fact, view) => `You take ${thing(fact, view)}.`,
  place: (fact, view) => `You set down ${thing(fact, view)}.`,
  throw: (fact, view) => `You throw ${thing(fact, view)}.`,
  wield: (fact, view) => `You take up ${thing(fact, view)} as your weapon.`,
  light: (fact, view) => `You light ${thing(fact, view)}.`,
  snuff: (fact, view) => `You snuff ${thing(fact, view)}.`,
  open: () => "You open the door.",
  close: () => "You shut the door.",
  say: ({ to, amount }, view) => `${who(view, to!)}: "${view.bodies[to!].says[amount]}"`,
  feed: (fact, view) => `${who(view, fact.by!)} falls on ${thing(fact, view)}.`,
  copper: ({ amount }) => amount < 0 ? `You pay ${-amount} copper.` : `You are paid ${amount} copper.`,
  standing: ({ topic, amount }, view) =>
    `Standing with ${view.content.faction[topic!].name}: ${signed(amount)}.`,
  accept: (fact, view) => `You take the contract: ${contract(fact, view)}.`,
  turn_in: (fact, view) => `You turn in ${contract(fact, view)}.`,
  sleep: () => "You sleep.",
  mood: ({ by, topic }, view) => `${who(view, by!)} ${MOODS[topic!]}.`,
  woke: ({ by, tick }, view) =>
    by === DELVER ? `You wake on day ${dayOf(tick)}.` : `${who(view, by!)} wakes.`,
  sighted: ({ by, topic }, view) =>
    `You spot ${a(view.bodies[by!].name)}${topic === "asleep" ? ", asleep" : ""}.`,
  heard: ({ topic, amount }) =>
    `You hear ${topic} ${COMPASS[amount] ? `to the ${COMPASS[amount]}` : "close by"}.`,
  burnt_low: (fact, view) => `${thing(fact, view)} is low on oil.`,
  burnt_out: (fact, view) => `${thing(fact, view)} gutters out.`,
  entered: ({ amount }, view) => `You come to ${floorAt(view.content, amount)!.name}.`,
  died: ({ to }, view) => to === DELVER ? "You die." : `${who(view, to!)} dies.`,
  progress(fact, view) {
    const { count } = view.content.contract[fact.topic!].hunt;
    return `${contract(fact, view)}: ${fact.amount} of ${count}.${
      fact.amount === count ? " Go and be paid." : ""
    }`;
  },
  learnt: ({ law }, view) => `Law: ${view.content.law[law!].text}`,
};

function tellHurt(fact: Fact, view: View): string {
  const { by, to, law, amount } = fact;
  const victim = who(view, to!);
  if (law === "falls_hurt") return `The fall hurts ${victim} for ${amount}.`;
  if (law === "thrown_things_hurt") return `${thing(fact, view)} hits ${victim} for ${amount}.`;
  if (law === "blows_are_answered") return `${who(view, by!)} answers for ${amount}.`;
  if (by === to || !by) return `${victim} ${to === DELVER ? "are" : "is"} hurt for ${amount}.`;
  if (by === DELVER) return `You strike ${victim} for ${amount}.`;
  return `${who(view, by)}'s ${view.bodies[by].attack!.name} hits ${victim} for ${amount}.`;
}

function toneOf({ kind, to, topic, amount }: Fact): Tone {
  if (kind === "learnt") return "law";
  if (kind === "say") return "speech";
  if (kind === "hurt" || kind === "died") {
    return to === DELVER ? "danger" : kind === "died" ? "good" : "plain";
  }
  if (kind === "wind_up" || kind === "burnt_out" || topic === "hunting") return "danger";
  if (["sighted", "heard", "woke", "burnt_low", "entered"].includes(kind)) return "notice";
  return ["heal", "progress", "standing", "copper"].includes(kind) && amount > 0 ? "good" : "plain";
}

/** The log's line for a fact; null for one that goes without saying. */
export function narrate(view: View, fact: Fact): Message | null {
  const text = TELLERS[fact.kind]?.(fact, view) ?? null;
  return text === null ? null : { text: capital(text), tone: toneOf(fact) };
}

/** A link in a chain of causes. Here even a noise is worth telling. */
export function narrateCause(view: View, fact: Fact): string | null {
  if (fact.kind === "noise") return `${capital(who(view, fact.by!))} made a noise: ${fact.topic}.`;
  return narrate(view, fact)?.text ?? null;
}
