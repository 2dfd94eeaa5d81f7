import type { Fact, View } from "../../core/mod.ts";
import { type Message, narrate, type Tone } from "../screens/narrate.ts";

const KEPT = 400;

/** The messages of a sitting: what the delver noticed, and what the game had to say in between. */
export class Log {
  readonly messages: Message[] = [];
  /** How many of the last messages are new since `markRead`. */
  fresh = 0;
  /** How many messages there have been, those no longer kept included. */
  total = 0;
  #lastFact = 0;

  constructor(private readonly view: View) {
    this.catchUp();
    this.markRead();
  }

  /** Narrates the facts that are new, and returns them. */
  catchUp(): readonly Fact[] {
    const facts = this.view.factsAfter(this.#lastFact);
    for (const fact of facts) {
      // A creature that is seen to see the delver needs no second introduction.
      const isOldNews = fact.kind === "sighted" &&
        facts.some(({ kind, by }) => kind === "mood" && by === fact.by);
      const message = isOldNews ? null : narrate(this.view, fact);
      if (message) this.#add(message);
      this.#lastFact = fact.id;
    }
    return facts;
  }

  /** Says something that is no fact of the world. Said twice running, it is listed once. */
  say(text: string, tone: Tone = "plain"): void {
    if (this.messages.at(-1)?.text === text) {
      this.messages.pop();
      this.fresh = Math.max(0, this.fresh - 1);
    }
    this.#add({ text, tone });
  }

  /** The messages that came after there had been `total` of them. */
  since(total: number): Message[] {
    return this.messages.slice(Math.max(0, this.messages.length - (this.total - total)));
  }

  markRead(): void {
    this.fresh = 0;
    if (this.messages.length > 2 * KEPT) this.messages.splice(0, this.messages.length - KEPT);
  }

  #add(message: Message): void {
    this.messages.push(message);
    this.fresh++;
    this.total++;
  }
}
