/** Facts into sentences. This is the only place where what happened becomes prose. */
import { dayOf, type Def, DELVER, type Fact, type View } from "../../core/mod.ts";
import { floorInProse } from "../knowledge/places.ts";
import { breakingOf, withHurt } from "./foretell.ts";
import { CONTRACT_TELLERS } from "./narrate_contracts.ts";
import { GEAR_TELLERS } from "./narrate_gear.ts";
import { GOD_TELLERS } from "./narrate_gods.ts";
import { HYMN_TELLERS } from "./narrate_hymns.ts";
import { MARKET_TELLERS } from "./narrate_market.ts";
import { MIND_TELLERS, RECENT_TICKS } from "./narrate_minds.ts";
import { ALARMS, REPUTE_TELLERS } from "./narrate_repute.ts";
import { type Teller, thing, untold } from "./teller.ts";
import {
  a,
  capital,
  compassTo,
  itemName,
  matterName,
  matterNameAt,
  signed,
  who,
  withSubject,
} from "./words.ts";

export type Tone = "plain" | "good" | "danger" | "law" | "speech" | "notice";

export interface Message {
  text: string;
  tone: Tone;
  /** Whether it tells of a wound or a death, which stay in view when there is too much to tell. */
  isOutcome?: boolean;
}

/** A sentence about whoever underwent a fact or, failing that, did it. */
const about = (sentence: string): Teller => ({ to, by }, view) =>
  withSubject(sentence, who(view, to ?? by ?? DELVER));

const STANCES: Record<string, string> = {
  stand: "{it} gets up.",
  crouch: "{it} crouches.",
  prone: "{it} lies down.",
};
const USES: Record<string, string> = {
  light: "You put a flame to it.",
  search: "You feel over all that is in reach.",
};

const MOODS: Record<string, string> = {
  hunting: "sees you",
  searching: "hears a noise, and comes to look",
};

const TELLERS: Record<Fact["kind"], Teller> = {
  ...GEAR_TELLERS,
  ...GOD_TELLERS,
  ...HYMN_TELLERS,
  ...MARKET_TELLERS,
  ...MIND_TELLERS,
  ...REPUTE_TELLERS,
  hurt: tellHurt,
  react: tellReaction,
  heal: (fact, view) => about(`{it} recovers ${fact.amount} HP.`)(fact, view),
  refuel: (fact, view) => fact.amount > 0 ? `You pour ${fact.amount} drops into ${thing(fact, view)}.` : null,
  noise: untold,
  consume: untold,
  drain: untold,
  spend: untold,
  shed: untold,
  ignite: untold,
  quench: untold,
  crumble: untold,
  gasp: untold,
  lure: untold,
  scare: untold,
  slip: untold,
  topple: untold,
  cure: untold,
  afflict(fact, view) {
    if (fact.topic === "listening") return "You keep still, and listen.";
    return fact.to && about(`{it} is ${view.content.condition[fact.topic!].name}.`)(fact, view);
  },
  release: ({ topic }, view) => `You pour out the ${matterName(view, topic!)}.`,
  become(fact, view) {
    const held = fact.law === "vessels_fill" && view.content.item[fact.topic!].holds;
    return held ? `You fill the flask with ${matterName(view, held.substance)}.` : null;
  },
  swing: () => "You pull the lever.",
  reveal: ({ to }, view) => `It is ${view.bodies[to!].keeper ? who(view, to!) : a(view.bodies[to!].name)}.`,
  shove: ({ to }, view) => `You shove ${who(view, to!)}.`,
  stance: (fact, view) => about(STANCES[fact.topic!])(fact, view),
  use(fact, view) {
    // These are told by what they do.
    if (fact.topic === "fill" || fact.topic === "set") return null;
    const isTool = fact.topic === "cut" || fact.topic === "dig";
    return !fact.law && USES[fact.topic!] ||
      `You ${fact.topic} ${isTool ? "with " : ""}${thing(fact, view)}.`;
  },
  tie: ({ amount }) => `You tie off the rope, and ${amount} m of it hang down.`,
  haul: ({ amount }) => `You haul on the rope, and the lift starts ${amount > 0 ? "up" : "down"}.`,
  shatter: (fact, view) => `${thing(fact, view)} ${breakingOf(view, fact.thing!)}.`,
  take: (fact, view) =>
    fact.topic
      ? `You steal ${thing(fact, view)} from ${who(view, fact.topic)}.`
      : `You take ${thing(fact, view)}.${fact.law === "the_uncanny_hums" ? " It hums in your hand." : ""}`,
  place: (fact, view) => `You ${fact.law === "jams_hold" ? "wedge in" : "set down"} ${thing(fact, view)}.`,
  throw: (fact, view) => `You throw ${thing(fact, view)}.`,
  wield: (fact, view) => `You take up ${thing(fact, view)} as your weapon.`,
  light: (fact, view) => `You light ${thing(fact, view)}.`,
  snuff: (fact, view) => fact.thing ? `You snuff ${thing(fact, view)}.` : "Your light goes out.",
  // The doors of the town are never still, and are not news.
  open: (fact, view) =>
    fact.by! in view.content.townsperson ? null : about("{it} opens the door.")(fact, view),
  close: ({ by }, view) => by! in view.content.townsperson ? null : "You shut the door.",
  feed: (fact, view) => `${who(view, fact.by!)} falls on ${thing(fact, view)}.`,
  copper: ({ amount }) => amount < 0 ? `You pay ${-amount} copper.` : `You are paid ${amount} copper.`,
  standing: ({ topic, amount }, view) =>
    `Standing with ${view.content.faction[topic!].name}: ${signed(amount)}.`,
  ...CONTRACT_TELLERS,
  news: ({ topic }, view) => view.content.news[topic!].text,
  give: ({ topic }, view) => `You are given ${a(itemName(view, topic!))}.`,
  sleep: () => "You sleep.",
  offer: (fact, view) => `${thing(fact, view)} burns on the altar.`,
  answer: ({ topic }, { content }) =>
    topic! in content.boon
      ? `You take ${content.boon[topic!].name.replace(/^(The|An?) /, (article) => article.toLowerCase())}.${
        content.boon[topic!].lends ? "" : ` ${content.boon[topic!].about}`
      }`
      : topic! in content.bargain
      ? null
      : "You take nothing.",
  debt: ({ amount }) =>
    amount > 0
      ? `The chapel writes down ${amount} copper against you.`
      : `The chapel strikes ${-amount} copper off your debt.`,
  end: ({ topic }, { content }) => `You ${content.ending[topic!].deed}.`,
  haunt({ amount }, { identity }) {
    const { name, warning } = identity.lineage.ghosts[amount];
    return `The ghost of ${name}: "${warning}"`;
  },
  fade: (fact, view) =>
    fact.thing ? `It asks after its ${itemName(view, fact.thing)}, and fades.` : "It fades.",
  raised: () => "You wake on the chapel floor.",
  mood: ({ by, topic }, view) => `${who(view, by!)} ${MOODS[topic!]}.`,
  woke: ({ by, tick }, view) =>
    by === DELVER ? `You wake on day ${dayOf(tick)}.` : `${who(view, by!)} wakes.`,
  sighted: ({ by, topic }, view) =>
    `You spot ${view.bodies[by!].keeper ? who(view, by!) : a(view.bodies[by!].name)}${
      topic === "asleep" ? ", asleep" : ""
    }.`,
  broke_off({ cause }, view) {
    const [why] = cause ? view.factsAfter(cause - 1) : [];
    return why?.id === cause && why.kind === "wind_up"
      ? `You break off, with nothing done: ${who(view, why.by!)}'s ${why.topic} is aimed at you.`
      : "You break off, with nothing done.";
  },
  burnt_low: (fact, view) => `${thing(fact, view)} is low on oil.`,
  burnt_out: (fact, view) => `${thing(fact, view)} gutters out.`,
  entered: ({ amount }, view) => `You come to ${floorInProse(view, amount)}.`,
  died: ({ to }, view) => to === DELVER ? "You die." : `${who(view, to!)} dies.`,
  found: ({ topic }) => `You come upon ${topic}.`,
  told({ topic, amount, cell, tick }, view) {
    // Only the sign of a hazard comes with how far off it is.
    const way = amount > 0 && view.tick - tick <= RECENT_TICKS && compassTo(view.delver.cell, cell);
    return way ? `${topic} Take care, ${way === "here" ? way : `${amount} m ${way}`}.` : topic;
  },
  learnt: ({ law }, view) => `Law: ${view.content.law[law!].text}`,
};

/** Whom or what a law acted on. The topic names it, and the parties say which table the name is from. */
function subjectOf(fact: Fact, view: View): string {
  const { topic, by, to } = fact;
  const id = topic ?? to ?? fact.thing;
  if (id === null) return "it";
  if (id === to || id === by) return who(view, id);
  return id === fact.thing ? thing(fact, view) : `the ${matterNameAt(view, id, fact.cell)}`;
}

function tellReaction(fact: Fact, view: View): string | null {
  const { tell, reaction } = view.content.law[fact.law!];
  // A hurt has a line of its own, each time that it comes.
  if (!tell || reaction?.effects[0].op === "hurt") return null;
  return withSubject(tell, subjectOf(fact, view), fact.by ? who(view, fact.by) : undefined);
}

function tellHurt(fact: Fact, view: View): string {
  const { by, to, law, amount } = fact;
  const victim = who(view, to!);
  if (law === "falls_hurt") return `The fall hurts ${victim} for ${amount}.`;
  if (law === "thrown_things_hurt") return `${thing(fact, view)} hits ${victim} for ${amount}.`;
  if (law === "falling_things_hurt") return `${thing(fact, view)} falls on ${victim} for ${amount}.`;
  if (law === "blows_are_answered" || law === "grips_hold") return `${who(view, by!)} answers for ${amount}.`;
  const { tell, reaction } = law ? view.content.law[law] : {} as Partial<Def<"law">>;
  if (tell && reaction) return `${withHurt(withSubject(tell, victim).slice(0, -1), amount, law!, view)}.`;
  const condition = reaction?.subject.find((tag) => tag in view.content.condition);
  if (condition) return `${view.content.condition[condition].name} hurts ${victim} for ${amount}.`;
  if (by === to || !by || tell) return withSubject(`{it} is hurt for ${amount}.`, victim);
  if (by === DELVER) return `You strike ${victim} for ${amount}.`;
  return `${who(view, by)}'s ${fact.topic ?? "blow"} hits ${victim} for ${amount}.`;
}

function toneOf({ kind, to, topic, amount }: Fact): Tone {
  if (kind === "react" && to === DELVER) return "notice";
  if (kind === "learnt" || kind === "recipe") return "law";
  if (kind === "broken" || kind === "wrath") return "danger";
  if (kind === "kept" || kind === "grace") return "good";
  if (kind === "pledged" || kind === "owed") return "notice";
  if (kind === "frayed" || kind === "broke") return "notice";
  if (ALARMS.includes(kind)) return "danger";
  if (kind === "witnessed" || kind === "weighed" || kind === "news") return "notice";
  if (kind === "say" || kind === "gossip" || kind === "stopped" || kind === "haunt") return "speech";
  if (kind === "hurt" || kind === "died") {
    return to === DELVER ? "danger" : kind === "died" ? "good" : "plain";
  }
  if (["wind_up", "burnt_out", "reveal", "filch"].includes(kind) || topic === "hunting") return "danger";
  if (
    ["sighted", "heard", "smelt", "glimpsed", "spoor", "woke", "burnt_low", "entered", "found", "told"]
      .includes(kind)
  ) {
    return "notice";
  }
  return ["heal", "practised", "progress", "standing", "copper"].includes(kind) && amount > 0
    ? "good"
    : "plain";
}

/** The log's line for a fact; null for one that goes without saying. */
export function narrate(view: View, fact: Fact): Message | null {
  const text = TELLERS[fact.kind](fact, view);
  return text === null ? null : { text: capital(text), tone: toneOf(fact) };
}

/** A link in a chain of causes. Here even a noise is worth telling, and a law that has no line of its own. */
export function narrateCause(view: View, fact: Fact): string | null {
  const { kind, by, topic, law } = fact;
  if (kind === "noise") {
    return by ? `${capital(who(view, by))} made a noise: ${topic}.` : `There was a noise: ${topic}.`;
  }
  const def = kind === "react" ? view.content.law[law!] : undefined;
  const isSilent = def && !def.tell &&
    def.reaction?.effects.every(({ op }) => op !== "hurt" && op !== "shatter") !== false;
  return isSilent ? def.text : narrate(view, fact)?.text ?? null;
}
