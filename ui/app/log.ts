import { DELVER, type Fact, LISTEN_TICKS, type View } from "../../core/mod.ts";
import { quarryLostBy } from "../knowledge/last_seen.ts";
import { type Message, narrate, type Tone } from "../screens/narrate.ts";
import { who } from "../screens/words.ts";

const KEPT = 400;
/** What goes on by itself is told again only after it has gone untold for this long. */
const ECHO_TICKS = 100;
/** How a gas or a liquid lies is hardly news: it is told once in five minutes, and cuts no wait short. */
const TRIVIA_TICKS = 3000;
/** How long listening takes. */
/** A wound or a mending that comes again within this many messages is counted, not listed. */
const FOLD_REACH = 4;

interface Entry extends Message {
  /** Its place among all the messages that there have been. */
  serial: number;
  /** The text without the count, and the count. */
  once: string;
  times: number;
}

/** The messages of a sitting: what the delver noticed, and what the game had to say in between. */
export class Log {
  readonly messages: Entry[] = [];
  /** How many messages there have been, those folded or no longer kept included. */
  total = 0;
  /** How many of those were more than trivia. */
  news = 0;
  /** When the delver began to listen, until something is heard or the time is up. */
  #listeningSince?: number;
  #read = 0;
  #lastFact = 0;
  /** When each line about the world's own doings last came up. */
  readonly #echoes = new Map<string, number>();

  constructor(private readonly view: View) {
    this.catchUp();
    this.markRead();
  }

  /** How many of the last messages are new since `markRead`. */
  get fresh(): number {
    return this.since(this.#read).length;
  }

  /**
   * Narrates the facts that are new, each law after the events that taught it, and returns them. The pilot
   * ducks at every low gap and opens every door, which is not worth a line.
   */
  catchUp(isPiloted = false): readonly Fact[] {
    const facts = this.view.factsAfter(this.#lastFact);
    const isLaw = ({ kind }: Fact): number => Number(kind === "learnt");
    for (const fact of facts.toSorted((a, b) => a.tick - b.tick || isLaw(a) - isLaw(b))) {
      this.#listen(fact);
      // A creature that is seen to see the delver needs no second introduction.
      const isOldNews = fact.kind === "sighted" &&
        facts.some(({ kind, by }) => kind === "mood" && by === fact.by);
      const isChore = isPiloted && (fact.kind === "stance" || fact.kind === "open") &&
        (fact.to ?? fact.by ?? DELVER) === DELVER;
      const isTooLate = fact.kind === "mood" && this.view.outcome !== "alive" &&
        fact.tick >= this.view.tick - 1;
      const message = isOldNews || isChore || isTooLate ? null : narrate(this.view, fact);
      if (!message || this.#isEcho(fact, message.text)) continue;
      if (this.#isTrivia(fact)) message.text = message.text.replace(/^The /, "Some ");
      const unseen = quarryLostBy(this.view, fact, facts);
      if (unseen) this.say(`Out of your sight, ${who(this.view, unseen)} dies.`, "good");
      const recurs = ["hurt", "heal", "afflict", "shatter", "died", "open"].includes(fact.kind) &&
        !(fact.kind === "hurt" && fact.by);
      const isOutcome = ["hurt", "died", "jail"].includes(fact.kind);
      this.#add({ ...message, isOutcome }, this.#withdraw(message.text, recurs ? FOLD_REACH : 1) + 1);
      if (!this.#isTrivia(fact)) this.news++;
      if (this.#isVainSearch(fact, facts)) this.say("You find nothing hidden.");
    }
    if (this.view.ready) this.#stopListening();
    this.#lastFact = facts.at(-1)?.id ?? this.#lastFact;
    return facts;
  }

  /** Says something that is no fact of the world. Said twice running, it is listed once. */
  say(text: string, tone: Tone = "plain"): void {
    this.#withdraw(text, 1);
    this.#add({ text, tone }, 1);
  }

  /** The messages that came after there had been `total` of them. */
  since(total: number): Message[] {
    return this.messages.slice(this.messages.findLastIndex(({ serial }) => serial <= total) + 1);
  }

  markRead(): void {
    this.#read = this.total;
    if (this.messages.length > 2 * KEPT) this.messages.splice(0, this.messages.length - KEPT);
  }

  #listen({ kind, topic, tick }: Fact): void {
    if (tick > (this.#listeningSince ?? Infinity) + LISTEN_TICKS) this.#stopListening();
    if (kind === "afflict" && topic === "listening") this.#listeningSince = tick;
    else if (kind === "heard") this.#listeningSince = undefined;
  }

  #stopListening(): void {
    if (this.#listeningSince !== undefined) this.say("You hear nothing new.");
    this.#listeningSince = undefined;
  }

  #isVainSearch({ kind, topic, tick, law }: Fact, facts: readonly Fact[]): boolean {
    const isFind = (fact: Fact): boolean =>
      fact.kind === "reveal" ||
      !!fact.law && !!this.view.content.law[fact.law].reaction?.meets.includes("search");
    return kind === "use" && topic === "search" && !law &&
      !facts.some((fact) => fact.tick === tick && isFind(fact));
  }

  #isTrivia({ kind, to, topic, law }: Fact): boolean {
    const { content } = this.view;
    return kind === "react" && !to && !!topic && (topic in content.gas || topic in content.liquid) &&
      !content.law[law!].reaction;
  }

  #isEcho(fact: Fact, text: string): boolean {
    const { kind, tick, by, to, law } = fact;
    // A tale that is going round is overheard once, and not from every mouth.
    if (kind === "gossip") return this.#cameUp(`${fact.topic} ${fact.thing} ${to}`, tick, TRIVIA_TICKS);
    if (kind === "sighted" || kind === "mood") {
      // One that comes and goes among pillars is met once. A second of its kind is news.
      const kin = this.view.creatures.filter((creature) => creature.kind === by).length;
      return this.#cameUp(`${text} ${Math.max(1, kin)}`, tick, ECHO_TICKS);
    }
    if (kind !== "react") return false;
    // Each slip of the delver's own is news, but not each step under a heavy pack.
    if (by === DELVER && to === DELVER && this.view.content.law[law!].reaction) return false;
    return this.#cameUp(text, tick, this.#isTrivia(fact) ? TRIVIA_TICKS : ECHO_TICKS);
  }

  /** Notes that something has come up, and returns whether it had within the last so many ticks. */
  #cameUp(key: string, tick: number, within: number): boolean {
    const last = this.#echoes.get(key) ?? -Infinity;
    this.#echoes.set(key, tick);
    return tick - last < within;
  }

  /** Takes a text out from among the last few messages. Returns how many times it had come. */
  #withdraw(text: string, reach: number): number {
    const at = this.messages.findLastIndex(({ once }) => once === text);
    return at < 0 || at < this.messages.length - reach ? 0 : this.messages.splice(at, 1)[0].times;
  }

  #add({ text, tone, isOutcome }: Message, times: number): void {
    this.messages.push({
      text: times > 1 ? `${text} (x${times})` : text,
      tone,
      isOutcome,
      serial: ++this.total,
      once: text,
      times,
    });
  }
}
